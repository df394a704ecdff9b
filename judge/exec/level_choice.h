// The level that one judge runs all its programs at.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "judge/exec/sandbox.h"

namespace judge::exec {

// Trying a level costs as much as several cases, so where it can, the first sandbox that is needed
// anyway finds the best one. Copies share that finding, and any thread may use them.
class LevelChoice {
 public:
  LevelChoice() = default;  // The best there is.
  LevelChoice(Level level) { settle(level); }

  [[nodiscard]] std::optional<Level> settled() const;
  [[nodiscard]] Level get() const;
  // A sandbox at this level, whichever `policy` names.
  [[nodiscard]] Sandbox open(Policy policy) const;

 private:
  void settle(Level level) const;

  struct Probe {
    std::mutex mutex;
    std::optional<Level> level;
  };
  std::shared_ptr<Probe> probe_ = std::make_shared<Probe>();
};

}  // namespace judge::exec
