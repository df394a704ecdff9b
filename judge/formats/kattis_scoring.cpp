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

std::vector<std::size_t> cases_under(const KattisPackage& package, std::size_t folder) {
  std::vector<std::size_t> cases;
  for (const Group::Member& member : package.folders[folder].members) {
    const auto more =
        member.is_group ? cases_under(package, member.index) : std::vector{member.index};
    cases.insert(cases.end(), more.begin(), more.end());
  }
  return cases;
}

// Returns whether the flags say "ignore_sample".
bool apply_grader_flags(const KattisFolder& folder, Group& group) {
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
    } else if (flag == "worst_error" || flag == "first_error" || flag == "always_accept") {
      always = flag == "always_accept";
    } else if (flag == "accept_if_any_accepted") {
      if_any = true;
    } else if (flag == "ignore_sample") {
      ignores_sample = true;
    } else {
      flags->fail(fmt::format("has '{}', which the default grader does not know", flag));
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

double legacy_score(const KattisFolder& folder, std::string_view key, double otherwise) {
  const std::optional<Yaml> score = inherited(folder.settings, key);
  return score ? score->number(-kLargestScore, kLargestScore) : otherwise;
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
    const bool flagged = apply_grader_flags(folder, group);
    const std::optional<Yaml> on_reject = inherited(folder.settings, "on_reject");
    group.stops_at_rejection = !on_reject || on_reject->one_of({"break", "continue"}) == "break";
    if (const auto range = folder.settings[0].find("range")) group.points = top_of_range(*range);
    if (problem.groups.size() == 1 && flagged) {
      ignores_sample = true;
      group = {.name = group.name, .members = group.members, .points = group.points};
    }
    if (ignores_sample && group.name == "sample") {
      group.aggregation = Aggregation::kAllOrNothing;
      group.acceptance = Acceptance::kAlways;
      group.points = 0;
    }
    for (const Group::Member& member : folder.members) {
      if (member.is_group) continue;
      problem::Case& test = problem.cases[member.index];
      test.points = legacy_score(folder, "accept_score", 1);
      if (package.validator_scores) test.points.reset();
      test.points_if_rejected = legacy_score(folder, "reject_score", 0);
    }
  }
  // Backwards, because a folder comes before those in it.
  for (auto group = problem.groups.rbegin(); group != problem.groups.rend(); ++group) {
    if (!group->points) group->points = full_score(problem, *group);
  }
}

void warn_of_pass_fail_graders(KattisPackage& package) {
  for (const KattisFolder& folder : package.folders) {
    Group group;
    const bool ignores_sample = apply_grader_flags(folder, group);
    if (ignores_sample || group.acceptance != Acceptance::kIfAll) {
      warn(package.problem, inherited(folder.settings, "grader_flags")->file(),
           "'grader_flags' is not used; without points, every case must pass");
    }
  }
}

class ModernGroupReader {
 public:
  explicit ModernGroupReader(KattisPackage& package)
      : package_(package), problem_(package.problem), groups_(problem_.groups) {}

  void read() {
    groups_.push_back({.name = "data"});
    for (const Group::Member& member : package_.folders[0].members) {
      if (package_.folders[member.index].name == "secret") {
        read_secret(member.index);
        continue;
      }
      add_group(0, {.name = "sample", .aggregation = Aggregation::kAllOrNothing, .points = 0});
      add_cases(member.index);
    }
  }

 private:
  void add_group(std::size_t parent, Group group) {
    groups_[parent].members.push_back({true, groups_.size()});
    groups_.push_back(std::move(group));
  }

  void read_secret(std::size_t folder) {
    const std::size_t secret = groups_.size();
    const KattisFolder& data = package_.folders[folder];
    add_group(0, read_group(data, Aggregation::kSum, 100));
    groups_[0].points = groups_[secret].points;
    const auto is_group = [&](const Group::Member& member) {
      return member.is_group && is_file(package_.folders[member.index].settings[0].file());
    };
    if (std::ranges::none_of(data.members, is_group)) return add_cases(folder);
    if (!std::ranges::all_of(data.members, is_group)) {
      throw base::UserError(
          "this folder has both groups and cases outside them; put every case "
          "in a folder with a test_group.yaml",
          {data.settings[0].file().parent_path()});
    }
    for (const Group::Member& member : data.members) {
      add_group(secret, read_group(package_.folders[member.index], Aggregation::kAllOrNothing,
                                   std::nullopt));
      add_cases(member.index);
    }
  }

  Group read_group(const KattisFolder& folder, Aggregation aggregation,
                   std::optional<double> points) {
    const Yaml& settings = folder.settings[0];
    Group group{.name = folder.name, .aggregation = aggregation, .points = points};
    if (const auto score = settings.find("static_validation_score")) {
      score->fail("is not supported, because static validators are not run");
    }
    if (const auto most = settings.find("max_score")) {
      group.points = most->text() == "unbounded" ? std::nullopt
                                                 : std::optional(most->number(0, kLargestScore));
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
    const std::optional<Yaml> required = settings.find("require_pass");
    for (const std::string& name : required ? required->words() : std::vector<std::string>()) {
      const auto earlier = std::ranges::find(groups_, name, &Group::name);
      if (earlier != groups_.end() && name != "data" && name != "secret") {
        group.depends.push_back(static_cast<std::size_t>(earlier - groups_.begin()));
      } else if (name != "sample") {  // Having no samples is passing them.
        required->fail(fmt::format("names '{}', which is not an earlier group", name));
      }
    }
    return group;
  }

  // Gives the newest group all of the cases under `folder`.
  void add_cases(std::size_t folder) {
    Group& group = groups_.back();
    const std::vector<std::size_t> cases = cases_under(package_, folder);
    for (const std::size_t index : cases) {
      group.members.push_back({false, index});
      std::optional<double>& points = problem_.cases[index].points;
      points = problem_.cases[index].sample ? std::nullopt : group.points;
      if (points && group.aggregation == Aggregation::kSum)
        *points /= static_cast<double>(cases.size());
      package_.checks[index].must_score = !group.points;
    }
    if (!group.points && !package_.output_validator) {
      package_.folders[folder].settings[0].fail(
          "needs a 'max_score', as no output validator gives scores");
    }
  }

  KattisPackage& package_;
  problem::Problem& problem_;
  std::vector<Group>& groups_;
};

}  // namespace

void read_kattis_scoring(KattisPackage& package) {
  if (!package.scoring) return warn_of_pass_fail_graders(package);
  if (package.legacy_groups) return read_legacy_groups(package);
  ModernGroupReader(package).read();
}

}  // namespace judge::formats
