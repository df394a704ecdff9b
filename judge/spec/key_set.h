// A hash set of integers, several times faster than std::unordered_set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace judge::spec {

class KeySet {
 public:
  // False if the key was there already.
  bool insert(std::uint64_t key) {
    if (key == 0) return !std::exchange(has_zero_, true);
    if (2 * size_ >= slots_.size()) grow();
    if (!place(key)) return false;
    ++size_;
    return true;
  }

  void clear() {
    slots_.clear();
    size_ = 0;
    has_zero_ = false;
  }

 private:
  bool place(std::uint64_t key) {
    std::uint64_t hash = key * 0x9E3779B97F4A7C15;
    hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93;
    for (std::size_t index = hash >> 32;; ++index) {
      std::uint64_t& slot = slots_[index & (slots_.size() - 1)];
      if (slot == key) return false;
      if (slot != 0) continue;
      slot = key;
      return true;
    }
  }

  void grow() {
    if (slots_.empty()) return slots_.resize(16);
    const auto old = std::exchange(slots_, std::vector<std::uint64_t>(4 * slots_.size()));
    for (const std::uint64_t key : old) {
      if (key != 0) place(key);
    }
  }

  std::vector<std::uint64_t> slots_;  // Zero marks a free one.
  std::size_t size_ = 0;
  bool has_zero_ = false;
};

}  // namespace judge::spec
