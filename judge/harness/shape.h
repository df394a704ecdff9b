// What a type written in any of the languages holds, as far as its words tell.
#pragma once

#include <optional>

#include "judge/harness/outline.h"
#include "judge/spec/call.h"

namespace judge::harness {

// Nothing for an alias, a type parameter or any other word that is not known.
[[nodiscard]] std::optional<spec::Type> shape_of(const Outline& source, Tokens type);

// True if every value of `given` can be passed as a `declared`.
[[nodiscard]] bool can_pass(spec::Type given, spec::Type declared);

// True if a `declared` can equal a value of `wanted`.
[[nodiscard]] bool can_return(spec::Type declared, spec::Type wanted);

[[nodiscard]] constexpr bool is_node(spec::Element element) {
  return element == spec::Element::kListNode || element == spec::Element::kTreeNode;
}

}  // namespace judge::harness
