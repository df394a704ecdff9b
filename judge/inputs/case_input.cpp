#include "judge/inputs/case_input.h"

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/inputs/input_maker.h"

namespace judge::inputs {

base::Bytes input_of(const toolchain::ProblemPrograms& programs, const problem::Case& test) {
  const problem::Problem& problem = programs.problem();
  if (const std::optional<base::Bytes> stored = stored_text(test.input)) {
    return every_byte_counts(problem) ? *stored : retyped(*stored).value_or(*stored);
  }
  const toolchain::Cache& cache = programs.machine().cache;
  base::Hasher key;
  if (const auto* recipe = std::get_if<problem::SpecRecipe>(&test.input)) {
    const spec::Spec& spec = recipe->spec ? *recipe->spec : problem.spec.value();
    key.add("spec recipe").add(JUDGE_VERSION).add(spec.text());
    key.add(fmt::format("{} {}", recipe->seed, static_cast<int>(recipe->size)));
    key.add(recipe->look.shape).add(recipe->look.values);
    const bool is_filtered = may_declare_invalid(programs);
    if (is_filtered) key.add(programs.reference().fingerprint);
    return cache.obtain_bytes(key.hex(), [&] {
      return is_filtered
                 ? InputMaker(programs, spec, recipe->size, recipe->look).make(recipe->seed)
                 : base::Bytes(spec::generate(spec, recipe->seed, recipe->size, recipe->look));
    });
  }
  const auto& recipe = std::get<problem::GeneratorRecipe>(test.input);
  key.add("generator recipe").add(programs.tool(recipe.generator, "generator").fingerprint);
  key.add(recipe.output_file);
  for (const std::string& argument : recipe.arguments) key.add(argument);
  return cache.obtain_bytes(key.hex(), [&] { return Generators(programs).run(recipe); });
}

bool every_byte_counts(const problem::Problem& problem) {
  const auto* checker = std::get_if<problem::BuiltinChecker>(&problem.checker);
  return checker != nullptr && checker->layout == problem::Layout::kExact;
}

}  // namespace judge::inputs
