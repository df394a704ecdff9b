#include "judge/problem/manifest.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"
#include "judge/problem/site.h"
#include "judge/spec/narrow.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;
using base::Setting;

constexpr std::int64_t kFormat = 1;

std::uint64_t mebibytes(const Setting& setting) {
  return static_cast<std::uint64_t>(setting.number(1, 65536) * base::kMiB);
}

fs::path path_named(const Setting& setting, const Problem& problem) {
  return problem.folder / base::replace_all(setting.text(), "\\", "/");
}

std::string file_name(const Setting& setting) {
  if (!is_plain_file_name(setting.text())) setting.fail("must be a file's name, with no folder");
  return setting.text();
}

ProgramChecker read_program_checker(const Setting& setting, const Problem& problem) {
  if (setting.json().is_string()) return {.program = program_named(setting, problem)};
  setting.allow_only({"program", "protocol", "arguments"});
  ProgramChecker checker{.program = program_named(setting.at("program"), problem)};
  if (const auto protocol = setting.find("protocol")) {
    const bool is_testlib = protocol->one_of({"kattis", "testlib"}) == 1;
    checker.protocol = is_testlib ? Protocol::kTestlib : Protocol::kKattis;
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

}  // namespace

ProgramFile program_named(const Setting& setting, const Problem& problem) {
  const fs::path path = path_named(setting, problem);
  std::error_code ignored;
  if (!fs::exists(path, ignored)) {
    setting.fail(fmt::format(
        "names '{}', which does not exist; paths start from the problem's folder", setting.text()));
  }
  return {path};
}

std::string rules_in(const Setting& where) { return base::join(where.texts(), ", "); }

spec::Spec narrowed(const std::optional<spec::Spec>& spec, const Setting& where) {
  if (!spec || !spec->can_generate()) where.fail("needs an io.spec that describes the input");
  const std::string rules = rules_in(where);
  try {
    return spec::narrow(*spec, rules);
  } catch (const base::UserError& error) {
    where.fail(fmt::format("cannot narrow the spec: {}", error.what()));
  }
}

std::optional<fs::path> read_manifest(const Setting& manifest, Problem& problem) {
  // Before the keys, since a later format may well have others.
  if (const auto format = manifest.find("format"); format && format->integer(1, 1000) != kFormat) {
    format->fail(fmt::format("is newer than this judge reads ({}); update the judge", kFormat));
  }
  manifest.allow_only({"format",       "title",      "source",     "time_limit",  "memory_limit",
                       "output_limit", "allowances", "reads",      "writes",      "solutions",
                       "checker",      "tolerance",  "interactor", "interactive", "passes",
                       "generator",    "validator",  "recipes",    "groups",      "several_answers",
                       "promises"});
  if (!manifest.find("format")) manifest.fail("lacks the key 'format'; add \"format\": 1");
  if (const auto key = manifest.find("title")) problem.title = key->text();
  if (const auto key = manifest.find("source")) problem.source = key->text();
  read_judging(manifest, problem);
  read_limits(manifest, problem);
  if (const auto key = manifest.find("generator")) {
    problem.generators.push_back(program_named(*key, problem));
  }
  if (const auto key = manifest.find("validator")) {
    problem.validators.push_back({.name = key->text(), .program = program_named(*key, problem)});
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
