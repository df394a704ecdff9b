// Counts and lists every valid input.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "judge/spec/spec.h"

namespace judge::spec {

struct InputCount {
  enum class Kind : std::uint8_t { kExact, kEstimate, kAtLeast };

  long double value = 0;  // Infinite if it is beyond even this type.
  Kind kind = Kind::kExact;

  // "970,299", "about 1,200,000", "about 3.1e45" or "more than 1e4900".
  [[nodiscard]] std::string text() const;
};

// The number of distinct valid texts. Takes a fraction of a second, however large the answer.
[[nodiscard]] InputCount count_inputs(const Spec& spec);

// Yields each valid text once: small sizes first, and values nearest to zero first.
// For one thread at a time.
class Enumerator {
 public:
  explicit Enumerator(const Spec& spec);
  ~Enumerator();

  // Replaces `input` with the next text, or returns false after the last.
  [[nodiscard]] bool next(std::string& input);

 private:
  class Position;
  std::unique_ptr<Position> position_;
};

}  // namespace judge::spec
