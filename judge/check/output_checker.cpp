#include "judge/check/output_checker.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/excerpt.h"
#include "judge/check/compare.h"
#include "judge/check/compare_prompts.h"
#include "judge/check/compare_values.h"
#include "judge/check/near_miss.h"
#include "judge/spec/values.h"

namespace judge::check {
namespace {

Ruling check_text(const problem::BuiltinChecker& checker, const base::Bytes& answer,
                  const base::Bytes& output, Evidence& evidence) {
  const std::optional<Difference> difference = compare(checker, answer, output);
  if (!difference) return {};
  evidence.expected = base::excerpt_around(answer, difference->answer_offset);
  evidence.actual = base::excerpt_around(output, difference->output_offset);
  if (std::optional<std::string> hint = near_miss(answer, output)) evidence.hints.push_back(*hint);
  if (differs_only_by_prompts(checker, answer, output)) evidence.hints.emplace_back(kPromptsHint);
  return {Verdict::kWrongAnswer, difference->message};
}

base::Json expected_value(const spec::Call& call, const Test& test, const base::Json& calls) {
  const auto* file =
      test.origin != nullptr ? std::get_if<std::filesystem::path>(&test.origin->answer) : nullptr;
  return spec::read_result(call, test.answer.value().str(),
                           file != nullptr ? file->native() : test.label,
                           call.is_class() ? &calls : nullptr);
}

Ruling check_value(const problem::BuiltinChecker& checker, const spec::Call& call, const Test& test,
                   const base::Bytes& output, Evidence& evidence) {
  const base::Json calls =
      call.is_class() ? spec::read_arguments(call, test.input.str(), test.label) : base::Json();
  const base::Json expected = expected_value(call, test, calls);
  base::Json actual;
  try {
    actual = base::parse_json(output.str(), "");
  } catch (const base::UserError& error) {
    return {Verdict::kWrongAnswer, error.what()};
  }
  const auto difference_with = [&](const problem::BuiltinChecker& rules) {
    return call.is_class() ? compare_calls(rules, call, calls, expected, actual)
                           : compare_values(rules, call.result, expected, actual);
  };
  const std::optional<std::string> difference = difference_with(checker);
  if (!difference) return {};
  if (!difference_with({.ignores_case = true})) {
    evidence.hints.emplace_back("the result differs only in letter case");
  } else if ((call.is_class() || call.result.dimensions > 0) &&
             !difference_with({.layout = problem::Layout::kAnyOrder})) {
    evidence.hints.emplace_back(
        "the result has the right elements in another order; if any order is allowed, pass "
        "--checker any-order");
  }
  return {Verdict::kWrongAnswer, *difference};
}

}  // namespace

void OutputChecker::begin_case() {
  for (auto& [key, runner] : runners_) runner.begin_case();
}

const problem::Checker& OutputChecker::checker_for(const Test& test) const {
  return test.origin != nullptr && test.origin->checker ? *test.origin->checker
                                                        : programs_.problem().checker;
}

const problem::ProgramChecker& OutputChecker::interactor_for(const Test& test) const {
  const problem::ProgramChecker& general = programs_.problem().interactor.value();
  if (test.origin == nullptr || !test.origin->checker) return general;
  const auto* own = std::get_if<problem::ProgramChecker>(&*test.origin->checker);
  return own != nullptr && own->protocol == problem::Protocol::kKattis ? *own : general;
}

CheckerRunner& OutputChecker::runner_for(const problem::ProgramChecker& settings,
                                         const std::string& role) {
  return runners_.try_emplace({role, settings.program.path}, programs_, settings, role)
      .first->second;
}

Ruling OutputChecker::check(const Test& test, const base::Bytes& output, Evidence& evidence,
                            const std::stop_token& stop) {
  if (!test.answer) return {};
  const problem::Checker& checker = checker_for(test);
  if (const auto* program = std::get_if<problem::ProgramChecker>(&checker)) {
    return runner_for(*program, "checker").check(*program, test, output, stop);
  }
  const auto& builtin = std::get<problem::BuiltinChecker>(checker);
  const spec::Call* call = programs_.problem().call();
  Ruling ruling = call != nullptr ? check_value(builtin, *call, test, output, evidence)
                                  : check_text(builtin, *test.answer, output, evidence);
  if (ruling.verdict != Verdict::kAccepted && programs_.problem().several_answers) {
    throw base::UserError(fmt::format(
        "{} cannot be judged here ({}): the problem has several right answers, and this may be "
        "one; pass --checker with a program of your own, any-order-nested if only the order is "
        "free, or tokens to demand the same answer",
        test.label, ruling.message));
  }
  if (call != nullptr) return ruling;
  const auto& lenient = programs_.problem().lenient_checker;
  if (ruling.verdict != Verdict::kAccepted && lenient && !compare(*lenient, *test.answer, output)) {
    throw base::UserError(fmt::format(
        "{} cannot be judged here ({}): only the statement says whether the site allows this; pass "
        "--tolerance EPS, --checker case-insensitive or --checker tokens, as it says",
        test.label, ruling.message));
  }
  return ruling;
}

std::optional<Ruling> OutputChecker::check_size(const base::Bytes& output,
                                                const base::Bytes& errors) const {
  const problem::Problem& problem = programs_.problem();
  if (problem.output_count == problem::OutputCount::kEachStream) return std::nullopt;
  const bool both = problem.output_count == problem::OutputCount::kBothStreams;
  if (output.size() + (both ? errors.size() : 0) <= problem.output_bytes) return std::nullopt;
  return Ruling{Verdict::kOutputLimit,
                fmt::format("wrote more than {} to standard output{}",
                            base::format_bytes(problem.output_bytes), both ? " and error" : "")};
}

}  // namespace judge::check
