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

// The words of `type` and of the legacy `validation`.
std::set<std::string> kattis_kinds(const Yaml& settings) {
  const std::vector<std::string> known = {"pass-fail", "scoring", "interactive", "multi-pass",
                                          "default",   "custom",  "score"};
  std::set<std::string> kinds;
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : settings[key].words()) {
      const std::string kind = base::to_lower(word);
      if (std::ranges::find(known, kind) == known.end()) {
        settings[key].fail(
            fmt::format("'{}' is not supported{}", word, base::did_you_mean(kind, known)));
      }
      kinds.insert(kind);
    }
  }
  return kinds;
}

void read_kattis_description(problem::Problem& problem, const Yaml& settings) {
  if (const auto name = settings.find("name")) {
    if (!name->is_map()) problem.title = name->text();
    if (name->is_map() && !name->members().empty()) {
      problem.title = name->find("en").value_or(name->members()[0].second).text();
    }
  }
  problem.source = settings["source_url"].text_or("");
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

// Adds each of `more` that has a name of its own.
void add_other_names(std::vector<fs::path>& files, const std::vector<fs::path>& more) {
  for (const fs::path& file : more) {
    const auto has_its_name = [&](const fs::path& own) {
      return own.filename() == file.filename();
    };
    if (std::ranges::none_of(files, has_its_name)) files.push_back(file);
  }
}

void read_kattis_includes(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  auto& added = problem.added_files;
  for (const fs::path& folder : kattis_entries(package, problem.folder / "include")) {
    refuse_if_outside(problem, folder);
    const std::string name = folder.filename();
    // Two of the format's languages can be one of ours, as python3 and python3numpy are.
    add_other_names(added[name == "default" ? "" : language_named(name)],
                    base::list_folder(with_constants(package, folder)));
  }
  if (!added.contains("")) return;
  for (auto& [language, files] : added) {
    if (!language.empty()) add_other_names(files, added.at(""));
  }
}

// Which group a secret case belongs to, and what it adds to the score, is for the author to say.
problem::NewCases kattis_new_cases(const KattisPackage& package) {
  const auto unless_nested = [&](const std::string& name) {
    const auto is_below = [&](const KattisFolder& folder) {
      return folder.name.starts_with(name + "/");
    };
    const bool adds_points = package.scoring && package.legacy_groups && name == "secret";
    return adds_points || std::ranges::any_of(package.folders, is_below)
               ? fs::path()
               : package.problem.folder / "data" / name;
  };
  return {unless_nested("sample"), unless_nested("secret"), ".ans", true};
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
  if (const fs::path folder = problem.folder / "answer_validators";
      !base::list_folder(folder).empty()) {
    warn(problem, folder, "not run");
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
  package.validator_flags = settings["validator_flags"].words();
  read_kattis_constants(package, settings["constants"]);
  for (const char* key : {"grading", "scoring"}) {
    const std::optional<Yaml> grading = settings.find(key);
    if (!grading) continue;
    package.grading = *grading;
    warn_of_other_keys(problem, *grading,
                       {"objective", "show_test_data_groups", "accept_score", "reject_score",
                        "range", "on_reject"});
    const std::optional<Yaml> objective = grading->find("objective");
    problem.lower_score_is_better = objective && objective->one_of({"max", "min"}) == "min";
  }
  if (const fs::path judges_sources = problem.folder / "static_validator";
      !base::list_folder(judges_sources).empty()) {
    throw base::UserError(
        "a static validator is not supported; remove this folder to judge outputs alone",
        {judges_sources});
  }
  warn_of_unchecked_parts(problem, settings);
  read_kattis_limits(package, settings["limits"], kinds.contains("multi-pass"));
  read_kattis_description(problem, settings);
  read_kattis_includes(package);
  read_kattis_validators(package,
                         kinds.contains("custom") || package.interactive || problem.max_passes > 1);
  read_kattis_data(package);
  read_kattis_scoring(package);
  assign_kattis_validators(package);
  read_kattis_submissions(package);
  problem.new_cases = kattis_new_cases(package);
}

}  // namespace judge::formats
