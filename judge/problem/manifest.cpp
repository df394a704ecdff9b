#include "judge/problem/manifest.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"
#include "judge/problem/site.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;
using base::Setting;

constexpr std::int64_t kFormat = 1;
constexpr std::int64_t kMostRecipeCases = 100'000;

std::uint64_t mebibytes(const Setting& setting) {
  return static_cast<std::uint64_t>(setting.number(1, 65536) * base::kMiB);
}

fs::path path_named(const Setting& setting, const Problem& problem) {
  return problem.folder / base::replace_all(setting.text(), "\\", "/");
}

fs::path existing_path(const Setting& setting, const Problem& problem) {
  fs::path path = path_named(setting, problem);
  std::error_code ignored;
  if (!fs::exists(path, ignored)) {
    setting.fail(
        fmt::format("names '{}', which does not exist; paths start from the problem's "
                    "folder",
                    setting.text()));
  }
  return path;
}

std::string file_name(const Setting& setting) {
  if (!is_plain_file_name(setting.text())) setting.fail("must be a file's name, with no folder");
  return setting.text();
}

template <typename Value>
Value one_of(const Setting& setting, const std::map<std::string, Value>& values) {
  const auto found = values.find(base::to_lower(base::trim(setting.text())));
  if (found != values.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto& [name, value] : values) names.push_back(name);
  setting.fail("must be one of " + base::join(names, ", "));
}

ProgramChecker read_program_checker(const Setting& setting, const Problem& problem) {
  if (setting.json().is_string()) return {.program = {existing_path(setting, problem)}};
  setting.allow_only({"program", "protocol", "arguments"});
  ProgramChecker checker{.program = {existing_path(setting.at("program"), problem)}};
  if (const auto protocol = setting.find("protocol")) {
    checker.protocol = one_of<Protocol>(
        *protocol, {{"testlib", Protocol::kTestlib}, {"kattis", Protocol::kKattis}});
  }
  if (const auto arguments = setting.find("arguments")) checker.arguments = arguments->texts();
  return checker;
}

Checker read_checker(const Setting& setting, const Problem& problem) {
  if (!setting.json().is_string()) return read_program_checker(setting, problem);
  if (const auto builtin = builtin_checker(base::trim(setting.text()))) return *builtin;
  std::error_code ignored;
  if (!fs::exists(path_named(setting, problem), ignored)) {
    setting.fail(fmt::format("must be a program's file or one of {}{}",
                             base::join(builtin_checker_names(), ", "),
                             base::did_you_mean(setting.text(), builtin_checker_names())));
  }
  return read_program_checker(setting, problem);
}

// A source's address with nothing but samples is a copy of a page, even if no key says so.
bool is_bare_copy(const Setting& manifest, const Problem& problem) {
  return !host_of(problem.source).empty() && std::ranges::all_of(problem.cases, &Case::sample) &&
         std::ranges::none_of(std::array{"checker", "interactor", "recipes", "groups"},
                              [&](const char* key) { return manifest.find(key).has_value(); });
}

void read_judging(const Setting& manifest, Problem& problem) {
  const auto checker = manifest.find("checker");
  if (checker && checker->json().is_string() &&
      base::to_lower(base::trim(checker->text())) == "site") {
    if (host_of(problem.source).empty()) checker->fail("needs the page's address as \"source\"");
    follow_site(problem);
  } else if (checker) {
    problem.checker = read_checker(*checker, problem);
  } else if (!problem.cases.empty() && is_bare_copy(manifest, problem)) {
    follow_site(problem);
  }
  if (const auto key = manifest.find("tolerance")) {
    auto* builtin = std::get_if<BuiltinChecker>(&problem.checker);
    if (builtin == nullptr || builtin->layout == Layout::kExact) {
      key->fail("has no effect with this checker; remove one of the two");
    }
    builtin->tolerance = Tolerance{key->number(0, 1e9), key->number(0, 1e9)};
    if (problem.lenient_checker) problem.lenient_checker->tolerance = builtin->tolerance;
  }
  if (const auto key = manifest.find("several_answers")) problem.several_answers = key->boolean();
  if (const auto key = manifest.find("interactor")) {
    if (problem.call() != nullptr) key->fail("cannot be used with a spec that has a `call`");
    problem.interactor = read_program_checker(*key, problem);
  }
  // A copied page without the key is interactive if its samples were kept as examples.
  const auto interactive = manifest.find("interactive");
  if (interactive ? interactive->boolean() && !problem.interactor
                  : problem.cases.empty() && is_bare_copy(manifest, problem) &&
                        fs::exists(problem.folder / "examples/1.in")) {
    note_missing_interactor(problem, problem.folder / "problem.json");
  }
  if (const auto key = manifest.find("passes")) {
    problem.max_passes = static_cast<int>(key->integer(1, 100));
  }
}

void read_limits(const Setting& manifest, Problem& problem) {
  if (const auto key = manifest.find("time_limit")) {
    problem.time_limit = base::from_seconds(key->number(0.001, 600));
  }
  if (const auto key = manifest.find("memory_limit")) problem.memory_bytes = mebibytes(*key);
  if (const auto key = manifest.find("output_limit")) problem.output_bytes = mebibytes(*key);
  if (const auto key = manifest.find("allowances")) problem.allowances = key->boolean();
  if (const auto key = manifest.find("reads")) problem.reads = file_name(*key);
  if (const auto key = manifest.find("writes")) problem.writes = file_name(*key);
}

// The recipe's case for seed 0.
Case read_recipe_source(const Setting& recipe, const Problem& problem) {
  std::optional<ProgramFile> generator;
  if (const auto key = recipe.find("generator")) generator = {existing_path(*key, problem)};
  SpecRecipe from_spec;
  if (const auto key = recipe.find("spec")) {
    try {
      from_spec.spec = spec::Spec::parse(key->text(), "");
    } catch (const base::UserError& error) {
      key->fail(fmt::format("is not a valid spec: {}", error.what()));
    }
  }
  const bool has_spec = from_spec.spec || (problem.spec && problem.spec->can_generate());
  if (!generator && !has_spec && !problem.generators.empty()) generator = problem.generators[0];
  if (!generator && !has_spec) {
    recipe.fail("need an io.spec that describes the input, or a \"generator\"");
  }
  if (const auto key = recipe.find("size")) {
    if (generator) key->fail("has no effect on a generator program; remove it");
    using enum spec::Size;
    from_spec.size =
        one_of<spec::Size>(*key, {{"min", kMin}, {"small", kSmall}, {"any", kAny}, {"max", kMax}});
  }
  if (generator) return {.input = GeneratorRecipe{.generator = *generator}};
  return {.input = from_spec};
}

void read_recipes(const Setting& recipes, Problem& problem) {
  std::set<std::string> names;
  for (const Case& test : problem.cases) names.insert(test.name);
  for (const Setting& recipe : recipes.items()) {
    recipe.allow_only({"name", "seed", "count", "size", "spec", "generator"});
    const auto integer = [&](const char* key, std::int64_t lowest, std::int64_t highest) {
      const auto setting = recipe.find(key);
      return static_cast<std::uint64_t>(setting ? setting->integer(lowest, highest) : 1);
    };
    const auto name = recipe.find("name"), size = recipe.find("size");
    std::string stem = name ? name->text() : size ? size->text() : "random";
    if (stem.find('/') == std::string::npos) stem.insert(0, "secret/");
    const std::uint64_t first_seed = integer("seed", 0, std::numeric_limits<std::int64_t>::max());
    const std::uint64_t end_seed = first_seed + integer("count", 1, kMostRecipeCases);
    Case test = read_recipe_source(recipe, problem);
    test.sample = stem.starts_with("sample/");
    for (std::uint64_t seed = first_seed; seed < end_seed; ++seed) {
      test.name = fmt::format("{}-{}", stem, seed);
      if (!names.insert(test.name).second) {
        recipe.fail(
            fmt::format("make the case '{}', which already exists; give this one another "
                        "\"name\" or \"seed\"",
                        test.name));
      }
      if (names.size() > kMostRecipeCases) {
        recipe.fail(fmt::format("make more than {} cases; lower a \"count\"", kMostRecipeCases));
      }
      if (auto* from_spec = std::get_if<SpecRecipe>(&test.input)) from_spec->seed = seed;
      if (auto* from_program = std::get_if<GeneratorRecipe>(&test.input)) {
        from_program->arguments = {std::to_string(seed)};
      }
      problem.cases.push_back(test);
    }
  }
}

}  // namespace

std::optional<fs::path> read_manifest(const Setting& manifest, Problem& problem) {
  // Before the keys, since a later format may well have others.
  if (const auto format = manifest.find("format"); format && format->integer(1, 1000) != kFormat) {
    format->fail(fmt::format("is newer than this judge reads ({}); update the judge", kFormat));
  }
  manifest.allow_only({"format",       "title",        "source",     "time_limit",
                       "memory_limit", "output_limit", "allowances", "reads",
                       "writes",       "solutions",    "checker",    "tolerance",
                       "interactor",   "interactive",  "passes",     "generator",
                       "validator",    "recipes",      "groups",     "several_answers"});
  if (!manifest.find("format")) manifest.fail("lacks the key 'format'; add \"format\": 1");
  if (const auto key = manifest.find("title")) problem.title = key->text();
  if (const auto key = manifest.find("source")) problem.source = key->text();
  read_judging(manifest, problem);
  read_limits(manifest, problem);
  if (const auto key = manifest.find("generator")) {
    problem.generators.push_back({existing_path(*key, problem)});
  }
  if (const auto key = manifest.find("validator")) {
    problem.validators.push_back({.name = key->text(), .program = {existing_path(*key, problem)}});
  }
  if (const auto key = manifest.find("recipes")) read_recipes(*key, problem);

  const auto solutions = manifest.find("solutions");
  if (!solutions) return std::nullopt;
  // Resolved first, since ".." from a linked folder leads elsewhere than it reads.
  const fs::path folder = fs::weakly_canonical(path_named(*solutions, problem));
  if (!fs::is_directory(folder)) {
    problem.warnings.push_back(fmt::format(
        "problem.json names the solutions folder '{}', which does not exist", solutions->text()));
  }
  return folder;
}

}  // namespace judge::problem
