// The samples of a function or a class: their values, their types, and a sketch of them.
#pragma once

#include <optional>
#include <vector>

#include "judge/spec/call.h"
#include "judge/statement/page.h"
#include "judge/statement/sketch.h"

namespace judge::statement {

// With each value in strict JSON, which pages do not keep to. Nothing if one is no value at all.
[[nodiscard]] std::optional<Sample> tidy_example(const Sample& written);

// The call that the samples show. Its name is made from the title, unless it is a class's. Nothing
// if they are not values of the types that a call can have.
[[nodiscard]] std::optional<spec::Call> call_shown_by(const Page& page);

// With no bounds yet. Throws UserError if a sample does not fit the call.
[[nodiscard]] Sketch sketch_arguments(const spec::Call& call, const std::vector<Sample>& samples,
                                      const std::vector<Facts>& facts);

}  // namespace judge::statement
