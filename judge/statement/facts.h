// The constraints that one sentence states, before anything is known of the input's shape.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/statement/sentences.h"

namespace judge::statement {

// Holds any 64-bit integer exactly.
using Number = long double;

struct Relation {
  enum class Kind : std::uint8_t {
    kWritten,
    kImplied,  // By a chain: `1 <= r` in `1 <= l <= r`.
    kWorded,   // "at most 100", which may be said of a word and mean its length.
    // These count only where no other bound is given.
    kAside,  // Said in the legend, which mostly bounds other things than the input.
    kWeak,   // "positive"
  };

  // Expressions. Where words left the subject unnamed, its name is `_`.
  std::string left;
  std::string sign;  // One of < <= == !=
  std::string right;
  Kind kind = Kind::kWritten;
};

struct Facts {
  Sentence sentence;
  std::vector<Relation> relations;
  std::string rest;      // The sentence without them.
  bool is_used = false;  // Something else that it says is in the draft.
};

// `names` are those of a function's parameters. Any single letter may be a name too.
[[nodiscard]] std::vector<Facts> facts_of(const std::vector<Sentence>& sentences,
                                          std::set<std::string> names);

// A pattern for the values that these facts speak of. Its groups are the name and the subscripts.
[[nodiscard]] std::string variable_pattern(const std::vector<Facts>& facts,
                                           std::set<std::string> names = {});

// Of an expression that has no names, such as `2*10^5-1`.
[[nodiscard]] std::optional<Number> constant_value(std::string_view expression);

}  // namespace judge::statement
