// The committed cases of yut17825, against every misreading of its board.
#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "judge/base/files.h"
#include "scripts/yut_cases/mistakes.h"
#include "scripts/yut_cases/solve.h"

namespace yut {
namespace {

struct Case {
  Rolls rolls{};
  int answer = 0;
};

std::vector<Case> read_cases(const std::string& group) {
  std::vector<Case> cases;
  for (auto path : judge::base::list_folder(std::filesystem::path(YUT_CASES) / group)) {
    if (path.extension() != ".in") continue;
    Case& test = cases.emplace_back();
    std::istringstream input(judge::base::read_file(path));
    for (int& roll : test.rolls) input >> roll;
    test.answer = std::stoi(judge::base::read_file(path.replace_extension(".out")));
  }
  return cases;
}

bool passes(const Board& board, const std::vector<Case>& cases) {
  return std::ranges::all_of(
      cases, [&](const Case& test) { return best_score(board, test.rolls) == test.answer; });
}

TEST(YutCases, TrueBoardPassesEveryCase) {
  const std::vector<Case> samples = read_cases("sample");
  const std::vector<Case> secrets = read_cases("secret");
  EXPECT_EQ(samples.size(), 4U);
  EXPECT_LE(secrets.size(), 40U);
  EXPECT_TRUE(passes(true_board(), samples));
  EXPECT_TRUE(passes(true_board(), secrets));
}

TEST(YutCases, TableOfAllAnswersAgreesWithPlainSearch) {
  const std::vector<Mistake> mistakes = all_mistakes();
  for (const Board& board : {true_board(), mistakes.front().board, mistakes.back().board}) {
    const std::vector<Score> scores = all_best_scores(board);
    ASSERT_EQ(scores.size(), kInputs);
    for (std::size_t input = 0; input < kInputs; input += 99'991) {
      ASSERT_EQ(scores[input], best_score(board, rolls_of(input))) << "input " << input;
    }
  }
}

TEST(YutCases, MistakesHaveDistinctNames) {
  std::set<std::string> names;
  for (const Mistake& mistake : all_mistakes()) {
    EXPECT_TRUE(names.insert(mistake.name).second) << mistake.name;
  }
}

TEST(YutCases, SecretCasesCatchEveryMistakeThatCanChangeAnAnswer) {
  const std::vector<Case> secrets = read_cases("secret");
  const std::vector<Score> answers = all_best_scores(true_board());
  for (const Mistake& mistake : all_mistakes()) {
    if (!passes(mistake.board, secrets)) continue;
    EXPECT_TRUE(all_best_scores(mistake.board) == answers) << "no case catches " << mistake.name;
  }
}

TEST(YutCases, SamplesAloneLetMistakesThrough) {
  const std::vector<Case> samples = read_cases("sample");
  const std::vector<Case> secrets = read_cases("secret");
  EXPECT_TRUE(std::ranges::any_of(all_mistakes(), [&](const Mistake& mistake) {
    return passes(mistake.board, samples) && !passes(mistake.board, secrets);
  }));
}

}  // namespace
}  // namespace yut
