// Brings a page to one form, whether it was saved as HTML, kept as Markdown or copied as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::statement {

// Formulas come out as TeX, preformatted text as fenced blocks, and tables as rows between bars.
// Text without HTML stays as it is. Throws UserError, naming `file`.
[[nodiscard]] std::string to_markdown(std::string_view page, const std::string& file);

// A line, or all the lines between two fences.
struct Block {
  std::string text;
  bool fenced = false;
  std::string info;  // What follows the opening fence.
};

// Throws UserError if a fence is never closed.
[[nodiscard]] std::vector<Block> blocks_of(std::string_view markdown, const std::string& file);

}  // namespace judge::statement
