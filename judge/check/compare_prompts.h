// The checker for beginners' programs, which ask "Enter a number: " and say "The sum is 7".
#pragma once

#include <optional>

#include "judge/check/compare.h"

namespace judge::check {

inline constexpr const char* kPromptsHint =
    "the answer is there, among prompts or labels; if those are allowed, pass --checker "
    "ignore-prompts";

// Whether a line is left out never depends on whether it would match, so printing several answers
// passes for none of them. Texts of more than 4 MiB must have the same tokens.
[[nodiscard]] std::optional<Difference> compare_without_prompts(
    const problem::BuiltinChecker& checker, const base::Bytes& answer, const base::Bytes& output);

// For an output that `checker` rejects.
[[nodiscard]] bool differs_only_by_prompts(const problem::BuiltinChecker& checker,
                                           const base::Bytes& answer, const base::Bytes& output);

}  // namespace judge::check
