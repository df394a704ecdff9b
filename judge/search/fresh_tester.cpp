#include "judge/search/fresh_tester.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/search/answers.h"
#include "judge/spec/values.h"

namespace judge::search {
namespace {

Trial failed_attempt(const std::string& input, const exam::Attempt& attempt) {
  return {Trial::Kind::kFailed,
          std::make_shared<Failure>(Failure{.verdict = attempt.result.verdict,
                                            .message = attempt.result.message,
                                            .signal = attempt.outcome.signal,
                                            .example = {.input = input,
                                                        .actual = attempt.output.str(),
                                                        .evidence = attempt.result.evidence}})};
}

// With no answer to compare it with, any value would pass.
void require_result_type(const spec::Call& call, exam::Attempt& attempt) {
  try {
    static_cast<void>(spec::read_result(call, attempt.output.str(), ""));
  } catch (const base::UserError& error) {
    attempt.result.verdict = Verdict::kWrongAnswer;
    attempt.result.message = error.what();
  }
}

// A number too large for JSON comes as text.
bool overflows(spec::Element element, const base::Json& value) {
  if (value.is_array()) {
    return std::any_of(value.begin(), value.end(),
                       [&](const base::Json& item) { return overflows(element, item); });
  }
  if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    return text.ends_with("Infinity") || (text.size() > 18 && base::is_digit(text.back()));
  }
  if (element == spec::Element::kDouble || !value.is_number()) return false;
  if (value.is_number_float()) return std::abs(value.get<double>()) >= 0x1p63;
  return element == spec::Element::kInt && !std::in_range<std::int32_t>(value.get<std::int64_t>());
}

std::optional<Trial> misfit(const spec::Type& type, const base::Json& result) {
  using enum spec::Element;
  const spec::Element element = type.element;
  if ((element != kInt && element != kLong && element != kDouble) || !overflows(element, result)) {
    return std::nullopt;
  }
  return invalid_trial("the reference's result does not fit " + spec::to_string(type));
}

}  // namespace

check::Test test_of(const std::string& input, const std::optional<std::string>& answer) {
  check::Test test{.label = "the generated input", .input = base::Bytes(input)};
  if (answer) test.answer = base::Bytes(*answer);
  return test;
}

Trial invalid_trial(std::string reason) {
  return {Trial::Kind::kInvalid, std::make_shared<Failure>(Failure{.message = std::move(reason)})};
}

std::optional<Trial> overflow_of(const spec::Call& call, const std::string& input,
                                 const base::Json& result) {
  if (!call.is_class()) return misfit(call.result, result);
  const base::Json names = spec::read_arguments(call, input, "the generated input")[0];
  for (std::size_t i = 1; i < std::min(names.size(), result.size()); ++i) {
    const auto& type = call.find_method(names[i].get<std::string>())->result;
    if (auto trial = type ? misfit(*type, result[i]) : std::nullopt) return trial;
  }
  return std::nullopt;
}

bool SearchSetup::checks_output() const {
  return reference != nullptr || !exam.problem().needs_answers();
}

exec::Limits SearchSetup::reference_limits(base::Duration patience) const {
  exec::Limits limits = exam.limits_for(*reference, patience);
  limits.memory_bytes = std::max(limits.memory_bytes, base::kGiB);
  return limits;
}

FreshTester::FreshTester(const SearchSetup& setup, const std::optional<exec::Limits>& limits)
    : setup_(setup),
      validator_(setup.exam, /*asks_reference=*/false),
      solution_(setup.exam, setup.solution, limits) {}

std::optional<Trial> FreshTester::refusal(const std::string& input) {
  if (setup_.obeys_own_spec && setup_.exam.problem().validators.empty()) return std::nullopt;
  const base::Bytes bytes(input);
  const std::optional<spec::Fault> fault =
      setup_.obeys_own_spec ? validator_.run_validators(bytes) : validator_.validate(bytes).fault;
  if (!fault) return std::nullopt;
  return invalid_trial(fault->message);
}

Answer FreshTester::ask(const std::string& input, std::optional<base::Duration> patience,
                        const std::stop_token& stop) {
  if (!setup_.exam.problem().needs_answers()) return {};
  if (setup_.reference == nullptr || !patience) return {{Trial::Kind::kUnchecked}};
  if (!reference_ || patience_ != *patience) {
    patience_ = *patience;
    reference_.emplace(setup_.exam, *setup_.reference, setup_.reference_limits(patience_));
  }
  exam::Attempt attempt = reference_->judge(test_of(input), stop);
  if (inputs::declares_invalid(attempt.outcome)) return {invalid_trial(inputs::kDeclaredInvalid)};
  if (const auto& call = setup_.solution.call;
      call && attempt.result.verdict == Verdict::kAccepted) {
    if (auto trial = overflow_of(*call, input, base::parse_json(attempt.output.str(), "")))
      return {*trial};
    require_result_type(*call, attempt);
  }
  const Verdict verdict = attempt.result.verdict;
  if (verdict == Verdict::kAccepted) return {.text = attempt.output.str()};
  if (verdict == Verdict::kSkipped) return {{Trial::Kind::kStopped}};
  if (verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit) {
    return {{Trial::Kind::kBeyondReference}};
  }
  Trial trial = failed_attempt(input, attempt);
  Failure& failure = *trial.failure;
  if (verdict != Verdict::kJudgeError) {
    failure.message = "the reference " + setup_.exam.problem().reference->path.native() +
                      " failed: " + failure.message;
  }
  failure.verdict = Verdict::kJudgeError;
  failure.example.actual.clear();
  failure.example.evidence.actual.reset();
  return {trial};
}

Trial FreshTester::judge(const std::string& input, const Answer& answer,
                         const std::stop_token& stop) {
  const Trial::Kind so_far = answer.trial.kind;
  if (answer.trial.failure || so_far == Trial::Kind::kStopped) return answer.trial;
  const exam::Attempt attempt = solution_.judge(test_of(input, answer.text), stop);
  if (attempt.result.verdict == Verdict::kAccepted) {
    if (setup_.exam.problem().interactor) return {so_far};
    return {.kind = so_far, .answer_start = attempt.output.substr(0, kAnswerStart)};
  }
  if (attempt.result.verdict == Verdict::kSkipped) return {Trial::Kind::kStopped};
  if (so_far == Trial::Kind::kUnchecked) {
    const std::optional<spec::Fault> fault = validator_.ask_reference(base::Bytes(input), stop);
    if (stop.stop_requested()) return {Trial::Kind::kStopped};
    if (fault) return invalid_trial(fault->message);
  }
  Trial trial = failed_attempt(input, attempt);
  trial.failure->example.expected = answer.text;
  return trial;
}

bool FreshTester::accepts(const std::string& input, const std::string& answer,
                          const std::string& output) {
  const bool is_builtin =
      std::holds_alternative<problem::BuiltinChecker>(setup_.exam.problem().checker);
  return (is_builtin && answer == output) ||
         solution_.check(test_of(input, answer), base::Bytes(output)).verdict == Verdict::kAccepted;
}

}  // namespace judge::search
