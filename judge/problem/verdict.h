// The verdicts and their names.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace judge::problem {

enum class Verdict : std::uint8_t {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kRuntimeError,
  kCompileError,
  kJudgeError,
  kSkipped,
};

[[nodiscard]] constexpr bool is_solutions_fault(Verdict verdict) {
  return verdict != Verdict::kAccepted && verdict != Verdict::kJudgeError &&
         verdict != Verdict::kSkipped;
}

[[nodiscard]] std::string_view code_of(Verdict verdict);   // "WA"
[[nodiscard]] std::string_view words_of(Verdict verdict);  // "Wrong answer"
[[nodiscard]] std::optional<Verdict> verdict_from_code(std::string_view code);

}  // namespace judge::problem
