// The manual page, made from the commands' own declarations.
#pragma once

#include <string>

namespace judge::cli {

// In roff, for section 1.
[[nodiscard]] std::string manual_page();

}  // namespace judge::cli
