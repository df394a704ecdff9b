#include "judge/search/schedule.h"

#include <algorithm>
#include <limits>

namespace judge::search {
namespace {

using LaneKind = Lane::Kind;

// A lane is slow once it has taken this long, at so many times the cost of the cheapest lane.
constexpr base::Duration kTimeToProveSlow = std::chrono::milliseconds(100);
constexpr double kSlowFactor = 8;
constexpr std::chrono::milliseconds kLongestTask(250);

base::Duration between(Clock::time_point start, Clock::time_point end) {
  return std::chrono::duration_cast<base::Duration>(end - start);
}

bool is_rung(const Lane& lane) {
  return lane.kind == LaneKind::kSizes || lane.kind == LaneKind::kValues ||
         lane.kind == LaneKind::kLimits;
}

// Whether its inputs can be expected to cost at least as much.
bool is_above(const Lane& lane, const Lane& other) {
  return is_rung(other) && (is_rung(lane) || lane.kind == LaneKind::kAttacks) &&
         lane.caps.size >= other.caps.size && lane.caps.value >= other.caps.value;
}

}  // namespace

void Counts::add(Trial::Kind kind) {
  ++(kind == Trial::Kind::kInvalid ? discarded : tried);
  if (kind == Trial::Kind::kAgreed) ++compared;
}

double Schedule::Account::seconds_each() const {
  return base::to_seconds(all_time()) / static_cast<double>(std::max<std::uint64_t>(runs, 1));
}

void Schedule::add(Lane lane) {
  Account& account = accounts_.emplace_back(Account{.due = lane.opens});
  account.lane = std::move(lane);
  if (smallest_ == nullptr && !account.lane.is_finite()) smallest_ = &account;
}

void Schedule::find_slow_lanes(Clock::time_point now) {
  for (Account& account : accounts_) account.time_running = {};
  for (const auto& [lane, began] : running_) accounts_[lane].time_running += between(began, now);
  double cheapest = std::numeric_limits<double>::infinity();
  for (const Account& account : accounts_) {
    if (account.runs > 0) cheapest = std::min(cheapest, account.seconds_each());
  }
  // Starting a warm process, or repeating a run in a new one, may fall to any lane.
  const base::Duration allowed = std::max(kTimeToProveSlow, 4 * first_input_time_);
  for (Account& account : accounts_) {
    const auto is_slow_below = [&](const Account& other) {
      return other.is_slow && other.taken > 0 && is_above(account.lane, other.lane);
    };
    account.is_slow = account.taken == 0 ? std::ranges::any_of(accounts_, is_slow_below)
                                         : account.all_time() > allowed &&
                                               account.seconds_each() > kSlowFactor * cheapest;
  }
}

Schedule::Account* Schedule::slow_lane_in_turn(base::Duration time_left) {
  const auto standing = [](const Account& account) {
    return base::to_seconds(account.all_time()) / account.lane.weight;
  };
  // A climb that has become costly might not get there in time.
  const bool is_late = std::ranges::any_of(accounts_, [&](const Account& account) {
    return account.seconds_each() > base::to_seconds(time_left) / 8;
  });
  Account* first = nullptr;
  for (Account& account : accounts_) {
    if (!account.is_slow || account.is_spent) continue;
    if (account.lane.is_ready && !account.lane.is_ready()) continue;
    if (account.lane.kind == LaneKind::kLimits && account.lane.caps.size == spec::kNoCap &&
        account.taken == 0 && is_late) {
      return &account;
    }
    if (account.seconds_each() > base::to_seconds(time_left)) continue;
    if (first == nullptr || standing(account) < standing(*first)) first = &account;
  }
  return first;
}

bool Schedule::has_room_for_slow() const {
  base::Duration lead{};
  for (const Account& account : accounts_)
    lead += account.is_slow ? account.all_time() : -account.all_time();
  const auto busy = std::ranges::count_if(
      running_, [&](const auto& task) { return accounts_[task.first].is_slow; });
  return lead <= base::Duration() && busy < std::max(pace_.jobs / 2, 1U);
}

bool Schedule::is_opening_another() const {
  return std::ranges::any_of(running_, [&](const auto& task) {
    const Account& account = accounts_[task.first];
    return account.runs == 0 && !account.is_slow && account.lane.opens > 0;
  });
}

Schedule::Account* Schedule::choose(base::Duration time_left) {
  Account* first = nullptr;
  for (Account& account : accounts_) {
    if (account.is_spent || account.is_slow) continue;
    if (pace_.is_timed && account.lane.is_ready && !account.lane.is_ready()) continue;
    if (first == nullptr || account.due < first->due) first = &account;
  }
  if (!pace_.is_timed) {
    return first != nullptr && first->lane.is_ready && !first->lane.is_ready() ? nullptr : first;
  }
  Account* const slow = slow_lane_in_turn(time_left);
  if (slow != nullptr && (first == nullptr || has_room_for_slow())) return slow;
  // That other lane soon ends its input or proves slow, and then this one may be slow as well.
  return first != nullptr && first->taken == 0 && is_opening_another() ? nullptr : first;
}

spec::Caps Schedule::caps_within(bool must_be_quick) const {
  spec::Caps caps, passed{2, 2};
  for (const Account& account : accounts_) {
    const bool is_size = account.lane.kind == LaneKind::kSizes;
    if (!is_size && account.lane.kind != LaneKind::kValues) continue;
    const auto member = is_size ? &spec::Caps::size : &spec::Caps::value;
    if (account.most_compared == 0 || (must_be_quick && account.is_slow)) {
      caps.*member = std::min(caps.*member, passed.*member);
    } else {
      passed.*member = account.lane.caps.*member;
      if (is_size) passed.value = std::max(passed.value, account.lane.caps.value);
    }
  }
  return caps;
}

std::optional<Task> Schedule::next(Clock::time_point now, std::uint64_t most,
                                   base::Duration time_left) {
  if (pace_.is_timed) find_slow_lanes(now);
  while (Account* const account = choose(time_left)) {
    const Lane& lane = account->lane;
    // Batches start small, so that a few slow inputs are still shared among the workers.
    double count = std::min(1 + static_cast<double>(account->taken) / 8,
                            static_cast<double>(pace_.largest_batch) / std::max(lane.cost, 1.0));
    if (account->is_slow) count = std::min(count, 0.02 / std::max(account->seconds_each(), 1e-6));
    Batch batch =
        account->lane.take({.first = account->taken,
                            .count = std::max<std::size_t>(static_cast<std::size_t>(count), 1),
                            .quick = caps_within(true),
                            .answered = caps_within(false)});
    account->is_spent = batch.count == 0;
    if (account->is_spent) continue;
    account->taken += batch.count;
    const double cost = account->taken < lane.early_inputs ? 1 : lane.cost;
    account->due += static_cast<double>(batch.count) * cost / lane.weight;
    batch.count = std::min<std::uint64_t>(batch.count, most);
    std::size_t index = 0;
    while (&accounts_[index] != account) ++index;
    running_.emplace_back(index, now);
    return Task{index, std::move(batch), now};
  }
  return std::nullopt;
}

TrialOptions Schedule::options_for(const Task& task) const {
  const Account& account = accounts_[task.lane];
  const bool is_first = &account == smallest_ && account.counts.compared == 0 &&
                        account.lane.kind != LaneKind::kGenerator;
  return {.patience = is_first ? pace_.first_patience : patience_,
          .most_compared = account.most_compared,
          .traces = static_cast<bool>(task.batch.learn)};
}

bool Schedule::drags_on(const Task& task, Clock::time_point now) const {
  return pace_.is_timed && task.batch.count > 1 && !accounts_[task.lane].lane.is_finite() &&
         now - task.began > kLongestTask;
}

void Schedule::record(const Task& task, std::uint64_t input_bytes, Trial::Kind kind) {
  Account& account = accounts_[task.lane];
  ++account.runs;
  account.counts.add(kind);
  if (kind == Trial::Kind::kBeyondReference) retreat(account, input_bytes);
  account.largest_run = std::max(account.largest_run, input_bytes);
  if (kind != Trial::Kind::kAgreed) return;
  account.smallest_answered = std::min(account.smallest_answered, input_bytes);
  account.largest_answered = std::max(account.largest_answered, input_bytes);
}

void Schedule::record_repeat(const Task& task, Trial::Kind kind) {
  accounts_[task.lane].counts.add(kind);
}

void Schedule::finish(const Task& task, Clock::time_point now) {
  Account& account = accounts_[task.lane];
  running_.erase(std::ranges::find(running_, std::pair(task.lane, task.began)));
  account.time += between(task.began, now);
  if (&account != smallest_ || first_input_time_ != base::Duration()) return;
  first_input_time_ = account.time;
  // A reference that is slow on the very smallest input is slow on all, and must be waited for.
  if (account.counts.compared > 0)
    patience_ = std::max(patience_, std::min(4 * first_input_time_, pace_.first_patience));
}

void Schedule::forget_times() {
  for (Account& account : accounts_) {
    account.time = {};
    account.runs = 0;
  }
}

void Schedule::retreat(Account& account, std::uint64_t input_bytes) {
  reference_fell_short_ = true;
  if (pace_.insists || account.lane.kind == LaneKind::kGuided) return;
  if (!is_rung(account.lane) || &account == smallest_) {
    // Where sizes are unknown, the length of an input stands in for its size.
    const std::uint64_t least = account.largest_answered > 0 ? account.smallest_answered : 0;
    account.most_compared = std::min(account.most_compared, std::max(least, input_bytes / 2) + 1);
  }
  for (Account& other : accounts_) {
    if (&other == smallest_ || !is_above(other.lane, account.lane)) continue;
    // An attack may be far smaller than the limits.
    other.most_compared = std::min(other.most_compared, is_rung(other.lane) ? 0 : input_bytes);
  }
}

bool Schedule::is_spent() const { return std::ranges::all_of(accounts_, &Account::is_spent); }

std::optional<Counts> Schedule::whole_domain() const {
  for (const Account& account : accounts_) {
    const Counts& counts = account.counts;
    if ((account.lane.kind == LaneKind::kEvery || accounts_.size() == 1) && account.is_spent &&
        counts.tried + counts.discarded == account.taken) {
      return counts;
    }
  }
  return std::nullopt;
}

Reach Schedule::reach() const {
  Reach reach{.reference_fell_short = reference_fell_short_};
  for (const Account& account : accounts_) {
    const Lane& lane = account.lane;
    reach.bytes = std::max(reach.bytes, account.largest_answered);
    reach.bytes_run = std::max(reach.bytes_run, account.largest_run);
    const bool is_compared = account.counts.compared > 0 && account.most_compared == kAnyBytes;
    if (lane.kind == LaneKind::kLimits && lane.caps.size == spec::kNoCap) {
      reach.ran_at_limits = account.counts.tried > 0;
      reach.to_the_limits = is_compared;
    } else if (is_rung(lane) && lane.kind != LaneKind::kLimits && is_compared) {
      reach.caps.size = std::max(reach.caps.size, lane.caps.size);
      reach.caps.value = std::max(reach.caps.value, lane.caps.value);
    }
  }
  return reach;
}

}  // namespace judge::search
