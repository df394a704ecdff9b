// Works through a schedule of inputs on several workers, until one fails or time is up.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <unordered_set>
#include <vector>

#include "judge/search/answers.h"
#include "judge/search/fresh_tester.h"
#include "judge/search/schedule.h"
#include "judge/search/search.h"

namespace judge::search {

struct Tally {
  Counts counts;
  std::string why_discarded;                   // For the first.
  std::optional<spec::Coverage> valid_bounds;  // Kept up only while valid inputs are the fewer.
  AnswerCounts answers;
  base::Duration elapsed{};
  // The one at the lowest position, so that it does not depend on the workers.
  std::shared_ptr<Failure> failure;
};

// When a loop pauses. Inputs and time count from its very start.
struct Until {
  std::uint64_t inputs = std::numeric_limits<std::uint64_t>::max();
  std::optional<base::Duration> time;
  base::Duration overtime{};  // For a search that has checked too few inputs by then.
  base::Duration grace{};     // For the runs that are then in progress.
  // If set, it pauses as soon as this holds of the time, and leaves out no input that it has begun.
  std::function<bool(base::Duration)> has_other_work;
};

class SearchLoop {
 public:
  struct Parts {
    Pace pace;
    std::function<std::unique_ptr<Tester>()> make_tester;
    std::function<void(const Tally&)> on_progress;
    std::function<bool()> is_interrupted;  // If set.
    bool avoids_repeats = false;
    bool can_prove = true;     // That one pass of every input is enough.
    base::Duration elapsed{};  // The part of the duration that has gone already.
  };

  SearchLoop(const SearchSetup& setup, Parts parts);

  void run(const Until& until);

  // Whether run() would do nothing.
  [[nodiscard]] bool is_over(const Until& until) const;
  // Whether every valid input has passed in full.
  [[nodiscard]] bool has_passed_all() const;
  [[nodiscard]] bool has_proof() const { return parts_.can_prove && has_passed_all(); }
  // How many inputs have been run to their end.
  [[nodiscard]] std::uint64_t done() const { return tally_.counts.tried + tally_.counts.discarded; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  // Not while it runs.
  [[nodiscard]] Schedule& schedule() { return schedule_; }
  [[nodiscard]] const Schedule& schedule() const { return schedule_; }

 private:
  struct Worker {
    std::stop_source stop;
    std::uint64_t position = 0;  // That of its task's first input.
  };

  void work(Worker& worker);
  void carry_out(const Task& task, Worker& worker, Tester& tester, inputs::Generators& generators);
  void keep_time(const std::stop_token& stop);
  [[nodiscard]] std::optional<Task> take_task(Worker& worker);
  [[nodiscard]] std::optional<TrialOptions> options_to_go_on(const Task& task,
                                                             std::uint64_t position);
  void record(const Task& task, std::uint64_t position, std::span<const std::string> inputs,
              const std::vector<Trial>& trials);
  void record_failure(const std::shared_ptr<Failure>& failure, std::uint64_t position);
  [[nodiscard]] bool skips_as_repeat(const Task& task, const std::string& input);
  [[nodiscard]] Trial::Kind kind_of_a_pass() const;
  [[nodiscard]] bool must_pause(const Until& until) const;
  void read_clock();

  const SearchSetup& setup_;
  const Parts parts_;

  std::mutex mutex_;  // Guards all below.
  std::condition_variable task_ended_, worker_ended_;
  Schedule schedule_;
  Tally tally_;
  Until until_;
  std::vector<Worker> workers_;
  std::size_t at_work_ = 0;
  std::stop_source closing_;
  std::uint64_t handed_out_ = 0;
  std::unordered_set<std::size_t> passed_;  // Hashes of inputs.
  std::uint64_t repeats_skipped_ = 0;
  Clock::time_point origin_;
};

}  // namespace judge::search
