// Any bytes as text of an XML or HTML document.
#pragma once

#include <string>
#include <string_view>

namespace judge::report {

// Characters that XML forbids, and broken UTF-8, are spelled out as in base::printable().
[[nodiscard]] std::string markup_text(std::string_view bytes);
// For a quoted attribute, or wherever the text must stay on one line.
[[nodiscard]] std::string markup_line(std::string_view bytes);

}  // namespace judge::report
