// Changes a sketch one step at a time, and keeps only the steps that every sample agrees with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "judge/statement/page.h"
#include "judge/statement/sketch.h"

namespace judge::statement {

class Trial {
 public:
  Trial(Sketch sketch, const std::vector<Sample>& samples)
      : sketch_(std::move(sketch)), samples_(samples) {}

  // A change moves the fields, so references to them do not outlast one.
  [[nodiscard]] const Sketch& sketch() const { return sketch_; }
  [[nodiscard]] const Field& field(std::size_t index) const { return sketch_.fields[index]; }

  // True if the changed sketch is a spec that accepts the samples and can make inputs.
  bool attempt(const std::function<void(Sketch&)>& change);
  bool attempt(std::size_t index, const std::function<void(Field&)>& change);

  // Where a rule is tried first. The wider places follow.
  enum class Scope : std::uint8_t { kLine, kRows, kTests };
  bool add_rule(const std::string& rule, std::size_t line, Scope scope = Scope::kLine);

 private:
  Sketch sketch_;
  const std::vector<Sample>& samples_;
  std::size_t work_ = 0;
};

}  // namespace judge::statement
