#include "judge/toolchain/encoding.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/base/convert.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::toolchain {
namespace {

constexpr std::uint64_t kMaxSourceBytes = 16 * base::kMiB;

bool is_past_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

// UTF-16 that has only ASCII letters passes for UTF-8, but no source starts with a NUL.
bool starts_with_nul(std::string_view text) { return text.substr(0, 2).find('\0') < 2; }

bool is_utf8_source(const std::string& text) {
  return !starts_with_nul(text) &&
         (std::ranges::none_of(text, is_past_ascii) || base::to_utf8(text, "UTF-8").complete);
}

base::Place place_at(const std::filesystem::path& file, std::string_view text_before) {
  return {file, static_cast<std::size_t>(std::ranges::count(text_before, '\n')) + 1};
}

// Where the first byte past ASCII is that could change the result: one that is in no comment.
std::optional<std::size_t> first_meaningful_byte(const dialect::Dialect& dialect,
                                                 std::string_view text) {
  if (starts_with_nul(text)) return 0;
  const dialect::Encodings& rules = dialect.encodings;
  const dialect::Scan scan(dialect.lexis, text);
  std::vector<dialect::Token> code =
      rules.without_docstrings ? rules.without_docstrings(scan) : scan.tokens;
  for (const dialect::Token& directive : scan.directives) {
    const std::vector<dialect::Token> words = dialect::directive_tokens(directive);
    const std::size_t first = words.size() > 1 && words[0] == "pragma" ? 1 : 0;
    if (words.empty() || words[first].is_any("region endregion")) continue;
    code.insert(code.end(), words.begin(), words.end());
  }
  std::size_t found = text.size();
  for (const dialect::Token& token : code) {
    const auto* const byte = std::ranges::find_if(token.text, is_past_ascii);
    if (byte != token.text.end()) found = std::min<std::size_t>(found, byte - text.data());
  }
  if (found < text.size()) return found;
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    if (!is_past_ascii(text[at]) || text[at + 1] != '\\') continue;
    for (const std::string_view escapable : rules.escapable) {
      if (text.substr(at + 2).starts_with(escapable)) return at;
    }
  }
  return std::nullopt;
}

std::string with_only_ascii(std::string text) {
  bool in_letter = false;
  for (char& byte : text) {
    const bool past_ascii = is_past_ascii(byte);
    if (past_ascii || (in_letter && byte == '\\')) byte = '?';
    in_letter = past_ascii;
  }
  return text;
}

}  // namespace

std::string read_loosely(const std::filesystem::path& file) {
  using namespace std::string_view_literals;
  std::string bytes = base::read_file(file, kMaxSourceBytes);
  const bool is_utf32 = bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv);
  if (is_utf32 || base::has_utf16_mark(bytes)) {
    base::Converted converted = base::to_utf8(bytes, is_utf32 ? "UTF-32" : "UTF-16");
    if (converted.complete) bytes = std::move(converted.text);
  }
  return std::string(base::without_bom(bytes));
}

std::string read_source(const std::filesystem::path& file, const Source& source,
                        const dialect::Dialect& dialect) {
  const std::string& encoding = source.encoding;
  const dialect::Encodings& rules = dialect.encodings;
  if (!encoding.empty())
    (void)base::to_utf8("", encoding);  // A mistyped name is refused whatever the file.
  std::string bytes = read_loosely(file);
  if (is_utf8_source(bytes) || (rules.is_declared && rules.is_declared(bytes))) return bytes;
  if (!encoding.empty()) {
    const base::Converted converted = base::to_utf8(bytes, encoding);
    if (converted.complete && !starts_with_nul(converted.text)) {
      return std::string(base::without_bom(converted.text));
    }
  }
  // A problem's own programs were tested with their bytes as they are.
  if (&dialect == &dialect::plain() || (source.from_problem && rules.takes_any_bytes)) return bytes;
  const std::optional<std::size_t> doubt = first_meaningful_byte(dialect, bytes);
  if (!doubt) return rules.takes_any_bytes ? bytes : with_only_ascii(std::move(bytes));
  throw base::UserError(
      fmt::format("this line is not {}; save the file as UTF-8, or name its encoding, as in "
                  "--encoding {}",
                  encoding.empty() ? "UTF-8" : "UTF-8 or " + encoding,
                  starts_with_nul(bytes) ? (bytes[0] == '\0' ? "utf-16be" : "utf-16le")
                  : base::to_lower(encoding) == "cp949" ? "shift_jis"
                                                        : "cp949"),
      place_at(file, std::string_view(bytes).substr(0, *doubt)));
}

}  // namespace judge::toolchain
