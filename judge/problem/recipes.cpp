// Reads and writes the "recipes" key of problem.json.
#include <cmath>
#include <limits>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/problem/manifest.h"

namespace judge::problem {
namespace {

constexpr std::int64_t kMostRecipeCases = 100'000;

// In the order of spec::Size.
std::vector<std::string> size_names() { return {"min", "small", "any", "max"}; }

void refuse_keys(const base::Setting& recipe, std::initializer_list<const char*> keys,
                 std::string_view reason) {
  for (const char* name : keys) {
    if (const auto key = recipe.find(name))
      key->fail(fmt::format("has no effect {}; remove it", reason));
  }
}

SpecRecipe read_spec_recipe(const base::Setting& recipe, const Problem& problem) {
  refuse_keys(recipe, {"arguments"}, "without a \"generator\"");
  SpecRecipe read;
  if (const auto key = recipe.find("spec")) {
    try {
      read.spec = spec::Spec::parse(key->text(), "");
    } catch (const base::UserError& error) {
      key->fail(fmt::format("is not a valid spec: {}", error.what()));
    }
  }
  if (const auto key = recipe.find("where"))
    read.spec = narrowed(read.spec ? read.spec : problem.spec, *key);
  if (const auto key = recipe.find("shape")) {
    const auto names = spec::shape_names(read.spec ? *read.spec : problem.spec.value());
    read.look.shape = names[key->one_of(names)];
    if (spec::sets_values(read.look.shape)) refuse_keys(recipe, {"values"}, "with this shape");
  }
  if (const auto key = recipe.find("values"))
    read.look.values = spec::value_names()[key->one_of(spec::value_names())];
  if (!read.look.empty()) read.size = spec::Size::kMax;
  if (const auto key = recipe.find("size"))
    read.size = static_cast<spec::Size>(key->one_of(size_names()));
  return read;
}

std::string read_argument(const base::Setting& argument) {
  const base::Json& value = argument.json();
  if (!value.is_number()) return argument.text();
  // JSON takes 2e5 for a real, and a generator could not read "200000.0" as a size.
  if (value.is_number_float() && std::trunc(value.get<double>()) == value.get<double>())
    return fmt::format("{:.0f}", value.get<double>());
  return base::dump_json(value);
}

// The recipe's case for seed 0.
Case read_recipe_source(const base::Setting& recipe, const Problem& problem) {
  const auto generator = recipe.find("generator");
  const auto arguments = recipe.find("arguments");
  const bool has_spec = recipe.find("spec") || (problem.spec && problem.spec->can_generate());
  if (!generator && has_spec && (!arguments || problem.generators.empty()))
    return {.input = read_spec_recipe(recipe, problem)};
  if (!generator && problem.generators.empty())
    recipe.fail("need an io.spec that describes the input, or a \"generator\"");
  refuse_keys(recipe, {"size", "where", "shape", "values"}, "on a generator program");
  GeneratorRecipe read{generator ? program_named(*generator, problem) : problem.generators[0],
                       {""}};
  if (!arguments) return {.input = read};
  for (const base::Setting& argument : arguments->items())
    read.arguments.push_back(read_argument(argument));
  return {.input = read};
}

}  // namespace

void read_recipes(const base::Setting& recipes, Problem& problem) {
  std::set<std::string> names;
  for (const Case& test : problem.cases) names.insert(test.name);
  for (const base::Setting& recipe : recipes.items()) {
    recipe.allow_only({"name", "seed", "count", "size", "spec", "where", "shape", "values",
                       "generator", "arguments"});
    const auto integer = [&](const char* key, std::int64_t lowest, std::int64_t highest) {
      const auto setting = recipe.find(key);
      return static_cast<std::uint64_t>(setting ? setting->integer(lowest, highest) : 1);
    };
    const auto name = recipe.find("name"), size = recipe.find("size");
    std::string stem = name ? name->text() : size ? size->text() : "random";
    if (stem.find('/') == std::string::npos) stem.insert(0, "secret/");
    const std::uint64_t first_seed = integer("seed", 0, std::numeric_limits<std::int64_t>::max());
    const std::uint64_t end_seed = first_seed + integer("count", 1, kMostRecipeCases);
    Case test = read_recipe_source(recipe, problem);
    test.sample = stem.starts_with("sample/");
    for (std::uint64_t seed = first_seed; seed < end_seed; ++seed) {
      test.name = fmt::format("{}-{}", stem, seed);
      if (!names.insert(test.name).second) {
        recipe.fail(fmt::format(
            R"(make the case '{}', which already exists; give this one another "name" or "seed")",
            test.name));
      }
      if (names.size() > kMostRecipeCases) {
        recipe.fail(fmt::format("make more than {} cases; lower a \"count\"", kMostRecipeCases));
      }
      if (auto* from_spec = std::get_if<SpecRecipe>(&test.input)) from_spec->seed = seed;
      if (auto* from_program = std::get_if<GeneratorRecipe>(&test.input))
        from_program->arguments[0] = std::to_string(seed);
      problem.cases.push_back(test);
    }
  }
}

base::Json recipe_to_json(const std::string& name, const SpecRecipe& recipe) {
  base::Json json = {{"name", name.substr(0, name.rfind('-'))}};
  if (recipe.seed != 1) json["seed"] = recipe.seed;
  if (recipe.look.empty() || recipe.size != spec::Size::kMax)
    json["size"] = size_names()[static_cast<std::size_t>(recipe.size)];
  if (!recipe.look.shape.empty()) json["shape"] = recipe.look.shape;
  if (!recipe.look.values.empty()) json["values"] = recipe.look.values;
  return json;
}

}  // namespace judge::problem
