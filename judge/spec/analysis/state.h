// What is known at one moment of a walk over a spec.
#pragma once

#include <string>
#include <vector>

#include "judge/spec/analysis/model.h"
#include "judge/spec/analysis/primes.h"

namespace judge::spec {

// The latest value of one field.
struct Value {
  Range range;     // If the bounds name an index, it holds those of every element.
  Int number = 0;  // A scalar, a lone word's length, or the element that a rule is tried on.
  Int rows = 1;    // A lone word is one row of one column.
  Int columns = 1;
  std::vector<Int> numbers;  // For words, their lengths.
  std::vector<std::string> words;
  // For a TreeNode, by element. The root of any run of elements is the first that is least deep.
  std::vector<Int> depths;

  [[nodiscard]] Wide count() const { return Wide{rows} * columns; }
};

struct Progress {
  Int row = 0;
  Int rows = 1;
};

struct State {
  explicit State(const Model& its_model)
      : model(its_model),
        values(model.fields.size()),
        totals(model.totals.size()),
        progress(model.block_count()) {}

  [[nodiscard]] bool has_room(Wide more) const { return spent + more <= room; }
  // Makes the walk end as too large.
  void overflow() { room = -1; }

  const Model& model;
  std::vector<Value> values;       // By field.
  std::vector<Wide> totals;        // So far.
  std::vector<Progress> progress;  // By block.
  Int spent = 0;                   // Numbers, characters and lines.
  Int room = kMaxValues;
  mutable PrimeTest is_prime;
};

}  // namespace judge::spec
