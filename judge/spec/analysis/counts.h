// Rules on two counts that together cover every element.
#pragma once

#include <vector>

#include "judge/spec/analysis/model.h"

namespace judge::spec {

// Neither such count can change without the other, so the rule is restated on the first alone: for
// bits, `count(s, '0') == count(s, '1')` gives `2 * count(s, '0') == len(s)` and `len(s) % 2 == 0`.
// Any other rule comes back as it is.
[[nodiscard]] std::vector<Predicate> with_one_count(const Model& model, const Predicate& rule);

}  // namespace judge::spec
