#include "judge/report/grade_text.h"

#include <utility>

#include "judge/base/display.h"
#include "judge/report/grade_words.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

std::vector<Cell> submission_row(const batch::Entry& entry) {
  const grade::RunResult& run = entry.run;
  const Tone tone = entry.counts ? Tone::kPlain : Tone::kDim;
  const std::string score = score_text(run);
  return {{entry.author, tone},
          {run.problem, tone},
          {std::string(problem::code_of(run.verdict)), tone_of(run.verdict)},
          {entry.counts ? score : "(" + score + ")", tone},
          {passed_cases_text(run), tone},
          {ran_any_case(run) ? base::format_duration(slowest_case(run)) : "", tone},
          {run.solution, Tone::kDim}};
}

void print_path_with_reason(Console& console, std::string_view path, std::string_view reason) {
  console.line("  " + base::printable_line(path));
  console.line("    " + base::printable_line(reason), Tone::kDim);
}

void print_unaccepted(Console& console, const std::vector<batch::Entry>& entries) {
  bool first = true;
  for (const batch::Entry& entry : entries) {
    if (entry.run.verdict == grade::Verdict::kAccepted) continue;
    if (std::exchange(first, false)) console.line("Not accepted", Tone::kBold);
    print_path_with_reason(console, entry.run.solution, failure_line(entry.run));
  }
  if (!first) console.line();
}

}  // namespace

void print_gradebook(Console& console, const batch::Gradebook& book) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(book.entries.size());
  for (const batch::Entry& entry : book.entries) rows.push_back(submission_row(entry));
  if (!rows.empty()) {
    print_table(console,
                {{"Author"},
                 {"Problem"},
                 {"Verdict"},
                 {"Score", true},
                 {"Cases", true},
                 {"Slowest", true},
                 {"File"}},
                rows);
    console.line();
  }
  print_unaccepted(console, book.entries);
  print_ignored(console, book.ignored);
  console.line(tally_line(book), book.exit_code() == 0 ? Tone::kGood : Tone::kBad);
}

void print_ignored(Console& console, const std::vector<batch::Ignored>& ignored) {
  if (ignored.empty()) return;
  console.line("Ignored", Tone::kBold);
  for (const auto& [path, reason] : ignored) print_path_with_reason(console, path, reason);
  console.line();
}

}  // namespace judge::report
