// Makes TypeScript's declarations look like JavaScript's.
#pragma once

#include <vector>

#include "judge/dialect/tokens.h"

namespace judge::dialect {

// The tokens without the types that stand between a name and its parameters, body or value, at the
// top level and in classes. Takes linear time.
[[nodiscard]] std::vector<Token> without_annotations(const Scan& source);

}  // namespace judge::dialect
