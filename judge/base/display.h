// Turns any bytes into text that is safe to show.
#pragma once

#include <clocale>
#include <cstddef>
#include <string>
#include <string_view>

namespace judge::base {

// Makes the C library read UTF-8 on this thread, whatever locale the user has.
class Utf8Scope {
 public:
  Utf8Scope() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = ::uselocale(utf8);
  }
  Utf8Scope(const Utf8Scope&) = delete;
  Utf8Scope& operator=(const Utf8Scope&) = delete;
  ~Utf8Scope() { ::uselocale(previous_); }

 private:
  locale_t previous_;
};

// Valid UTF-8 in which control characters, direction overrides and broken bytes are spelled out
// ("\x1b", "\u202e"). Tabs and line feeds stay. Applying it twice changes nothing.
[[nodiscard]] std::string printable(std::string_view bytes);

// printable() with tabs and line feeds spelled out too.
[[nodiscard]] std::string printable_line(std::string_view bytes);

// How many bytes at the start are valid UTF-8.
[[nodiscard]] std::size_t utf8_length(std::string_view bytes);

// The largest offset up to `offset` that is not inside a UTF-8 character.
[[nodiscard]] std::size_t character_start(std::string_view bytes, std::size_t offset);

// Terminal columns taken by one printable line. Hangul takes two for each syllable.
[[nodiscard]] std::size_t display_width(std::string_view line);

// printable_line(), cut between characters to at most `columns`, ending in "..." if cut.
[[nodiscard]] std::string abbreviate(std::string_view bytes, std::size_t columns);

// One printable line with spaces added on the right to fill `columns`.
[[nodiscard]] std::string pad(std::string_view line, std::size_t columns);

}  // namespace judge::base
