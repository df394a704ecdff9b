#include "judge/verify/candidates.h"

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/search/save.h"

namespace judge::verify {

const spec::Spec& spec_of(const problem::Problem& problem, std::optional<std::size_t> subtask) {
  return (subtask ? problem.groups[*subtask].spec : problem.spec).value();
}

std::vector<problem::NewCase> full_size_recipes(const problem::Problem& problem,
                                                std::optional<std::size_t> subtask) {
  const spec::Spec& spec = spec_of(problem, subtask);
  std::vector<problem::NewCase> recipes;
  const auto add = [&](std::string stem, spec::Look look, std::uint64_t seed = 1) {
    recipes.push_back({.stem = std::move(stem),
                       .recipe = problem::SpecRecipe{seed, spec::Size::kMax, spec, std::move(look)},
                       .subtask = subtask});
  };
  add("max", {});
  if (!spec::largest_size(spec)) return recipes;
  const std::vector<std::string> shapes = spec::shape_names(spec);
  const bool has_graph = std::ranges::count(shapes, "path") > 0;
  // The longest distances, and so the largest sums.
  if (has_graph) add("highest-path", {"path", "highest"});
  const std::vector<std::string> orders = spec::shapes(spec);
  for (const std::string& values : spec::value_names()) {
    const bool is_order = values == "sorted" || values == "reversed";
    if (values != "random" && (!is_order || std::ranges::count(orders, values) > 0))
      add(values, {.values = values});
  }
  for (const std::string& shape : shapes) {
    if (shape != spec::kVariedShape) add(shape, {shape}, 2);
  }
  // These seeds share the limits among the most tests, and among some.
  for (std::uint64_t seed = 2; seed <= 3 && spec::tests_at_size(spec, 1) > 1; ++seed)
    add("max", {}, seed);
  return recipes;
}

Candidates::Candidates(const exam::Exam& exam, Report& report)
    : report_(report),
      setup_{.exam = exam,
             .solution = exam.reference(),
             .reference = &exam.reference(),
             .obeys_own_spec = true},
      tester_(setup_) {}

base::Bytes Candidates::set_aside(std::string text) const {
  base::Bytes bytes(std::move(text));
  if (bytes.size() < base::kMiB) return bytes;
  return setup_.exam.machine().cache.obtain_bytes(base::Hasher().add("text").add(bytes).hex(),
                                                  [&] { return bytes; });
}

bool Candidates::make_input(problem::NewCase& test) const {
  const auto& [seed, size, spec, look] = test.recipe.value();
  try {
    test.input = set_aside(spec::generate(spec.value(), seed, size, look));
    return true;
  } catch (const base::UserError&) {
    return false;
  }
}

bool Candidates::answer(problem::NewCase& test) {
  using Kind = search::Trial::Kind;
  const std::string input = test.input.str();
  if (tester_.refusal(input)) return false;
  search::Answer answer = tester_.ask(input, setup_.exam.limits_for(setup_.solution).cpu, {});
  if (answer.text) test.answer = set_aside(std::move(*answer.text));
  if (answer.trial.kind == Kind::kAgreed || answer.trial.kind == Kind::kInvalid)
    return answer.trial.kind == Kind::kAgreed;
  const std::string file = search::keep_input(setup_.exam.machine().cache, input);
  if (answer.trial.failure)
    throw base::JudgeError(fmt::format("on {}, {}", file, answer.trial.failure->message));
  report_.add(Severity::kFlaw, Check::kStrengthen, test.stem,
              fmt::format("the reference passes its limits on the valid input {}, which was not "
                          "added; make it faster, or narrow the spec",
                          file));
  return false;
}

}  // namespace judge::verify
