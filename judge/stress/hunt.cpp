#include "judge/stress/hunt.h"

#include <algorithm>

#include "judge/base/parallel.h"

namespace judge::stress {
namespace {

constexpr std::chrono::milliseconds kProgressInterval(100);
constexpr std::size_t kMostRemembered = 1'000'000;

Pace pace_for(const Match& match, const Plan& plan, const std::vector<Lane>& lanes) {
  const base::Duration generous =
      std::max<base::Duration>(std::chrono::seconds(20), 5 * match.exam.time_limit());
  if (plan.exhaustive || plan.input) return {lanes, generous, generous};
  const base::Duration time = plan.duration.value_or(std::chrono::seconds(10));
  const auto bounded = [&](base::Duration wish) {
    return std::clamp<base::Duration>(wish, std::chrono::seconds(1), generous);
  };
  return {lanes, bounded(time), bounded(time / 10)};
}

}  // namespace

Hunt::Hunt(const Match& match, const Plan& plan, Supply supply, Warmth& warmth,
           base::Duration elapsed)
    : match_(match),
      plan_(plan),
      supply_(std::move(supply)),
      warmth_(warmth),
      began_discredited_(warmth.discredited),
      avoids_repeats_(!plan.iterations && !plan.exhaustive && !match.solution.call),
      pace_(pace_for(match, plan, supply_.lanes)),
      tally_{.elapsed = elapsed} {}

bool Hunt::must_pause() const {
  const bool time_is_up =
      plan_.duration && tally_.elapsed >= *plan_.duration && tally_.tried + tally_.discarded > 0;
  return time_is_up || warmth_.discredited != began_discredited_;
}

bool Hunt::is_over() const {
  return tally_.failure || supply_is_empty_ || must_pause() ||
         (plan_.iterations && handed_out_ >= *plan_.iterations);
}

void Hunt::run(std::uint64_t enough) {
  origin_ = Clock::now() - tally_.elapsed;
  workers_ = std::vector<Worker>(match_.exam.machine().jobs);
  base::run_workers(
      match_.exam.machine().jobs, {},
      [&](unsigned worker, const std::stop_token& stop) { work(workers_[worker], enough, stop); });
  tally_.ran_out = unfinished_ == 0 && supply_is_empty_;
}

void Hunt::work(Worker& worker, std::uint64_t enough, const std::stop_token& stop) {
  const std::stop_callback forward(stop, [&] { worker.stop.request_stop(); });
  std::optional<Screen> screen;
  Generators generators(match_.exam);
  while (const std::optional<Task> task = take_task(worker, enough)) {
    if (!screen) screen.emplace(match_, warmth_);
    std::vector<std::string> inputs;
    for (std::size_t done = 0; done < task->count && !worker.stop.stop_requested();) {
      const std::optional<Terms> terms = terms_to_go_on(*task, done);
      if (!terms) break;
      const Clock::time_point start = Clock::now();
      const std::size_t wanted = std::min(task->count - done, screen->appetite());
      while (inputs.size() < wanted) {
        inputs.push_back(
            task->make(task->first + (done + inputs.size()) * task->stride, &generators));
      }
      if (avoids_repeats_ && skips_as_repeat(inputs.front())) {
        inputs.erase(inputs.begin());
        ++done;
        continue;
      }
      const std::vector<Finding> findings =
          screen->try_some(std::span(inputs).first(wanted), *terms, worker.stop.get_token());
      record(*task, done, inputs, findings,
             std::chrono::duration_cast<base::Duration>(Clock::now() - start));
      inputs.erase(inputs.begin(), inputs.begin() + std::ssize(findings));
      done += findings.size();
    }
  }
}

// Once nearly all are repeats, they are run again: the solution may not be deterministic.
bool Hunt::skips_as_repeat(const std::string& input) {
  const std::size_t hash = std::hash<std::string>()(input);
  const std::scoped_lock lock(mutex_);
  if (repeats_skipped_ >= 4 * tally_.tried || !agreed_.contains(hash)) return false;
  ++repeats_skipped_;
  --unfinished_;
  return true;
}

std::optional<Task> Hunt::take_task(Worker& worker, std::uint64_t enough) {
  const std::scoped_lock lock(mutex_);
  while (!is_over() && handed_out_ < enough && !worker.stop.stop_requested()) {
    std::optional<Task> task = supply_.next();
    supply_is_empty_ = !task;
    if (!task || pace_.should_drop(*task)) continue;
    if (plan_.iterations) task->count = std::min(task->count, *plan_.iterations - handed_out_);
    if (!task->alone) handed_out_ += task->count;
    unfinished_ += task->count;
    worker.position = task->first;
    return task;
  }
  return std::nullopt;
}

std::optional<Terms> Hunt::terms_to_go_on(const Task& task, std::size_t done) {
  const std::scoped_lock lock(mutex_);
  if (tally_.failure ? task.first + done * task.stride > tally_.failure->example.position
                     : must_pause()) {
    return std::nullopt;
  }
  if (!pace_.should_drop(task)) return pace_.terms_for(task);
  handed_out_ -= task.count - done;
  unfinished_ -= task.count - done;
  return std::nullopt;
}

void Hunt::record(const Task& task, std::size_t done, std::span<const std::string> inputs,
                  const std::vector<Finding>& findings, base::Duration took) {
  const std::scoped_lock lock(mutex_);
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    if (finding.kind == Finding::Kind::kStopped) break;
    --unfinished_;
    pace_.record(task, inputs[i].size(), finding.kind, took / std::ssize(findings));
    if (finding.kind == Finding::Kind::kInvalid) {
      if (tally_.discarded++ == 0) tally_.why_discarded = finding.failure->message;
      continue;
    }
    // A pass without the reference is only a look ahead at inputs that are tried in full later.
    if (task.alone && !finding.failure) continue;
    ++tally_.tried;
    if (finding.kind == Finding::Kind::kAgreed) {
      ++tally_.compared;
      if (avoids_repeats_ && agreed_.size() < kMostRemembered) {
        agreed_.insert(std::hash<std::string>()(inputs[i]));
      }
    }
    if (finding.failure) record_failure(finding.failure, task.first + (done + i) * task.stride);
  }
  tally_.elapsed = std::chrono::duration_cast<base::Duration>(Clock::now() - origin_);
  if (plan_.events.searching && tally_.elapsed - last_progress_ >= kProgressInterval) {
    last_progress_ = tally_.elapsed;
    plan_.events.searching({tally_.tried + tally_.discarded, tally_.elapsed, supply_.total});
  }
}

void Hunt::record_failure(const std::shared_ptr<Failure>& failure, std::uint64_t position) {
  if (tally_.failure && tally_.failure->example.position < position) return;
  tally_.failure = failure;
  failure->example.position = position;
  for (Worker& worker : workers_) {
    if (worker.position > position) worker.stop.request_stop();
  }
}

}  // namespace judge::stress
