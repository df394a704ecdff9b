// Values that are costly to make, shared by threads.
#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <optional>

namespace judge::base {

// Makes each key's value once, and remembers a failure too. Different keys do not wait for each
// other.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Make>
  const Value& get(const Key& key, const Make& make) {
    std::unique_lock table_lock(mutex_);
    Slot& slot = slots_[key];
    table_lock.unlock();
    const std::scoped_lock lock(slot.mutex);
    if (!slot.value && !slot.failure) {
      try {
        slot.value = make();
      } catch (...) {
        slot.failure = std::current_exception();
      }
    }
    if (!slot.value) std::rethrow_exception(slot.failure);
    return *slot.value;
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
    std::exception_ptr failure;
  };

  std::mutex mutex_;
  std::map<Key, Slot> slots_;
};

}  // namespace judge::base
