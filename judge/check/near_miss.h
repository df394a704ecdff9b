// Names the way in which a wrong output is almost right.
#pragma once

#include <optional>
#include <string>

#include "judge/base/bytes.h"

namespace judge::check {

// One line for the solver, or nothing. Texts of more than a few MiB are not looked into.
[[nodiscard]] std::optional<std::string> near_miss(const base::Bytes& answer,
                                                   const base::Bytes& output);

}  // namespace judge::check
