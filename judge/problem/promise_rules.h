// Tables that say what a solution's folder or tag promises. Each format has its own.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string_view>

#include "judge/problem/solutions.h"

namespace judge::problem {

struct PromiseRule {
  std::string_view label;
  std::string_view permitted;  // Words that name verdicts, such as "AC WA".
  std::string_view required;
  bool partial_score = false;
};

// Reads a rule's words, in a format's own terms.
using VerdictReader = std::set<Verdict> (*)(std::string_view words);

// The reader for our own codes.
[[nodiscard]] std::set<Verdict> verdicts_of_codes(std::string_view words);

// Nothing if no rule has this label.
[[nodiscard]] std::optional<Promise> find_promise(std::span<const PromiseRule> rules,
                                                  std::string_view label,
                                                  VerdictReader read = verdicts_of_codes);

}  // namespace judge::problem
