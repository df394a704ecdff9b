#include "judge/grading/sheet.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "judge/base/convert.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/toolchain/encoding.h"

namespace judge::grading {
namespace {

constexpr std::size_t kMostCells = 10'000'000;

// Takes one cell from the front of `text`, leaving what ends it.
std::string take_cell(std::string_view& text, char separator, const std::filesystem::path& file) {
  std::string cell;
  if (const std::size_t first = text.find_first_not_of(' ');
      first != std::string_view::npos && text[first] == '"') {
    text.remove_prefix(first);
    for (bool is_doubled = false; text.starts_with('"'); is_doubled = true) {
      const std::size_t close = text.find('"', 1);
      if (close == std::string_view::npos) {
        throw base::UserError("a quotation mark is never closed; save the sheet as CSV again",
                              {file});
      }
      cell.append(is_doubled ? "\"" : "").append(text.substr(1, close - 1));
      text.remove_prefix(close + 1);
    }
  }
  const std::string_view rest =
      text.substr(0, text.find_first_of(std::string{separator, '\r', '\n'}));
  text.remove_prefix(rest.size());
  return cell.append(rest);
}

Sheet split_sheet(std::string_view text, char separator, const std::filesystem::path& file) {
  Sheet sheet{separator};
  std::size_t width = 0;
  for (SheetRow row; !text.empty() || !row.empty();) {
    row.push_back(take_cell(text, separator, file));
    const bool row_goes_on = text.starts_with(separator);
    if (!text.empty()) text.remove_prefix(1);
    if (row_goes_on) continue;
    if (std::ranges::any_of(row,
                            [](const std::string& cell) { return !base::trim(cell).empty(); })) {
      width = std::max(width, row.size());
      sheet.rows.push_back(row);
    }
    row.clear();
  }
  if (width * sheet.rows.size() > kMostCells) {
    throw base::UserError("this has more than 10,000,000 cells; is it the class list?", {file});
  }
  for (SheetRow& row : sheet.rows) row.resize(width);
  return sheet;
}

}  // namespace

std::vector<Sheet> readings_of(const std::filesystem::path& file, const std::string& encoding) {
  const std::string bytes = toolchain::read_loosely(file);
  if (bytes.find('\0') != std::string::npos) {
    throw base::UserError("this is not text; save the sheet as CSV UTF-8", {file});
  }
  const base::Converted converted = base::as_utf8(bytes, encoding);
  if (!converted.complete) {
    throw base::UserError(
        "this is not UTF-8; save it as CSV UTF-8, or name its encoding, as in --encoding cp949",
        {file});
  }
  std::string_view text = converted.text;
  if (text.starts_with("sep=")) text.remove_prefix(std::min(text.size(), text.find('\n')));
  std::vector<Sheet> readings;
  for (const char separator : {',', ';', '\t', '|'}) {
    if (separator == ',' || text.find(separator) != std::string_view::npos) {
      readings.push_back(split_sheet(text, separator, file));
    }
  }
  return readings;
}

}  // namespace judge::grading
