#include "judge/search/shrink_failure.h"

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

#include "judge/base/parallel.h"
#include "judge/inputs/generators.h"
#include "judge/spec/shrink.h"

namespace judge::search {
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
class Reproducer {
 public:
  Reproducer(const SearchSetup& setup, WarmPrograms& warm, const Failure& model,
             base::Duration patience)
      : tester_(setup, warm), verdict_(model.verdict), signal_(model.signal) {
    const bool needs_answer = verdict_ == Verdict::kWrongAnswer || verdict_ == Verdict::kJudgeError;
    trial_options_ = {patience, needs_answer ? kAnyBytes : 0};
    if (verdict_ != Verdict::kTimeLimit && verdict_ != Verdict::kMemoryLimit) return;
    // An input shrunk to the very edge of a limit would pass every other time.
    exec::Limits limits = setup.exam.limits_for(setup.solution);
    if (verdict_ == Verdict::kTimeLimit)
      limits = exam::with_time_limit(limits, limits.cpu + limits.cpu / 4);
    if (verdict_ == Verdict::kMemoryLimit)
      limits.memory_bytes += limits.memory_bytes / 20 + base::kMiB;
    stretched_.emplace(setup, limits);
  }

  std::shared_ptr<Failure> same_failure(const std::string& input, bool confirms,
                                        const std::stop_token& stop) {
    trial_options_.confirms = confirms;
    const Trial trial = try_input(input, stop);
    const bool same = trial.kind == Trial::Kind::kFailed && trial.failure->verdict == verdict_ &&
                      (verdict_ != Verdict::kRuntimeError || trial.failure->signal == signal_);
    return same ? trial.failure : nullptr;
  }

 private:
  Trial try_input(const std::string& input, const std::stop_token& stop) {
    if (!stretched_) return tester_.try_some({&input, 1}, trial_options_, stop).front();
    if (std::optional<Trial> refusal = stretched_->refusal(input)) return *refusal;
    // One run that times out can outlast the time for shrinking, so it is left to finish.
    const bool finishes = verdict_ == Verdict::kTimeLimit;
    return stretched_->judge(input, {}, finishes ? std::stop_token() : stop);
  }

  WarmTester tester_;
  std::optional<FreshTester> stretched_;
  TrialOptions trial_options_;
  const Verdict verdict_;
  const int signal_;
};

void replace_failure(Failure& failure, Failure smaller, const SearchOptions& options) {
  // Its own message would name the stretched limit.
  if (failure.verdict == Verdict::kTimeLimit || failure.verdict == Verdict::kMemoryLimit) {
    smaller.message = failure.message;
  }
  smaller.example.position = failure.example.position;
  smaller.example.original_bytes = failure.example.original_bytes;
  failure = std::move(smaller);
  if (options.events.shrinking)
    options.events.shrinking(failure.verdict, failure.example.input.size());
}

Failure shrink_until(const std::stop_token& stop, const spec::Spec& spec,
                     const SearchOptions& options, Failure failure, const Reproduce& reproduce) {
  const std::string original = failure.example.input;
  const auto still_fails = [&](const std::string& input) {
    const std::shared_ptr<Failure> same = reproduce(input, stop);
    if (!same) return false;
    same->example.input = input;
    replace_failure(failure, *same, options);
    return true;
  };
  const spec::Shrunk shrunk =
      spec::shrink(spec, original, still_fails,
                   {.stop = stop, .failures_are_slow = failure.verdict == Verdict::kTimeLimit});
  const bool minimal = shrunk.minimal && !stop.stop_requested();
  failure.example.reduction = minimal ? Reduction::kMinimal : Reduction::kOutOfTime;
  return failure;
}

}  // namespace

Failure shrink_by(const spec::Spec& spec, const SearchOptions& options, Failure failure,
                  const Reproduce& reproduce) {
  return shrink_until(Alarm(options.shrink_time).token(), spec, options, std::move(failure),
                      reproduce);
}

Failure shrink_failure(const SearchSetup& setup, WarmPrograms& warm, const SearchOptions& options,
                       base::Duration patience, Failure failure) {
  Reproducer reproducer(setup, warm, failure, patience);
  const Alarm alarm(options.shrink_time);
  const auto shrink = [&](bool confirms) {
    return shrink_until(alarm.token(), *setup.spec, options, failure,
                        [&](const std::string& input, const std::stop_token& stop) {
                          return reproducer.same_failure(input, confirms, stop);
                        });
  };
  if (failure.verdict != Verdict::kWrongAnswer) return shrink(true);
  // Confirming every step in a fresh JVM would take most of the time, so at first only the last is.
  const Counterexample hasty = shrink(false).example;
  const std::shared_ptr<Failure> confirmed = reproducer.same_failure(hasty.input, true, {});
  if (!confirmed) return shrink(true);
  replace_failure(failure, *confirmed, options);
  failure.example.reduction = hasty.reduction;
  return failure;
}

Failure smallest_of_more_seeds(const SearchSetup& setup, WarmPrograms& warm,
                               const SearchOptions& options,
                               const std::vector<problem::ProgramFile>& generators,
                               base::Duration patience, Failure failure) {
  constexpr std::uint64_t kMoreSeeds = 1000;
  const Failure model = failure;
  const std::uint64_t end =
      std::min(model.example.position + 1 + kMoreSeeds,
               options.iterations.value_or(std::numeric_limits<std::uint64_t>::max()));
  const Alarm alarm(options.shrink_time);
  std::mutex mutex;
  std::atomic<std::uint64_t> next = model.example.position + 1;
  std::pair<std::size_t, std::uint64_t> best_rank(model.example.input.size(), 0);
  const auto work = [&](unsigned, const std::stop_token& any_stop) {
    inputs::Generators programs(setup.exam);
    Reproducer reproducer(setup, warm, model, patience);
    for (std::uint64_t position = next++; position < end && !any_stop.stop_requested();
         position = next++) {
      const std::string input =
          programs.run(generators[position % generators.size()], options.seed + position);
      const std::pair rank(input.size(), position);
      std::unique_lock lock(mutex);
      if (best_rank < rank) continue;
      lock.unlock();
      const std::shared_ptr<Failure> same = reproducer.same_failure(input, true, any_stop);
      lock.lock();
      if (!same || best_rank < rank) continue;
      best_rank = rank;
      replace_failure(failure, *same, options);
    }
  };
  // A time limit is only judged alone.
  base::run_workers(model.verdict == Verdict::kTimeLimit ? 1 : setup.exam.machine().jobs,
                    alarm.token(), work);
  failure.example.reduction = Reduction::kSmallestMet;
  return failure;
}

}  // namespace judge::search
