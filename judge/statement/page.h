// What a problem's page says: its samples, its limits and the parts of its statement.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/units.h"

namespace judge::statement {

inline constexpr std::uint64_t kMostPageBytes = 4 * base::kMiB;

struct Sample {
  std::string input;  // A function's is `name = value, ...`, with values in JSON.
  std::string answer;
};

struct Page {
  std::string markdown;  // All of it, which reads back as the same page.
  std::string title;
  std::string source;  // Its address, if it has one.
  std::optional<double> seconds;
  std::optional<double> mebibytes;

  std::vector<Sample> samples;
  bool is_function = false;
  std::vector<std::string> code;  // What may be starter code.

  // The parts, as written.
  std::string legend;
  std::string input;
  std::string constraints;
  std::string output;

  std::optional<double> tolerance;
  bool any_case = false;
  bool any_order = false;
  bool several_answers = false;
  bool interactive = false;
};

// Takes HTML, Markdown or copied text. Throws UserError, naming `file`, if it is too large, is cut
// short or cannot be read. It may have no samples.
[[nodiscard]] Page read_page(std::string_view bytes, const std::string& file);

}  // namespace judge::statement
