#include "judge/report/grade_markup.h"

#include "judge/base/display.h"

namespace judge::report {

std::string markup_text(std::string_view bytes) {
  std::string text;
  for (const char c : base::printable(bytes)) {
    switch (c) {
      case '&':
        text += "&amp;";
        break;
      case '<':
        text += "&lt;";
        break;
      case '>':
        text += "&gt;";
        break;
      case '"':
        text += "&quot;";
        break;
      case '\'':
        text += "&#39;";
        break;
      default:
        text += c;
    }
  }
  return text;
}

std::string markup_line(std::string_view bytes) { return markup_text(base::printable_line(bytes)); }

}  // namespace judge::report
