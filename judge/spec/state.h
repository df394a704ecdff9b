// What is known at one moment of a walk over a spec.
#pragma once

#include <string>
#include <vector>

#include "judge/spec/syntax.h"

namespace judge::spec {

// The latest value of one field.
struct Value {
  Range range;
  Int number = 0;  // If it is a scalar.
  Int rows = 1;    // A lone word is one row of one column.
  Int columns = 1;
  std::vector<Int> numbers;
  std::vector<std::string> words;

  [[nodiscard]] Wide count() const { return Wide{rows} * columns; }
};

struct Progress {
  Int row = 0;
  Int rows = 1;
};

struct State {
  explicit State(const Syntax& its_syntax)
      : syntax(its_syntax),
        values(syntax.fields.size()),
        totals(syntax.totals.size()),
        progress(syntax.blocks.size()) {}

  [[nodiscard]] bool has_room(Wide more) const { return spent + more <= kMaxValues; }

  // For a source about to plan `more` values. If they cannot fit, the walk ends as too large.
  [[nodiscard]] bool reserve(Wide more) {
    if (!has_room(more)) spent = kMaxValues + 1;
    return spent <= kMaxValues;
  }

  const Syntax& syntax;
  std::vector<Value> values;       // By field.
  std::vector<Wide> totals;        // So far.
  std::vector<Progress> progress;  // By block.
  Int spent = 0;                   // Of kMaxValues.
};

}  // namespace judge::spec
