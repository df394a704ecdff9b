#include "judge/spec/walk/forest.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace judge::spec {

void ForestCheck::reset(Range vertices) {
  vertices_ = vertices;
  sets_.reset(static_cast<std::size_t>(std::max<Wide>(vertices.width(), 0)));
}

bool ForestCheck::add(Int child, Int parent, bool keep) {
  if (!vertices_.contains(parent)) return true;
  const auto below = static_cast<std::size_t>(child - vertices_.low);
  const auto above = static_cast<std::size_t>(parent - vertices_.low);
  return keep ? sets_.unite(below, above) : sets_.find(below) != sets_.find(above);
}

Range root_marks(Range vertices, Range range) {
  return range.low < vertices.low ? Range{range.low, range.clamp(Wide{vertices.low} - 1)}
                                  : Range{range.clamp(Wide{vertices.high} + 1), range.high};
}

void break_cycles(Range vertices, Range range, std::vector<Int>& parents) {
  const auto marked =
      std::ranges::find_if(parents, [&](Int parent) { return !vertices.contains(parent); });
  std::optional<Int> root;
  if (marked != parents.end()) root = vertices.low + (marked - parents.begin());
  ForestCheck check;
  check.reset(vertices);
  for (Int child = vertices.low; Int & parent : parents) {
    if (!check.add(child, parent)) {
      parent = root.value_or(root_marks(vertices, range).low);
      root = root.value_or(child);
      check.add(child, parent);
    }
    ++child;
  }
}

void skip_vertices(Int first, Range lost, std::span<Int* const> parents) {
  const auto is_lost = [&](Int vertex) { return lost.contains(Wide{vertex} - first); };
  const auto parent_of = [&](Int vertex) -> Int& {
    return *parents[static_cast<std::size_t>(vertex - first)];
  };
  for (Int* parent : parents) {
    Int heir = *parent;
    for (Wide steps = lost.width(); steps > 0 && is_lost(heir); --steps) heir = parent_of(heir);
    if (is_lost(heir)) return;  // An edited list may have a cycle.
    for (Int next = std::exchange(*parent, heir); is_lost(next);)
      next = std::exchange(parent_of(next), heir);
  }
  for (Int* parent : parents) {
    if (Wide{*parent} - first > lost.high) *parent -= static_cast<Int>(lost.width());
  }
}

}  // namespace judge::spec
