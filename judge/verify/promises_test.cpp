#include "judge/verify/promises.h"

#include <gmock/gmock.h>

#include "judge/base/text.h"

namespace judge::verify {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using enum problem::Verdict;

class Promises : public ::testing::Test {
 protected:
  // The cases are named 1, 2, ... and get these verdicts. A minor broken starts with "~".
  std::vector<std::string> broken(const problem::Promise& promise, const std::string& verdicts) {
    result.cases.clear();
    for (const std::string& code : base::split_words(verdicts)) {
      result.cases.push_back({.name = std::to_string(result.cases.size() + 1),
                              .verdict = problem::verdict_from_code(code).value()});
    }
    std::vector<std::string> messages;
    for (const BrokenPromise& broken : broken_promises(problem, {.promises = {promise}}, result)) {
      messages.push_back((broken.is_minor ? "~" : "") + broken.message);
    }
    return messages;
  }

  problem::Problem problem;
  exam::RunResult result;
  problem::Promise wrong{.permitted = {kAccepted, kWrongAnswer}, .required = {kWrongAnswer}};
};

TEST_F(Promises, NeedsTheRequiredVerdictAndNoOther) {
  EXPECT_THAT(broken(wrong, "AC WA AC"), IsEmpty());
  EXPECT_THAT(broken(wrong, "AC AC"), ElementsAre("should get WA, but passes every case"));
  EXPECT_THAT(broken(wrong, "WA RE"), ElementsAre("gets RE on 2, but may only get AC or WA"));
  EXPECT_THAT(broken(wrong, "AC SKIP"), IsEmpty());
}

TEST_F(Promises, ALenientOneExcusesOnlyLaterFailures) {
  wrong.lenient = true;
  EXPECT_THAT(broken(wrong, "WA RE"), ElementsAre("~also gets RE on 2, but may only get AC or WA"));
  EXPECT_THAT(broken(wrong, "RE WA"), ElementsAre("gets RE on 1, but may only get AC or WA"));
}

TEST_F(Promises, MaySpeakOfSomeCasesAlone) {
  wrong.cases = {1, 2};
  EXPECT_THAT(broken(wrong, "RE AC WA"), IsEmpty());
  EXPECT_THAT(broken(wrong, "WA AC AC"),
              ElementsAre("should get WA among 2 to 3, but passes every case"));
}

TEST_F(Promises, ChecksTotalsAndTheScoresOfGroups) {
  problem.groups = {{.name = "all", .members = {{true, 1}, {false, 1}}},
                    {.name = "first", .members = {{false, 0}}}};
  result.groups = {{.name = "first", .score = 30}};
  result.score = 100.0 / 3 * 3;
  EXPECT_THAT(broken({.score = {{100, 100}}}, "AC AC"), IsEmpty());
  EXPECT_THAT(broken({.cases = {{0}}, .score = {{40, 50}}}, "AC AC"),
              ElementsAre("should score 40 to 50 on 1, but scores 30"));
}

TEST_F(Promises, APartialScoreIsNeitherAllNorNothing) {
  for (const double score : {0, 30, 100}) {
    result.score = score;
    EXPECT_EQ(broken({.partial_score = true}, "AC WA").empty(), score == 30) << score;
  }
}

TEST_F(Promises, ACompileErrorKeepsNoPromiseOfFailure) {
  result.verdict = kCompileError;
  result.message = "why";
  EXPECT_THAT(broken(wrong, "SKIP"), ElementsAre("does not compile: why"));
}

}  // namespace
}  // namespace judge::verify
