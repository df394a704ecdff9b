// The languages whose sources can be scanned and given a harness.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "judge/base/error.h"

namespace judge::harness {

enum class Dialect : std::uint8_t {
  kC,
  kCpp,
  kJava,
  kKotlin,
  kCsharp,
  kPython,
  kJavascript,
  kGo,
  kRust
};

inline constexpr std::array<std::string_view, 9> kDialectNames = {
    "c", "cpp", "java", "kotlin", "csharp", "python", "javascript", "go", "rust"};

[[nodiscard]] inline Dialect dialect_named(std::string_view name) {
  const auto* const found = std::ranges::find(kDialectNames, name);
  if (found == kDialectNames.end()) {
    throw base::UserError("functions cannot be written in '" + std::string(name) +
                          "'; use c, cpp, java, kotlin, csharp, python, javascript, go or rust");
  }
  return static_cast<Dialect>(found - kDialectNames.begin());
}

[[nodiscard]] constexpr bool is_c_or_cpp(Dialect dialect) {
  return dialect == Dialect::kC || dialect == Dialect::kCpp;
}

}  // namespace judge::harness
