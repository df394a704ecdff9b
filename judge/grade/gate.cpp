#include "judge/grade/gate.h"

namespace judge::grade {

void Gate::lock_shared() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return wanting_alone_ == 0; });
  ++sharing_;
}

void Gate::unlock_shared() {
  const std::scoped_lock lock(mutex_);
  if (--sharing_ == 0) changed_.notify_all();
}

void Gate::lock() {
  std::unique_lock lock(mutex_);
  ++wanting_alone_;
  changed_.wait(lock, [this] { return sharing_ == 0 && !alone_; });
  alone_ = true;
}

void Gate::unlock() {
  const std::scoped_lock lock(mutex_);
  alone_ = false;
  --wanting_alone_;
  changed_.notify_all();
}

}  // namespace judge::grade
