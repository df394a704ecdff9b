// Lets one piece of work have the machine to itself.
#pragma once

#include <pthread.h>

#include <mutex>

namespace judge::base {

// Work that may run beside other work holds it with std::shared_lock; a run that must be timed
// alone, with std::unique_lock. Unlike std::shared_mutex, it never leaves the latter starving.
class Gate {
 public:
  Gate() = default;
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;

  void lock_shared() { ::pthread_rwlock_rdlock(&lock_); }
  void unlock_shared() { ::pthread_rwlock_unlock(&lock_); }
  void lock() { ::pthread_rwlock_wrlock(&lock_); }
  void unlock() { ::pthread_rwlock_unlock(&lock_); }

 private:
  pthread_rwlock_t lock_ = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
};

}  // namespace judge::base
