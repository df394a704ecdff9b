// Decides which lane's turn it is.
//
// Lanes take turns in a fixed order, by their weights and reckoned costs. In a search that is
// limited by time, a lane that proves slow leaves that order. The slow lanes then share half of the
// time and half of the workers, so that they never hold up the quick ones.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "judge/search/lanes.h"

namespace judge::search {

using Clock = std::chrono::steady_clock;

struct Counts {
  std::uint64_t tried = 0;
  std::uint64_t compared = 0;
  std::uint64_t discarded = 0;

  void add(Trial::Kind kind);
};

struct Pace {
  unsigned jobs = 1;
  bool is_timed = false;
  bool insists = false;  // The reference is asked about every input, however slow it has been.
  std::size_t largest_batch = 16;
  // The reference has `first_patience` for the first inputs of all, and then `patience`.
  base::Duration first_patience{}, patience{};
};

struct Task {
  std::size_t lane = 0;
  Batch batch;
  Clock::time_point began;
};

// How far outputs were compared.
struct Reach {
  spec::Caps caps{0, 0};
  std::uint64_t bytes = 0;
  std::uint64_t bytes_run = 0;  // With or without the reference.
  bool to_the_limits = false;
  bool ran_at_limits = false;
  bool reference_fell_short = false;
};

// For one thread at a time.
class Schedule {
 public:
  explicit Schedule(const Pace& pace) : pace_(pace), patience_(pace.patience) {}

  void add(Lane lane);

  // At most `most` inputs, or nothing if there are none just now. No slow lane is begun that would
  // outlast `time_left`.
  [[nodiscard]] std::optional<Task> next(Clock::time_point now, std::uint64_t most,
                                         base::Duration time_left);
  [[nodiscard]] TrialOptions options_for(const Task& task) const;
  // Whether the rest of a task had better be left out.
  [[nodiscard]] bool drags_on(const Task& task, Clock::time_point now) const;

  void record(const Task& task, std::uint64_t input_bytes, Trial::Kind kind);
  // For an input that is not run, since it has passed before.
  void record_repeat(const Task& task, Trial::Kind kind);
  void finish(const Task& task, Clock::time_point now);
  // For when runs have become cheaper.
  void forget_times();

  [[nodiscard]] bool is_spent() const;
  // Those of a lane of all inputs, or of the only lane, if it has been tried to its end.
  [[nodiscard]] std::optional<Counts> whole_domain() const;
  [[nodiscard]] Reach reach() const;
  [[nodiscard]] base::Duration patience() const { return patience_; }

 private:
  struct Account {
    Lane lane;
    double due = 0;
    std::uint64_t taken = 0;
    std::uint64_t runs = 0;
    Counts counts;
    bool is_spent = false;
    bool is_slow = false;
    base::Duration time{};          // Of its finished tasks.
    base::Duration time_running{};  // Of the others, as last reckoned.
    std::uint64_t most_compared = kAnyBytes;
    std::uint64_t smallest_answered = kAnyBytes;
    std::uint64_t largest_answered = 0;
    std::uint64_t largest_run = 0;

    [[nodiscard]] base::Duration all_time() const { return time + time_running; }
    [[nodiscard]] double seconds_each() const;
  };

  void find_slow_lanes(Clock::time_point now);
  [[nodiscard]] Account* choose(base::Duration time_left);
  [[nodiscard]] Account* slow_lane_in_turn(base::Duration time_left);
  [[nodiscard]] bool has_room_for_slow() const;
  [[nodiscard]] bool is_opening_another() const;
  [[nodiscard]] spec::Caps caps_within(bool must_be_quick) const;
  void retreat(Account& account, std::uint64_t input_bytes);

  const Pace pace_;
  base::Duration patience_;
  base::Duration first_input_time_{};
  std::deque<Account> accounts_;
  Account* smallest_ = nullptr;  // The first endless lane.
  std::vector<std::pair<std::size_t, Clock::time_point>> running_;
  bool reference_fell_short_ = false;
};

}  // namespace judge::search
