#include "judge/report/table.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "judge/base/display.h"

namespace judge::report {
namespace {

constexpr std::string_view kGutter = "  ";
constexpr std::size_t kNarrowestCut = 12;
constexpr std::size_t kWidestInAPipe = 500;

std::vector<std::size_t> column_widths(const std::vector<Column>& columns,
                                       const std::vector<std::vector<Cell>>& rows,
                                       std::size_t room) {
  std::vector<std::size_t> widths;
  widths.reserve(columns.size());
  for (const Column& column : columns) {
    widths.push_back(base::display_width(base::printable_line(column.heading)));
  }
  for (const std::vector<Cell>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths.at(i) =
          std::max(widths.at(i), base::display_width(base::abbreviate(row[i].text, room)));
    }
  }
  const std::size_t gutters = kGutter.size() * (columns.size() - 1);
  for (std::size_t total = std::accumulate(widths.begin(), widths.end(), gutters); total > room;
       --total) {
    std::size_t* widest = nullptr;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::size_t to_beat = widest != nullptr ? *widest : kNarrowestCut;
      if (!columns[i].right_aligned && widths[i] > to_beat) widest = &widths[i];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

void print_row(Console& console, const std::vector<Column>& columns,
               const std::vector<std::size_t>& widths, const std::vector<Cell>& row) {
  std::string spaces;  // Held back, so that no line ends in them.
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string text = base::abbreviate(row[i].text, widths[i]);
    const std::string filling(widths[i] - std::min(widths[i], base::display_width(text)), ' ');
    if (columns[i].right_aligned) spaces += filling;
    if (!text.empty()) console.add(std::exchange(spaces, "")).add(text, row[i].tone);
    if (!columns[i].right_aligned) spaces += filling;
    spaces += kGutter;
  }
  console.line();
}

}  // namespace

void print_table(Console& console, const std::vector<Column>& columns,
                 const std::vector<std::vector<Cell>>& rows) {
  // Nothing wraps in a pipe, and names that are cut cannot be told apart.
  const std::vector<std::size_t> widths =
      column_widths(columns, rows, console.is_terminal() ? console.width() : kWidestInAPipe);
  if (std::ranges::any_of(columns, [](const Column& column) { return !column.heading.empty(); })) {
    std::vector<Cell> headings;
    headings.reserve(columns.size());
    for (const Column& column : columns) headings.push_back({column.heading, Tone::kDim});
    print_row(console, columns, widths, headings);
  }
  for (const std::vector<Cell>& row : rows) print_row(console, columns, widths, row);
}

}  // namespace judge::report
