// Sketches the arguments of a function, or the calls of a class.
#pragma once

#include <vector>

#include "judge/spec/call.h"
#include "judge/statement/page.h"
#include "judge/statement/sketch.h"

namespace judge::statement {

// With no bounds yet. Throws UserError if a sample does not fit the call.
[[nodiscard]] Sketch sketch_arguments(const spec::Call& call, const std::vector<Sample>& samples,
                                      const std::vector<Facts>& facts);

}  // namespace judge::statement
