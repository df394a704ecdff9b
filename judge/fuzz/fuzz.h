// What the fuzz targets share. A UserError is a parser's right answer to nonsense; anything else
// that is thrown, and any broken property, is a finding.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "judge/base/error.h"

namespace judge::fuzz {

// The first byte picks among a target's variants, and the rest is text.
void examine(unsigned choice, std::string_view text);

inline void expect(bool property) {
  if (!property) std::abort();
}

// The parts before and after the first form feed.
inline std::pair<std::string_view, std::string_view> two_parts(std::string_view text) {
  const std::size_t cut = std::min(text.find('\f'), text.size());
  return {text.substr(0, cut), text.substr(std::min(cut + 1, text.size()))};
}

}  // namespace judge::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    if (size > 0) judge::fuzz::examine(static_cast<unsigned char>(data[0]), {data + 1, size - 1});
  } catch (const judge::base::UserError&) {
    return 0;
  }
  return 0;
}
