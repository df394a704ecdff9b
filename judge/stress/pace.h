// Keeps a slow reference, or slow sizes, from using up a search's time.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "judge/stress/screen.h"
#include "judge/stress/supply.h"

namespace judge::stress {

// For one thread at a time.
class Pace {
 public:
  // The reference has `first_patience` for the first inputs of all, and then `patience`.
  Pace(const std::vector<Lane>& lanes, base::Duration first_patience, base::Duration patience);

  [[nodiscard]] Terms terms_for(const Task& task) const;
  [[nodiscard]] bool should_drop(const Task& task) const;

  void record(const Task& task, std::uint64_t input_bytes, Finding::Kind kind, base::Duration took);

  // How far outputs were compared, if that was not all the way.
  [[nodiscard]] std::optional<std::string> note(bool found_a_failure) const;

 private:
  static constexpr std::uint64_t kAnyBytes = std::numeric_limits<std::uint64_t>::max();

  struct Account {
    Lane lane;
    base::Duration spent{};
    std::uint64_t most_compared = kAnyBytes;
    std::uint64_t smallest_answered = kAnyBytes;
    std::uint64_t largest_answered = 0;
  };

  void retreat(std::size_t lane, std::uint64_t input_bytes);

  std::vector<Account> accounts_;
  base::Duration first_patience_, patience_;
  base::Duration spent_{};
  bool has_an_answer_ = false;
  bool fell_short_ = false;
  bool ran_at_limits_ = false;
};

}  // namespace judge::stress
