// Reads a case's file as its author meant it, whatever an editor or a web page added.
#pragma once

#include <filesystem>
#include <optional>

#include "judge/base/bytes.h"

namespace judge::inputs {

// Throws UserError for a file that only stands for a case: UTF-16, or a Git LFS pointer.
void refuse_stand_in(const base::Bytes& bytes, const std::filesystem::path& file);

// The text with plain spaces for fancy ones, LF for a lone CR, and without zero-width characters or
// a final Ctrl-Z. Nothing if it needs no change, or is binary data.
[[nodiscard]] std::optional<base::Bytes> retyped(const base::Bytes& bytes);

// The first line that is text in another encoding than UTF-8, if there is one.
[[nodiscard]] std::optional<std::size_t> line_not_in_utf8(const base::Bytes& bytes);

}  // namespace judge::inputs
