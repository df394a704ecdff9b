#include "judge/grade/marker.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/grade/compare.h"
#include "judge/grade/compare_values.h"
#include "judge/grade/excerpt.h"
#include "judge/grade/near_miss.h"
#include "judge/spec/values.h"

namespace judge::grade {
namespace {

Ruling check_text(const problem::BuiltinChecker& checker, const base::Bytes& answer,
                  const base::Bytes& output, Evidence& evidence) {
  const std::optional<Difference> difference = compare(checker, answer, output);
  if (!difference) return {};
  evidence.expected = excerpt_around(answer, difference->answer_offset);
  evidence.actual = excerpt_around(output, difference->output_offset);
  if (std::optional<std::string> hint = near_miss(answer, output)) evidence.hints.push_back(*hint);
  return {Verdict::kWrongAnswer, difference->message};
}

Ruling check_value(const problem::BuiltinChecker& checker, const spec::Call& call,
                   const base::Json& expected, const base::Bytes& output, Evidence& evidence) {
  base::Json actual;
  try {
    actual = base::parse_json(output.str(), "");
  } catch (const base::UserError& error) {
    return {Verdict::kWrongAnswer, error.what()};
  }
  const auto difference_with = [&](const problem::BuiltinChecker& rules) {
    return compare_values(rules, call.result, expected, actual);
  };
  const std::optional<std::string> difference = difference_with(checker);
  if (!difference) return {};
  if (!difference_with({.ignores_case = true})) {
    evidence.hints.emplace_back("the result differs only in letter case");
  } else if (call.result.dimensions > 0 &&
             !difference_with({.layout = problem::Layout::kAnyOrder})) {
    evidence.hints.emplace_back(
        "the result has the right elements in another order; if any order is allowed, pass "
        "--checker any-order");
  }
  return {Verdict::kWrongAnswer, *difference};
}

// The part of `worth` that the ruling gives. With no worth to go by, testlib's number is taken as
// a share, or above 1 as a percentage.
double share_given(const Ruling& ruling, double worth) {
  if (ruling.share || !ruling.points) return ruling.share.value_or(1);
  if (worth > 0) return *ruling.points / worth;
  if (!ruling.partial_is_wrong) return 1;
  return *ruling.points > 1 ? *ruling.points / 100 : *ruling.points;
}

}  // namespace

void Marker::begin_case() {
  for (auto& [key, referee] : referees_) referee.begin_case();
}

base::Json Marker::expected_value(const Test& test) const {
  if (!test.answer) return nullptr;
  const auto* file =
      test.origin != nullptr ? std::get_if<std::filesystem::path>(&test.origin->answer) : nullptr;
  return spec::read_result(*exam_.problem().call(), test.answer->str(),
                           file != nullptr ? file->native() : test.label);
}

const problem::Checker& Marker::checker_for(const Test& test) const {
  return test.origin != nullptr && test.origin->checker ? *test.origin->checker
                                                        : exam_.problem().checker;
}

const problem::ProgramChecker& Marker::interactor_for(const Test& test) const {
  const problem::ProgramChecker& general = exam_.problem().interactor.value();
  if (test.origin == nullptr || !test.origin->checker) return general;
  const auto* own = std::get_if<problem::ProgramChecker>(&*test.origin->checker);
  return own != nullptr && own->protocol == problem::Protocol::kKattis ? *own : general;
}

Referee& Marker::referee(const problem::ProgramChecker& settings, const std::string& role) {
  return referees_.try_emplace({role, settings.program.path}, exam_, settings.program, role)
      .first->second;
}

Ruling Marker::check(const Test& test, const base::Bytes& output, Evidence& evidence,
                     const std::stop_token& stop) {
  if (!test.answer) return {};
  const problem::Checker& checker = checker_for(test);
  if (const auto* program = std::get_if<problem::ProgramChecker>(&checker)) {
    return referee(*program, "checker").check(*program, test, output, stop);
  }
  const auto& builtin = std::get<problem::BuiltinChecker>(checker);
  const spec::Call* call = exam_.problem().call();
  return call != nullptr ? check_value(builtin, *call, expected_value(test), output, evidence)
                         : check_text(builtin, *test.answer, output, evidence);
}

void Marker::award(const Test& test, const Ruling& ruling, CaseResult& result) const {
  result.verdict = ruling.verdict;
  result.message = ruling.message;
  if (ruling.verdict == Verdict::kJudgeError || ruling.verdict == Verdict::kSkipped) return;
  const bool has_points = test.origin != nullptr && !exam_.problem().groups.empty();
  if (ruling.verdict != Verdict::kAccepted) {
    if (has_points) result.score = test.origin->points_if_rejected;
    return;
  }
  const std::optional<double> worth = has_points ? test.origin->points : 0;
  if (!worth) {
    result.score = ruling.points.value_or(0);
    return;
  }
  constexpr double kSlack = 1e-6;  // Checkers print rounded numbers.
  const double share = share_given(ruling, *worth);
  if (share < 0 || share > 1 + kSlack) {
    result.verdict = Verdict::kJudgeError;
    result.message =
        fmt::format("the checker gave {}% of the case's points; it must give 0 to 100%",
                    base::format_points(100 * share));
    return;
  }
  const bool partial = share < 1 - kSlack;
  if (partial && ruling.partial_is_wrong) result.verdict = Verdict::kWrongAnswer;
  if (has_points) result.score = partial ? share * *worth : *worth;
  if (*worth == 0 && ruling.points && !ruling.partial_is_wrong) {
    result.message +=
        fmt::format("{}score {}, which does not count: the case has no points",
                    result.message.empty() ? "" : "; ", base::format_points(*ruling.points));
  }
  if (!has_points && partial) result.score = share;
}

}  // namespace judge::grade
