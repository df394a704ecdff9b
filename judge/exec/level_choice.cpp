#include "judge/exec/level_choice.h"

#include "judge/base/error.h"

namespace judge::exec {

void LevelChoice::settle(Level level) const {
  const std::scoped_lock lock(probe_->mutex);
  if (!probe_->level) probe_->level = level;
}

std::optional<Level> LevelChoice::settled() const {
  const std::scoped_lock lock(probe_->mutex);
  return probe_->level;
}

Level LevelChoice::get() const {
  if (!settled()) settle(choose_level(""));
  return settled().value();
}

Sandbox LevelChoice::open(Policy policy) const {
  if (!settled()) {
    try {
      policy.level = Level::kFull;
      Sandbox sandbox(policy);
      settle(Level::kFull);
      return sandbox;
    } catch (const base::JudgeError&) {
      // Either the level or this policy is at fault. A plain trial tells which.
    }
  }
  policy.level = get();
  return Sandbox(policy);
}

}  // namespace judge::exec
