#include "judge/exam/scoring.h"

#include <random>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/exam/result_json.h"

namespace judge::exam {
namespace {

using problem::Aggregation;
using problem::Group;

// One letter for each case: A if it is accepted.
RunResult scored(const problem::Problem& problem, std::string_view letters) {
  RunResult result;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const bool accepted = letters[i] == 'A';
    result.cases.push_back({.verdict = accepted ? Verdict::kAccepted : Verdict::kWrongAnswer});
    if (accepted && !problem.groups.empty()) result.cases.back().score = problem.cases[i].points;
  }
  add_up(problem, result);
  return result;
}

TEST(Scoring, GivesTheShareOfCasesWithoutGroups) { EXPECT_EQ(scored({}, "AWAA").score, 75); }

TEST(Scoring, FollowsAggregationsAndDependencies) {
  problem::Problem problem{.cases = std::vector<problem::Case>(5, {.points = 1})};
  problem.groups = {{.members = {{true, 1}, {true, 2}}},
                    {.members = {{false, 0}, {false, 1}},
                     .aggregation = Aggregation::kAllOrNothing,
                     .points = 40},
                    {.members = {{false, 2}, {false, 3}, {false, 4}},
                     .aggregation = Aggregation::kShare,
                     .points = 60,
                     .depends = {1}}};
  EXPECT_EQ(scored(problem, "AAAAA").score, 100);
  EXPECT_EQ(scored(problem, "AAWAA").score, 80);
  EXPECT_EQ(scored(problem, "AWAAA").score, 0);
  problem.groups[2].aggregation = Aggregation::kSum;
  problem.groups[2].stops_at_rejection = true;
  EXPECT_EQ(scored(problem, "AAAWA").score, 41);
}

problem::Problem random_groups(std::mt19937& random) {
  problem::Problem problem;
  const auto random_group = [&] {
    return Group{.aggregation = static_cast<Aggregation>(random() % 6),
                 .acceptance = static_cast<problem::Acceptance>(random() % 3),
                 .points = 10,
                 .stops_at_rejection = random() % 2 == 0,
                 .void_if_rejected = random() % 2 == 0};
  };
  problem.groups.push_back(random_group());
  for (std::size_t index = 1; index <= 3; ++index) {
    Group group = random_group();
    if (index > 1 && random() % 2 == 0) group.depends = {1 + random() % (index - 1)};
    for (auto count = 1 + random() % 3; count > 0; --count) {
      group.members.push_back({false, problem.cases.size()});
      problem.cases.push_back({.points = static_cast<double>(1 + random() % 5)});
    }
    problem.groups.front().members.push_back({true, index});
    problem.groups.push_back(group);
  }
  return problem;
}

TEST(ScorableCases, SkippingNeverChangesTheScore) {
  std::mt19937 random(11);
  int skipped = 0;
  for (int round = 0; round < 5000; ++round) {
    const problem::Problem problem = random_groups(random);
    ScorableCases scorable(problem);
    std::string everything, with_skips;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
      everything += random() % 4 == 0 ? 'W' : 'A';
      with_skips += scorable.can_score(i) ? everything.back() : 'S';
      if (with_skips.back() == 'W') scorable.note_failure(i);
      skipped += with_skips.back() == 'S' ? 1 : 0;
    }
    ASSERT_EQ(scored(problem, with_skips).score, scored(problem, everything).score)
        << round << ": " << everything << " " << with_skips;
  }
  EXPECT_GT(skipped, 1000);
}

TEST(ResultJson, ReadsBackWhatItWrote) {
  RunResult result = scored({}, "AWA");
  result.cases[1].cpu = base::Duration(1234);
  result.cases[1].evidence = {.actual = base::Excerpt{{"윷", ""}, 3, true, 4, 1},
                              .hints = {"hint"}};
  result.groups = {{"small", true, 2.5, std::nullopt}};
  result.explanation = Explanation{"overflow", "a.cpp", 3, "text", "int x;"};
  const base::Json json = result_to_json(result);
  EXPECT_EQ(json["cases"][1]["cpu_ms"], 1.234);
  EXPECT_EQ(result_to_json(result_from_json(base::Setting::parse(json.dump(), ""))), json);
}

}  // namespace
}  // namespace judge::exam
