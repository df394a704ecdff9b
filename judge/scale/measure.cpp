#include "judge/scale/measure.h"

#include <utility>

#include "judge/inputs/validation.h"

namespace judge::scale {

Growth measure_growth(const exam::Exam& exam, const spec::Spec& spec,
                      const toolchain::Source& source,
                      const std::function<void(std::string_view)>& progress) {
  spec.require_generable();
  progress("compiling");
  const toolchain::Build build = exam.build_solution(source);
  Growth growth{.problem = exam.problem().id,
                .solution = source.path,
                .language = build.language,
                .largest_size = spec::largest_size(spec)};
  if (!build.program) {
    growth.verdict = problem::Verdict::kCompileError;
    growth.message = build.diagnostics;
    return growth;
  }
  growth.limits = exam.limits_for(*build.program);
  std::optional<exam::Examiner> examiner;
  base::Duration its_limit{};
  const auto run = [&](const check::Test& test, const exec::Limits& limits) {
    if (std::exchange(its_limit, limits.cpu) != limits.cpu) {
      examiner.emplace(exam, *build.program, limits);
    }
    return examiner->judge(test);
  };
  const auto validate = [&](const base::Bytes& input) {
    return inputs::InputValidator(exam).run_validators(input);
  };
  survey_growth({run, validate, progress}, spec, growth);
  return growth;
}

}  // namespace judge::scale
