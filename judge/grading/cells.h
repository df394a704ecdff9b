// What one cell of a class list means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace judge::grading {

enum class Heading : std::uint8_t { kOther, kId, kName, kPartOfName, kGroup };

// Trimmed and folded, for comparing.
[[nodiscard]] std::string plain_cell(std::string_view cell);

// Only a heading that is all made of known words counts, so "Student list" and "TA name" do not.
[[nodiscard]] Heading kind_of(const std::string& heading);

// A number above 0. The last of its points and commas is the decimal one, as Canvas reads it.
[[nodiscard]] std::optional<double> points_in(std::string cell);

// An id, which a spreadsheet takes for a number and may save as 20231234.0 or 20,231,234.
[[nodiscard]] std::string as_typed(std::string_view cell);

// "Participant 12" is {"Participant ", "12"}.
[[nodiscard]] std::pair<std::string, std::string> split_identifier(std::string_view cell);

}  // namespace judge::grading
