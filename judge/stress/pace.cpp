#include "judge/stress/pace.h"

#include <algorithm>

#include <fmt/core.h>

namespace judge::stress {

Pace::Pace(const std::vector<Lane>& lanes, base::Duration first_patience, base::Duration patience)
    : first_patience_(first_patience), patience_(patience) {
  for (const Lane& lane : lanes) accounts_.push_back({lane});
}

Terms Pace::terms_for(const Task& task) const {
  const bool is_smallest =
      !has_an_answer_ && task.lane == 0 && accounts_[0].lane.kind != Lane::Kind::kGenerator;
  return {.patience = is_smallest ? first_patience_ : patience_,
          .most_compared = task.alone ? 0 : accounts_[task.lane].most_compared};
}

bool Pace::should_drop(const Task& task) const {
  // The first lane never yields, so there is always something to try.
  if (task.lane == 0) return false;
  const Account& account = accounts_[task.lane];
  if (account.most_compared == 0 && account.lane.kind != Lane::Kind::kLimits) return true;
  const bool is_cheap =
      account.lane.kind == Lane::Kind::kSmall && account.most_compared == kAnyBytes;
  const base::Duration share =
      2 * spent_ / static_cast<int>(accounts_.size()) + std::chrono::milliseconds(250);
  return task.dispensable && !is_cheap && account.spent > share;
}

void Pace::record(const Task& task, std::uint64_t input_bytes, Finding::Kind kind,
                  base::Duration took) {
  Account& account = accounts_[task.lane];
  account.spent += took;
  spent_ += took;
  if (account.lane.kind == Lane::Kind::kLimits && kind != Finding::Kind::kInvalid) {
    ran_at_limits_ = true;
  }
  if (kind == Finding::Kind::kBeyondReference) retreat(task.lane, input_bytes);
  if (kind != Finding::Kind::kAgreed) return;
  // A reference that is slow on the very smallest input is slow on all, and must be waited for.
  if (!has_an_answer_ && task.lane == 0) {
    patience_ = std::max(patience_, std::min(4 * took, first_patience_));
  }
  has_an_answer_ = true;
  account.smallest_answered = std::min(account.smallest_answered, input_bytes);
  account.largest_answered = std::max(account.largest_answered, input_bytes);
}

void Pace::retreat(std::size_t lane, std::uint64_t input_bytes) {
  fell_short_ = true;
  Account& account = accounts_[lane];
  if (account.lane.kind == Lane::Kind::kEvery) return;
  const bool is_generator = account.lane.kind == Lane::Kind::kGenerator;
  // Where sizes are unknown, the length of an input stands in for its size.
  const std::uint64_t least = accounts_[is_generator ? lane : 0].smallest_answered;
  const std::uint64_t shorter = std::max(least == kAnyBytes ? 0 : least, input_bytes / 2) + 1;
  for (std::size_t index = 0; index < accounts_.size(); ++index) {
    Account& other = accounts_[index];
    if (is_generator ? index != lane : other.lane.kind == Lane::Kind::kGenerator) continue;
    if (other.lane.size == 0 || (index == 0 && lane == 0)) {
      other.most_compared = std::min(other.most_compared, shorter);
    } else if (index >= lane) {
      other.most_compared = 0;
    }
  }
}

std::optional<std::string> Pace::note(bool found_a_failure) const {
  std::int64_t size = 0, largest = 0;
  std::uint64_t bytes = 0;
  for (const Account& account : accounts_) {
    if (account.most_compared == kAnyBytes && account.largest_answered > 0) {
      size = std::max(size, account.lane.size);
    }
    bytes = std::max(bytes, account.largest_answered);
    largest = std::max(largest, account.lane.size);
  }
  if (!fell_short_) {
    if (found_a_failure || size == 0 || size == largest) return std::nullopt;
    return fmt::format(
        "the search ended with outputs compared only up to size {} of {}; give it longer",
        base::format_count(static_cast<std::uint64_t>(size)),
        base::format_count(static_cast<std::uint64_t>(largest)));
  }
  return fmt::format(
      "the reference is too slow for large inputs (over {} or out of memory), so outputs were "
      "compared up to {}; {}",
      base::format_duration(patience_),
      size > 0 ? "size " + base::format_count(static_cast<std::uint64_t>(size))
               : base::format_bytes(bytes) + " of input",
      ran_at_limits_ ? "the solution ran alone at the limits"
                     : "the solution ran alone on the others");
}

}  // namespace judge::stress
