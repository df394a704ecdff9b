#include "judge/lang/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::lang {
namespace {

constexpr std::uint64_t kMaxSourceBytes = 16 * base::kMiB;

struct Converted {
  std::string text;  // As far as it got.
  bool complete = false;
};

Converted to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw base::UserError(fmt::format(
        "unknown encoding '{}'; try cp949, shift_jis, gbk or utf-16, or see `iconv -l`", encoding));
  }
  std::string text(4 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  ::iconv(converter, &in, &in_left, &out, &out_left);
  ::iconv_close(converter);
  text.resize(text.size() - out_left);
  return {text, in_left == 0};
}

bool is_utf8(std::string_view text) { return to_utf8(std::string(text), "UTF-8").complete; }

}  // namespace

std::string read_source(const std::filesystem::path& file, const std::string& encoding) {
  const std::string bytes = base::read_file(file, kMaxSourceBytes);
  if (encoding.empty()) return std::string(base::without_bom(bytes));
  const Converted converted = to_utf8(bytes, encoding);
  if (!converted.complete) {
    const auto line = static_cast<std::size_t>(std::ranges::count(converted.text, '\n')) + 1;
    throw base::UserError(
        fmt::format("this line is not valid {}; give the file's own --encoding", encoding),
        {file, line});
  }
  return std::string(base::without_bom(converted.text));
}

bool blames_encoding(std::string_view message, std::string_view text) {
  if (is_utf8(text)) return false;
  if (text.find('\0') != std::string_view::npos) return true;  // UTF-16 fails in any compiler.
  const std::string said = base::to_lower(message);
  for (const char* sign : {"unmappable", "stray '", "utf-8", "encoding", "\uFFFD"}) {
    if (said.find(sign) != std::string::npos) return true;
  }
  return false;
}

}  // namespace judge::lang
