#include "judge/explain/sanitizer_report.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "judge/base/text.h"
#include "judge/explain/frames.h"

namespace judge::explain {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::string_view kFullStack = "stack-overflow";

// In `sign`, % stands for any text; `words` has those texts as $1, $2 and so on.
struct Symptom {
  std::string_view sign;
  std::string_view kind;
  std::string_view words;
};

// The first row that fits counts.
constexpr auto kSymptoms = std::to_array<Symptom>({
    {"error: index % out of bounds for type '%[*]", "index-out-of-range",
     "index out of range: index $1 is outside the array"},
    {"error: index % out of bounds for type '%[%]", "index-out-of-range",
     "index out of range: index $1 in an array of $3"},
    {"error: % with insufficient space for an object", "index-out-of-range",
     "index out of range: this reaches outside an array"},
    {"error: pointer index expression", "index-out-of-range",
     "index out of range: the index is negative or huge"},
    {"error: signed integer overflow: % cannot be represented in type '%'", "signed-overflow",
     "signed overflow: $1 does not fit in $2"},
    {"error: % cannot be represented in type '%'", "signed-overflow",
     "signed overflow: $1 does not fit in $2"},
    {"error: division by zero", "division-by-zero", "division by zero"},
    {"runtime error: null pointer passed as", "null-pointer",
     "null pointer: it is passed to a function that takes none"},
    {"runtime error: %null pointer", "null-pointer", "null pointer: it is used as if it were set"},
    {"error: execution reached the end of a value-returning", "missing-return",
     "missing return: this function reached its end without returning a value"},
    {"runtime error: %", "undefined-behaviour", "undefined behaviour: $1"},

    {"Assertion '!%empty()' failed", "empty-container",
     "empty container: an element is read or removed, but there is none"},
    {"std::vector<%::operator[]%Assertion '", "index-out-of-range",
     "index out of range: the vector has no such element"},
    {"basic_string%::operator[]%Assertion '", "index-out-of-range",
     "index out of range: the string has no such character"},
    {"::operator[]%Assertion '", "index-out-of-range",
     "index out of range: the container has no such element"},
    {"Assertion '%' failed", "undefined-behaviour",
     "undefined behaviour: the standard library requires $1"},
    {"Assertion `%' failed", "failed-assert", "failed assert: $1"},

    {"what():  %(which is %) >% (which is %)", "index-out-of-range",
     "index out of range: index $2, but the size is $4"},
    {"what():  %::at", "index-out-of-range", "index out of range: at() found no such element"},

    {"AddressSanitizer: stack-overflow", kEndlessRecursion,
     "endless recursion, or one too deep: the calls filled the stack"},
    {"AddressSanitizer: %-buffer-%flow", "index-out-of-range",
     "index out of range: this reaches outside an array"},
    {"AddressSanitizer: heap-use-after-free", "use-after-free",
     "use after free: this memory was freed, or its container has grown and moved"},
    {"AddressSanitizer: stack-use-after-", "use-after-free",
     "use after free: this refers to a local variable that is gone"},
    {"AddressSanitizer: attempting double-free", "use-after-free",
     "use after free: this memory is freed twice"},
    {"AddressSanitizer: requested allocation size", "out-of-memory",
     "out of memory: the size asked for is negative or huge"},
    {"AddressSanitizer: %out of memory", "out-of-memory",
     "out of memory: the size asked for is huge"},
    {"address points to the zero page", "null-pointer",
     "null pointer: it is used as if it were set"},
    {"AddressSanitizer: SEGV", "bad-pointer",
     "bad address: an index far out of range, or a pointer to nothing"},
});

// These come after uncaught exceptions, which also end in abort().
constexpr auto kLastResorts = std::to_array<Symptom>({
    {"AddressSanitizer: ABRT", "abort", "abort() was called"},
    {"AddressSanitizer: ILL", "abort", "a trap or an illegal instruction was reached"},
    {"ERROR: AddressSanitizer: % ", "undefined-behaviour", "undefined behaviour: $1"},
});

// The texts that the %s of `sign` stand for, if `line` holds it.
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

std::optional<std::string> words_for(Lines report, std::string_view sign, std::string_view words) {
  for (const std::string_view line : report) {
    const auto gaps = match(line, sign);
    if (!gaps) continue;
    std::string text(words);
    for (std::size_t index = 0; index < gaps->size(); ++index) {
      text = base::replace_all(text, "$" + std::to_string(index + 1), (*gaps)[index]);
    }
    return text;
  }
  return std::nullopt;
}

struct Cause {
  std::string_view kind;
  std::string text;
};

std::optional<Cause> cause_among(std::span<const Symptom> symptoms, Lines report) {
  for (const Symptom& symptom : symptoms) {
    if (auto text = words_for(report, symptom.sign, symptom.words)) {
      return Cause{symptom.kind, std::move(*text)};
    }
  }
  return std::nullopt;
}

std::optional<Cause> cause_in(Lines report) {
  if (auto cause = cause_among(kSymptoms, report)) return cause;
  if (const auto thrown = words_for(report, "after throwing an instance of '%'", "$1")) {
    return Cause{"uncaught-exception", "uncaught exception: " + *thrown +
                                           words_for(report, "what():  %", " ($1)").value_or("")};
  }
  return cause_among(kLastResorts, report);
}

bool is_frame(std::string_view line) { return line.starts_with("    #"); }

// The sanitizer's headline, with what the library said before it aborted, up to the first stack.
// Further stacks tell where memory was allocated or freed.
Lines report_in(Lines lines) {
  const auto headline = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return match(line, ":%: runtime error: ") || match(line, "==ERROR: AddressSanitizer: ");
  });
  if (headline == lines.rend()) return {};
  auto first = headline.base() - 1;
  const auto last =
      std::find_if_not(std::find_if(first, lines.end(), is_frame), lines.end(), is_frame);
  constexpr std::ptrdiff_t kLinesOfAnAbort = 4;
  if (match(*first, ": ABRT ")) first -= std::min(first - lines.begin(), kLinesOfAnAbort);
  return {first, last};
}

}  // namespace

std::optional<grade::Explanation> read_sanitizer_report(const lang::Program& program,
                                                        std::string_view errors) {
  const std::vector<std::string_view> lines = base::split_lines(errors);
  const Lines report = report_in(lines);
  std::optional<Cause> cause = cause_in(report);
  if (!cause) return std::nullopt;
  constexpr std::ptrdiff_t kFramesOfARecursion = 50;
  if (cause->kind == kEndlessRecursion &&
      std::ranges::count_if(report, is_frame) < kFramesOfARecursion) {
    cause = {kFullStack, "stack overflow: the local arrays are larger than the memory limit"};
  }
  // What comes before the headline may be the solution's own debug prints.
  const auto headline = std::ranges::find_if(
      report, [](std::string_view line) { return match(line, "==ERROR: ").has_value(); });
  const Lines stack = headline == report.end() ? report : Lines(headline, report.end());
  return blame(program, user_frames(program, stack), cause->kind, cause->text);
}

bool is_about_the_stack(const grade::Explanation& explanation) {
  return explanation.kind == kEndlessRecursion || explanation.kind == kFullStack;
}

bool sanitizer_failed(std::string_view errors) {
  constexpr auto kSigns =
      std::to_array<std::string_view>({"ASan cannot proceed", "ReserveShadowMemoryRange failed",
                                       "Sanitizer CHECK failed", "error while loading shared lib"});
  return std::ranges::any_of(
      kSigns, [&](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

}  // namespace judge::explain
