// Inputs that may become cases, once the validators and the reference have passed them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/problem/case_batch.h"
#include "judge/search/fresh_tester.h"
#include "judge/verify/report.h"

namespace judge::verify {

// A recipe for each shape, kind of values and attack that fits the subtask, at full size. Their
// inputs are not made yet. With no subtask, they are for the whole problem.
[[nodiscard]] std::vector<problem::NewCase> full_size_recipes(const problem::Problem& problem,
                                                              std::optional<std::size_t> subtask);

[[nodiscard]] const spec::Spec& spec_of(const problem::Problem& problem,
                                        std::optional<std::size_t> subtask);

// Holds the reference's sandboxes. Use it from one thread at a time.
class Candidates {
 public:
  // `report` hears of inputs that the reference is too slow for.
  Candidates(const exam::Exam& exam, Report& report);

  // Makes a recipe's input. False if the spec cannot be met in that way.
  [[nodiscard]] bool make_input(problem::NewCase& test) const;
  // Gives it an answer. False if the input is invalid, or too much for the reference. Throws
  // JudgeError if the reference fails in another way.
  [[nodiscard]] bool answer(problem::NewCase& test);

 private:
  // In a file, since there may be many large ones.
  [[nodiscard]] base::Bytes set_aside(std::string text) const;

  Report& report_;
  const search::SearchSetup setup_;
  search::FreshTester tester_;
};

}  // namespace judge::verify
