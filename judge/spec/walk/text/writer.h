// Turns the values of a walk into text: lines of tokens, or one JSON value for each argument.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "judge/spec/walk/walker.h"

namespace judge::spec {

void append_number(std::string& text, Int number, int decimals);
void append_element(std::string& text, const Field& field, const Value& value, std::size_t index);
// All its elements, with no line break after the last.
void append_field(std::string& text, const Field& field, const Value& value);
void append_line(std::string& text, const Form& form, const State& state);
// "n", "a[3]" or "grid[0][2]". Indices count from 0 unless they are named.
[[nodiscard]] std::string element_name(const State& state, const Field& field, std::size_t index);

// A longer text ends the walk as too large.
inline constexpr std::size_t kMaxTextBytes = std::size_t{256} << 20;

class Writer : public Sink {
 public:
  virtual void clear() = 0;
  // Replaces `text` with all that was written.
  virtual void finish(std::string& text) = 0;
};

// Writes lines of tokens, or JSON values if the spec has a `call`.
[[nodiscard]] std::unique_ptr<Writer> writer_for(State& state);
[[nodiscard]] std::unique_ptr<Writer> call_writer_for(State& state, const Call& call);

}  // namespace judge::spec
