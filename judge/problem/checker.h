// The ways a problem can have its outputs judged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/base/units.h"
#include "judge/problem/program_file.h"

namespace judge::problem {

enum class Layout : std::uint8_t {
  kTokens,           // Any whitespace separates tokens.
  kLines,            // The same tokens on the same lines.
  kFilledLines,      // Likewise, but empty lines do not count.
  kSpacing,          // Every run of whitespace is the same too.
  kExact,            // The same bytes.
  kAnyOrder,         // The same lines, or for a function the same elements, in any order.
  kAnyOrderNested,   // And the tokens of each line, or the elements of each row, too.
  kBaekjoon,         // testcase.ac's rule: a line break may stand for a space, or follow one.
  kTrimmedBaekjoon,  // The same, once whitespace at the ends of lines is dropped.
  kWholeLines,       // The same bytes on each line, with either line end; the last one is optional.
  kWithoutPrompts,   // The same tokens, once prompts and labels are left out.
};

struct Tolerance {
  std::optional<double> absolute;
  std::optional<double> relative;  // With both, either is enough.
  bool covers_integers = false;    // Otherwise two integers must be equal.
};

struct BuiltinChecker {
  Layout layout = Layout::kTokens;
  bool ignores_case = false;
  std::optional<Tolerance> tolerance;
};

enum class Protocol : std::uint8_t { kTestlib, kKattis };

struct ProgramChecker {
  ProgramFile program;
  Protocol protocol = Protocol::kTestlib;
  std::vector<std::string> arguments;  // After the protocol's own.
  bool points_are_percent = false;     // A testlib `points` is a share of the case's.
  bool must_score = false;             // Accepting without giving a score is a failure.
  bool trims_lines = false;  // Its output and answer have no whitespace at line ends or the end.
  std::optional<base::Duration> time_limit;  // Where the package promises it one.
  std::optional<std::uint64_t> memory_bytes;
};

using Checker = std::variant<BuiltinChecker, ProgramChecker>;

// What --checker takes: tokens, lines, exact and so on.
[[nodiscard]] const std::vector<std::string>& builtin_checker_names();
[[nodiscard]] std::optional<BuiltinChecker> builtin_checker(std::string_view name);

}  // namespace judge::problem
