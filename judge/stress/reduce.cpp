#include "judge/stress/reduce.h"

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

#include "judge/base/parallel.h"
#include "judge/spec/shrink.h"
#include "judge/stress/supply.h"

namespace judge::stress {
namespace {

// A stop that is requested after `time`.
class Alarm {
 public:
  explicit Alarm(base::Duration time)
      : timer_([this, time](const std::stop_token& done) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(lock, done, time, [] { return false; });
          source_.request_stop();
        }) {}

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread timer_;
};

// Tells whether other inputs fail as one did. Use it from one thread at a time.
class Comparer {
 public:
  Comparer(const Match& match, Warmth& warmth, const Failure& model, base::Duration patience)
      : screen_(match, warmth), verdict_(model.verdict), signal_(model.signal) {
    const bool needs_answer = verdict_ == Verdict::kWrongAnswer || verdict_ == Verdict::kJudgeError;
    terms_ = {patience, needs_answer ? std::numeric_limits<std::uint64_t>::max() : 0};
    if (verdict_ != Verdict::kTimeLimit && verdict_ != Verdict::kMemoryLimit) return;
    // An input shrunk to the very edge of a limit would pass every other time.
    exec::Limits limits = match.exam.limits_for(match.solution);
    if (verdict_ == Verdict::kTimeLimit)
      limits = grade::with_time_limit(limits, limits.cpu + limits.cpu / 4);
    if (verdict_ == Verdict::kMemoryLimit)
      limits.memory_bytes += limits.memory_bytes / 20 + base::kMiB;
    stretched_.emplace(match, limits);
  }

  std::shared_ptr<Failure> same_failure(const std::string& input, bool confirms,
                                        const std::stop_token& stop) {
    terms_.confirms = confirms;
    const Finding finding = try_input(input, stop);
    const bool same = finding.kind == Finding::Kind::kFailed &&
                      finding.failure->verdict == verdict_ &&
                      (verdict_ != Verdict::kRuntimeError || finding.failure->signal == signal_);
    return same ? finding.failure : nullptr;
  }

 private:
  Finding try_input(const std::string& input, const std::stop_token& stop) {
    if (!stretched_) return screen_.try_some({&input, 1}, terms_, stop).front();
    if (std::optional<Finding> refusal = stretched_->refusal(input)) return *refusal;
    // One run that times out can outlast the time for shrinking, so it is left to finish.
    const bool finishes = verdict_ == Verdict::kTimeLimit;
    return stretched_->judge(input, {}, finishes ? std::stop_token() : stop);
  }

  Screen screen_;
  std::optional<Tester> stretched_;
  Terms terms_;
  const Verdict verdict_;
  const int signal_;
};

void replace_failure(Failure& failure, Failure smaller, const Plan& plan) {
  // Its own message would name the stretched limit.
  if (failure.verdict == Verdict::kTimeLimit || failure.verdict == Verdict::kMemoryLimit) {
    smaller.message = failure.message;
  }
  smaller.example.position = failure.example.position;
  smaller.example.original_bytes = failure.example.original_bytes;
  failure = std::move(smaller);
  if (plan.events.shrinking) plan.events.shrinking(failure.verdict, failure.example.input.size());
}

}  // namespace

Failure shrink_failure(const Match& match, Warmth& warmth, const Plan& plan,
                       base::Duration patience, Failure failure) {
  Comparer comparer(match, warmth, failure, patience);
  const Alarm alarm(plan.shrink_time);
  // Confirming every step in a fresh JVM would take most of the time, so at first only the last is.
  for (const bool confirms : {false, true}) {
    if (!confirms && failure.verdict != Verdict::kWrongAnswer) continue;
    Failure best = failure;
    const auto still_fails = [&](const std::string& input) {
      const std::shared_ptr<Failure> same = comparer.same_failure(input, confirms, alarm.token());
      if (!same) return false;
      same->example.input = input;
      replace_failure(best, *same, plan);
      return true;
    };
    const spec::Shrunk shrunk = spec::shrink(
        *match.spec, failure.example.input, still_fails,
        {.stop = alarm.token(), .failures_are_slow = failure.verdict == Verdict::kTimeLimit});
    const bool minimal = shrunk.minimal && !alarm.token().stop_requested();
    if (!confirms) {
      const std::shared_ptr<Failure> confirmed = comparer.same_failure(shrunk.input, true, {});
      if (!confirmed) continue;
      replace_failure(best, *confirmed, plan);
    }
    best.example.reduction = minimal ? Reduction::kMinimal : Reduction::kOutOfTime;
    return best;
  }
  return failure;
}

Failure smallest_of_more_seeds(const Match& match, Warmth& warmth, const Plan& plan,
                               const std::vector<problem::ProgramFile>& generators,
                               base::Duration patience, Failure failure) {
  constexpr std::uint64_t kMoreSeeds = 1000;
  const Failure model = failure;
  const std::uint64_t end =
      std::min(model.example.position + 1 + kMoreSeeds,
               plan.iterations.value_or(std::numeric_limits<std::uint64_t>::max()));
  const Alarm alarm(plan.shrink_time);
  std::mutex mutex;
  std::atomic<std::uint64_t> next = model.example.position + 1;
  std::pair<std::size_t, std::uint64_t> best_rank(model.example.input.size(), 0);
  const auto work = [&](unsigned, const std::stop_token& any_stop) {
    Generators programs(match.exam);
    Comparer comparer(match, warmth, model, patience);
    for (std::uint64_t position = next++; position < end && !any_stop.stop_requested();
         position = next++) {
      const std::string input =
          programs.run(generators[position % generators.size()], plan.seed + position);
      const std::pair rank(input.size(), position);
      std::unique_lock lock(mutex);
      if (best_rank < rank) continue;
      lock.unlock();
      const std::shared_ptr<Failure> same = comparer.same_failure(input, true, any_stop);
      lock.lock();
      if (!same || best_rank < rank) continue;
      best_rank = rank;
      replace_failure(failure, *same, plan);
    }
  };
  // A time limit is only judged alone.
  base::run_workers(model.verdict == Verdict::kTimeLimit ? 1 : match.exam.machine().jobs,
                    alarm.token(), work);
  failure.example.reduction = Reduction::kSmallestMet;
  return failure;
}

}  // namespace judge::stress
