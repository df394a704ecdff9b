#include "judge/search/search_loop.h"

#include <algorithm>

#include "judge/base/parallel.h"

namespace judge::search {
namespace {

constexpr std::chrono::milliseconds kTick(20);
constexpr int kTicksPerProgress = 5;
// How long a failure waits for the inputs before it, in a search that is limited by time.
constexpr int kTicksForEarlierInputs = 15;
constexpr std::size_t kMostRemembered = 1'000'000;

}  // namespace

SearchLoop::SearchLoop(const SearchSetup& setup, Parts parts)
    : setup_(setup),
      parts_(std::move(parts)),
      schedule_(parts_.pace),
      tally_{.elapsed = parts_.elapsed} {}

Trial::Kind SearchLoop::kind_of_a_pass() const {
  return setup_.checks_output() ? Trial::Kind::kAgreed : Trial::Kind::kUnchecked;
}

bool SearchLoop::has_passed_all() const {
  const std::optional<Counts> all = schedule_.whole_domain();
  return all && !tally_.failure && (all->compared == all->tried || !setup_.checks_output());
}

bool SearchLoop::must_pause(const Until& until) const {
  if (parts_.is_interrupted && parts_.is_interrupted()) return true;
  if (!until.time || tally_.elapsed < *until.time) return false;
  const Counts& counts = tally_.counts;
  // Overtime is for a reference that is slow, and not for one that never answers.
  if (counts.compared == 0 && schedule_.reach().reference_fell_short) return true;
  return (setup_.checks_output() ? counts.compared : counts.tried) >= kEnoughInputs ||
         tally_.elapsed >= *until.time + until.overtime;
}

bool SearchLoop::is_over(const Until& until) const {
  return tally_.failure || handed_out_ >= until.inputs || must_pause(until) ||
         schedule_.is_spent() || has_proof();
}

void SearchLoop::read_clock() {
  tally_.elapsed = std::chrono::duration_cast<base::Duration>(Clock::now() - origin_);
}

void SearchLoop::run(const Until& until) {
  if (is_over(until)) return;
  until_ = until;
  origin_ = Clock::now() - tally_.elapsed;
  closing_ = {};
  const unsigned jobs = parts_.pace.jobs;
  workers_ = std::vector<Worker>(jobs);
  at_work_ = jobs;
  base::run_workers(jobs + 1, {}, [&](unsigned index, const std::stop_token& stop) {
    if (index == jobs) return keep_time(stop);
    Worker& worker = workers_[index];
    const std::stop_callback forward(stop, [&] { worker.stop.request_stop(); });
    work(worker);
    const std::scoped_lock lock(mutex_);
    --at_work_;
    worker_ended_.notify_one();
  });
}

void SearchLoop::keep_time(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto is_done = [&] { return at_work_ == 0 || stop.stop_requested(); };
  for (int ticks = 1, since_failure = 0; !worker_ended_.wait_for(lock, kTick, is_done); ++ticks) {
    read_clock();
    if (ticks % kTicksPerProgress == 0 && parts_.on_progress) parts_.on_progress(tally_);
    if (must_pause(until_) && until_.time && tally_.elapsed >= *until_.time + until_.grace)
      closing_.request_stop();
    if (tally_.failure && parts_.pace.is_timed && ++since_failure == kTicksForEarlierInputs) {
      for (Worker& worker : workers_) worker.stop.request_stop();
    }
  }
}

void SearchLoop::work(Worker& worker) {
  std::unique_ptr<Tester> tester;
  inputs::Generators generators(setup_.exam);
  while (const std::optional<Task> task = take_task(worker)) {
    if (!tester) tester = parts_.make_tester();
    carry_out(*task, worker, *tester, generators);
  }
}

std::optional<Task> SearchLoop::take_task(Worker& worker) {
  std::unique_lock lock(mutex_);
  while (!is_over(until_) && !worker.stop.stop_requested()) {
    if (until_.has_other_work && until_.has_other_work(tally_.elapsed)) break;
    const base::Duration left = until_.time ? *until_.time - tally_.elapsed : base::Duration::max();
    if (std::optional<Task> task =
            schedule_.next(Clock::now(), until_.inputs - handed_out_, left)) {
      worker.position = handed_out_;
      handed_out_ += task->batch.count;
      return task;
    }
    if (!schedule_.is_spent()) task_ended_.wait_for(lock, kTick);
  }
  return std::nullopt;
}

void SearchLoop::carry_out(const Task& task, Worker& worker, Tester& tester,
                           inputs::Generators& generators) {
  const Batch& batch = task.batch;
  std::vector<std::string> inputs;
  std::vector<std::pair<std::string, Trial>> lessons;
  for (std::size_t done = 0; done < batch.count && !worker.stop.stop_requested();) {
    const std::optional<TrialOptions> trial_options =
        options_to_go_on(task, worker.position + done);
    if (!trial_options) break;
    const std::size_t wanted = batch.learn ? 1 : std::min(batch.count - done, tester.appetite());
    while (inputs.size() < wanted) inputs.push_back(batch.make(done + inputs.size(), generators));
    if (parts_.avoids_repeats && !batch.learn && skips_as_repeat(task, inputs.front())) {
      inputs.erase(inputs.begin());
      ++done;
      continue;
    }
    const std::vector<Trial> trials =
        tester.try_some(std::span(inputs).first(wanted), *trial_options, worker.stop.get_token());
    record(task, worker.position + done, inputs, trials);
    if (batch.learn) lessons.emplace_back(inputs.front(), trials.front());
    inputs.erase(inputs.begin(), inputs.begin() + std::ssize(trials));
    done += trials.size();
  }
  const std::scoped_lock lock(mutex_);
  if (batch.learn) batch.learn(std::move(lessons));
  schedule_.finish(task, Clock::now());
  read_clock();
  task_ended_.notify_all();
}

// Once nearly all are repeats, they are run again: the solution may not be deterministic.
bool SearchLoop::skips_as_repeat(const Task& task, const std::string& input) {
  const std::size_t hash = std::hash<std::string>()(input);
  const std::scoped_lock lock(mutex_);
  if (repeats_skipped_ >= 4 * tally_.counts.tried || !passed_.contains(hash)) return false;
  ++repeats_skipped_;
  schedule_.record_repeat(task, kind_of_a_pass());
  return true;
}

std::optional<TrialOptions> SearchLoop::options_to_go_on(const Task& task, std::uint64_t position) {
  const std::scoped_lock lock(mutex_);
  if (tally_.failure ? position > tally_.failure->example.position : must_pause(until_))
    return std::nullopt;
  if (schedule_.drags_on(task, Clock::now())) return std::nullopt;
  TrialOptions trial_options = schedule_.options_for(task);
  trial_options.closing = closing_.get_token();
  return trial_options;
}

void SearchLoop::record(const Task& task, std::uint64_t position,
                        std::span<const std::string> inputs, const std::vector<Trial>& trials) {
  const std::scoped_lock lock(mutex_);
  Counts& counts = tally_.counts;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    if (trial.kind == Trial::Kind::kStopped) break;
    schedule_.record(task, inputs[i].size(), trial.kind);
    counts.add(trial.kind);
    if (trial.kind == Trial::Kind::kInvalid) {
      if (counts.discarded == 1) tally_.why_discarded = trial.failure->message;
      continue;
    }
    if (counts.tried <= std::max<std::uint64_t>(counts.discarded, 20) && setup_.spec) {
      if (!tally_.valid_bounds) tally_.valid_bounds.emplace(*setup_.spec);
      tally_.valid_bounds->add(inputs[i]);
    }
    if (trial.answer_start && !parts_.pace.insists) tally_.answers.add(*trial.answer_start);
    if (parts_.avoids_repeats && trial.kind == kind_of_a_pass() && passed_.size() < kMostRemembered)
      passed_.insert(std::hash<std::string>()(inputs[i]));
    if (trial.failure) record_failure(trial.failure, position + i);
  }
  read_clock();
}

void SearchLoop::record_failure(const std::shared_ptr<Failure>& failure, std::uint64_t position) {
  if (tally_.failure && tally_.failure->example.position < position) return;
  tally_.failure = failure;
  failure->example.position = position;
  for (Worker& worker : workers_) {
    if (worker.position > position) worker.stop.request_stop();
  }
}

}  // namespace judge::search
