#include "judge/base/convert.h"

#include <iconv.h>

#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/error.h"

namespace judge::base {

Converted to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw UserError(fmt::format(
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

Converted as_utf8(std::string bytes, const std::string& encoding) {
  if (utf8_length(bytes) == bytes.size()) return {std::move(bytes), true};
  Converted converted = encoding.empty() ? Converted() : to_utf8(bytes, encoding);
  if (!converted.complete) converted.text = std::move(bytes);
  return converted;
}

}  // namespace judge::base
