// What a checker is given, and what it makes of an output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/base/excerpt.h"
#include "judge/problem/problem.h"

namespace judge::check {

using problem::Verdict;

// The bytes of one test.
struct Test {
  const problem::Case* origin = nullptr;  // Null for an input that is not one of the cases.
  std::string label;                      // What errors call it: a file or a name.
  base::Bytes input;
  std::optional<base::Bytes> answer;  // Without one, only crashes and limits are judged.
  bool answer_was_retyped = false;    // Then an output that copies its oddities is retyped too.
  bool wants_evidence = false;        // Even if it is passed.
};

struct Ruling {
  Verdict verdict = Verdict::kAccepted;  // AC, WA or JE; SKIP if it was stopped.
  std::string message;
  std::optional<double> points;
  std::optional<double> share;            // Of the case's points, from 0 to 1.
  bool partial_is_wrong = false;          // testlib gives a score in place of a verdict.
  bool whole_points = false;              // So 1 is never a share.
  std::optional<base::Bytes> next_input;  // It asks for another pass.
};

// What a person needs to see of a failed case.
struct Evidence {
  std::optional<base::Excerpt> input;
  std::optional<base::Excerpt> expected;
  std::optional<base::Excerpt> actual;
  std::optional<base::Excerpt> errors;      // Standard error.
  std::optional<base::Excerpt> printed;     // A function's standard output.
  std::optional<base::Excerpt> transcript;  // "< " is from the interactor, "> " from the solution.
  std::vector<std::string> hints;           // One line each.
};

}  // namespace judge::check
