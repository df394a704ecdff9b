#include "judge/inputs/case_text.h"

#include <utf8proc.h>

#include <algorithm>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::inputs {
namespace {

constexpr char kCtrlZ = '\x1A';

// Without what web pages, word processors and input methods put where ASCII was meant.
std::string without_typography(std::string_view utf8) {
  std::string plain;
  for (utf8proc_int32_t previous = 0, code = 0; !utf8.empty(); previous = code) {
    const auto length = static_cast<std::size_t>(utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &code));
    const utf8proc_category_t category = utf8proc_category(code);
    // Emoji and some scripts are spelled with these.
    const bool joins = previous >= 0x80 && (code == 0x200C || code == 0x200D || code >= 0xE0000);
    if (category == UTF8PROC_CATEGORY_ZS) {
      plain += ' ';
    } else if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) {
      plain += '\n';
    } else if (code == U'\u2212') {
      plain += '-';
    } else if (category != UTF8PROC_CATEGORY_CF || joins) {
      plain += utf8.substr(0, length);
    }
    utf8.remove_prefix(length);
  }
  return plain;
}

bool is_ascii(const base::Bytes& bytes) {
  unsigned char all_bits = 0;
  bytes.for_each_piece([&](std::string_view piece) {
    // In blocks of a fixed size, which -O2 turns into vector instructions.
    constexpr std::size_t kBlock = 256;
    unsigned char bits = 0;
    for (; piece.size() >= kBlock; piece.remove_prefix(kBlock)) {
      for (std::size_t at = 0; at < kBlock; ++at) bits |= static_cast<unsigned char>(piece[at]);
    }
    for (const char c : piece) bits |= static_cast<unsigned char>(c);
    all_bits |= bits;
  });
  return all_bits < 0x80;
}

bool ends_lines_in_cr_alone(const base::Bytes& bytes) {
  if (bytes.substr(0, 256).find('\n') != std::string::npos) return false;  // Nearly every file.
  bool has_cr = false, has_lf = false;
  bytes.for_each_piece([&](std::string_view piece) {
    has_cr = has_cr || piece.find('\r') != std::string_view::npos;
    has_lf = has_lf || piece.find('\n') != std::string_view::npos;
  });
  return has_cr && !has_lf;
}

bool is_binary(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= '\0' && c < '\t'; });
}

}  // namespace

void refuse_stand_in(const base::Bytes& bytes, const std::filesystem::path& file) {
  const std::string start = bytes.substr(0, 40);
  // PowerShell's > writes UTF-16. Binary data can start with the same mark, but seldom has a zero
  // so soon.
  if (base::has_utf16_mark(start) && start.find('\0') != std::string::npos) {
    throw base::UserError(base::kUtf16Complaint, {file});
  }
  if (base::without_bom(start).starts_with("version https://git-lfs.github.com/")) {
    throw base::UserError("this is a Git LFS pointer and not the case itself; run `git lfs pull`",
                          {file});
  }
}

std::optional<base::Bytes> retyped(const base::Bytes& bytes) {
  const std::string end = bytes.substr(bytes.size() - std::min<std::uint64_t>(bytes.size(), 3), 3);
  if (end.find(kCtrlZ) == std::string::npos && !ends_lines_in_cr_alone(bytes) && is_ascii(bytes)) {
    return std::nullopt;
  }
  const std::string original = bytes.str();
  if (is_binary(original)) return std::nullopt;
  std::string text = original;
  const std::size_t last = text.find_last_not_of("\r\n");
  if (last != std::string::npos && text[last] == kCtrlZ) text.erase(last);
  text = base::with_line_feeds(std::move(text));
  if (base::utf8_length(text) == text.size()) {
    text = without_typography(text);
  } else {
    // Windows-1252's no-break space and CP949's wide one, where the rest is ASCII.
    std::string spaced = base::replace_all(base::replace_all(text, "\xA1\xA1", " "), "\xA0", " ");
    if (is_ascii(base::Bytes(spaced))) text = std::move(spaced);
  }
  return text == original ? std::nullopt : std::optional(base::Bytes(std::move(text)));
}

std::optional<std::size_t> line_not_in_utf8(const base::Bytes& bytes) {
  if (is_ascii(bytes)) return std::nullopt;
  const std::string text = bytes.str();
  const std::string_view valid = std::string_view(text).substr(0, base::utf8_length(text));
  if (valid.size() == text.size() || is_binary(text)) return std::nullopt;
  return 1 + std::ranges::count(valid, '\n');
}

}  // namespace judge::inputs
