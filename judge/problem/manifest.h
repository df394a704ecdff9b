// Reads the keys of problem.json.
#pragma once

#include <filesystem>

#include "judge/base/json.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// Everything but the groups. The problem must already have its folder, spec and case files.
// Returns the folder of solutions if the manifest names one.
[[nodiscard]] std::optional<std::filesystem::path> read_manifest(const base::Setting& manifest,
                                                                 Problem& problem);

// The value of "groups". The problem's cases must be in their final order.
void read_groups(const base::Setting& groups, Problem& problem);

// Whether one of those groups would hold a case of this name.
[[nodiscard]] bool takes_case(const Group& group, const std::string& name);

// The value of "promises". The problem must have its groups and solutions.
void read_promises(const base::Setting& promises, Problem& problem);

// The value of "recipes".
void read_recipes(const base::Setting& recipes, Problem& problem);

// A recipe as "recipes" holds it, whose one case is `name`. It has no spec of its own.
[[nodiscard]] base::Json recipe_to_json(const std::string& name, const SpecRecipe& recipe);

// The value of a "where", as one text.
[[nodiscard]] std::string rules_in(const base::Setting& where);
// `spec` with those rules. Without a spec, that is the mistake.
[[nodiscard]] spec::Spec narrowed(const std::optional<spec::Spec>& spec,
                                  const base::Setting& where);

[[nodiscard]] ProgramFile program_named(const base::Setting& setting, const Problem& problem);

}  // namespace judge::problem
