#include "judge/stress/screen.h"

#include <algorithm>
#include <shared_mutex>

#include <nlohmann/json.hpp>

#include "judge/harness/wire.h"
#include "judge/spec/values.h"

namespace judge::stress {
namespace {

// A larger input gains little from a warm run, and is the kind that comes near the limits.
constexpr std::size_t kLargestWarmInput = 32 * base::kKiB;
constexpr std::size_t kLargestBatch = 2048;
constexpr std::chrono::milliseconds kBatchTime(50);
constexpr int kWarmTimePerAuditTime = 20;

// The values that `resident` returns for the first few calls. `expected` may be shorter than them.
std::vector<std::optional<base::Json>> call_each(
    Resident& resident, const spec::Call& call, std::span<const base::Json> arguments,
    std::span<const std::optional<base::Json>> expected) {
  const base::Json unknown;
  std::string calls;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    calls += harness::encode_call(call, arguments[i],
                                  i < expected.size() && expected[i] ? *expected[i] : unknown);
  }
  std::vector<std::optional<base::Json>> values;
  for (const auto& line : resident.call(std::move(calls), arguments.size())) {
    values.push_back(line ? harness::decode_result(call, *line) : std::nullopt);
  }
  return values;
}

bool is_pass(const Finding& finding) {
  return finding.kind == Finding::Kind::kAgreed || finding.kind == Finding::Kind::kUnchecked;
}

}  // namespace

bool WarmSide::pays_off() const {
  const auto affordable = std::chrono::seconds(1) + (std::chrono::steady_clock::now() - born) / 10;
  return program && (missed * 5 <= served || base::Duration(wasted_us) < affordable);
}

bool Screen::is_warm(const WarmSide& side) const { return !warmth_.discredited && side.pays_off(); }

std::size_t Screen::appetite() const { return is_warm(warmth_.solution) ? batch_ : 1; }

std::vector<Finding> Screen::try_some(std::span<const std::string> inputs, const Terms& terms,
                                      const std::stop_token& stop) {
  const bool compares = inputs.front().size() < terms.most_compared;
  // Those that can be treated as the first one is.
  std::size_t alike = 0;
  std::optional<Finding> refusal;
  for (; alike < inputs.size(); ++alike) {
    const std::size_t bytes = inputs[alike].size();
    if (alike > 0 && (std::max(bytes, inputs.front().size()) > kLargestWarmInput ||
                      compares != (bytes < terms.most_compared))) {
      break;
    }
    refusal = tester_.refusal(inputs[alike]);
    if (refusal) break;
  }
  std::vector<Finding> findings;
  if (alike > 0) {
    const std::vector<Preview> previews = preview(inputs.first(alike), compares);
    for (std::size_t i = 0; i < previews.size(); ++i) {
      findings.push_back(settle(inputs[i], previews[i], terms, stop));
      if (!is_pass(findings.back()) || warmth_.discredited) return findings;
    }
    // The last call of a batch is the one that has met the most state.
    const Preview& last = previews.back();
    if (terms.confirms && (last.answer || last.output) && Clock::now() >= next_audit_) {
      findings.back() = audit(inputs[previews.size() - 1], last, terms, stop);
      if (!is_pass(findings.back())) return findings;
    }
  }
  if (refusal && findings.size() == alike) findings.push_back(*refusal);
  return findings;
}

std::vector<Screen::Preview> Screen::preview(std::span<const std::string> inputs, bool compares) {
  if (inputs.front().size() > kLargestWarmInput) return {{}};
  grade::Machine& machine = match_.exam.machine();
  Resident *reference = nullptr, *solution = nullptr;
  if (compares && is_warm(warmth_.reference)) {
    if (!reference_) {
      reference_.emplace(machine.level.get(), *warmth_.reference.program,
                         match_.reference_limits(std::chrono::seconds(1)));
    }
    reference = &*reference_;
  }
  if (is_warm(warmth_.solution)) {
    if (!solution_) {
      solution_.emplace(machine.level.get(), *warmth_.solution.program,
                        match_.exam.limits_for(match_.solution));
    }
    solution = &*solution_;
  }
  const std::shared_lock beside_others(machine.gate);
  const Clock::time_point start = Clock::now();
  std::vector<Preview> previews(1);
  if (match_.solution.call) {
    previews = preview_calls(inputs, reference, solution);
  } else {
    if (reference != nullptr) reference->begin(inputs.front());
    if (solution != nullptr) solution->begin(inputs.front());
    if (solution != nullptr) previews.front().output = solution->finish();
    if (reference != nullptr) previews.front().answer = reference->finish();
  }
  const auto tally = [&](WarmSide& side, std::optional<std::string> Preview::*text) {
    const auto served = static_cast<std::size_t>(std::ranges::count_if(
        previews, [&](const Preview& preview) { return (preview.*text).has_value(); }));
    side.served += served;
    if (served == previews.size()) return;
    ++side.missed;
    side.wasted_us += std::chrono::duration_cast<base::Duration>(Clock::now() - start).count();
  };
  if (reference != nullptr) tally(warmth_.reference, &Preview::answer);
  if (solution != nullptr) tally(warmth_.solution, &Preview::output);
  return previews;
}

std::vector<Screen::Preview> Screen::preview_calls(std::span<const std::string> inputs,
                                                   Resident* reference, Resident* solution) {
  const Clock::time_point start = Clock::now();
  const spec::Call& call = *match_.solution.call;
  std::vector<base::Json> arguments;
  for (const std::string& input : inputs) {
    arguments.push_back(spec::read_arguments(call, input, "the generated input"));
  }
  std::vector<std::optional<base::Json>> answers, outputs;
  if (reference != nullptr) {
    answers = call_each(*reference, call, arguments, {});
    arguments.resize(answers.size());
  }
  if (solution != nullptr) {
    outputs = call_each(*solution, call, arguments, answers);
    arguments.resize(outputs.size());
  }
  std::vector<Preview> previews(arguments.size());
  for (std::size_t i = 0; i < previews.size(); ++i) {
    if (i < answers.size() && answers[i]) previews[i].answer = base::dump_json(*answers[i]) + "\n";
    if (i < outputs.size() && outputs[i]) previews[i].output = base::dump_json(*outputs[i]) + "\n";
  }
  const bool needs_fresh_answers = reference == nullptr && match_.reference != nullptr;
  const bool was_quick = Clock::now() - start < kBatchTime && !needs_fresh_answers;
  batch_ = std::clamp<std::size_t>(was_quick ? std::max(batch_, 2 * previews.size()) : batch_ / 2,
                                   1, kLargestBatch);
  return previews;
}

Answer Screen::ask(const std::string& input, const Terms& terms, const std::stop_token& stop) {
  const bool compares = input.size() < terms.most_compared;
  return tester_.ask(input, compares ? std::optional(terms.patience) : std::nullopt, stop);
}

Finding Screen::settle(const std::string& input, const Preview& preview, const Terms& terms,
                       const std::stop_token& stop) {
  Answer answer = preview.answer ? Answer{.text = preview.answer} : ask(input, terms, stop);
  if (preview.output) {
    if (!answer.text || tester_.accepts(input, *answer.text, *preview.output)) {
      return answer.finding;
    }
    if (!terms.confirms) return {Finding::Kind::kFailed, std::make_shared<Failure>()};
  } else {
    Finding finding = tester_.judge(input, answer, stop);
    const bool rests_on_answer =
        finding.failure && (finding.failure->verdict == Verdict::kWrongAnswer ||
                            finding.failure->verdict == Verdict::kJudgeError);
    if (!preview.answer || !rests_on_answer) {
      if (finding.failure && preview.answer) finding.failure->example.expected.reset();
      return finding;
    }
  }
  if (preview.answer) answer = ask(input, terms, stop);
  Finding finding = tester_.judge(input, answer, stop);
  if (finding.kind == Finding::Kind::kAgreed) warmth_.discredited = true;
  return finding;
}

// Repeats in fresh processes what has passed warm, since state can hide a failure as well as cause
// one.
Finding Screen::audit(const std::string& input, const Preview& preview, const Terms& terms,
                      const std::stop_token& stop) {
  const Clock::time_point start = Clock::now();
  const Answer answer = ask(input, terms, stop);
  Finding finding = tester_.judge(input, answer, stop);
  if (finding.kind == Finding::Kind::kFailed ||
      (answer.text && preview.output && !tester_.accepts(input, *answer.text, *preview.output))) {
    warmth_.discredited = true;
  }
  next_audit_ = Clock::now() + kWarmTimePerAuditTime * (Clock::now() - start);
  return finding;
}

}  // namespace judge::stress
