// Makes a subtask's spec from the problem's.
#pragma once

#include <string_view>

#include "judge/spec/spec.h"

namespace judge::spec {

// `spec` with further rules, separated by commas: any that a `where` takes, or a name and a word as
// in "a sorted". Each goes to the line or repeat that it is about. Throws UserError, with no place.
[[nodiscard]] Spec narrow(Spec spec, std::string_view rules);

}  // namespace judge::spec
