// Files built into the program by judge_embed() in cmake/module.cmake.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace judge::base {

struct EmbeddedFile {
  std::string_view name;
  std::string_view contents;
};

[[nodiscard]] inline std::string_view embedded(std::span<const EmbeddedFile> files,
                                               std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.contents;
  }
  throw std::logic_error("no embedded file " + std::string(name));
}

}  // namespace judge::base
