#include "judge/report/grade_words.h"

#include <algorithm>
#include <set>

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

std::string score_text(const grade::RunResult& run) {
  if (run.score) return base::format_points(*run.score);
  return run.verdict == grade::Verdict::kSkipped ? "SKIP" : "JE";
}

bool ran_any_case(const grade::RunResult& run) {
  return std::ranges::any_of(run.cases, [](const grade::CaseResult& result) {
    return result.verdict != grade::Verdict::kSkipped;
  });
}

std::string passed_cases_text(const grade::RunResult& run) {
  if (!ran_any_case(run)) return "";
  return fmt::format(
      "{}/{}",
      std::ranges::count(run.cases, grade::Verdict::kAccepted, &grade::CaseResult::verdict),
      run.cases.size());
}

base::Duration slowest_case(const grade::RunResult& run) {
  base::Duration slowest{};
  for (const grade::CaseResult& result : run.cases) slowest = std::max(slowest, result.cpu);
  return slowest;
}

const grade::CaseResult* decisive_case(const grade::RunResult& run) {
  const auto broken =
      std::ranges::find(run.cases, grade::Verdict::kJudgeError, &grade::CaseResult::verdict);
  return broken != run.cases.end() ? &*broken : run.first_failure();
}

std::string failure_line(const grade::RunResult& run) {
  const grade::CaseResult* failure = decisive_case(run);
  std::string line(problem::words_of(failure != nullptr ? failure->verdict : run.verdict));
  if (failure != nullptr) line += " on " + failure->name;
  const std::string_view message = telling_line(failure ? failure->message : run.message);
  return message.empty() ? line : fmt::format("{}: {}", line, shortened(message, 300));
}

std::string tally_line(const batch::Gradebook& book) {
  std::set<std::string_view> authors;
  std::size_t passed = 0, failed = 0, outdone = 0, unjudged = 0;
  for (const batch::Entry& entry : book.entries) {
    authors.insert(entry.author);
    if (!batch::was_judged(entry.run)) {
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

std::vector<NamedExcerpt> excerpts_of(const grade::Evidence& evidence) {
  std::vector<NamedExcerpt> excerpts;
  const auto add = [&](std::string_view heading, const std::optional<grade::Excerpt>& excerpt) {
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

std::string case_details(const grade::CaseResult& result) {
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
