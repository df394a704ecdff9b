// What judging found. All text is raw bytes; reports make it safe.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/units.h"
#include "judge/check/ruling.h"
#include "judge/problem/verdict.h"

namespace judge::exam {

using problem::Verdict;

struct CaseResult {
  std::string name;
  bool sample = false;
  Verdict verdict = Verdict::kSkipped;
  base::Duration cpu{};
  base::Duration wall{};
  std::uint64_t memory_bytes = 0;
  std::string message;          // It may quote the case, so it is as secret as the evidence.
  std::optional<double> score;  // Its points; without groups, a checker's partial share.
  check::Evidence evidence;
};

struct GroupResult {
  std::string name;
  bool accepted = false;
  double score = 0;
  std::optional<double> max_score;
};

// Why a solution failed, traced to its source.
struct Explanation {
  std::string kind;
  std::string file;
  std::size_t line = 0;
  std::string text;
  std::string source_line;
};

struct RunResult {
  std::string problem;
  std::string solution;
  std::string language;
  std::string sandbox;
  Verdict verdict = Verdict::kSkipped;
  std::optional<double> score;
  std::optional<double> max_score = 100;
  std::string message;  // The first failing case's message, or the compiler's.
  std::vector<std::string> notes;
  std::vector<std::string> warnings;  // The compiler's, one line each.
  base::Duration time_limit{};        // The limits that applied, with any allowance.
  std::uint64_t memory_limit_bytes = 0;
  std::string allowance;  // How they came about, such as "2 s x 2 + 1 s for java"; or empty.
  std::vector<GroupResult> groups;
  std::vector<CaseResult> cases;
  std::optional<Explanation> explanation;

  // The case that gave the verdict, if one did.
  [[nodiscard]] const CaseResult* first_failure() const;
};

// 0 for AC, 3 for JE, 2 for SKIP and otherwise 1.
[[nodiscard]] int exit_code_for(Verdict verdict);
// Also 3 if the judge failed on a case after the one that gave the verdict.
[[nodiscard]] int exit_code_for(const RunResult& result);

}  // namespace judge::exam
