#include "judge/base/display.h"

#include <algorithm>
#include <cwchar>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::base {
namespace {

struct Character {
  std::size_t length;
  char32_t code;  // For a broken byte, the byte.
  bool broken;
};

Character first_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0x80) return {1, lead, false};
  const Utf8Scope utf8;
  wchar_t wide = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&wide, bytes.data(), bytes.size(), &state);
  if (length > 4 || wide > 0x10FFFF) return {1, lead, true};
  return {length, static_cast<char32_t>(wide), false};
}

// Characters that hide, reorder or break text, or that XML forbids.
bool is_deceptive(char32_t code) {
  return (code >= 0x80 && code <= 0xA0) || code == 0x200B || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
         code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

std::size_t character_width(char32_t code) {
  if (code < 0x80) return 1;
  const Utf8Scope utf8;
  const int width = ::wcwidth(static_cast<wchar_t>(code));
  return width < 0 ? 1 : static_cast<std::size_t>(width);
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto [length, code, broken] = first_character(bytes);
    if (code == '\r') {
      text += "\\r";
    } else if (broken || code == 0x7F || (code < ' ' && code != '\n' && code != '\t')) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else if (is_deceptive(code)) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(length);
  }
  return text;
}

std::string printable_line(std::string_view bytes) {
  return replace_all(replace_all(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::size_t utf8_length(std::string_view bytes) {
  std::size_t length = 0;
  while (length < bytes.size()) {
    const Character character = first_character(bytes.substr(length));
    if (character.broken) break;
    length += character.length;
  }
  return length;
}

std::size_t character_start(std::string_view bytes, std::size_t offset) {
  if (offset >= bytes.size()) return bytes.size();
  for (std::size_t back = 0; back <= std::min<std::size_t>(3, offset); ++back) {
    if ((bytes[offset - back] & 0xC0) != 0x80) return offset - back;
  }
  return offset;
}

std::size_t display_width(std::string_view line) {
  std::size_t width = 0;
  while (!line.empty()) {
    const Character character = first_character(line);
    width += character_width(character.code);
    line.remove_prefix(character.length);
  }
  return width;
}

std::string abbreviate(std::string_view bytes, std::size_t columns) {
  constexpr std::string_view kEllipsis = "...";
  // No more than this can fit, even of Hangul written as separate letters.
  const std::string_view head = bytes.substr(0, character_start(bytes, 8 * columns + 8));
  std::string line = printable_line(head);
  if (head.size() == bytes.size() && display_width(line) <= columns) return line;
  std::size_t kept = 0;
  for (std::size_t width = kEllipsis.size(); kept < line.size();) {
    const Character character = first_character(std::string_view(line).substr(kept));
    width += character_width(character.code);
    if (width > columns) break;
    kept += character.length;
  }
  return line.substr(0, kept).append(kEllipsis);
}

std::string pad(std::string_view line, std::size_t columns) {
  return std::string(line).append(columns - std::min(columns, display_width(line)), ' ');
}

}  // namespace judge::base
