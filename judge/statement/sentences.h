// Splits a statement into sentences, with every site's formulas in one notation.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/statement/page.h"

namespace judge::statement {

enum class Part : std::uint8_t { kInput, kConstraints, kLegend, kOutput };

struct Sentence {
  Part part = Part::kLegend;
  // As in `1 <= a[i] <= 2*10^5`, `len(s)` and `sum(n)`, whichever way the page had them.
  std::string text;
  std::vector<std::string> quoted;  // What it has in quotes or in a typewriter's font.
};

// In the order of Part, and each only once.
[[nodiscard]] std::vector<Sentence> sentences_of(const Page& page);

}  // namespace judge::statement
