// Chooses among the shapes of the samples by what the page says, and names their values.
#pragma once

#include <vector>

#include "judge/statement/page.h"
#include "judge/statement/sketch.h"

namespace judge::statement {

// Sketches of an input that is read as text, with no bounds yet. The likeliest is first.
[[nodiscard]] std::vector<Sketch> sketch_lines(const std::vector<Sample>& samples,
                                               const std::vector<Facts>& facts);

}  // namespace judge::statement
