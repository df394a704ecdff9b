// The groups and points of a Kattis package, in both versions of the format.
#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/kattis.h"

namespace judge::formats {
namespace {

using problem::Acceptance;
using problem::Aggregation;
using problem::Group;

// Returns whether the flags say "ignore_sample".
bool apply_grader_flags(problem::Problem& problem, const KattisFolder& folder, Group& group) {
  const std::optional<Yaml> grading = inherited(folder.settings, "grading");
  if (grading && grading->one_of({"default", "custom"}) == "custom") {
    grading->fail("is 'custom', and a grader program is not supported");
  }
  const std::optional<Yaml> flags = inherited(folder.settings, "grader_flags");
  if (!flags) return false;
  const std::map<std::string, Aggregation> aggregations = {{"sum", Aggregation::kSum},
                                                           {"avg", Aggregation::kAverage},
                                                           {"min", Aggregation::kMin},
                                                           {"max", Aggregation::kMax}};
  bool always = false;
  bool if_any = false;
  bool ignores_sample = false;
  for (const std::string& flag : flags->words()) {
    if (aggregations.contains(flag)) {
      group.aggregation = aggregations.at(flag);
    } else if (flag == "worst_error" || flag == "no_errors" || flag == "first_error" ||
               flag == "always_accept") {
      always = flag == "always_accept";
    } else if (flag == "accept_if_any_accepted") {
      if_any = true;
    } else if (flag == "ignore_sample") {
      ignores_sample = true;
    } else {
      warn(problem, flags->file(), fmt::format("the default grader ignores the flag '{}'", flag));
    }
  }
  group.acceptance = always   ? Acceptance::kAlways
                     : if_any ? Acceptance::kIfAny
                              : Acceptance::kIfAll;
  return ignores_sample;
}

std::optional<double> top_of_range(const Yaml& range) {
  const std::vector<std::string> ends = range.words();
  const std::optional<double> top = ends.size() == 2 ? base::parse_real(ends[1]) : std::nullopt;
  if (ends.size() != 2 || (!top && !ends[1].ends_with("inf"))) {
    range.fail("must be the lowest and the highest score, such as '0 100'");
  }
  return top;
}

// What problem.yaml says goes for every group.
double legacy_score(const KattisPackage& package, const KattisFolder& folder, std::string_view key,
                    double otherwise) {
  std::optional<Yaml> score = package.grading.find(key);
  if (!score) score = inherited(folder.settings, key);
  return score ? score->number(-kLargestScore, kLargestScore) : otherwise;
}

bool stops_at_rejection(const KattisPackage& package, const KattisFolder& folder) {
  if (const auto old = package.grading.find("on_reject")) {
    const std::string policy = old->one_of({"first_error", "worst_error", "grade"});
    if (policy != "worst_error") return policy == "first_error";
  }
  const std::optional<Yaml> on_reject = inherited(folder.settings, "on_reject");
  return !on_reject || on_reject->one_of({"break", "continue"}) == "break";
}

// The score of a solution that passes every case; nothing if a validator decides it.
std::optional<double> full_score(const problem::Problem& problem, const Group& group) {
  std::vector<double> scores;
  for (const Group::Member& member : group.members) {
    const std::optional<double> points =
        member.is_group ? problem.groups[member.index].points : problem.cases[member.index].points;
    if (!points) return std::nullopt;
    scores.push_back(*points);
  }
  if (scores.empty()) return 0;
  if (group.aggregation == Aggregation::kMin) return std::ranges::min(scores);
  if (group.aggregation == Aggregation::kMax) return std::ranges::max(scores);
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return group.aggregation == Aggregation::kSum ? sum : sum / static_cast<double>(scores.size());
}

// Every folder is a group, under the same index.
void read_legacy_groups(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  bool ignores_sample = false;
  for (const KattisFolder& folder : package.folders) {
    Group& group = problem.groups.emplace_back(Group{folder.name, folder.members});
    // The grader hears nothing of a group without cases.
    std::erase_if(group.members, [&](const Group::Member& member) {
      return member.is_group && problem::cases_under(package.folders, member.index).empty();
    });
    const bool is_root = problem.groups.size() == 1;
    const bool flagged = apply_grader_flags(problem, folder, group);
    group.stops_at_rejection = stops_at_rejection(package, folder);
    std::optional<Yaml> range = is_root ? package.grading.find("range") : std::nullopt;
    if (!range) range = folder.settings[0].find("range");
    if (range) group.points = top_of_range(*range);
    if (is_root && flagged) {
      ignores_sample = true;
      group.aggregation = Aggregation::kSum;
      group.stops_at_rejection = false;
      if (group.acceptance == Acceptance::kIfAny) group.acceptance = Acceptance::kIfAll;
    }
    if (ignores_sample && group.name == "sample") {
      group.aggregation = Aggregation::kAllOrNothing;
      group.acceptance = Acceptance::kAlways;
      group.points = 0;
    }
    for (const Group::Member& member : folder.members) {
      if (member.is_group) continue;
      problem::Case& test = problem.cases[member.index];
      test.points = legacy_score(package, folder, "accept_score", 1);
      if (package.validator_scores) test.points.reset();
      test.points_if_rejected = legacy_score(package, folder, "reject_score", 0);
    }
  }
  // Backwards, because a folder comes before those in it.
  for (auto group = problem.groups.rbegin(); group != problem.groups.rend(); ++group) {
    if (!group->points) group->points = full_score(problem, *group);
  }
  // A rejected group's score still reaches its parent, but a rejected submission has none.
  problem.groups.front().void_if_rejected = true;
  // In the drafts of 2025-09, accept_score is only for a validator that gives no score.
  problem.scores_may_exceed_points = !package.legacy && package.output_validator;
}

// Where the grader forgives some failures, whatever it accepts gets the full score.
void read_pass_fail_graders(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  const auto forgives = [&](const KattisFolder& folder) {
    Group group;
    return apply_grader_flags(problem, folder, group) || group.acceptance != Acceptance::kIfAll;
  };
  if (std::ranges::count_if(package.folders, forgives) == 0) return;
  read_legacy_groups(package);
  problem.groups.push_back(problem.groups.front());
  problem.groups.front() = {.name = "all",
                            .members = {{true, problem.groups.size() - 1}},
                            .aggregation = Aggregation::kAllOrNothing,
                            .points = 100};
}

// From here on, the rules of 2025-09.
Group read_group(const std::vector<Group>& earlier_groups, const KattisFolder& folder,
                 Aggregation aggregation, std::optional<double> points) {
  const Yaml& settings = folder.settings[0];
  Group group{.name = folder.name, .aggregation = aggregation, .points = points};
  if (const auto score = settings.find("static_validation_score")) {
    score->fail("is not supported, because static validators are not run");
  }
  if (const auto most = settings.find("max_score")) {
    group.points =
        most->text() == "unbounded" ? std::nullopt : std::optional(most->number(0, kLargestScore));
  }
  if (const auto given = settings.find("score_aggregation")) {
    const std::string name = given->one_of({"pass-fail", "sum", "min"});
    group.aggregation = name == "sum"   ? Aggregation::kSum
                        : name == "min" ? Aggregation::kMin
                                        : Aggregation::kAllOrNothing;
  }
  if (!group.points && group.aggregation == Aggregation::kAllOrNothing) {
    settings.fail("needs a 'max_score', as its group is pass-fail");
  }
  const Yaml required = settings["require_pass"];
  for (const std::string& name : required.words()) {
    const auto earlier = std::ranges::find(earlier_groups, name, &Group::name);
    if (earlier != earlier_groups.end() && name != "data" && name != "secret") {
      group.depends.push_back(static_cast<std::size_t>(earlier - earlier_groups.begin()));
    } else if (name != "sample") {  // Having no samples is passing them.
      required.fail(fmt::format("names '{}', which is not an earlier group", name));
    }
  }
  return group;
}

// Gives the newest group all of the cases under `folder`.
void fill_group(KattisPackage& package, std::size_t folder) {
  Group& group = package.problem.groups.back();
  const std::vector<std::size_t> cases = problem::cases_under(package.folders, folder);
  for (const std::size_t index : cases) {
    group.members.push_back({false, index});
    problem::Case& test = package.problem.cases[index];
    test.points = test.sample ? std::nullopt : group.points;
    if (test.points && group.aggregation == Aggregation::kSum) {
      *test.points /= static_cast<double>(cases.size());
    }
    package.checks[index].must_score = !group.points;
  }
  if (!group.points && !package.output_validator) {
    package.folders[folder].settings[0].fail(
        "needs a 'max_score', as no output validator gives scores");
  }
}

void read_secret_groups(KattisPackage& package, std::size_t folder) {
  problem::Problem& problem = package.problem;
  const std::size_t secret = problem.groups.size();
  const KattisFolder& data = package.folders[folder];
  problem.add_group(0, read_group(problem.groups, data, Aggregation::kSum, 100));
  problem.groups[0].points = problem.groups[secret].points;
  const auto is_group = [&](const Group::Member& member) {
    return member.is_group && is_file(package.folders[member.index].settings[0].file());
  };
  if (std::ranges::none_of(data.members, is_group)) return fill_group(package, folder);
  if (!std::ranges::all_of(data.members, is_group)) {
    throw base::UserError(
        "this folder has both groups and cases outside them; put every case "
        "in a folder with a test_group.yaml",
        {data.settings[0].file().parent_path()});
  }
  for (const Group::Member& member : data.members) {
    problem.add_group(secret, read_group(problem.groups, package.folders[member.index],
                                         Aggregation::kAllOrNothing, std::nullopt));
    fill_group(package, member.index);
  }
}

void read_modern_groups(KattisPackage& package) {
  package.problem.groups.push_back({.name = "data"});
  for (const Group::Member& member : package.folders[0].members) {
    if (package.folders[member.index].name == "secret") {
      read_secret_groups(package, member.index);
      continue;
    }
    package.problem.add_group(
        0, {.name = "sample", .aggregation = Aggregation::kAllOrNothing, .points = 0});
    fill_group(package, member.index);
  }
}

}  // namespace

void read_kattis_scoring(KattisPackage& package) {
  if (!package.scoring) return read_pass_fail_graders(package);
  if (package.legacy_groups) return read_legacy_groups(package);
  read_modern_groups(package);
}

}  // namespace judge::formats
