#include "judge/cli/grade_command_reports.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/cli/common_options.h"
#include "judge/cli/report_file.h"
#include "judge/grading/gradebook_json.h"
#include "judge/report/csv.h"
#include "judge/report/error_text.h"
#include "judge/report/github.h"
#include "judge/report/grade_text.h"
#include "judge/report/gradescope.h"
#include "judge/report/html.h"
#include "judge/report/html_feedback.h"
#include "judge/report/junit.h"

namespace judge::cli {
namespace {

struct Findings {
  const grading::Gradebook& book;
  const std::optional<grading::Marks>& marks;
  std::optional<double> points;
};

struct ReportFormat {
  ReportKind kind;
  const char* help;
  std::string GradebookOptions::*file;
  std::string (*render)(const Findings&);
};

constexpr std::array kReportFormats{
    ReportFormat{{"--junit", ".xml", "<testsuites name=\"judge\">"},
                 "write JUnit XML, for GitLab and Jenkins",
                 &GradebookOptions::junit,
                 [](const Findings& all) { return report::gradebook_junit(all.book); }},
    ReportFormat{{"--csv", ".csv", "\xEF\xBB\xBF\"author\","},
                 "write the scores for a spreadsheet; with --roster, the file to import",
                 &GradebookOptions::csv,
                 [](const Findings& all) {
                   return all.marks ? report::marks_csv(*all.marks)
                                    : report::gradebook_csv(all.book);
                 }},
    ReportFormat{{"--html", ".html", "<title>Gradebook</title>"},
                 "write a page with the scoreboard, every source and every case",
                 &GradebookOptions::html,
                 [](const Findings& all) { return report::gradebook_html(all.book, all.marks); }},
    ReportFormat{
        {"--gradescope", ".json", "\"test_output_format\": \"text\""},
        "write one author's results.json for Gradescope",
        &GradebookOptions::gradescope,
        [](const Findings& all) { return report::gradescope_results(all.book, all.points); }},
};

constexpr ReportKind kFeedbackPage{"--feedback", ".html", "\"judge\">\n<title>Feedback</title>"};

void print_with_marks(Context& context, base::Json document,
                      const std::optional<grading::Marks>& marks) {
  if (marks) document["roster"] = grading::marks_to_json(*marks);
  print_json(context, document);
}

// The folder is handed out whole, and an earlier page may show other marks or secret cases.
void write_feedback(const grading::Gradebook& book, const std::filesystem::path& folder) {
  remove_reports_in(folder, kFeedbackPage);
  const grading::Scoreboard board = grading::scoreboard_of(book);
  const std::vector<std::string> names = report::feedback_names(board);
  for (std::size_t at = 0; at < names.size(); ++at) {
    base::write_file(folder / names[at], report::feedback_html(board.rows[at], book.revealed));
  }
}

std::string github_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void tell_github(Context& context, const grading::Gradebook& book) {
  if (github_variable("GITHUB_ACTIONS") == "true") {
    // The runner reads commands from both streams.
    (context.json ? context.err : context.out)
        .raw(report::github_annotations(book, github_variable("GITHUB_WORKSPACE")));
  }
  const std::string summary = github_variable("GITHUB_STEP_SUMMARY");
  if (!summary.empty()) report::append_github_summary(book, summary);
}

}  // namespace

std::vector<Option> GradebookOptions::options() {
  std::vector<Option> list;
  list.reserve(kReportFormats.size());
  for (const ReportFormat& format : kReportFormats) {
    list.push_back({std::string(format.kind.option), "FILE", format.help, &(this->*format.file)});
  }
  list.push_back({"--feedback", "DIR",
                  "write a page for each author, in place of all earlier pages", &feedback});
  list.push_back(
      {"--roster", "FILE", "the class list, from Canvas, Moodle or a spreadsheet", &roster_file});
  list.push_back({"--column", "HEADING",
                  "the roster's column for the marks (default: the problem's)", &column});
  list.push_back(
      {"--points", "POINTS", "what full marks are worth, for --roster and --gradescope", &points});
  list.push_back({"--min-score", "POINTS", "the score that passes, in place of AC", &min_score});
  list.push_back({"--reveal", "", "show the details of secret cases too", &reveal});
  return list;
}

bool GradebookOptions::any_given() const {
  return !junit.empty() || !csv.empty() || !html.empty() || !gradescope.empty() ||
         !feedback.empty() || !roster_file.empty() || !column.empty() || points || min_score ||
         reveal;
}

void GradebookOptions::read_roster(const grading::Gradebook& outline, const std::string& encoding) {
  if (points && !(*points > 0 && *points <= 1e9)) {
    throw base::UserError("--points takes a number of points above 0");
  }
  if (!roster_file.empty()) {
    roster = grading::read_roster({roster_file, encoding, column, points},
                                  grading::scoreboard_of(outline).problems);
  } else if (!column.empty() || (points && gradescope.empty())) {
    throw base::UserError("--column and --points go with --roster FILE");
  }
}

void GradebookOptions::check(const grading::Gradebook& outline,
                             const std::vector<std::filesystem::path>& inputs,
                             const std::string& resume_file) const {
  const grading::Scoreboard board = grading::scoreboard_of(outline);
  if (outline.shard.count > 1 && (roster || !feedback.empty() || !gradescope.empty())) {
    throw base::UserError(
        "a shard has only part of the marks; give --roster, --feedback and --gradescope to `judge "
        "merge`");
  }
  if (!gradescope.empty() && board.rows.size() != 1) {
    throw base::UserError("--gradescope is for one author's work; give --author NAME");
  }
  if (min_score && !(*min_score >= 0 && *min_score <= 1e18)) {
    throw base::UserError("--min-score takes a number of points, 0 or more");
  }
  std::vector<std::string> taken{resume_file, roster_file};
  if (!feedback.empty()) {
    const std::vector<std::string> pages = report::feedback_names(board);
    check_report_folder(feedback, pages, kFeedbackPage, inputs);
    for (const std::string& page : pages) taken.push_back(std::filesystem::path(feedback) / page);
  }
  for (const ReportFormat& format : kReportFormats) {
    const std::string& file = this->*format.file;
    if (file.empty()) continue;
    check_report_file(file, format.kind, inputs);
    for (const std::string& other : taken) {
      if (other.empty() || !base::is_inside(other, file)) continue;
      throw base::UserError(
          fmt::format("this file is named twice; give {} a file of its own", format.kind.option),
          {file});
    }
    taken.push_back(file);
  }
}

void GradebookOptions::list(Context& context, const grading::Gradebook& outline) const {
  std::optional<grading::Marks> marks;
  if (roster) marks = grading::place_marks(*roster, outline, true);
  if (context.json) return print_with_marks(context, grading::outline_to_json(outline), marks);
  report::print_outline(context.out, outline, marks);
}

int GradebookOptions::publish(Context& context, grading::Gradebook book) const {
  if (min_score) book.min_score = min_score;
  std::optional<grading::Marks> marks;
  if (roster) marks = grading::place_marks(*roster, book);
  int exit_code = book.exit_code();
  // One report that fails must not cost the others.
  const auto attempt = [&](const std::function<void()>& write) {
    try {
      write();
    } catch (const base::JudgeError& error) {
      report::print_error(context.err, error);
      exit_code = exam::exit_code_for(problem::Verdict::kJudgeError);
    }
  };
  // Files come first, since a closed pipe ends the process.
  for (const ReportFormat& format : kReportFormats) {
    const std::string& file = this->*format.file;
    if (!file.empty())
      attempt([&] { base::write_file(file, format.render({book, marks, points})); });
  }
  if (!feedback.empty()) attempt([&] { write_feedback(book, feedback); });
  if (context.json) {
    print_with_marks(context, grading::gradebook_to_json(book), marks);
  } else {
    report::print_gradebook(context.out, book, marks);
  }
  attempt([&] { tell_github(context, book); });
  return exit_code;
}

}  // namespace judge::cli
