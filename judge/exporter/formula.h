// Tells mathematics from TeX that would not compile, or would do more than print.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge::exporter {

// The first thing in `tex` that a formula may not have, such as "\input".
[[nodiscard]] std::optional<std::string> stray_in_formula(std::string_view tex);

}  // namespace judge::exporter
