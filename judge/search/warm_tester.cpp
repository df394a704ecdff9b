#include "judge/search/warm_tester.h"

#include <algorithm>
#include <shared_mutex>

#include <nlohmann/json.hpp>

#include "judge/dialect/wire.h"
#include "judge/search/answers.h"
#include "judge/spec/values.h"

namespace judge::search {
namespace {

// A larger input gains little from a warm run, and is the kind that comes near the limits.
constexpr std::size_t kLargestWarmInput = 32 * base::kKiB;
constexpr std::size_t kLargestBatch = 2048;
constexpr std::chrono::milliseconds kBatchTime(50);
constexpr int kWarmTimePerAuditTime = 20;

bool ends_batch(const Trial& trial) {
  return trial.kind != Trial::Kind::kAgreed && trial.kind != Trial::Kind::kUnchecked &&
         trial.kind != Trial::Kind::kInvalid;
}

}  // namespace

bool WarmProgram::pays_off() const {
  const auto affordable = std::chrono::seconds(1) + (std::chrono::steady_clock::now() - born) / 10;
  return program && (missed * 5 <= served || base::Duration(wasted_us) < affordable);
}

bool WarmTester::is_warm(const WarmProgram& side) const {
  return !warm_.discredited && side.pays_off();
}

std::size_t WarmTester::appetite() const { return is_warm(warm_.solution) ? batch_ : 1; }

std::vector<Trial> WarmTester::try_some(std::span<const std::string> inputs,
                                        const TrialOptions& trial_options,
                                        const std::stop_token& stop) {
  const bool compares = inputs.front().size() < trial_options.most_compared;
  // Those that can be treated as the first one is.
  std::size_t alike = 0;
  std::optional<Trial> refusal;
  for (; alike < inputs.size(); ++alike) {
    const std::size_t bytes = inputs[alike].size();
    if (alike > 0 && (std::max(bytes, inputs.front().size()) > kLargestWarmInput ||
                      compares != (bytes < trial_options.most_compared))) {
      break;
    }
    refusal = tester_.refusal(inputs[alike]);
    if (refusal) break;
  }
  std::vector<Trial> trials;
  if (alike > 0) {
    const std::vector<Preview> previews =
        preview(inputs.first(alike), compares, trial_options.traces);
    for (std::size_t i = 0; i < previews.size(); ++i) {
      trials.push_back(settle(inputs[i], previews[i], trial_options, stop));
      trials.back().footprints = previews[i].footprints;
      if (ends_batch(trials.back()) || warm_.discredited) return trials;
    }
    const Preview& last = previews.back();
    if (trial_options.confirms && (last.answer || last.output) && Clock::now() >= next_audit_) {
      Trial audited = audit(inputs[previews.size() - 1], last, trial_options, stop);
      if (ends_batch(audited)) {
        trials.back() = std::move(audited);
        return trials;
      }
    }
  }
  if (refusal && trials.size() == alike) trials.push_back(*refusal);
  return trials;
}

WarmTester::Side WarmTester::side_of(WarmProgram& plain, WarmProgram& traced, bool traces,
                                     const exec::Limits& limits) {
  traces = traces && is_warm(traced);
  WarmProgram& warm = traces ? traced : plain;
  if (!traces && !is_warm(plain)) return {};
  const exec::Level level = setup_.exam.machine().level.get();
  return {&warm,
          &processes_.try_emplace(&warm, level, *warm.program, limits, traces).first->second};
}

std::vector<WarmTester::Preview> WarmTester::preview(std::span<const std::string> inputs,
                                                     bool compares, bool traces) {
  if (inputs.front().size() > kLargestWarmInput) return {{}};
  const auto [warm_reference, reference] =
      compares && setup_.reference != nullptr
          ? side_of(warm_.reference, warm_.traced_reference, traces,
                    setup_.reference_limits(std::chrono::seconds(1)))
          : Side();
  const auto [warm_solution, solution] = side_of(warm_.solution, warm_.traced_solution, traces,
                                                 setup_.exam.limits_for(setup_.solution));
  const std::shared_lock beside_others(setup_.exam.machine().gate);
  const Clock::time_point start = Clock::now();
  std::vector<Preview> previews(1);
  if (setup_.solution.call) {
    previews = preview_calls(inputs, reference, solution);
  } else {
    if (reference != nullptr) reference->begin(inputs.front());
    if (solution != nullptr) solution->begin(inputs.front());
    if (solution != nullptr) previews.front().output = solution->finish();
    if (reference != nullptr) previews.front().answer = reference->finish();
  }
  const auto tally = [&](WarmProgram& side, std::optional<std::string> Preview::*text) {
    const auto served = static_cast<std::size_t>(std::ranges::count_if(
        previews, [&](const Preview& preview) { return (preview.*text).has_value(); }));
    side.served += served;
    if (served == previews.size()) return;
    ++side.missed;
    side.wasted_us += std::chrono::duration_cast<base::Duration>(Clock::now() - start).count();
  };
  if (reference != nullptr) tally(*warm_reference, &Preview::answer);
  if (solution != nullptr) tally(*warm_solution, &Preview::output);
  if (traces) {
    previews.front().footprints = std::make_shared<Footprints>(
        Footprints{solution != nullptr ? solution->footprint() : dialect::Footprint(),
                   reference != nullptr ? reference->footprint() : dialect::Footprint()});
  }
  return previews;
}

std::vector<WarmTester::Preview> WarmTester::preview_calls(std::span<const std::string> inputs,
                                                           WarmProcess* reference,
                                                           WarmProcess* solution) {
  const Clock::time_point start = Clock::now();
  const spec::Call& call = *setup_.solution.call;
  const std::string label = "the generated input";
  std::string calls;
  std::vector<std::size_t> ends{0};
  for (const std::string& input : inputs) {
    calls += dialect::encode_call(call, spec::read_arguments(call, input, label));
    ends.push_back(calls.size());
  }
  std::size_t count = inputs.size();
  const auto results_of = [&](WarmProcess* process) {
    std::vector<std::optional<std::string>> lines(count);
    if (process != nullptr) lines = process->call(calls.substr(0, ends[count]), count);
    count = lines.size();
    return lines;
  };
  const auto answers = results_of(reference);
  const auto outputs = results_of(solution);
  const auto value_of = [&](const std::optional<std::string>& line) {
    return line ? dialect::decode_result(call, *line) : std::nullopt;
  };
  std::vector<Preview> previews(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (const std::optional<base::Json> answer = value_of(answers[i])) {
      previews[i].answer = base::dump_json(*answer) + "\n";
      previews[i].refusal = overflow_of(call, inputs[i], *answer);
    }
    if (outputs[i] == answers[i]) {
      previews[i].output = previews[i].answer;
    } else if (const std::optional<base::Json> output = value_of(outputs[i])) {
      previews[i].output = base::dump_json(*output) + "\n";
    }
  }
  const bool needs_fresh_answers = reference == nullptr && setup_.reference != nullptr;
  const bool was_quick = Clock::now() - start < kBatchTime && !needs_fresh_answers;
  batch_ = std::clamp<std::size_t>(was_quick ? std::max(batch_, 2 * previews.size()) : batch_ / 2,
                                   1, kLargestBatch);
  return previews;
}

Answer WarmTester::ask(const std::string& input, const TrialOptions& trial_options,
                       const std::stop_token& stop) {
  const bool compares = input.size() < trial_options.most_compared;
  return tester_.ask(input, compares ? std::optional(trial_options.patience) : std::nullopt, stop);
}

Trial WarmTester::settle(const std::string& input, const Preview& preview,
                         const TrialOptions& trial_options, const std::stop_token& stop) {
  if (preview.refusal) return *preview.refusal;
  Answer answer = preview.answer
                      ? Answer{.text = preview.answer}
                      : ask(input, trial_options, EitherStop(stop, trial_options.closing).token());
  if (preview.output) {
    if (!answer.text || tester_.accepts(input, *answer.text, *preview.output)) {
      answer.trial.answer_start = preview.output->substr(0, kAnswerStart);
      return answer.trial;
    }
    if (!trial_options.confirms) return {Trial::Kind::kFailed, std::make_shared<Failure>()};
  } else {
    Trial trial = tester_.judge(input, answer, stop);
    const bool rests_on_answer =
        trial.failure && (trial.failure->verdict == Verdict::kWrongAnswer ||
                          trial.failure->verdict == Verdict::kJudgeError);
    if (!preview.answer || !rests_on_answer) {
      if (trial.failure && preview.answer) trial.failure->example.expected.reset();
      return trial;
    }
  }
  if (preview.answer) answer = ask(input, trial_options, stop);
  Trial trial = tester_.judge(input, answer, stop);
  if (trial.kind == Trial::Kind::kAgreed) warm_.discredited = true;
  return trial;
}

// Repeats in fresh processes what has passed warm, since a program with undefined behaviour can
// tell the two apart.
Trial WarmTester::audit(const std::string& input, const Preview& preview,
                        const TrialOptions& trial_options, const std::stop_token& stop) {
  const Clock::time_point start = Clock::now();
  const Answer answer = ask(input, trial_options, stop);
  Trial trial = tester_.judge(input, answer, stop);
  if (trial.kind == Trial::Kind::kFailed ||
      (answer.text && preview.output && !tester_.accepts(input, *answer.text, *preview.output))) {
    warm_.discredited = true;
  }
  next_audit_ = Clock::now() + kWarmTimePerAuditTime * (Clock::now() - start);
  return trial;
}

}  // namespace judge::search
