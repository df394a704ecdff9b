// Prints the pieces of a failed case: input, expected and actual output.
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/report/run_text.h"

namespace judge::report {
namespace {

std::size_t columns_of(std::string_view bytes) {
  return base::display_width(base::printable_line(bytes));
}

// Drops the start of a marked line until the mark is well inside `room`.
void print_marked(Console& console, const std::string& margin, std::string line, std::size_t mark,
                  std::size_t room) {
  mark = base::character_start(line, mark);
  std::size_t start = 0;
  while (columns_of(line.substr(start, mark - start)) > room * 2 / 3) ++start;
  if (start > 0) {
    start = base::character_start(line, start);
    line.replace(0, start, "...");
    mark = mark - start + 3;
  }
  console.add(margin, Tone::kDim).line(base::abbreviate(line, room));
  console.add(std::string(margin.size() + columns_of(line.substr(0, mark)), ' '))
      .line("^", Tone::kBad);
}

}  // namespace

void print_excerpt(Console& console, std::string_view heading, const base::Excerpt& excerpt) {
  console.add("  ").line(heading, Tone::kBold);
  if (excerpt.lines.empty()) return console.line("    (empty)", Tone::kDim);
  const std::size_t digits = std::to_string(excerpt.first_line + excerpt.lines.size() - 1).size();
  std::uint64_t number = excerpt.first_line;
  for (const std::string& line : excerpt.lines) {
    const std::string margin = fmt::format("    {:>{}} | ", number, digits);
    const std::size_t room = console.width() - margin.size();
    if (number++ == excerpt.marked_line) {
      print_marked(console, margin, line, excerpt.marked_offset, room);
    } else {
      // Traces are indented with tabs, which are of no interest outside the difference.
      console.add(margin, Tone::kDim)
          .line(base::abbreviate(base::replace_all(line, "\t", "  "), room));
    }
  }
  if (excerpt.more_follows) console.line("    ...", Tone::kDim);
}

void print_evidence(Console& console, const check::Evidence& evidence) {
  const auto print = [&](std::string_view heading, const std::optional<base::Excerpt>& excerpt) {
    if (excerpt) print_excerpt(console, heading, *excerpt);
  };
  print("input", evidence.input);
  print("expected", evidence.expected);
  print("actual", evidence.actual);
  print("exchange (< interactor, > solution)", evidence.transcript);
  print("debug output (not judged)", evidence.printed);
  if (evidence.errors) {
    // Whole lines, since the point of an error message is often at its end.
    console.add("  ").line("standard error", Tone::kBold);
    if (evidence.errors->first_line > 1) console.line("    ...", Tone::kDim);
    for (const std::string& line : evidence.errors->lines) {
      console.paragraph("    ", base::replace_all(line, "\t", "  "));
    }
  }
  for (const std::string& hint : evidence.hints) console.paragraph("hint: ", hint, Tone::kWarning);
}

}  // namespace judge::report
