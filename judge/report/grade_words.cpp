#include "judge/report/grade_words.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::report {
namespace {

// A compiler may open with "In function 'main':", ahead of the error itself.
std::string_view telling_line(std::string_view message) {
  const std::vector<std::string_view> lines = base::split_lines(base::trim(message));
  for (const std::string_view line : lines) {
    if (base::to_lower(line).find("error") != std::string::npos) return line;
  }
  return lines.empty() ? "" : lines.front();
}

}  // namespace

std::string score_text(const exam::RunResult& run) {
  if (run.score) return base::format_points(*run.score);
  return run.verdict == problem::Verdict::kSkipped ? "SKIP" : "JE";
}

bool ran_any_case(const exam::RunResult& run) {
  return std::ranges::any_of(run.cases, [](const exam::CaseResult& result) {
    return result.verdict != problem::Verdict::kSkipped;
  });
}

std::string passed_cases_text(const exam::RunResult& run) {
  if (!ran_any_case(run)) return "";
  return fmt::format(
      "{}/{}",
      std::ranges::count(run.cases, problem::Verdict::kAccepted, &exam::CaseResult::verdict),
      run.cases.size());
}

base::Duration slowest_case(const exam::RunResult& run) {
  base::Duration slowest{};
  for (const exam::CaseResult& result : run.cases) slowest = std::max(slowest, result.cpu);
  return slowest;
}

const exam::CaseResult* decisive_case(const exam::RunResult& run) {
  const auto broken =
      std::ranges::find(run.cases, problem::Verdict::kJudgeError, &exam::CaseResult::verdict);
  return broken != run.cases.end() ? &*broken : run.first_failure();
}

std::string failure_line(const exam::RunResult& run) {
  const exam::CaseResult* failure = decisive_case(run);
  std::string line(problem::words_of(failure != nullptr ? failure->verdict : run.verdict));
  if (failure != nullptr) line += " on " + failure->name;
  const std::string_view message = telling_line(failure ? failure->message : run.message);
  return message.empty() ? line : fmt::format("{}: {}", line, shortened(message, 300));
}

std::string tally_line(const grading::Gradebook& book) {
  std::set<std::string_view> authors;
  std::size_t passed = 0, failed = 0, outdone = 0, unjudged = 0;
  for (const grading::Entry& entry : book.entries) {
    authors.insert(entry.author);
    if (!grading::was_judged(entry.run)) {
      ++unjudged;
    } else if (!entry.counts) {
      ++outdone;
    } else {
      ++(book.passes(entry) ? passed : failed);
    }
  }
  std::string line =
      fmt::format("{} by {}: {} passed", base::plural(book.entries.size(), "submission"),
                  base::plural(authors.size(), "author"), base::format_count(passed));
  if (book.min_score) line += fmt::format(" ({} or more)", base::format_points(*book.min_score));
  const auto add = [&](std::size_t count, std::string_view what) {
    if (count > 0) line += fmt::format(", {} {}", base::format_count(count), what);
  };
  add(failed, "failed");
  add(outdone, "not counted");
  add(unjudged, "not judged");
  if (!book.ignored.empty()) line += "; " + base::plural(book.ignored.size(), "path") + " ignored";
  return book.shard.count > 1 ? fmt::format("Shard {}: {}", book.shard.text(), line) : line;
}

std::string prompts_advice(const grading::Gradebook& book) {
  std::set<std::pair<std::string_view, std::string_view>> works;
  for (const grading::Entry& entry : book.entries) {
    if (std::ranges::count(entry.run.notes, grading::kPromptsNote) > 0) {
      works.emplace(entry.author, entry.run.problem);
    }
  }
  if (works.empty()) return "";
  return fmt::format(
      "{} would pass but for prompts or labels, such as \"Enter a number:\". To allow those, grade "
      "with --checker ignore-prompts.",
      base::plural(works.size(), "submission"));
}

std::string explanation_text(const exam::Explanation& explanation) {
  return fmt::format("{}{}: {}", explanation.file,
                     explanation.line != 0 ? fmt::format(":{}", explanation.line) : "",
                     explanation.text);
}

std::string sandbox_line(const grading::Gradebook& book) {
  std::set<std::string> levels;
  for (const grading::Entry& entry : book.entries) levels.insert(entry.run.sandbox);
  return "Sandbox: " + base::join(std::vector(levels.begin(), levels.end()), ", ");
}

std::vector<NamedExcerpt> excerpts_of(const check::Evidence& evidence) {
  std::vector<NamedExcerpt> excerpts;
  const auto add = [&](std::string_view heading, const std::optional<base::Excerpt>& excerpt) {
    if (excerpt) excerpts.push_back({heading, *excerpt});
  };
  add("Input", evidence.input);
  add("Expected", evidence.expected);
  add("Output", evidence.actual);
  add("Transcript", evidence.transcript);
  add("Printed", evidence.printed);
  add("Standard error", evidence.errors);
  return excerpts;
}

std::string case_details(const exam::CaseResult& result) {
  std::string text =
      result.message.empty() ? std::string(problem::words_of(result.verdict)) : result.message;
  for (const auto& [heading, excerpt] : excerpts_of(result.evidence)) {
    text += fmt::format("\n{}:", heading);
    std::uint64_t number = excerpt.first_line;
    for (const std::string& line : excerpt.lines)
      text += fmt::format("\n{:>4} | {}", number++, line);
    if (excerpt.more_follows) text += "\n     | ...";
  }
  for (const std::string& hint : result.evidence.hints) text += "\nHint: " + hint;
  return text;
}

std::string shortened(std::string_view text, std::size_t bytes) {
  const std::string head(text.substr(0, base::character_start(text, bytes)));
  return head.size() == text.size() ? head : head + "...";
}

}  // namespace judge::report
