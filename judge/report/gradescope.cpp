#include "judge/report/gradescope.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/grading/scoreboard.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

base::Json gradescope_test(const std::string& name, bool passed, const std::string& output) {
  return {{"name", base::printable_line(name)},
          {"status", passed ? "passed" : "failed"},
          {"output", base::printable(shortened(output, 20'000))}};
}

std::string overview_of(const exam::RunResult& run) {
  std::vector<std::string> lines{run.solution};
  lines.insert(lines.end(), run.notes.begin(), run.notes.end());
  lines.insert(lines.end(), run.warnings.begin(), run.warnings.end());
  if (run.explanation) lines.push_back(explanation_text(*run.explanation));
  if (run.first_failure() == nullptr) lines.push_back(run.message);
  return base::join(lines, "\n");
}

}  // namespace

std::string gradescope_results(const grading::Gradebook& book, std::optional<double> points) {
  base::Json tests = base::Json::array();
  bool can_be_scored = true;
  for (const grading::Entry& entry : book.entries) {
    const exam::RunResult& run = entry.run;
    can_be_scored = can_be_scored && (grading::was_judged(run) || entry.hand_in.unusable);
    if (!entry.counts && grading::was_judged(run)) continue;
    tests.push_back(gradescope_test(run.problem, book.passes(entry), overview_of(run)));
    for (const exam::CaseResult& result : run.cases) {
      if (result.verdict == problem::Verdict::kSkipped) continue;
      tests.push_back(gradescope_test(run.problem + ": " + result.name,
                                      result.verdict == problem::Verdict::kAccepted,
                                      case_details(result)));
    }
  }
  const grading::Scoreboard board = grading::scoreboard_of(book);
  double score = board.rows.at(0).total;
  if (points && board.full_marks) score *= *points / *board.full_marks;
  if (points && !board.full_marks && score != 0) can_be_scored = false;

  // Older versions of Gradescope take "output" for HTML, so it has only our own words.
  base::Json results{{"output", can_be_scored ? "Graded by judge." : "This could not be graded."},
                     {"output_format", "text"},
                     {"test_output_format", "text"},
                     {"test_name_format", "text"},
                     {"stdout_visibility", "hidden"}};
  if (can_be_scored) results["score"] = std::round(score * 100) / 100;
  results["tests"] = std::move(tests);
  return base::dump_json(results, true) + "\n";
}

}  // namespace judge::report
