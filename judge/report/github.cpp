#include "judge/report/github.h"

#include <fcntl.h>

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/grading/scoreboard.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

// The runner keeps this many of each kind in a step, and cuts messages at 4096 characters.
constexpr std::size_t kMostAnnotations = 10;
constexpr std::size_t kMostAnnotationBytes = 4000;

std::string workflow_message(std::string_view bytes) {
  // The runner obeys "##[command]" anywhere in a line.
  const std::string text = base::replace_all(base::printable(bytes), "##[", "## [");
  return base::replace_all(base::replace_all(shortened(text, kMostAnnotationBytes), "%", "%25"),
                           "\n", "%0A");
}

std::string workflow_property(std::string_view bytes) {
  return base::replace_all(base::replace_all(workflow_message(bytes), ":", "%3A"), ",", "%2C");
}

std::string workspace_path(const std::filesystem::path& file,
                           const std::filesystem::path& workspace) {
  const std::filesystem::path relative =
      (std::filesystem::current_path() / file).lexically_normal().lexically_relative(workspace);
  return relative.empty() || *relative.begin() == ".." ? file : relative;
}

// The line of "a.cpp:12:3: error" or "a.cs(12,3): error", or else the first.
std::string line_of_compile_error(const exam::RunResult& run) {
  const std::string name = std::filesystem::path(run.solution).filename();
  const std::string line = failure_line(run);
  const std::size_t at = line.find(name);
  if (run.verdict != problem::Verdict::kCompileError || at == std::string::npos) return "1";
  const std::string rest = line.substr(std::min(line.size(), at + name.size() + 1));
  const std::string digits = rest.substr(0, rest.find_first_not_of("0123456789"));
  return digits.empty() ? "1" : digits;
}

std::string annotation_details(const exam::RunResult& run) {
  const exam::CaseResult* failure = decisive_case(run);
  if (failure == nullptr) return run.message.empty() ? failure_line(run) : run.message;
  return fmt::format("{}: {}", failure->name, case_details(*failure));
}

// Character references are never Markdown's own signs. In <code>, GitHub makes no links, mentions
// or emoji either.
std::string markdown_text(std::string_view bytes) {
  std::string text = "<code>";
  for (const char c : base::printable_line(bytes)) {
    const bool is_sign =
        std::string_view("!\"#$%&'()*+.:<=>@[\\]^_`{|}~").find(c) != std::string_view::npos;
    text += is_sign ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return text + "</code>";
}

void add_scoreboard_lines(const grading::Gradebook& book, std::vector<std::string>& lines) {
  const grading::Scoreboard board = grading::scoreboard_of(book);
  if (board.rows.empty()) return;
  std::string heading = "\n| Author |", rule = "\n|---|";
  for (const std::string& problem : board.problems) {
    heading += fmt::format(" {} |", markdown_text(problem));
    rule += "--:|";
  }
  lines.push_back(heading + " Total |" + rule + "--:|");
  for (const grading::Scoreboard::Row& row : board.rows) {
    std::string line = fmt::format("| {} |", markdown_text(row.author));
    for (const std::string& problem : board.problems) {
      if (const grading::Entry* entry = row.find(problem)) {
        const std::string_view mark = book.passes(*entry) ? "✅" : "❌";
        line += fmt::format(" {} {}", score_text(entry->run),
                            grading::was_judged(entry->run) ? mark : "⚠️");
      }
      line += " |";
    }
    lines.push_back(fmt::format("{} {}{} |", line, base::format_points(row.total),
                                row.is_final ? "" : " so far"));
  }
}

std::vector<std::string> summary_lines(const grading::Gradebook& book) {
  std::vector<std::string> lines{"\n### judge\n\n" + tally_line(book)};
  add_scoreboard_lines(book, lines);
  lines.emplace_back();
  const auto add = [&](std::string_view path, std::string_view reason) {
    lines.push_back(fmt::format("- {}: {}", markdown_text(path), markdown_text(reason)));
  };
  for (const grading::Entry& entry : book.entries) {
    if (entry.run.verdict != problem::Verdict::kAccepted)
      add(entry.run.solution, failure_line(entry.run));
  }
  for (const auto& [path, reason] : book.ignored) add(path, "Ignored: " + reason);
  return lines;
}

}  // namespace

std::string github_annotations(const grading::Gradebook& book,
                               const std::filesystem::path& workspace) {
  std::string commands;
  std::size_t errors = 0, warnings = 0;
  const auto add = [&](bool is_error, const std::string& file, std::string_view line,
                       std::string_view title, std::string_view message) {
    if (++(is_error ? errors : warnings) > kMostAnnotations) return;
    commands += fmt::format("::{} file={},line={},title={}::{}\n", is_error ? "error" : "warning",
                            workflow_property(workspace_path(file, workspace)), line,
                            workflow_property(title), workflow_message(message));
  };
  for (const grading::Entry& entry : book.entries) {
    const exam::RunResult& run = entry.run;
    if (grading::was_judged(run) && (!entry.counts || book.passes(entry))) continue;
    add(run.verdict != problem::Verdict::kSkipped, run.solution, line_of_compile_error(run),
        fmt::format("{}: {}", run.problem, problem::words_of(run.verdict)),
        annotation_details(run));
  }
  for (const auto& [path, reason] : book.ignored) add(false, path, "1", "Ignored", reason);
  if (std::max(errors, warnings) > kMostAnnotations) {
    commands += fmt::format("::notice::Only {} errors and {} warnings are annotated. {}\n",
                            kMostAnnotations, kMostAnnotations, tally_line(book));
  }
  return commands;
}

std::string github_summary(const grading::Gradebook& book, std::size_t most_bytes) {
  constexpr std::string_view kCutShort = "\nThe rest does not fit in a step summary.\n";
  if (most_bytes < kCutShort.size()) return "";
  std::string markdown;
  for (const std::string& line : summary_lines(book)) {
    if (markdown.size() + line.size() + 1 > most_bytes - kCutShort.size()) {
      return markdown.append(kCutShort);
    }
    markdown += line + "\n";
  }
  return markdown;
}

void append_github_summary(const grading::Gradebook& book, const std::filesystem::path& file) {
  const base::Fd summary(::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!summary) base::throw_system_error("write " + file.string());
  const auto used =
      static_cast<std::uint64_t>(std::max<off_t>(0, ::lseek(summary.get(), 0, SEEK_END)));
  base::write_all(summary.get(), github_summary(book, base::kMiB - std::min(used, base::kMiB)),
                  file.native());
}

}  // namespace judge::report
