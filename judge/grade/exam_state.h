// What the files that implement Exam share.
#pragma once

#include <map>
#include <mutex>

#include "judge/grade/exam.h"

namespace judge::grade {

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

struct Exam::State {
  Machine& machine;
  const Overrides overrides;
  const problem::Problem problem;
  Memo<std::pair<std::string, std::filesystem::path>, lang::Program> programs;
  Memo<std::monostate, base::Duration> derived_time_limit;
  Memo<std::string, std::string> input_hashes;  // By the name of the case.
};

// derive_time_limit.cpp
[[nodiscard]] base::Duration derive_time_limit(const Exam& exam,
                                               const problem::DerivedTimeLimit& rule);

// overrides.cpp
[[nodiscard]] problem::Problem with_overrides(problem::Problem problem, const Overrides& overrides);

}  // namespace judge::grade
