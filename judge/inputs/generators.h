// Runs a problem's generator programs.
#pragma once

#include <map>
#include <string>

#include "judge/toolchain/problem_programs.h"
#include "judge/toolchain/runner.h"

namespace judge::inputs {

// Holds one worker's sandboxes. Methods throw JudgeError if the generator fails.
class Generators {
 public:
  explicit Generators(const toolchain::ProblemPrograms& programs) : programs_(programs) {}

  [[nodiscard]] base::Bytes run(const problem::GeneratorRecipe& recipe);
  [[nodiscard]] std::string run(const problem::ProgramFile& generator, std::uint64_t seed) {
    return run({generator, {std::to_string(seed)}}).str();
  }

 private:
  const toolchain::ProblemPrograms& programs_;
  std::map<std::filesystem::path, toolchain::Runner> runners_;
};

}  // namespace judge::inputs
