#include "judge/inputs/generators.h"

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::inputs {

base::Bytes Generators::run(const problem::GeneratorRecipe& recipe) {
  const toolchain::Program& program = programs_.tool(recipe.generator, "generator");
  toolchain::Runner& runner = runners_
                                  .try_emplace(recipe.generator.path, programs_.machine().level,
                                               program, toolchain::tool_limits())
                                  .first->second;
  const toolchain::Execution run = runner.run({}, recipe.arguments);
  const std::optional<base::Bytes> input =
      recipe.output_file.empty() ? run.output : runner.sandbox().get(recipe.output_file);
  if (run.outcome.succeeded() && input) return *input;
  throw base::JudgeError(
      fmt::format("the generator {} failed, given '{}': {}", recipe.generator.path.native(),
                  base::join(recipe.arguments, " "),
                  run.outcome.succeeded() ? "it did not write " + recipe.output_file
                                          : toolchain::describe_failure(run.outcome, run.errors)));
}

}  // namespace judge::inputs
