#include "judge/report/error_text.h"

#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"

namespace judge::report {
namespace {

base::Place place_of_error(const std::exception& error) {
  const auto* mistake = dynamic_cast<const base::UserError*>(&error);
  return mistake != nullptr ? mistake->place() : base::Place();
}

std::string words_of_error(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return "the judge itself ran out of memory; free some, or raise `ulimit -v`";
}

void print_caret(Console& console, const base::Place& place) {
  const std::string_view line = place.source_line;
  const std::size_t mark = base::character_start(line, place.column > 0 ? place.column - 1 : 0);
  const std::size_t most_before = console.width() - 20;
  const std::size_t start =
      mark > most_before ? base::character_start(line, mark - most_before) : 0;
  const std::string cut = start > 0 ? "..." : "";
  console.line(base::abbreviate(cut + std::string(line.substr(start)), console.width()));
  const std::string before = cut + base::printable_line(line.substr(start, mark - start));
  console.add(std::string(base::display_width(before), ' ')).line("^", Tone::kBad);
}

}  // namespace

void print_error(Console& console, const std::exception& error) {
  const base::Place place = place_of_error(error);
  std::string where = place.file;
  if (place.line != 0) where += ":" + std::to_string(place.line);
  if (place.line != 0 && place.column != 0) where += ":" + std::to_string(place.column);
  console.paragraph(where.empty() ? "error: " : where + ": error: ", words_of_error(error),
                    Tone::kBad);
  if (!place.source_line.empty()) print_caret(console, place);
}

void warn_if_invalid(Console& console, const spec::Validation& validation) {
  if (!validation.fault) return;
  const spec::Fault& fault = *validation.fault;
  const std::string line = fault.line != 0 ? "line " + std::to_string(fault.line) + ": " : "";
  console.paragraph("warning: ", "the input is outside the spec: " + line + fault.message,
                    Tone::kWarning);
}

base::Json error_to_json(const std::exception& error) {
  const base::Place place = place_of_error(error);
  return {{"message", words_of_error(error)},
          {"file", place.file.empty() ? base::Json() : base::Json(place.file)},
          {"line", place.line == 0 ? base::Json() : base::Json(place.line)}};
}

}  // namespace judge::report
