// Turns a statement in Markdown into LaTeX that both LuaTeX and plasTeX read.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace judge::exporter {

struct Latex {
  std::string title;  // The heading that the text starts with, as plain text; or empty.
  std::string body;
};

// Gives the name of the file to include for a picture's address.
using PictureName = std::function<std::string(const std::string& address)>;

// Throws UserError, naming `file`, for a formula that is broken or is more than mathematics.
[[nodiscard]] Latex to_latex(std::string_view markdown, const std::string& file,
                             const PictureName& picture_name);

// LaTeX that prints just this text.
[[nodiscard]] std::string latex_text(std::string_view text);

}  // namespace judge::exporter
