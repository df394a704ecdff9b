// Finds what a page's names and expressions are in a sketch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/statement/sketch.h"

namespace judge::statement {

using Fields = std::vector<std::size_t>;

// These two give only values, and no sizes.
[[nodiscard]] Fields fields_where(const Sketch& sketch,
                                  const std::function<bool(const Field&)>& test);
[[nodiscard]] Fields fields_named_in(const Sketch& sketch, const std::string& text);

// The fields that the page means by a name such as `a[i]` or `len(s)`.
[[nodiscard]] Fields fields_meant(const Sketch& sketch, const std::string& term);

struct Translated {
  std::string text;
  std::optional<std::size_t> last;  // The latest field in it.
  bool uses_index = false;
};

// Into the sketch's names. A name with several meanings has the latest that `line` knows.
[[nodiscard]] std::optional<Translated> translate(const Sketch& sketch,
                                                  const std::string& expression,
                                                  std::size_t line = SIZE_MAX);

}  // namespace judge::statement
