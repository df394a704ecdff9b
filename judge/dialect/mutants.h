// Makes the small mistakes that people make, one at a time, in a right solution's source.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/dialect/tokens.h"

namespace judge::dialect {

// What a mistake depends on in one language. Each string is a list of words.
struct Mistakes {
  // Types and limits, each with a narrower one.
  std::vector<std::pair<std::string_view, std::string_view>> narrower;
  std::string_view never = "false";
  // Where it is set, a statement ends with its line and a condition with a colon.
  std::string_view empty_statement;
  std::string_view range;      // The function whose last argument ends a loop.
  std::string_view essential;  // Nobody forgets a statement with one of these, such as reading.
  std::string_view idle;       // A statement with one of these has no bearing on the answer.
};

struct Mutant {
  std::string_view kind;  // Such as "comparison".
  std::size_t offset = 0;
  std::size_t length = 0;  // Within one line.
  std::string replacement;

  [[nodiscard]] std::string applied_to(std::string source) const {
    return source.replace(offset, length, replacement);
  }
};

// In the source's order. Some will not compile, and some change nothing.
[[nodiscard]] std::vector<Mutant> mutants_of(const Lexis& lexis, const Mistakes& mistakes,
                                             std::string_view source);

}  // namespace judge::dialect
