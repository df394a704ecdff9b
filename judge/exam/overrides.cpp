#include "judge/exam/overrides.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"

namespace judge::exam {
namespace {

problem::Checker named_checker(const Overrides& overrides) {
  if (const auto builtin = problem::builtin_checker(overrides.checker)) return *builtin;
  std::error_code ignored;
  if (!std::filesystem::exists(overrides.checker, ignored)) {
    const std::vector<std::string>& names = problem::builtin_checker_names();
    throw base::UserError(fmt::format("the checker '{}' is neither a file nor one of {}{}",
                                      overrides.checker, base::join(names, ", "),
                                      base::did_you_mean(overrides.checker, names)));
  }
  return problem::ProgramChecker{
      .program = {.path = overrides.checker},
      .protocol = overrides.checker_protocol.value_or(problem::Protocol::kTestlib)};
}

void set_tolerance(problem::Checker& checker, double tolerance) {
  auto* builtin = std::get_if<problem::BuiltinChecker>(&checker);
  if (builtin == nullptr || builtin->layout == problem::Layout::kExact) {
    throw base::UserError("--tolerance has no effect with this checker; add --checker tokens");
  }
  builtin->tolerance = problem::Tolerance{tolerance, tolerance};
}

void set_file_name(std::string& name, const std::string& chosen, std::string_view flag) {
  if (chosen.empty()) return;
  if (!problem::is_plain_file_name(chosen)) {
    throw base::UserError(
        fmt::format("{} takes a file's name with no folder, such as input.txt", flag));
  }
  name = chosen;
}

}  // namespace

problem::Problem with_overrides(problem::Problem problem, const Overrides& overrides) {
  if (problem.missing_checker && overrides.checker.empty()) {
    throw base::UserError(*problem.missing_checker);
  }
  if (!overrides.checker.empty()) {
    if (problem.interactor) {
      throw base::UserError(
          "--checker cannot be used: this problem's interactor gives the verdict");
    }
    problem::Checker chosen = named_checker(overrides);
    // Asking for the same lines does not ask for exact reals.
    const auto* before = std::get_if<problem::BuiltinChecker>(&problem.checker);
    auto* after = std::get_if<problem::BuiltinChecker>(&chosen);
    if (before != nullptr && after != nullptr) after->tolerance = before->tolerance;
    problem.checker = std::move(chosen);
    problem.missing_checker.reset();
    problem.lenient_checker.reset();
    problem.several_answers = false;
    for (problem::Case& test : problem.cases) test.checker.reset();
  }
  if (overrides.tolerance) {
    set_tolerance(problem.checker, *overrides.tolerance);
    if (auto& lenient = problem.lenient_checker) {
      lenient->tolerance = problem::Tolerance{*overrides.tolerance, *overrides.tolerance};
    }
    for (problem::Case& test : problem.cases) {
      if (test.checker) set_tolerance(*test.checker, *overrides.tolerance);
    }
  }
  if (overrides.time_limit) problem.time_limit = *overrides.time_limit;
  if (overrides.memory_bytes) problem.memory_bytes = *overrides.memory_bytes;
  set_file_name(problem.reads, overrides.reads, "--reads");
  set_file_name(problem.writes, overrides.writes, "--writes");
  return problem;
}

}  // namespace judge::exam
