// The encoding of source files, which is converted on request and never guessed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace judge::lang {

// The file's bytes less a BOM, converted to UTF-8 if an `encoding` is given. Throws UserError.
[[nodiscard]] std::string read_source(const std::filesystem::path& file,
                                      const std::string& encoding);

// True if `text` is not UTF-8 and a compiler's `message` complains of just that.
[[nodiscard]] bool blames_encoding(std::string_view message, std::string_view text);

}  // namespace judge::lang
