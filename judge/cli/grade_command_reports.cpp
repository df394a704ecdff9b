#include "judge/cli/grade_command_reports.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/temp_folder.h"
#include "judge/batch/gradebook_json.h"
#include "judge/cli/common_options.h"
#include "judge/report/csv.h"
#include "judge/report/error_text.h"
#include "judge/report/github.h"
#include "judge/report/grade_text.h"
#include "judge/report/html.h"
#include "judge/report/junit.h"

namespace judge::cli {
namespace {

struct ReportFormat {
  const char* option;
  const char* help;
  std::string GradebookOptions::*file;
  std::string (*render)(const batch::Gradebook&);
};

constexpr std::array kReportFormats{
    ReportFormat{"--junit", "write JUnit XML, for GitLab and Jenkins", &GradebookOptions::junit,
                 [](const batch::Gradebook& book) { return report::gradebook_junit(book); }},
    ReportFormat{"--csv", "write the scores for a spreadsheet", &GradebookOptions::csv,
                 report::gradebook_csv},
    ReportFormat{"--html", "write a page with the scoreboard and every case",
                 &GradebookOptions::html, report::gradebook_html},
};

void check_report_path(const std::filesystem::path& file, std::string_view option) {
  const auto refuse = [&](std::string_view reason) {
    throw base::UserError(fmt::format("{}; give {} another file", reason, option), {file});
  };
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::symlink_status(file, error);
  if (!std::filesystem::status_known(status)) refuse("cannot write this file: " + error.message());
  if (!file.has_filename() || (exists(status) && !is_regular_file(status))) {
    refuse("this is a folder, a link or a device");
  }
  if (exists(status) && lang::language_of(file)) refuse("the report would replace this source");
  const std::filesystem::path folder = std::filesystem::absolute(file).parent_path();
  std::filesystem::create_directories(folder, error);
  try {
    const base::TempFolder trial(folder);
  } catch (const base::JudgeError& failure) {
    refuse(fmt::format("this report could not be written: {}", failure.what()));
  }
}

std::string github_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void tell_github(Context& context, const batch::Gradebook& book) {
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
    list.push_back({format.option, "FILE", format.help, &(this->*format.file)});
  }
  list.push_back({"--min-score", "POINTS", "the score that passes, in place of AC", &min_score});
  list.push_back({"--reveal", "", "show the details of secret cases too", &reveal});
  return list;
}

bool GradebookOptions::any_given() const {
  return !junit.empty() || !csv.empty() || !html.empty() || min_score || reveal;
}

void GradebookOptions::check(const std::vector<std::string>& in_use) const {
  if (min_score && !(*min_score >= 0 && *min_score <= 1e18)) {
    throw base::UserError("--min-score takes a number of points, 0 or more");
  }
  std::vector<std::string> taken = in_use;
  for (const ReportFormat& format : kReportFormats) {
    const std::string& file = this->*format.file;
    if (file.empty()) continue;
    check_report_path(file, format.option);
    for (const std::string& other : taken) {
      if (other.empty() || !base::is_inside(other, file)) continue;
      throw base::UserError(
          fmt::format("this file is named twice; give {} a file of its own", format.option),
          {file});
    }
    taken.push_back(file);
  }
}

int GradebookOptions::publish(Context& context, batch::Gradebook book) const {
  if (min_score) book.min_score = min_score;
  int exit_code = book.exit_code();
  // One report that fails must not cost the others.
  const auto attempt = [&](const std::function<void()>& write) {
    try {
      write();
    } catch (const base::JudgeError& error) {
      report::print_error(context.err, error);
      exit_code = grade::exit_code_for(grade::Verdict::kJudgeError);
    }
  };
  // Files come first, since a closed pipe ends the process.
  for (const ReportFormat& format : kReportFormats) {
    const std::string& file = this->*format.file;
    if (!file.empty()) attempt([&] { base::write_file(file, format.render(book)); });
  }
  if (context.json) {
    print_json(context, batch::gradebook_to_json(book));
  } else {
    report::print_gradebook(context.out, book);
  }
  attempt([&] { tell_github(context, book); });
  return exit_code;
}

}  // namespace judge::cli
