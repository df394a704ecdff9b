// A Kattis (ICPC) package, legacy or 2025-09, with DOMjudge's additions: its problem.yaml.
#include "judge/formats/kattis.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/readers.h"

namespace judge::formats {
namespace {

constexpr double kLargestFactor = 1000;

double number_or(const std::optional<Yaml>& map, std::string_view key, double otherwise,
                 double lowest, double highest) {
  const std::optional<Yaml> value = map ? map->find(key) : std::nullopt;
  return value ? value->number(lowest, highest) : otherwise;
}

// The words of `type` and of the legacy `validation`.
std::set<std::string> kattis_kinds(const Yaml& settings) {
  const std::vector<std::string> known = {"pass-fail", "scoring", "interactive", "multi-pass",
                                          "default",   "custom",  "score"};
  std::set<std::string> kinds;
  for (const char* key : {"type", "validation"}) {
    const std::optional<Yaml> value = settings.find(key);
    if (!value) continue;
    for (const std::string& word : value->words()) {
      const std::string kind = base::to_lower(word);
      if (std::ranges::find(known, kind) == known.end()) {
        value->fail(fmt::format("'{}' is not supported{}", word, base::did_you_mean(kind, known)));
      }
      kinds.insert(kind);
    }
  }
  return kinds;
}

// The keys and values of domjudge-problem.ini, each value with its place.
std::map<std::string, std::pair<std::string, base::Place>> read_domjudge_ini(const fs::path& file) {
  std::map<std::string, std::pair<std::string, base::Place>> values;
  if (!is_file(file)) return values;
  const std::string text = base::clean_text(with_line_feeds(base::read_file(file, base::kMiB)));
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

void read_kattis_timing(KattisPackage& package, const std::optional<Yaml>& limits) {
  problem::Problem& problem = package.problem;
  if (package.legacy) {
    problem.time_limit =
        problem::DerivedTimeLimit{number_or(limits, "time_multiplier", 5, 1, kLargestFactor)};
    problem.time_margin_below =
        std::min(2.0, number_or(limits, "time_multiplier", 5, 1, kLargestFactor));
    problem.time_margin_above = number_or(limits, "time_safety_margin", 2, 1, kLargestFactor);
  } else {
    const std::optional<Yaml> factors = limits ? limits->find("time_multipliers") : std::nullopt;
    if (factors) warn_of_other_keys(problem, *factors, {"ac_to_time_limit", "time_limit_to_tle"});
    problem.time_margin_below = number_or(factors, "ac_to_time_limit", 2, 1, kLargestFactor);
    problem.time_margin_above = number_or(factors, "time_limit_to_tle", 1.5, 1, kLargestFactor);
    problem.time_limit = problem::DerivedTimeLimit{
        problem.time_margin_below,
        base::from_seconds(number_or(limits, "time_resolution", 1, 0.001, kLongestSeconds))};
  }
  read_domjudge_additions(problem);
  if (const auto limit = limits ? limits->find("time_limit") : std::nullopt) {
    problem.time_limit = base::from_seconds(limit->number(0.001, kLongestSeconds));
  }
}

void read_kattis_limits(KattisPackage& package, const std::optional<Yaml>& limits,
                        bool multi_pass) {
  problem::Problem& problem = package.problem;
  std::vector<std::string> keys = {"memory", "output", "time_limit", "validation_passes"};
  keys.emplace_back(package.legacy ? "time_multiplier" : "time_multipliers");
  keys.emplace_back(package.legacy ? "time_safety_margin" : "time_resolution");
  if (limits) warn_of_other_keys(problem, *limits, keys);
  read_kattis_timing(package, limits);
  problem.allowances = false;
  problem.memory_bytes = from_mebibytes(number_or(limits, "memory", 2048, 1, kLargestMebibytes));
  problem.output_bytes = from_mebibytes(number_or(limits, "output", 8, 0.001, kLargestMebibytes));
  if (multi_pass) {
    problem.max_passes = static_cast<int>(number_or(limits, "validation_passes", 2, 2, 1000));
  }
}

void read_kattis_description(problem::Problem& problem, const Yaml& settings) {
  if (const auto name = settings.find("name")) {
    if (!name->is_map()) problem.title = name->text();
    if (name->is_map() && !name->members().empty()) {
      problem.title = name->find("en").value_or(name->members()[0].second).text();
    }
  }
  if (const auto link = settings.find("source_url")) problem.source = link->text();
  for (const char* folder : {"problem_statement", "statement"}) {
    for (const fs::path& file : base::list_folder(problem.folder / folder)) {
      const bool is_text = extension_of(file) == ".md" || extension_of(file) == ".tex";
      if (!is_text || file.stem().stem() != "problem") continue;
      const std::string language = file.stem().extension();
      problem.statements.emplace(language.empty() ? "en" : language.substr(1), file);
    }
  }
}

void read_kattis_constants(KattisPackage& package, const Yaml& constants) {
  for (const auto& [name, value] : constants.members()) {
    if (!value.is_map()) {
      package.constants[name] = value.text();
      continue;
    }
    for (const auto& [variant, text] : value.members()) {
      package.constants[fmt::format("{}.{}", name, variant)] = text.text();
      if (variant == "value") package.constants[name] = text.text();
    }
  }
}

void read_kattis_includes(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  for (const fs::path& folder : kattis_entries(package, problem.folder / "include")) {
    const std::string name = folder.filename();
    const std::string language = name == "default" ? "" : language_named(name);
    problem.added_files[language] = base::list_folder(self_contained(package, folder));
    if (language == "python") problem.added_files["pypy"] = problem.added_files[language];
  }
}

void warn_of_unchecked_parts(problem::Problem& problem, const Yaml& settings) {
  warn_of_other_keys(problem, settings,
                     {"problem_format_version",
                      "type",
                      "name",
                      "validation",
                      "validator_flags",
                      "grading",
                      "scoring",
                      "limits",
                      "languages",
                      "allow_file_writing",
                      "constants",
                      "uuid",
                      "author",
                      "source",
                      "source_url",
                      "license",
                      "rights_owner",
                      "keywords",
                      "version",
                      "credits",
                      "embargo_until"});
  const std::optional<Yaml> languages = settings.find("languages");
  if (languages && languages->words() != std::vector<std::string>{"all"}) {
    warn(problem, settings.file(), "'languages' is not checked; every language is judged");
  }
  for (const char* part : {"static_validator", "answer_validators"}) {
    const fs::path folder = problem.folder / part;
    if (!base::list_folder(folder).empty()) warn(problem, folder, "not run");
  }
}

}  // namespace

bool is_kattis(const Listing& folder) {
  return is_file(in_any_case(folder, "problem.yaml")) ||
         is_file(folder.folder() / "domjudge-problem.ini");
}

void read_kattis(problem::Problem& problem, const Listing& folder) {
  const Yaml settings = Yaml::load(in_any_case(folder, "problem.yaml"));
  KattisPackage package{problem};
  if (const auto version = settings.find("problem_format_version")) {
    package.legacy =
        version->one_of({"legacy", "legacy-icpc", "2025-09", "2023-07", "2023-07-draft"})
            .starts_with("legacy");
  }
  const std::set<std::string> kinds = kattis_kinds(settings);
  package.scoring = kinds.contains("scoring");
  package.interactive = kinds.contains("interactive");
  package.validator_scores = kinds.contains("score");
  if (const auto flags = settings.find("validator_flags")) package.validator_flags = flags->words();
  if (const auto constants = settings.find("constants")) read_kattis_constants(package, *constants);
  for (const char* key : {"grading", "scoring"}) {
    const std::optional<Yaml> grading = settings.find(key);
    if (!grading) continue;
    warn_of_other_keys(problem, *grading, {"objective", "show_test_data_groups"});
    const std::optional<Yaml> objective = grading->find("objective");
    problem.lower_score_is_better = objective && objective->one_of({"max", "min"}) == "min";
  }
  warn_of_unchecked_parts(problem, settings);
  read_kattis_limits(package, settings.find("limits"), kinds.contains("multi-pass"));
  read_kattis_description(problem, settings);
  read_kattis_includes(package);
  read_kattis_validators(package,
                         kinds.contains("custom") || package.interactive || problem.max_passes > 1);
  read_kattis_data(package);
  read_kattis_scoring(package);
  assign_kattis_validators(package);
  read_kattis_submissions(package);
}

}  // namespace judge::formats
