#include "judge/search/summary.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/search/constants.h"
#include "judge/spec/generate.h"

namespace judge::search {
namespace {

// Fewer traced inputs say little about what can be reached.
constexpr std::uint64_t kEnoughTraced = 100;
constexpr std::size_t kMostLinesShown = 8;

std::string count_text(std::int64_t count) {
  return base::format_count(static_cast<std::uint64_t>(count));
}

// "size 32 of 200,000", "values of 8,192", or where there are no caps "1.2 KiB of input".
std::string reach_text(const SearchSetup& setup, const Reach& reach, bool names_limit) {
  if (reach.caps.size == 0) return base::format_bytes(reach.bytes) + " of input";
  std::vector<std::string> parts;
  const std::int64_t largest = spec::largest_size(*setup.spec).value_or(0);
  if (reach.caps.size < largest) {
    parts.push_back("size " + count_text(reach.caps.size) +
                    (names_limit ? " of " + count_text(largest) : ""));
  }
  if (reach.caps.value < spec::largest_value(*setup.spec) && (!names_limit || parts.empty()))
    parts.push_back("values of " + count_text(reach.caps.value));
  return parts.empty() ? base::format_bytes(reach.bytes) + " of input" : base::join(parts, " and ");
}

std::string sizes_text(const SearchSetup& setup, const Reach& reach) {
  const char* const verb = setup.checks_output() ? "compared" : "run";
  if (reach.to_the_limits || (reach.ran_at_limits && !setup.checks_output())) {
    const std::optional<std::int64_t> largest = spec::largest_size(*setup.spec);
    return fmt::format("{} from the smallest input to the limits{}", verb,
                       largest ? " (size " + count_text(*largest) + ")" : "");
  }
  if (!setup.checks_output())
    return "run on inputs of up to " + base::format_bytes(reach.bytes_run);
  return fmt::format("compared up to {}{}", reach_text(setup, reach, false),
                     reach.caps.size > 0 ? ", and nothing larger" : "");
}

std::string lines_text(const std::vector<std::size_t>& lines) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(lines[first])
                                 : fmt::format("{}-{}", lines[first], lines[last]));
  }
  const bool is_cut = runs.size() > kMostLinesShown;
  runs.resize(std::min(runs.size(), kMostLinesShown));
  return (lines.size() > 1 ? "lines " : "line ") + base::join(runs, ", ") +
         (is_cut ? " and more" : "");
}

std::string every_input_text(const SearchSetup& setup) {
  const std::optional<std::string> bar = bar_to_proof(setup);
  return bar ? "every input of the spec, which is no proof, since " + *bar : "every valid input";
}

std::string sanitized_text(std::uint64_t inputs) {
  if (inputs == 0) return "";
  return fmt::format("; {} also with sanitizers", base::plural(inputs, "input"));
}

}  // namespace

std::optional<std::string> shortfall_note(const SearchSetup& setup, const SearchLoop& loop) {
  const Reach reach = loop.schedule().reach();
  if (reach.reference_fell_short) {
    if (reach.to_the_limits) {
      return fmt::format(
          "the reference was too slow for some inputs (over {} or out of memory); "
          "the solution ran alone on those",
          base::format_duration(loop.schedule().patience()));
    }
    return fmt::format(
        "the reference is too slow for large inputs (over {} or out of memory), so outputs were "
        "compared up to {}; {}",
        base::format_duration(loop.schedule().patience()), reach_text(setup, reach, false),
        reach.ran_at_limits ? "the solution ran alone at the limits"
                            : "the solution ran alone on the others");
  }
  if (loop.tally().failure || loop.has_passed_all() || reach.to_the_limits || reach.caps.size == 0)
    return std::nullopt;
  return fmt::format("the search ended with outputs compared only up to {}; give it longer",
                     reach_text(setup, reach, true));
}

std::optional<std::string> left_out_note(const Tally& tally) {
  const Counts& counts = tally.counts;
  if (counts.discarded == 0) return std::nullopt;
  if (counts.discarded < 9 * counts.tried) {
    return fmt::format("left out {}, such as: {}", base::plural(counts.discarded, "invalid input"),
                       tally.why_discarded);
  }
  const std::vector<std::string> unreached =
      tally.valid_bounds ? tally.valid_bounds->unreached() : std::vector<std::string>();
  return fmt::format("nearly all inputs were invalid and left out ({} of {}), such as: {}; {}",
                     base::format_count(counts.discarded),
                     base::format_count(counts.discarded + counts.tried), tally.why_discarded,
                     unreached.empty()
                         ? "narrow the ranges with --spec, so that valid inputs are likelier"
                         : "no valid one had " + base::join(unreached, " or ") +
                               ", so narrow those bounds with --spec");
}

std::optional<std::string> bar_to_proof(const SearchSetup& setup) {
  if (may_vary(setup.solution)) return "the solution may use random numbers or the clock";
  if (setup.spec && spec::has_reals(*setup.spec))
    return "its reals may have more decimals elsewhere";
  return std::nullopt;
}

std::vector<std::string> limits_of_enumeration(const SearchSetup& setup,
                                               std::uint64_t sanitized_sample) {
  if (sanitized_sample == 0 && !bar_to_proof(setup)) return {};
  return {every_input_text(setup) + sanitized_text(sanitized_sample)};
}

std::vector<std::string> covered_lines(const SearchSetup& setup, const SearchLoop& loop,
                                       const Guide* guide, std::uint64_t sanitized_inputs) {
  std::vector<std::string> lines{
      loop.has_passed_all() ? every_input_text(setup) : sizes_text(setup, loop.schedule().reach())};
  lines.back() += sanitized_text(sanitized_inputs);
  if (const std::string answers = loop.tally().answers.text(); !answers.empty())
    lines.push_back("answers " + answers);
  if (guide == nullptr || guide->traced() < kEnoughTraced || loop.has_passed_all()) return lines;
  if (const std::vector<std::size_t> unreached = guide->unreached_lines(); !unreached.empty()) {
    lines.push_back(fmt::format("not {}, which none of {} small traced inputs reached",
                                lines_text(unreached), base::format_count(guide->traced())));
  }
  return lines;
}

}  // namespace judge::search
