#include "judge/stress/tester.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/spec/values.h"

namespace judge::stress {
namespace {

grade::Test test_of(const std::string& input, const std::optional<std::string>& answer) {
  grade::Test test{.label = "the generated input", .input = base::Bytes(input)};
  if (answer) test.answer = base::Bytes(*answer);
  return test;
}

Finding failed_attempt(const std::string& input, const grade::Attempt& attempt) {
  return {Finding::Kind::kFailed,
          std::make_shared<Failure>(Failure{.verdict = attempt.result.verdict,
                                            .message = attempt.result.message,
                                            .signal = attempt.outcome.signal,
                                            .example = {.input = input,
                                                        .actual = attempt.output.str(),
                                                        .evidence = attempt.result.evidence}})};
}

// With no answer to compare it with, any value would pass.
void require_result_type(const spec::Call& call, grade::Attempt& attempt) {
  if (attempt.result.verdict != Verdict::kAccepted) return;
  try {
    static_cast<void>(spec::read_result(call, attempt.output.str(), ""));
  } catch (const base::UserError& error) {
    attempt.result.verdict = Verdict::kWrongAnswer;
    attempt.result.message = error.what();
  }
}

}  // namespace

bool Match::checks_output() const {
  return reference != nullptr || !exam.problem().needs_answers();
}

exec::Limits Match::reference_limits(base::Duration patience) const {
  exec::Limits limits = exam.limits_for(*reference, patience);
  limits.memory_bytes = std::max(limits.memory_bytes, base::kGiB);
  return limits;
}

Tester::Tester(const Match& match, const std::optional<exec::Limits>& limits)
    : match_(match), validator_(match.exam), solution_(match.exam, match.solution, limits) {}

std::optional<Finding> Tester::refusal(const std::string& input) {
  if (match_.obeys_own_spec && match_.exam.problem().validators.empty()) return std::nullopt;
  const base::Bytes bytes(input);
  const std::optional<spec::Fault> fault =
      match_.obeys_own_spec ? validator_.run_validators(bytes) : validator_.validate(bytes).fault;
  if (!fault) return std::nullopt;
  return Finding{Finding::Kind::kInvalid,
                 std::make_shared<Failure>(Failure{.message = fault->message})};
}

Answer Tester::ask(const std::string& input, std::optional<base::Duration> patience,
                   const std::stop_token& stop) {
  if (!match_.exam.problem().needs_answers()) return {};
  if (match_.reference == nullptr || !patience) return {{Finding::Kind::kUnchecked}};
  if (!reference_ || patience_ != *patience) {
    patience_ = *patience;
    reference_.emplace(match_.exam, *match_.reference, match_.reference_limits(patience_));
  }
  grade::Attempt attempt = reference_->judge(test_of(input, std::nullopt), stop);
  if (match_.solution.call) require_result_type(*match_.solution.call, attempt);
  const Verdict verdict = attempt.result.verdict;
  if (verdict == Verdict::kAccepted) return {.text = attempt.output.str()};
  if (verdict == Verdict::kSkipped) return {{Finding::Kind::kStopped}};
  if (verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit) {
    return {{Finding::Kind::kBeyondReference}};
  }
  Finding finding = failed_attempt(input, attempt);
  Failure& failure = *finding.failure;
  if (verdict != Verdict::kJudgeError) {
    failure.message = "the reference " + match_.exam.problem().reference->path.native() +
                      " failed: " + failure.message;
  }
  failure.verdict = Verdict::kJudgeError;
  failure.example.actual.clear();
  failure.example.evidence.actual.reset();
  return {finding};
}

Finding Tester::judge(const std::string& input, const Answer& answer, const std::stop_token& stop) {
  const Finding::Kind so_far = answer.finding.kind;
  if (so_far == Finding::Kind::kFailed || so_far == Finding::Kind::kStopped) return answer.finding;
  const grade::Attempt attempt = solution_.judge(test_of(input, answer.text), stop);
  if (attempt.result.verdict == Verdict::kAccepted) return {so_far};
  if (attempt.result.verdict == Verdict::kSkipped) return {Finding::Kind::kStopped};
  Finding finding = failed_attempt(input, attempt);
  finding.failure->example.expected = answer.text;
  return finding;
}

bool Tester::accepts(const std::string& input, const std::string& answer,
                     const std::string& output) {
  const bool is_builtin =
      std::holds_alternative<problem::BuiltinChecker>(match_.exam.problem().checker);
  return (is_builtin && answer == output) ||
         solution_.check(test_of(input, answer), base::Bytes(output)).verdict == Verdict::kAccepted;
}

}  // namespace judge::stress
