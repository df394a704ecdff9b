// Reads the "groups" key of problem.json.
#include <fnmatch.h>

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/problem/manifest.h"

namespace judge::problem {
namespace {

// A pattern names a case, or a folder of cases.
std::vector<Group::Member> cases_matching(const base::Setting& setting,
                                          const std::vector<std::string>& patterns,
                                          const std::vector<Case>& cases) {
  std::set<std::size_t> matched;
  for (const std::string& pattern : patterns) {
    const std::string stem = pattern.substr(0, pattern.find_last_not_of('/') + 1);
    bool matches_any = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (::fnmatch(stem.c_str(), cases[i].name.c_str(), FNM_LEADING_DIR | FNM_CASEFOLD) != 0) {
        continue;
      }
      matches_any = true;
      matched.insert(i);
    }
    if (!matches_any) {
      setting.fail(fmt::format("has no case that matches '{}'; cases have names like '{}'", pattern,
                               cases.empty() ? "secret/1" : cases.back().name));
    }
  }
  if (matched.empty()) setting.fail("must name at least one case");
  std::vector<Group::Member> members;
  members.reserve(matched.size());
  for (const std::size_t index : matched) members.push_back({.index = index});
  return members;
}

Aggregation read_scoring(const base::Setting& group) {
  const auto scoring = group.find("scoring");
  const std::string name = scoring ? base::to_lower(scoring->text()) : "all";
  if (scoring && name != "all" && name != "sum") scoring->fail(R"(must be "all" or "sum")");
  return name == "all" ? Aggregation::kAllOrNothing : Aggregation::kShare;
}

// `names` are those of the groups so far, in order.
std::vector<std::size_t> read_dependencies(const base::Setting& depends,
                                           const std::vector<std::string>& names) {
  std::vector<std::size_t> indexes;
  for (const std::string& name : depends.texts()) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
      depends.fail(fmt::format("names '{}', which is not an earlier group{}", name,
                               base::did_you_mean(name, names)));
    }
    indexes.push_back(1 + static_cast<std::size_t>(found - names.begin()));
  }
  return indexes;
}

}  // namespace

void read_groups(const base::Setting& groups, Problem& problem) {
  if (groups.items().empty()) return;
  problem.groups.emplace_back();
  double total = 0;
  std::vector<std::string> names;
  std::vector<bool> grouped(problem.cases.size());
  for (const base::Setting& setting : groups.items()) {
    setting.allow_only({"name", "points", "cases", "scoring", "depends"});
    const double points = setting.at("points").number(0, 1e9);
    Group group{
        .name = setting.at("name").text(), .aggregation = read_scoring(setting), .points = points};
    if (std::ranges::find(names, group.name) != names.end()) {
      setting.at("name").fail(fmt::format("repeats '{}'; give each group its own", group.name));
    }
    const auto cases = setting.find("cases");
    group.members =
        cases_matching(cases.value_or(setting),
                       cases ? cases->texts() : std::vector{"secret/" + group.name}, problem.cases);
    if (const auto key = setting.find("depends")) group.depends = read_dependencies(*key, names);
    for (const Group::Member& member : group.members) {
      if (!grouped[member.index]) {
        problem.cases[member.index].points = points / static_cast<double>(group.members.size());
      }
      grouped[member.index] = true;
    }
    total += points;
    names.push_back(group.name);
    problem.add_group(0, std::move(group));
  }
  problem.groups.front().points = total;

  for (std::size_t i = 0; i < problem.cases.size(); ++i) {
    if (grouped[i] || problem.cases[i].sample) continue;
    problem.warnings.push_back(
        fmt::format("the case {} is in no group, so it counts for the verdict but not the score",
                    problem.cases[i].name));
  }
}

}  // namespace judge::problem
