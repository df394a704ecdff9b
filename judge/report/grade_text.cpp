#include "judge/report/grade_text.h"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/grading/scoreboard.h"
#include "judge/report/grade_words.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

std::string author_text(const grading::Entry& entry) {
  return entry.author + (entry.hand_in.late ? " (late)" : "");
}

std::vector<Cell> submission_row(const grading::Entry& entry) {
  const exam::RunResult& run = entry.run;
  const Tone tone = entry.counts ? Tone::kPlain : Tone::kDim;
  const std::string score = score_text(run);
  return {{author_text(entry), tone},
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

void print_unaccepted(Console& console, const std::vector<grading::Entry>& entries) {
  bool first = true;
  for (const grading::Entry& entry : entries) {
    if (entry.run.verdict == problem::Verdict::kAccepted) continue;
    if (std::exchange(first, false)) console.line("Not accepted", Tone::kBold);
    print_path_with_reason(console, entry.run.solution, failure_line(entry.run));
  }
  if (!first) console.line();
}

void print_marks(Console& console, const std::optional<grading::Marks>& marks) {
  if (!marks) return;
  if (!marks->absent.empty()) {
    console.line(marks->lacks_members ? "In a group, or handed in nothing" : "Handed in nothing",
                 Tone::kBold);
    for (const std::string& student : marks->absent)
      console.line("  " + base::printable_line(student));
    console.line();
  }
  if (!marks->unplaced.empty()) {
    console.line("No mark on the roster", Tone::kBold);
    for (const auto& [author, reason] : marks->unplaced)
      print_path_with_reason(console, author, reason);
    console.line();
  }
  console.line(base::printable_line(marks->summary));
}

}  // namespace

void print_outline(Console& console, const grading::Gradebook& outline,
                   const std::optional<grading::Marks>& marks) {
  std::vector<std::vector<Cell>> rows;
  std::vector<grading::Ignored> unusable;
  for (const grading::Entry& entry : outline.entries) {
    std::vector<std::string> others;
    for (std::size_t at = 1; at < entry.sources.size(); ++at) {
      others.push_back(std::filesystem::path(entry.sources[at].name).filename());
    }
    rows.push_back(
        {{author_text(entry)},
         {entry.run.problem},
         {entry.run.solution + (others.empty() ? "" : ", with " + base::join(others, ", "))}});
    if (entry.hand_in.unusable) unusable.push_back({entry.run.solution, entry.run.message});
  }
  print_table(console, {{"Author"}, {"Problem"}, {"File"}}, rows);
  console.line();
  print_ignored(console, unusable, "Cannot be judged");
  print_ignored(console, outline.ignored);
  print_marks(console, marks);
  console.line(fmt::format("{} by {}; nothing was judged", base::plural(rows.size(), "submission"),
                           base::plural(grading::scoreboard_of(outline).rows.size(), "author")));
}

void print_gradebook(Console& console, const grading::Gradebook& book,
                     const std::optional<grading::Marks>& marks) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(book.entries.size());
  for (const grading::Entry& entry : book.entries) rows.push_back(submission_row(entry));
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
  print_marks(console, marks);
  if (const std::string advice = prompts_advice(book); !advice.empty()) {
    console.paragraph("note: ", advice, Tone::kWarning);
  }
  if (!rows.empty()) console.line(sandbox_line(book), Tone::kDim);
  console.line(tally_line(book), book.exit_code() == 0 ? Tone::kGood : Tone::kBad);
}

void print_ignored(Console& console, const std::vector<grading::Ignored>& ignored,
                   std::string_view heading) {
  if (ignored.empty()) return;
  console.line(heading, Tone::kBold);
  std::map<std::string_view, std::vector<std::string_view>> paths_by_reason;
  for (const auto& [path, reason] : ignored) paths_by_reason[reason].push_back(path);
  for (const auto& [reason, paths] : paths_by_reason) {
    for (const std::string_view path : paths) console.line("  " + base::printable_line(path));
    console.line("    " + base::printable_line(reason), Tone::kDim);
  }
  console.line();
}

}  // namespace judge::report
