// Walks a spec over a text that someone wrote.
#pragma once

#include <string_view>
#include <vector>

#include "judge/spec/validate.h"
#include "judge/spec/walk/walker.h"

namespace judge::spec {

struct Reading {
  std::string_view text;
  Id root = kInputBlock;
  bool strict = false;
  std::vector<Sink*> sinks;
};

// Reads lines of tokens, or JSON values if the spec has a `call`.
[[nodiscard]] Validation read(State& state, const Reading& reading);

[[nodiscard]] Validation read_tokens(State& state, const Reading& reading);
[[nodiscard]] Validation read_call(State& state, const Reading& reading);

// What both readers share. A reader throws the Fault that stops it.
class Reader : public Source {
 public:
  [[nodiscard]] Validation run();

 protected:
  Reader(State& state, const Reading& reading)
      : state_(state), model_(state.model), reading_(reading) {}

  virtual void start() = 0;
  virtual void finish() {}
  [[nodiscard]] virtual Fault fault_of(const Violation& violation) const = 0;

  void note(std::size_t line, std::string_view blemish);
  // The index of `c` in the field's alphabet.
  [[nodiscard]] Int letter(const Field& field, std::size_t index, char c, std::size_t line) const;

  State& state_;
  const Model& model_;
  const Reading& reading_;

 private:
  void note_encoding();

  Validation result_;
  std::vector<std::string_view> noted_;
};

}  // namespace judge::spec
