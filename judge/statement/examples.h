// The samples of a function or a class: their values, and the call that they show.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/json.h"
#include "judge/spec/call.h"
#include "judge/statement/page.h"

namespace judge::statement {

using Values = std::vector<base::Json>;
using Arguments = std::vector<std::pair<std::string, base::Json>>;

// The values of `a = 1, b = 2`, or those that stand on a line each, which have no names.
[[nodiscard]] std::optional<Arguments> arguments_of(const std::string& input);

[[nodiscard]] Values elements_of(const Values& arrays);

// With each value in strict JSON, which pages do not keep to. Nothing if one is no value at all.
[[nodiscard]] std::optional<Sample> tidy_example(const Sample& written);

// The call that the samples show. Its name is made from the title, unless it is a class's. Nothing
// if they are not values of the types that a call can have.
[[nodiscard]] std::optional<spec::Call> call_shown_by(const Page& page);

}  // namespace judge::statement
