// A hash set of integers, several times faster than std::unordered_set.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "judge/spec/walk/huge_pages.h"

namespace judge::spec {

class KeySet {
 public:
  // Empties it, and makes room for about that many keys.
  void reset(std::size_t expected) {
    // The count may come from a text that does not keep its word.
    constexpr std::size_t kMostExpected = 1'400'000;
    const std::size_t slots = std::bit_ceil(std::min(expected, kMostExpected) * 3 / 2 + 2);
    reserve_huge(slots_, slots);
    slots_.assign(slots, 0);
    size_ = 0;
    has_zero_ = false;
  }

  // False if the key was there already. Without `keep`, it only looks.
  bool insert(std::uint64_t key, bool keep = true) {
    if (key == 0) return !std::exchange(has_zero_, has_zero_ || keep);
    if (3 * size_ >= 2 * slots_.size()) grow();
    std::uint64_t& slot = slot_for(key);
    if (slot == key || !keep) return slot != key;
    slot = key;
    ++size_;
    return true;
  }

  // A large set is out of the cache, so it pays to announce several keys before inserting them.
  // Always inline, since g++ drops a call that only prefetches.
  [[gnu::always_inline]] void prefetch(std::uint64_t key) const {
    __builtin_prefetch(slots_.data() + (hash_of(key) & (slots_.size() - 1)));
  }

 private:
  static std::size_t hash_of(std::uint64_t key) {
    const std::uint64_t hash = key * 0x9E3779B97F4A7C15;
    return (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93 >> 32;
  }

  std::uint64_t& slot_for(std::uint64_t key) {
    for (std::size_t index = hash_of(key);; ++index) {
      std::uint64_t& slot = slots_[index & (slots_.size() - 1)];
      if (slot == key || slot == 0) return slot;
    }
  }

  void grow() {
    const auto old = std::exchange(
        slots_, std::vector<std::uint64_t>(std::max<std::size_t>(4 * slots_.size(), 16)));
    for (const std::uint64_t key : old) {
      if (key != 0) slot_for(key) = key;
    }
  }

  std::vector<std::uint64_t> slots_;  // Zero marks a free one.
  std::size_t size_ = 0;
  bool has_zero_ = false;
};

}  // namespace judge::spec
