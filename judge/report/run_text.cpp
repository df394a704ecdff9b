#include "judge/report/run_text.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

using exam::CaseResult;
using exam::RunResult;
using problem::Verdict;

void print_heading(Console& console, const RunResult& result) {
  std::vector<std::string> facts;
  if (!result.language.empty()) facts.push_back(result.language);
  if (result.memory_limit_bytes != 0) {
    facts.push_back(base::format_duration(result.time_limit));
    facts.push_back(base::format_bytes(result.memory_limit_bytes));
  }
  facts.push_back("sandbox " + result.sandbox);
  console.paragraph(result.problem + ": ",
                    fmt::format("{} ({})", result.solution, base::join(facts, ", ")), Tone::kBold);
  if (!result.allowance.empty()) console.paragraph("allowance: ", result.allowance, Tone::kDim);
  for (const std::string& note : result.notes) console.paragraph("note: ", note, Tone::kWarning);
}

void print_compiler_warnings(Console& console, const std::vector<std::string>& warnings) {
  constexpr std::size_t kMostShown = 5;
  for (std::size_t at = 0; at < std::min(warnings.size(), kMostShown); ++at) {
    console.paragraph("compiler: ", warnings[at], Tone::kWarning);
  }
  if (warnings.size() > kMostShown) console.line("...", Tone::kDim);
}

bool was_run(const CaseResult& test) {
  return test.verdict != Verdict::kSkipped || test.wall.count() > 0;
}

bool has_debug_text(const CaseResult& test) {
  return test.evidence.errors || test.evidence.printed;
}

void print_cases(Console& console, const RunResult& result) {
  const CaseResult* failure = result.first_failure();
  std::vector<std::vector<Cell>> rows;
  for (const CaseResult& test : result.cases) {
    if (!was_run(test)) continue;
    // The first failure's message follows in full. A checker's "ok" says nothing new.
    const bool has_news =
        &test != failure && (test.verdict != Verdict::kAccepted || !test.message.starts_with("ok"));
    rows.push_back({{test.name},
                    {std::string(problem::code_of(test.verdict)), tone_of(test.verdict)},
                    {base::format_duration(test.cpu)},
                    {base::format_duration(test.wall)},
                    {base::format_bytes(test.memory_bytes)},
                    {has_news ? test.message : "", Tone::kDim}});
  }
  if (rows.empty()) return;
  print_table(console, {{"case"}, {""}, {"cpu", true}, {"wall", true}, {"memory", true}, {""}},
              rows);
}

std::string out_of(double score, const std::optional<double>& most) {
  return base::format_points(score) + (most ? " / " + base::format_points(*most) : "");
}

void print_groups(Console& console, const RunResult& result) {
  if (result.groups.empty()) return;
  std::vector<std::vector<Cell>> rows;
  rows.reserve(result.groups.size());
  for (const exam::GroupResult& group : result.groups) {
    rows.push_back(
        {{group.name},
         {out_of(group.score, group.max_score), group.accepted ? Tone::kGood : Tone::kBad}});
  }
  console.line();
  print_table(console, {{"group"}, {"points", true}}, rows);
}

std::string summary_of(const RunResult& result) {
  const auto count = [&](Verdict verdict) {
    return static_cast<std::size_t>(
        std::ranges::count(result.cases, verdict, &CaseResult::verdict));
  };
  if (result.verdict == Verdict::kSkipped) return ": " + result.message;
  if (std::ranges::none_of(result.cases, was_run)) return "";
  const CaseResult* failure = result.first_failure();
  std::string text = failure != nullptr ? " on " + failure->name : "";
  text += fmt::format(": {} of {} passed", count(Verdict::kAccepted),
                      base::plural(result.cases.size(), "case"));
  if (const std::size_t skipped = count(Verdict::kSkipped))
    text += fmt::format(", {} skipped", skipped);
  if (failure == nullptr) {
    text += fmt::format(
        ", at most {} and {}",
        base::format_duration(std::ranges::max(result.cases, {}, &CaseResult::cpu).cpu),
        base::format_bytes(
            std::ranges::max(result.cases, {}, &CaseResult::memory_bytes).memory_bytes));
  }
  const bool score_is_news =
      !result.groups.empty() || std::ranges::any_of(result.cases, [](const CaseResult& test) {
        return test.score.has_value();
      });
  if (result.score && score_is_news) text += ", score " + out_of(*result.score, result.max_score);
  return text;
}

}  // namespace

exam::Events run_progress(Console& console) {
  return {.compiling = [&console] { console.progress("compiling"); },
          .compiled = [&console] { console.progress("running"); },
          .case_ended =
              [&console](const CaseResult& result, std::size_t done, std::size_t total) {
                if (!console.is_terminal()) return;
                console.progress(fmt::format("running {}/{}  {} {}", done, total, result.name,
                                             problem::code_of(result.verdict)));
              }};
}

void print_run(Console& console, const RunResult& result) {
  print_heading(console, result);
  print_compiler_warnings(console, result.warnings);
  print_cases(console, result);
  const CaseResult* failure = result.first_failure();
  if (failure != nullptr) {
    console.line();
    console.paragraph(failure->name + ": ", failure->message, Tone::kBold);
    print_evidence(console, failure->evidence);
  } else if (result.cases.size() == 1 && result.cases.front().evidence.input) {
    console.line();
    print_evidence(console, result.cases.front().evidence);
  } else if (!result.message.empty()) {
    console.line();
    console.line(base::trim(result.message));
  } else if (const auto talker = std::ranges::find_if(result.cases, has_debug_text);
             talker != result.cases.end()) {
    console.line();
    console.line(talker->name, Tone::kBold);
    print_evidence(console, talker->evidence);
  }
  print_groups(console, result);
  console.line();
  const std::string summary = summary_of(result);
  const std::string verdict =
      fmt::format("{} {}", problem::code_of(result.verdict), problem::words_of(result.verdict));
  console.paragraph(verdict, summary, tone_of(result.verdict));
}

}  // namespace judge::report
