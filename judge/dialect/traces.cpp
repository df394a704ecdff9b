#include "judge/dialect/traces.h"

#include <algorithm>
#include <array>

#include "judge/base/text.h"

namespace judge::dialect {
namespace {

struct KindSign {
  std::string_view sign;  // In lower case.
  std::string_view kind;
};

constexpr auto kKindSigns = std::to_array<KindSign>({
    {"recursionerror", kEndlessRecursion},
    {"stackoverflow", kEndlessRecursion},
    {"stack overflow", kEndlessRecursion},
    {"call stack size", kEndlessRecursion},
    {"pop from empty", "empty-container"},
    {"pop from an empty", "empty-container"},
    {"emptystack", "empty-container"},
    {"indexerror", "index-out-of-range"},
    {"indexoutof", "index-out-of-range"},
    {"argumentoutofrange", "index-out-of-range"},
    {"out of bounds", "index-out-of-range"},
    {"index out of range", "index-out-of-range"},
    {"bounds out of range", "index-out-of-range"},
    {"out of range for slice", "index-out-of-range"},
    {"zerodivision", "division-by-zero"},
    {"by zero", "division-by-zero"},
    {"divisor of zero", "division-by-zero"},
    {"nullpointer", "null-pointer"},
    {"nullreference", "null-pointer"},
    {"nil pointer", "null-pointer"},
    {"'nonetype' object", "null-pointer"},
    {"properties of undefined", "null-pointer"},
    {"properties of null", "null-pointer"},
    {"on a `none` value", "null-pointer"},
    {"assertion", "failed-assert"},
    {"memoryerror", "out-of-memory"},
    {"outofmemory", "out-of-memory"},
    {"out of memory", "out-of-memory"},
});

std::string_view kind_of(std::string_view exception) {
  const std::string lower = base::to_lower(exception);
  const auto* found = std::ranges::find_if(
      kKindSigns, [&](const KindSign& row) { return lower.find(row.sign) != std::string::npos; });
  return found != kKindSigns.end() ? found->kind : "uncaught-exception";
}

bool is_unindented(std::string_view line) { return !line.empty() && !base::is_space(line.front()); }

// "java.lang.ArithmeticException: / by zero" without its package.
std::string_view without_package(std::string_view exception) {
  const std::size_t dot = exception.substr(0, exception.find_first_of(": ")).rfind('.');
  return dot == std::string_view::npos ? exception : exception.substr(dot + 1);
}

}  // namespace

std::optional<std::vector<std::string_view>> match(std::string_view line, std::string_view sign) {
  std::vector<std::string_view> gaps;
  for (const std::string_view piece : base::split(sign, '%')) {
    const std::size_t found = piece.empty() ? line.size() : line.find(piece);
    if (found == std::string_view::npos) return std::nullopt;
    gaps.push_back(line.substr(0, found));
    line.remove_prefix(found + piece.size());
  }
  gaps.erase(gaps.begin());
  return gaps;
}

std::optional<Failure> read_trace(const Traces& traces, std::string_view errors, bool ended_well) {
  std::vector<std::string_view> lines = base::split_lines(errors);
  if (ended_well) {  // What precedes a thread's death, it printed itself.
    lines.erase(lines.begin(), std::ranges::find_if(lines, [&](std::string_view line) {
                  return !traces.dead_thread.empty() && match(line, traces.dead_thread);
                }));
  }
  // The last trace counts, since earlier ones may be of exceptions that were caught.
  for (auto start = lines.end(); start != lines.begin();) {
    if (!is_unindented(*--start)) continue;
    for (const Traces::Format& format : traces.formats) {
      const auto gaps = match(*start, format.sign);
      if (!gaps) continue;
      std::string_view exception = gaps->empty() ? *start : gaps->back();
      const auto next = std::find_if(start + 1, lines.end(), is_unindented);
      if (format.exception_follows && next != lines.end()) exception = *next;
      exception = without_package(base::trim(exception));
      Failure failure{kind_of(exception), std::string(exception), {start, lines.end()}};
      if (traces.outermost_first) std::ranges::reverse(failure.trace);
      return failure;
    }
  }
  return std::nullopt;
}

}  // namespace judge::dialect
