// Reads the "groups" and "promises" keys of problem.json.
#include <fnmatch.h>

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/problem/manifest.h"
#include "judge/problem/subtasks.h"

namespace judge::problem {
namespace {

// A pattern names a case, or a folder of cases.
bool matches_case(const std::string& pattern, const std::string& name) {
  const std::string stem = pattern.substr(0, pattern.find_last_not_of('/') + 1);
  return ::fnmatch(stem.c_str(), name.c_str(), FNM_LEADING_DIR | FNM_CASEFOLD) == 0;
}

void read_members(const base::Setting& setting, const std::vector<Case>& cases, Group& group) {
  const auto key = setting.find("cases");
  group.patterns = key ? key->texts() : std::vector{"secret/" + group.name};
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (takes_case(group, cases[index].name)) group.members.push_back({.index = index});
  }
  if (group.spec && !key) return;  // It may still be waiting for its cases.
  for (const std::string& pattern : group.patterns) {
    const auto matches = [&](const Case& test) { return matches_case(pattern, test.name); };
    if (std::ranges::any_of(cases, matches)) continue;
    key.value_or(setting).fail(
        fmt::format("has no case that matches '{}'; cases have names like '{}'", pattern,
                    cases.empty() ? "secret/1" : cases.back().name));
  }
  if (group.members.empty()) key.value_or(setting).fail("must name at least one case");
}

// Where some groups are narrowed, the last is the whole problem unless it says otherwise.
void read_where(const base::Setting& setting, bool may_be_whole, const Problem& problem,
                Group& group) {
  if (const auto where = setting.find("where")) {
    group.spec = narrowed(problem.spec, *where);
    group.where = rules_in(*where);
  } else if (may_be_whole && !all_subtasks(problem).empty()) {
    group.spec = problem.spec;
  }
  const std::string& name = group.name;
  if (group.spec && (name.empty() || name[0] == '.' || name.find_first_of("/+") != name.npos))
    setting.at("name").fail("names a folder of cases, so leave out any '/', '+' or first '.'");
}

void narrow_recipes(const base::Setting& groups, Problem& problem) {
  std::map<std::pair<std::string, Subtasks>, spec::Spec> known;  // A recipe may have many cases.
  for (Case& test : problem.cases) {
    auto* recipe = std::get_if<SpecRecipe>(&test.input);
    if (recipe == nullptr || test.subtasks.empty()) continue;
    const spec::Spec wide = recipe->spec ? *recipe->spec : problem.spec.value();
    const auto [entry, is_new] = known.try_emplace({wide.text(), test.subtasks});
    const base::Setting group = groups.items()[test.subtasks.front() - 1];
    try {
      if (is_new) entry->second = within_subtasks(problem, wide, test.subtasks);
    } catch (const base::UserError& error) {
      group.fail(fmt::format("cannot narrow the recipe of '{}': {}", test.name, error.what()));
    }
    recipe->spec = entry->second;
    const std::string& shape = recipe->look.shape;
    if (!shape.empty() && std::ranges::count(spec::shape_names(entry->second), shape) == 0) {
      group.fail(
          fmt::format("leave no room for the shape of '{}'; move it to a wider group", test.name));
    }
  }
}

Aggregation read_scoring(const base::Setting& group) {
  const auto scoring = group.find("scoring");
  const std::string name = scoring ? base::to_lower(scoring->text()) : "all";
  if (scoring && name != "all" && name != "sum") scoring->fail(R"(must be "all" or "sum")");
  return name == "all" ? Aggregation::kAllOrNothing : Aggregation::kShare;
}

// `names` are those of the groups so far, in order.
std::vector<std::size_t> groups_named(const base::Setting& setting,
                                      const std::vector<std::string>& names,
                                      std::string_view kind) {
  std::vector<std::size_t> indexes;
  for (const std::string& name : setting.texts()) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
      setting.fail(fmt::format("names '{}', which is not {}{}", name, kind,
                               base::did_you_mean(name, names)));
    }
    indexes.push_back(1 + static_cast<std::size_t>(found - names.begin()));
  }
  return indexes;
}

}  // namespace

bool takes_case(const Group& group, const std::string& name) {
  const auto matches = [&](const std::string& pattern) { return matches_case(pattern, name); };
  return std::ranges::any_of(group.patterns, matches) ||
         (group.spec && is_in_folder_of(name, group.name));
}

void read_groups(const base::Setting& groups, Problem& problem) {
  if (groups.items().empty()) return;
  problem.groups.emplace_back();
  double total = 0;
  std::vector<std::string> names;
  std::vector<bool> grouped(problem.cases.size());
  const std::vector<base::Setting> settings = groups.items();
  for (const base::Setting& setting : settings) {
    setting.allow_only({"name", "points", "cases", "scoring", "depends", "where"});
    const double points = setting.at("points").number(0, 1e9);
    Group group{
        .name = setting.at("name").text(), .aggregation = read_scoring(setting), .points = points};
    if (std::ranges::find(names, group.name) != names.end()) {
      setting.at("name").fail(fmt::format("repeats '{}'; give each group its own", group.name));
    }
    read_where(setting, &setting == &settings.back(), problem, group);
    read_members(setting, problem.cases, group);
    if (const auto key = setting.find("depends"))
      group.depends = groups_named(*key, names, "an earlier group");
    for (const Group::Member& member : group.members) {
      if (!grouped[member.index]) {
        problem.cases[member.index].points = points / static_cast<double>(group.members.size());
      }
      grouped[member.index] = true;
      if (group.spec) problem.cases[member.index].subtasks.push_back(problem.groups.size());
    }
    total += points;
    names.push_back(group.name);
    problem.add_group(0, std::move(group));
  }
  problem.groups.front().points = total;
  narrow_recipes(groups, problem);

  for (std::size_t i = 0; i < problem.cases.size(); ++i) {
    if (grouped[i] || problem.cases[i].sample) continue;
    problem.warnings.push_back(
        fmt::format("the case {} is in no group, so it counts for the verdict but not the score",
                    problem.cases[i].name));
  }
}

void read_promises(const base::Setting& promises, Problem& problem) {
  if (problem.groups.empty()) promises.fail("name groups, and this problem has none");
  std::vector<std::string> solutions, groups;
  solutions.reserve(problem.solutions.size());
  for (const FiledSolution& solution : problem.solutions) solutions.push_back(solution.name);
  for (const Group& group : std::span(problem.groups).subspan(1)) groups.push_back(group.name);
  for (const auto& [name, promise] : promises.members()) {
    const auto solution = std::ranges::find(problem.solutions, name, &FiledSolution::name);
    // The solutions may have been left behind on purpose, and then the problem must still open.
    if (solution == problem.solutions.end()) {
      problem.warnings.push_back(
          fmt::format("problem.json has a promise of '{}', which is not a filed solution{}", name,
                      base::did_you_mean(name, solutions)));
      continue;
    }
    const std::vector<std::size_t> passed = groups_named(promise, groups, "a group");
    solution->passes.emplace(passed.begin(), passed.end());
  }
}

}  // namespace judge::problem
