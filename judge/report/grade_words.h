// The phrases that all reports of a gradebook share. Results are raw text, yet to be escaped.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/batch/gradebook.h"

namespace judge::report {

// "66.67"; for a run with no score, "SKIP" or "JE".
[[nodiscard]] std::string score_text(const grade::RunResult& run);
[[nodiscard]] bool ran_any_case(const grade::RunResult& run);
// "2/3", the cases passed; empty if none ran.
[[nodiscard]] std::string passed_cases_text(const grade::RunResult& run);
[[nodiscard]] base::Duration slowest_case(const grade::RunResult& run);
// The first case that is JE, since that leaves the run without a score, or else the first failure.
[[nodiscard]] const grade::CaseResult* decisive_case(const grade::RunResult& run);
// "Wrong answer on sample/1: line 1, token 1: expected 3, got 4", on one line.
[[nodiscard]] std::string failure_line(const grade::RunResult& run);
// "5 submissions by 3 authors: 3 passed, 1 failed, 1 not judged; 2 paths ignored"
[[nodiscard]] std::string tally_line(const batch::Gradebook& book);

struct NamedExcerpt {
  std::string_view heading;
  const grade::Excerpt& excerpt;
};
[[nodiscard]] std::vector<NamedExcerpt> excerpts_of(const grade::Evidence& evidence);

// A case's message, excerpts and hints, as lines of plain text.
[[nodiscard]] std::string case_details(const grade::CaseResult& result);

// At most about `bytes` of the text, ending in "..." if cut.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t bytes);

}  // namespace judge::report
