// The limits of a Kattis package, from its problem.yaml and from DOMjudge's files.
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/kattis.h"

namespace judge::formats {
namespace {

constexpr double kLargestFactor = 1000;

// The keys and values of domjudge-problem.ini, each value with its place.
std::map<std::string, std::pair<std::string, base::Place>> read_domjudge_ini(const fs::path& file) {
  std::map<std::string, std::pair<std::string, base::Place>> values;
  if (!is_file(file)) return values;
  const std::string text =
      base::clean_text(base::with_line_feeds(base::read_file(file, base::kMiB)));
  std::size_t number = 0;
  for (const std::string_view line : base::split_lines(text)) {
    ++number;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || base::trim(line).starts_with(';')) continue;
    std::string_view value = base::trim(line.substr(equals + 1));
    const bool quoted = value.starts_with('"') || value.starts_with('\'');
    value =
        quoted ? value.substr(1, value.find(value[0], 1) - 1) : value.substr(0, value.find(';'));
    values[base::to_lower(base::trim(line.substr(0, equals)))] = {std::string(value),
                                                                  {file, number}};
  }
  return values;
}

base::Duration seconds_in(std::string_view text, const base::Place& place) {
  const std::optional<double> seconds = base::parse_real(base::trim(base::without_bom(text)));
  if (seconds && *seconds >= 0.001 && *seconds <= kLongestSeconds) {
    return base::from_seconds(*seconds);
  }
  throw base::UserError("the time limit must be a number of seconds, such as 1.5", place);
}

void read_domjudge_additions(problem::Problem& problem) {
  const fs::path ini = problem.folder / "domjudge-problem.ini";
  for (const auto& [key, value] : read_domjudge_ini(ini)) {
    if (key == "timelimit") problem.time_limit = seconds_in(value.first, value.second);
    if (key == "name") problem.title = value.first;
    if (key.starts_with("special_") && !value.first.empty()) {
      throw base::UserError(
          fmt::format("'{}' is not supported, because it names a program on a DOMjudge server; "
                      "put the program in output_validators/",
                      key),
          value.second);
    }
  }
  if (const fs::path file = problem.folder / ".timelimit"; is_file(file)) {
    problem.time_limit = seconds_in(base::read_file(file, base::kKiB), {file});
  }
}

void read_kattis_timing(KattisPackage& package, const Yaml& limits) {
  problem::Problem& problem = package.problem;
  if (package.legacy) {
    const double factor = limits["time_multiplier"].number_or(5, 1, kLargestFactor);
    problem.time_limit = problem::DerivedTimeLimit{factor};
    problem.time_margin_below = std::min(2.0, factor);
    problem.time_margin_above = limits["time_safety_margin"].number_or(2, 1, kLargestFactor);
  } else {
    const Yaml factors = limits["time_multipliers"];
    warn_of_other_keys(problem, factors, {"ac_to_time_limit", "time_limit_to_tle"});
    problem.time_margin_below = factors["ac_to_time_limit"].number_or(2, 1, kLargestFactor);
    problem.time_margin_above = factors["time_limit_to_tle"].number_or(1.5, 1, kLargestFactor);
    problem.time_limit = problem::DerivedTimeLimit{
        problem.time_margin_below,
        base::from_seconds(limits["time_resolution"].number_or(1, 0.001, kLongestSeconds))};
  }
  read_domjudge_additions(problem);
  if (const auto limit = limits.find("time_limit")) {
    problem.time_limit = base::from_seconds(limit->number(0.001, kLongestSeconds));
  }
}

}  // namespace

void read_kattis_limits(KattisPackage& package, const Yaml& limits, bool multi_pass) {
  problem::Problem& problem = package.problem;
  std::vector<std::string> keys = {"memory",          "output",
                                   "time_limit",      "validation_passes",
                                   "validation_time", "validation_memory"};
  keys.emplace_back(package.legacy ? "time_multiplier" : "time_multipliers");
  keys.emplace_back(package.legacy ? "time_safety_margin" : "time_resolution");
  warn_of_other_keys(problem, limits, keys);
  read_kattis_timing(package, limits);
  problem.allowances = false;
  problem.memory_bytes = from_mebibytes(limits["memory"].number_or(2048, 1, kLargestMebibytes));
  problem.output_bytes = from_mebibytes(limits["output"].number_or(8, 0.001, kLargestMebibytes));
  problem.output_count =
      package.legacy ? problem::OutputCount::kStandardOutput : problem::OutputCount::kBothStreams;
  package.validation_time =
      base::from_seconds(limits["validation_time"].number_or(60, 1, kLongestSeconds));
  // These are guarantees, so more is no harm.
  package.validation_memory_bytes = from_mebibytes(
      std::max(2048.0, limits["validation_memory"].number_or(2048, 1, kLargestMebibytes)));
  if (multi_pass) {
    problem.max_passes = static_cast<int>(limits["validation_passes"].number_or(2, 2, 1000));
  }
}

}  // namespace judge::formats
