// Lets one piece of work have the machine to itself.
#pragma once

#include <condition_variable>
#include <mutex>

namespace judge::grade {

// Work that may run beside other work holds it with std::shared_lock; a run that must be timed
// alone, with std::unique_lock. Unlike std::shared_mutex, it never leaves the latter starving.
class Gate {
 public:
  void lock_shared();
  void unlock_shared();
  void lock();
  void unlock();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int sharing_ = 0;
  int wanting_alone_ = 0;
  bool alone_ = false;
};

}  // namespace judge::grade
