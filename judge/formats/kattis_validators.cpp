// A Kattis package's input and output validators, and the rules of the default one.
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/kattis.h"

namespace judge::formats {
namespace {

constexpr int kKattisSuccess = 42;

bool has_own_scripts(const fs::path& program) {
  return is_file(program / "build") || is_file(program / "run");
}

// The entries that are programs, unlike the headers that they share.
std::vector<fs::path> kattis_programs_in(KattisPackage& package, const fs::path& folder) {
  std::vector<fs::path> programs = kattis_entries(package, folder);
  std::erase_if(programs, [](const fs::path& entry) {
    return is_header(entry) || entry.filename() == "__pycache__" ||
           base::to_lower(entry.stem().native()) == "readme";
  });
  return programs;
}

void read_input_validators(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : kattis_programs_in(package, problem.folder / folder)) {
      const bool is_code = language_rank({.path = path}) || has_own_scripts(path);
      problem::ProgramFile program =
          is_code ? kattis_program(package, path) : problem::ProgramFile();
      if (!is_code || is_unsupported(program)) {
        warn(problem, path, "not run, as this validator's language is not supported");
        continue;
      }
      problem.validators.push_back({path.filename(), std::move(program), {}, kKattisSuccess});
    }
  }
}

std::optional<fs::path> find_output_validator(KattisPackage& package) {
  for (const char* name : {"output_validator", "output_validators"}) {
    const fs::path folder = package.problem.folder / name;
    const std::vector<fs::path> programs = kattis_programs_in(package, folder);
    if (programs.empty()) continue;
    // Drafts of 2025-09 kept the program one level down, as legacy packages do.
    const bool is_nested = programs.size() == 1 && is_folder(programs[0]);
    if (folder.filename() == "output_validator" && !is_nested) return folder;
    if (programs.size() == 1) return programs[0];
    if (has_own_scripts(folder)) return folder;
    throw base::UserError("several output validators are not supported; keep one", {folder});
  }
  return std::nullopt;
}

problem::BuiltinChecker default_validator(const KattisCheck& check) {
  problem::BuiltinChecker checker{.ignores_case = true};
  problem::Tolerance tolerance{.covers_integers = true};
  for (auto word = check.arguments.begin(); word != check.arguments.end(); ++word) {
    const std::string& name = *word;
    const bool absolute = name == "float_tolerance" || name == "float_absolute_tolerance";
    const bool relative = name == "float_tolerance" || name == "float_relative_tolerance";
    if (name == "case_sensitive") {
      checker.ignores_case = false;
    } else if (name == "space_change_sensitive") {
      checker.layout = problem::Layout::kSpacing;
    } else if (absolute || relative) {
      const auto value = ++word == check.arguments.end() ? std::nullopt : base::parse_real(*word);
      if (!value || *value < 0) {
        throw base::UserError(fmt::format("'{}' must be followed by a number such as 1e-6", name),
                              {check.file});
      }
      if (absolute) tolerance.absolute = value;
      if (relative) tolerance.relative = value;
      checker.tolerance = tolerance;
    } else {
      const std::vector<std::string> names = {"case_sensitive", "space_change_sensitive",
                                              "float_tolerance", "float_absolute_tolerance",
                                              "float_relative_tolerance"};
      throw base::UserError(fmt::format("the default output validator has no argument '{}'{}", name,
                                        base::did_you_mean(name, names)),
                            {check.file});
    }
  }
  return checker;
}

// Inputs that are not cases, such as those of `stress`, then get these arguments too.
void hoist_validator_arguments(problem::Problem& problem) {
  if (problem.cases.empty()) return;
  auto common = problem.cases.front().validator_arguments;
  const auto has_common = [&](const problem::Case& test) {
    return test.validator_arguments == common;
  };
  if (!std::ranges::all_of(problem.cases, has_common) || !problem.self_tests.empty()) return;
  for (problem::Validator& validator : problem.validators)
    validator.arguments = common[validator.name];
  for (problem::Case& test : problem.cases) test.validator_arguments.clear();
}

}  // namespace

void read_kattis_validators(KattisPackage& package, bool wants_output_validator) {
  read_input_validators(package);
  const std::optional<fs::path> found = find_output_validator(package);
  if (found && package.legacy && !wants_output_validator) {
    warn(package.problem, *found, "not used, as problem.yaml lacks 'validation: custom'");
  } else if (found) {
    package.output_validator = kattis_program(package, *found);
  } else if (wants_output_validator) {
    throw base::UserError(fmt::format("this problem needs an output validator; put one in {}/",
                                      package.legacy ? "output_validators" : "output_validator"),
                          {package.problem.folder / "problem.yaml"});
  }
}

problem::Checker kattis_checker(const KattisPackage& package, const KattisCheck& check) {
  if (!package.output_validator) return default_validator(check);
  return problem::ProgramChecker{.program = *package.output_validator,
                                 .protocol = problem::Protocol::kKattis,
                                 .arguments = check.arguments,
                                 .must_score = check.must_score,
                                 .time_limit = package.validation_time,
                                 .memory_bytes = package.validation_memory_bytes};
}

void assign_kattis_validators(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  const KattisCheck usual = package.checks.empty() ? KattisCheck{package.validator_flags, false,
                                                                 problem.folder / "problem.yaml"}
                                                   : package.checks.back();
  if (package.interactive) {
    problem.interactor = std::get<problem::ProgramChecker>(kattis_checker(package, usual));
  } else {
    problem.checker = kattis_checker(package, usual);
  }
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const KattisCheck& check = package.checks[index];
    if (check.arguments != usual.arguments || check.must_score != usual.must_score) {
      problem.cases[index].checker = kattis_checker(package, check);
    }
  }
  hoist_validator_arguments(problem);
}

}  // namespace judge::formats
