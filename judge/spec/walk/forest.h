// Lists of parents. A parent that is not one of the vertices marks a root.
#pragma once

#include <span>
#include <vector>

#include "judge/spec/walk/relations.h"

namespace judge::spec {

class ForestCheck {
 public:
  void reset(Range vertices);
  // False if the parent closes a cycle. One that is only tried is not kept.
  bool add(Int child, Int parent, bool keep = true);

 private:
  Range vertices_;
  DisjointSets sets_;
};

// The values of `range` that mark a root: those below the vertices, or else those above.
[[nodiscard]] Range root_marks(Range vertices, Range range);

// Hangs each cycle below a root. Only if there is none, the first cycle gives one.
void break_cycles(Range vertices, Range range, std::vector<Int>& parents);

// Prepares for the `lost` places to be erased: their children go to the nearest ancestor that
// stays, and later vertices move down. The first place is the vertex `first`.
void skip_vertices(Int first, Range lost, std::span<Int* const> parents);

}  // namespace judge::spec
