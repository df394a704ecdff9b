// Puts what ASan, UBSan and the C++ library's assertions report into plain words.
#include <algorithm>
#include <array>
#include <utility>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

using Lines = std::span<const std::string_view>;

// No solution is likely to end with this code, as many do with the sanitizers' usual 1.
constexpr int kFindingExitCode = 179;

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
    {"error: signed integer overflow: % cannot be represented in type '%'", kSignedOverflow,
     "signed overflow: $1 does not fit in $2"},
    {"error: % cannot be represented in type '%'", kSignedOverflow,
     "signed overflow: $1 does not fit in $2"},
    {"error: division by zero", "division-by-zero", "division by zero"},
    {"runtime error: null pointer passed as", "null-pointer",
     "null pointer: it is passed to a function that takes none"},
    {"runtime error: %null pointer", "null-pointer", "null pointer: it is used as if it were set"},
    {"error: execution reached the end of a value-returning", "missing-return",
     "missing return: this function reached its end without returning a value"},
    {"runtime error: %", "undefined-behaviour", "undefined behaviour: $1"},

    {"AddressSanitizer: stack-overflow", kEndlessRecursion,
     "endless recursion, or one too deep: the calls filled the stack"},
    {"AddressSanitizer: %-buffer-%flow", "index-out-of-range",
     "index out of range: this reaches outside an array"},
    {"AddressSanitizer: container-overflow", "index-out-of-range",
     "index out of range: the vector has no such element"},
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
    {"AddressSanitizer: ABRT", "abort", "abort() was called"},
    {"AddressSanitizer: ILL", "abort", "a trap or an illegal instruction was reached"},
    {"ERROR: AddressSanitizer: % ", "undefined-behaviour", "undefined behaviour: $1"},
});

// What the C and C++ libraries say before they call abort().
constexpr auto kLibrarySymptoms = std::to_array<Symptom>({
    {"what():  %(which is %) >% (which is %)", "index-out-of-range",
     "index out of range: index $2, but the size is $4"},
    {"what():  %::at", "index-out-of-range", "index out of range: at() found no such element"},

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
});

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

std::optional<Failure> cause_among(std::span<const Symptom> symptoms, Lines report) {
  for (const Symptom& symptom : symptoms) {
    if (auto text = words_for(report, symptom.sign, symptom.words)) {
      return Failure{symptom.kind, std::move(*text)};
    }
  }
  return std::nullopt;
}

bool is_frame(std::string_view line) { return line.starts_with("    #"); }

// From the sanitizer's headline to the end of the first stack. Further stacks tell where memory was
// allocated or freed.
Lines report_in(Lines lines) {
  const auto headline = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return match(line, ":%: runtime error: ") || match(line, "==ERROR: AddressSanitizer: ");
  });
  if (headline == lines.rend()) return {};
  const auto first = headline.base() - 1;
  return {first,
          std::find_if_not(std::find_if(first, lines.end(), is_frame), lines.end(), is_frame)};
}

bool calls_abort_itself(Lines report, const Sanitizers::IsUsersFrame& is_users_frame) {
  const auto call = std::adjacent_find(report.begin(), report.end(), [&](auto inner, auto outer) {
    return match(inner, " in %abort ") && is_users_frame(outer);
  });
  return call != report.end();
}

// `before` is all that precedes the report of an abort. Only its last message is the library's.
std::optional<Failure> cause_of_abort(Lines before) {
  while (!before.empty() &&
         (before.back().starts_with("=====") || before.back().ends_with(":DEADLYSIGNAL"))) {
    before = before.first(before.size() - 1);
  }
  if (before.empty()) return std::nullopt;
  if (auto cause = cause_among(kLibrarySymptoms, before.last(1))) return cause;
  const std::optional<std::string> what = words_for(before.last(1), "what():  %", " ($1)");
  const Lines message = before.last(what && before.size() > 1 ? 2 : 1);
  const auto thrown = words_for(message, "after throwing an instance of '%'", "$1");
  if (!thrown) return std::nullopt;
  return Failure{"uncaught-exception", "uncaught exception: " + *thrown + what.value_or("")};
}

void mark_findings(std::vector<std::string>& environment) {
  for (std::string& variable : environment) {
    if (variable.starts_with("ASAN_OPTIONS=") || variable.starts_with("UBSAN_OPTIONS=")) {
      variable += ":exitcode=" + std::to_string(kFindingExitCode);
    }
  }
}

std::optional<Failure> read_report(std::string_view errors, int exit_code,
                                   const Sanitizers::IsUsersFrame& is_users_frame) {
  if (exit_code != kFindingExitCode) return std::nullopt;
  const std::vector<std::string_view> lines = base::split_lines(errors);
  const Lines report = report_in(lines);
  std::optional<Failure> cause = cause_among(kSymptoms, report);
  if (!cause) return std::nullopt;
  if (match(report.front(), ": ABRT ") && !calls_abort_itself(report, is_users_frame)) {
    cause = cause_of_abort({lines.data(), report.data()}).value_or(*cause);
  }
  constexpr std::ptrdiff_t kFramesOfARecursion = 50;
  if (cause->kind == kEndlessRecursion &&
      std::ranges::count_if(report, is_frame) < kFramesOfARecursion) {
    cause =
        Failure{kFullStack, "stack overflow: the local arrays are larger than the memory limit"};
  }
  cause->trace.assign(report.begin(), report.end());
  return cause;
}

bool gave_up(std::string_view errors) {
  constexpr auto kSigns =
      std::to_array<std::string_view>({"ASan cannot proceed", "ReserveShadowMemoryRange failed",
                                       "Sanitizer CHECK failed", "error while loading shared lib"});
  return std::ranges::any_of(
      kSigns, [&](std::string_view sign) { return match(errors, sign).has_value(); });
}

}  // namespace

std::vector<Watch::Survived> read_survived(std::string_view errors) {
  constexpr std::size_t kMostSurvived = 32;
  const std::vector<std::string_view> lines = base::split_lines(errors);
  std::vector<Watch::Survived> found;
  for (auto line = lines.begin(); line != lines.end() && found.size() < kMostSurvived; ++line) {
    const std::size_t place_end = line->find(": runtime error: ");
    if (place_end == std::string_view::npos) continue;
    std::optional<Failure> cause = cause_among(kSymptoms, {line, 1});
    if (!cause || (cause->kind != kSignedOverflow && !match(*line, " out of bounds for type ")))
      continue;
    cause->trace.assign(line, std::find_if_not(line + 1, lines.end(), is_frame));
    found.push_back({std::string(line->substr(0, place_end)), std::move(*cause)});
  }
  return found;
}

Sanitizers gcc_sanitizers() { return {mark_findings, read_report, gave_up, gcc_watch()}; }

}  // namespace judge::dialect
