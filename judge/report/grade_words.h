// The phrases that all reports of a gradebook share. Results are raw text, yet to be escaped.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/grading/gradebook.h"

namespace judge::report {

// "66.67"; for a run with no score, "SKIP" or "JE".
[[nodiscard]] std::string score_text(const exam::RunResult& run);
[[nodiscard]] bool ran_any_case(const exam::RunResult& run);
// "2/3", the cases passed; empty if none ran.
[[nodiscard]] std::string passed_cases_text(const exam::RunResult& run);
[[nodiscard]] base::Duration slowest_case(const exam::RunResult& run);
// The first case that is JE, since that leaves the run without a score, or else the first failure.
[[nodiscard]] const exam::CaseResult* decisive_case(const exam::RunResult& run);
// "Wrong answer on sample/1: line 1, token 1: expected 3, got 4", on one line.
[[nodiscard]] std::string failure_line(const exam::RunResult& run);
// "5 submissions by 3 authors: 3 passed, 1 failed, 1 not judged; 2 paths ignored"
[[nodiscard]] std::string tally_line(const grading::Gradebook& book);

// How many fail only by their prompts, and the setting for that; empty if none does.
[[nodiscard]] std::string prompts_advice(const grading::Gradebook& book);
// "a.c:3: index 5 is out of bounds"
[[nodiscard]] std::string explanation_text(const exam::Explanation& explanation);

// "Sandbox: full". Shards may have had different levels.
[[nodiscard]] std::string sandbox_line(const grading::Gradebook& book);

struct NamedExcerpt {
  std::string_view heading;
  const base::Excerpt& excerpt;
};
[[nodiscard]] std::vector<NamedExcerpt> excerpts_of(const check::Evidence& evidence);

// A case's message, excerpts and hints, as lines of plain text.
[[nodiscard]] std::string case_details(const exam::CaseResult& result);

// At most about `bytes` of the text, ending in "..." if cut.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t bytes);

}  // namespace judge::report
