#include "judge/dialect/table.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::dialect {

// Each is defined in the folder of its name.
Dialect c_dialect(), cpp_dialect(), java_dialect(), kotlin_dialect(), python_dialect(),
    javascript_dialect(), typescript_dialect(), csharp_dialect(), go_dialect(), rust_dialect();

std::span<const Dialect> dialects() {
  static const std::array kAll{c_dialect(),          cpp_dialect(),    java_dialect(),
                               kotlin_dialect(),     python_dialect(), javascript_dialect(),
                               typescript_dialect(), csharp_dialect(), go_dialect(),
                               rust_dialect()};
  return kAll;
}

const Dialect& plain() {
  static const Dialect kPlain{.name = "plain"};
  return kPlain;
}

const Dialect& named(std::string_view name) {
  const auto found = std::ranges::find(dialects(), name, &Dialect::name);
  return found == dialects().end() ? plain() : *found;
}

const Dialect& for_functions(std::string_view name) {
  if (named(name).wrap) return named(name);
  std::vector<std::string> names;
  for (const Dialect& dialect : dialects()) names.emplace_back(dialect.name);
  throw base::UserError(fmt::format("functions cannot be written in '{}'; use one of: {}", name,
                                    base::join(names, ", ")));
}

const base::EmbeddedFile* built_in_file(std::string_view name) {
  const std::string end = fmt::format("/{}", name);
  for (const base::EmbeddedFile& file : built_in_files()) {
    if (file.name == name || file.name.ends_with(end)) return &file;
  }
  return nullptr;
}

}  // namespace judge::dialect
