#include "judge/report/stress_text.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/report/explain_text.h"
#include "judge/report/run_text.h"

namespace judge::report {
namespace {

double rate_of(std::uint64_t inputs, base::Duration elapsed) {
  return static_cast<double>(inputs) / std::max(base::to_seconds(elapsed), 1e-6);
}

std::string rate_text(std::uint64_t inputs, base::Duration elapsed) {
  const double rate = rate_of(inputs, elapsed);
  return (rate < 10 ? fmt::format("{:.1f}", rate)
                    : base::format_count(static_cast<std::uint64_t>(rate))) +
         "/s";
}

std::string rough_time(double seconds) {
  if (seconds < 120) return fmt::format("{:.0f} s", seconds);
  if (seconds < 7200) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 172'800) return fmt::format("{:.0f} h", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / 86'400);
}

std::string progress_text(const search::Progress& progress) {
  const std::string rate = rate_text(progress.tried, progress.elapsed);
  if (!progress.total || progress.tried == 0) {
    return fmt::format("{}, {}", base::plural(progress.tried, "input"), rate);
  }
  const std::uint64_t total = std::max(*progress.total, progress.tried);
  const auto left = static_cast<double>(total - progress.tried);
  return fmt::format("{} of {} ({}%), {}, about {} left", base::format_count(progress.tried),
                     base::plural(total, "input"), 100 * progress.tried / total, rate,
                     rough_time(left / rate_of(progress.tried, progress.elapsed)));
}

std::string reduction_text(const search::Counterexample& example) {
  const std::string sizes = fmt::format("from {} to {}", base::format_bytes(example.original_bytes),
                                        base::format_bytes(example.input.size()));
  const bool shorter = example.input.size() < example.original_bytes;
  switch (example.reduction) {
    case search::Reduction::kMinimal:
      return shorter ? ", shrunk " + sizes : "";
    case search::Reduction::kOutOfTime:
      return shorter ? ", shrunk " + sizes + " when --shrink-time ran out"
                     : ", not shrunk within --shrink-time";
    case search::Reduction::kSmallestMet:
      return ", the smallest failure met; a spec would let it be shrunk";
    case search::Reduction::kNone:
      break;
  }
  return "";
}

std::string passed_text(const search::Result& result) {
  const std::string inputs = base::plural(result.tried, "input");
  if (!result.checks_output) {
    return fmt::format(
        "no crash and no limit passed on {}{}; outputs were not checked, for want of a reference",
        result.exhaustive() ? "any of the " : "", inputs);
  }
  if (result.exhaustive())
    return "all " + inputs + (result.tried == 1 ? " agrees" : " agree") +
           (result.covers_domain ? ", and the spec has no others, so this is a proof for it" : "");
  std::string text = "no difference in " + inputs;
  if (result.compared < result.tried) {
    text = fmt::format("no difference in {}, and no crash on {} more",
                       base::plural(result.compared, "input"),
                       base::format_count(result.tried - result.compared));
  }
  if (!result.enumeration) return text;
  if (result.enumeration->shard.count > 1) text += " of shard " + result.enumeration->shard.text();
  return result.enumeration->finished ? text : text + "; stopped before the last input";
}

std::string stress_summary(const search::Result& result) {
  if (result.verdict == problem::Verdict::kCompileError) return "";
  const std::string figures = fmt::format(
      "({}, {}{})", base::format_duration(result.elapsed), rate_text(result.tried, result.elapsed),
      result.enumeration ? "" : fmt::format(", seed {}", result.seed));
  if (result.verdict == problem::Verdict::kSkipped) {
    return fmt::format(": {} {}", result.message, figures);
  }
  if (!result.counterexample) return fmt::format(": {} {}", passed_text(result), figures);
  return fmt::format(" after {} {}{}", base::plural(result.tried, "input"), figures,
                     reduction_text(*result.counterexample));
}

}  // namespace

search::Events stress_progress(Console& console) {
  // A log gets a line now and then, since an exhaustive search can take hours.
  const auto searching = [&console, next = base::Duration(std::chrono::seconds(15))](
                             const search::Progress& progress) mutable {
    if (console.is_terminal()) return console.progress(progress_text(progress));
    if (progress.elapsed < next) return;
    next = progress.elapsed + std::chrono::minutes(1);
    console.line(progress_text(progress));
  };
  return {.compiling = [&console] { console.progress("compiling"); },
          .searching = searching,
          .shrinking =
              [&console](problem::Verdict verdict, std::uint64_t bytes) {
                console.progress(fmt::format("{} found; shrinking, now {}",
                                             problem::code_of(verdict), base::format_bytes(bytes)));
              }};
}

void print_stress(Console& console, const search::Result& result) {
  for (const std::string& note : result.notes) console.paragraph("note: ", note, Tone::kWarning);
  for (const std::string& line : result.covered) console.paragraph("covered: ", line, Tone::kDim);
  if (const auto& example = result.counterexample) {
    // A failure of the problem's own programs names them itself.
    const bool is_solutions = result.verdict != problem::Verdict::kJudgeError;
    console.paragraph(is_solutions ? result.solution + ": " : "", result.message, Tone::kBold);
    if (result.explanation && result.explanation->line != 0)
      print_source_line(console, *result.explanation);
    print_evidence(console, example->evidence);
    console.line();
    console.add("input:  ", Tone::kDim).line(example->file.native());
    if (!example->saved.empty()) console.add("saved:  ", Tone::kDim).line(example->saved.native());
    if (!example->replay.empty()) console.add("replay: ", Tone::kDim).line(example->replay);
    console.line();
  } else if (result.verdict == problem::Verdict::kSkipped) {
    return console.paragraph("Inconclusive", stress_summary(result), Tone::kWarning);
  } else if (!result.message.empty()) {
    console.line(base::trim(result.message));
    console.line();
  }
  const std::string verdict = result.verdict == problem::Verdict::kAccepted
                                  ? "AC"
                                  : fmt::format("{} {}", problem::code_of(result.verdict),
                                                problem::words_of(result.verdict));
  console.paragraph(verdict, stress_summary(result), tone_of(result.verdict));
}

}  // namespace judge::report
