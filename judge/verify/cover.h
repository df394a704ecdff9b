// Chooses few sets that together hold all that many do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <set>
#include <vector>

namespace judge::verify {

// Indexes of `sets`. Each holds the most that those before it lack; of equals, the first is taken.
template <typename Item>
[[nodiscard]] std::vector<std::size_t> greedy_cover(
    std::vector<std::set<Item>> sets, std::size_t most = std::numeric_limits<std::size_t>::max()) {
  std::vector<std::size_t> chosen;
  while (chosen.size() < most) {
    const auto best =
        std::ranges::max_element(sets, {}, [](const auto& set) { return set.size(); });
    if (best == sets.end() || best->empty()) break;
    chosen.push_back(static_cast<std::size_t>(best - sets.begin()));
    const std::set<Item> taken = *best;
    for (std::set<Item>& set : sets)
      std::erase_if(set, [&](const Item& item) { return taken.contains(item); });
  }
  return chosen;
}

}  // namespace judge::verify
