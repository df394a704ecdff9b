// The cells of a grid that must be connected through their sides.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "judge/spec/walk/cells.h"

namespace judge::spec {

// A cell of the region, and the first one that cannot be reached from it.
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_cut_off(const Region& region,
                                                                              const Cells& cells,
                                                                              const Value& grid);

// Opens ways between the parts, with the cells that lie farthest off. Cells only change places, so
// every count and sum stays as it is.
void join_region(const Region& region, const Cells& cells, Value& grid);

}  // namespace judge::spec
