// The bytes of a case: from its file, or made by its recipe.
#pragma once

#include <optional>

#include "judge/inputs/case_text.h"
#include "judge/toolchain/problem_programs.h"

namespace judge::inputs {

// Runs the case's recipe if need be, and caches the result.
[[nodiscard]] base::Bytes input_of(const toolchain::ProblemPrograms& programs,
                                   const problem::Case& test);

// A case's input or answer as it was saved. Nothing if a program would have to make it.
template <typename Origin>
[[nodiscard]] std::optional<base::Bytes> stored_text(const Origin& origin) {
  if (const auto* text = std::get_if<problem::InlineText>(&origin)) return base::Bytes(text->text);
  const auto* file = std::get_if<std::filesystem::path>(&origin);
  if (file == nullptr) return std::nullopt;
  base::Bytes bytes = base::Bytes::open(*file);
  refuse_stand_in(bytes, *file);
  return bytes;
}

// If so, its cases are not retyped.
[[nodiscard]] bool every_byte_counts(const problem::Problem& problem);

}  // namespace judge::inputs
