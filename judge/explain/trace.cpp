#include "judge/explain/trace.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "judge/base/text.h"
#include "judge/explain/frames.h"

namespace judge::explain {
namespace {

enum class Exception : std::uint8_t {
  kAfterMarker,
  kAfterThreadName,
  kQuoted,
  kWholeLine,
  kNextUnindentedLine
};

// A trace starts at an unindented line that holds `marker`.
struct TraceFormat {
  std::string_view dialect;
  std::string_view marker;
  Exception exception = Exception::kAfterMarker;
  bool outermost_first = false;
};

// A dialect's first row that fits counts. Kotlin has Java's.
constexpr auto kTraceFormats = std::to_array<TraceFormat>({
    {"python", "Traceback (most recent call last):", Exception::kNextUnindentedLine, true},
    {"java", "Caused by: "},
    {"java", "Exception in thread \"", Exception::kAfterThreadName},
    {"javascript", "Error: ", Exception::kWholeLine},
    {"javascript", "Error [", Exception::kWholeLine},
    {"csharp", "FATAL UNHANDLED EXCEPTION: "},
    {"csharp", "Unhandled exception: "},
    {"csharp", "Unhandled exception. "},
    {"csharp", "Stack overflow", Exception::kWholeLine},
    {"go", "panic: runtime error: "},
    {"go", "panic: "},
    {"go", "fatal error: "},
    {"rust", " panicked at '", Exception::kQuoted},  // Before 1.73, as in Debian 12.
    {"rust", " panicked at ", Exception::kNextUnindentedLine},
    {"rust", "fatal runtime error: "},
});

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

std::string_view exception_in(std::span<const std::string_view> trace, const TraceFormat& format) {
  const std::string_view first = trace.front();
  if (format.exception == Exception::kWholeLine) return first;
  const std::string_view rest = first.substr(first.find(format.marker) + format.marker.size());
  if (format.exception == Exception::kAfterMarker) return rest;
  if (format.exception == Exception::kQuoted) return rest.substr(0, rest.rfind("', "));
  if (format.exception == Exception::kAfterThreadName) {
    return first.substr(first.find("\" ", format.marker.size()) + 1);
  }
  const auto next = std::find_if(trace.begin() + 1, trace.end(), is_unindented);
  return next != trace.end() ? *next : first;
}

// "java.lang.ArithmeticException: / by zero" without its package.
std::string_view without_package(std::string_view exception) {
  const std::size_t dot = exception.substr(0, exception.find_first_of(": ")).rfind('.');
  return dot == std::string_view::npos ? exception : exception.substr(dot + 1);
}

// Of a program that ended well, only what follows a thread's death: the rest it printed itself.
std::span<const std::string_view> from_dead_thread(std::span<const std::string_view> lines) {
  return {std::find_if(lines.begin(), lines.end(),
                       [](std::string_view line) {
                         return line.find("Exception in thread ") != std::string_view::npos ||
                                (line.starts_with("thread '") &&
                                 line.find(" panicked at ") != std::string_view::npos);
                       }),
          lines.end()};
}

const TraceFormat* format_started_by(std::string_view line, std::string_view dialect) {
  if (!is_unindented(line)) return nullptr;
  const auto* found = std::ranges::find_if(kTraceFormats, [&](const TraceFormat& format) {
    return format.dialect == dialect && line.find(format.marker) != std::string_view::npos;
  });
  return found != kTraceFormats.end() ? found : nullptr;
}

}  // namespace

std::optional<grade::Explanation> read_trace(const lang::Program& program, const LastWords& run) {
  const std::vector<std::string_view> all = base::split_lines(run.errors);
  const std::span lines = run.outcome.succeeded() ? from_dead_thread(all) : std::span(all);
  const std::string dialect = program.dialect == "kotlin" ? "java" : program.dialect;
  // The last trace counts, since earlier ones may be of exceptions that were caught.
  for (std::size_t start = lines.size(); start-- > 0;) {
    const TraceFormat* format = format_started_by(lines[start], dialect);
    if (format == nullptr) continue;
    const std::span trace = lines.subspan(start);
    std::vector<Frame> frames = user_frames(program, trace);
    if (format->outermost_first) std::ranges::reverse(frames);
    const std::string_view exception = without_package(base::trim(exception_in(trace, *format)));
    return blame(program, std::move(frames), kind_of(exception), exception);
  }
  return std::nullopt;
}

}  // namespace judge::explain
