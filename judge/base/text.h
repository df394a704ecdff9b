// Small operations on strings of bytes. None depends on the locale.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::base {

[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] bool starts_in_any_case(std::string_view text, std::string_view start);
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string_view without_bom(std::string_view text);
// Whether `text` starts with UTF-16's byte order mark, and what to tell its author then.
[[nodiscard]] bool has_utf16_mark(std::string_view text);
inline constexpr const char* kUtf16Complaint = "this file is UTF-16; save it as UTF-8";
// Without a BOM, and with CRLF turned into LF.
[[nodiscard]] std::string clean_text(std::string_view text);
// With LF for its line ends, if they were all CR alone.
[[nodiscard]] std::string with_line_feeds(std::string text);
[[nodiscard]] std::string replace_all(std::string_view text, std::string_view from,
                                      std::string_view to);

// The pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
// The lines without their LF or CRLF. A final line break starts no further line.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);
// The line, from 1, that holds the byte at `offset`.
[[nodiscard]] std::size_t line_number_at(std::string_view text, std::size_t offset);
// The pieces between runs of whitespace.
[[nodiscard]] std::vector<std::string> split_words(std::string_view text);
[[nodiscard]] std::string join(std::span<const std::string> pieces, std::string_view separator);

// The value of a decimal number such as "-1.5", "+.5" or "2e9". "nan", "inf" and "0x10" are none.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

// Orders runs of digits by value and letters without regard to case, so "2" precedes "10".
[[nodiscard]] bool natural_less(std::string_view left, std::string_view right);

// "; did you mean 'x'?" for the candidate that `typed` most resembles, or "" if none is close.
[[nodiscard]] std::string did_you_mean(std::string_view typed,
                                       std::span<const std::string> candidates);

// `word` as one argument of a bash or zsh command, quoted only if it must be, and printable.
[[nodiscard]] std::string shell_quote(std::string_view word);

// "1 case", "1,200 cases".
[[nodiscard]] std::string plural(std::size_t count, std::string_view noun);

}  // namespace judge::base
