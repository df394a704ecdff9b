// Turns the values of a walk into text: lines of tokens, or one JSON value for each argument.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/spec/walker.h"

namespace judge::spec {

void append_element(std::string& text, const Field& field, const Value& value, std::size_t index);
void append_line(std::string& text, const Form& form, const State& state);
// "n", "a[3]" or "grid[0][2]". Indices count from 0.
[[nodiscard]] std::string element_name(const Field& field, const Value& value, std::size_t index);

class Writer : public Sink {
 public:
  explicit Writer(const State& state);

  void clear();
  // Replaces `text` with all that was written.
  void finish(std::string& text);

  void line(const Part& line, std::size_t form) override;
  void end_repeat(const Block& body, Int rows) override;

 private:
  void append_arguments(const Form& form);

  const State& state_;
  const Syntax& syntax_;
  std::string text_;
  std::vector<std::string> arguments_;
};

}  // namespace judge::spec
