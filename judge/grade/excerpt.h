// Cuts the part worth showing out of a text of any size.
#pragma once

#include <cstdint>

#include "judge/base/bytes.h"
#include "judge/grade/result.h"

namespace judge::grade {

[[nodiscard]] Excerpt excerpt_of_start(const base::Bytes& text, std::size_t lines = 10);
[[nodiscard]] Excerpt excerpt_of_end(const base::Bytes& text, std::size_t lines = 12);
// A few lines on either side of `offset`, which is marked.
[[nodiscard]] Excerpt excerpt_around(const base::Bytes& text, std::uint64_t offset);

}  // namespace judge::grade
