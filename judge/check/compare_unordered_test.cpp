#include "judge/check/compare_unordered.h"

#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/check/compare_values.h"

namespace judge::check {
namespace {

bool same_in_any_order(const problem::BuiltinChecker& checker,
                       const std::vector<std::string>& answer,
                       const std::vector<std::string>& output) {
  return !compare(checker, base::Bytes(base::join(answer, "\n")),
                  base::Bytes(base::join(output, "\n")));
}

TEST(AnyOrder, AgreesWithTryingEveryOrder) {
  const std::array tokens{"0.1", "0.2", "0.3", "0.4", "0.5", "1", "1.1", "a"};
  std::mt19937 random(7);
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    problem::BuiltinChecker checker{problem::Layout::kLines};
    if (round % 3 != 0) checker.tolerance = problem::Tolerance{0.15, 0.15};
    const std::size_t kinds = 2 + random() % 7;
    std::vector<std::string> answer(1 + random() % 4), output(answer.size());
    for (auto* lines : {&answer, &output}) {
      for (std::string& line : *lines) {
        line = fmt::format("{} {}", tokens.at(random() % kinds), tokens.at(random() % 3));
      }
    }
    std::ranges::sort(output);
    bool some_order_matches = false;
    do {
      some_order_matches = some_order_matches || same_in_any_order(checker, answer, output);
    } while (std::ranges::next_permutation(output).found);
    checker.layout = problem::Layout::kAnyOrder;
    ASSERT_EQ(same_in_any_order(checker, answer, output), some_order_matches) << round;
    accepted += some_order_matches ? 1 : 0;
  }
  EXPECT_GT(accepted, 300);
}

TEST(AnyOrder, PairsCloseRealsThatSortDifferently) {
  const problem::BuiltinChecker checker{problem::Layout::kAnyOrder, false, {{1e-4, 1e-4}}};
  EXPECT_TRUE(
      same_in_any_order(checker, {"0.333333 2", "0.333333 1"}, {"0.33333334 1", "0.33333333 2"}));
  EXPECT_EQ(compare_values(checker, {spec::Element::kDouble, 2},
                           base::Json::parse("[[0.333333,1],[0.333333,2]]"),
                           base::Json::parse("[[0.33333334,1],[0.33333333,2]]")),
            std::nullopt);
}

TEST(AnyOrder, PairsManyCrowdedPoints) {
  std::mt19937 random(7);
  std::vector<std::string> answer, output;
  for (int point = 0; point < 20'000; ++point) {
    const double x = static_cast<double>(random() % 1'000'000) / 1e7, y = point % 100 / 100.0;
    answer.push_back(fmt::format("{:.7f} {:.7f}", x, y));
    output.push_back(fmt::format("{:.5f} {:.5f}", x, y));
  }
  std::ranges::reverse(output);
  const problem::BuiltinChecker checker{problem::Layout::kAnyOrder, false, {{1e-5, 1e-5}}};
  EXPECT_TRUE(same_in_any_order(checker, answer, output));
  output[77] = "0.05 0.505";
  EXPECT_FALSE(same_in_any_order(checker, answer, output));
}

TEST(AnyOrder, TellsLongTokensAndTheirLinesApart) {
  const std::string token(9000, 'x');
  const problem::BuiltinChecker nested{problem::Layout::kAnyOrderNested, true};
  EXPECT_TRUE(same_in_any_order(nested, {"a " + token, "b"}, {"B", "", "  " + token + " A"}));
  EXPECT_FALSE(same_in_any_order(nested, {"a " + token, "b"}, {"b", "a " + token + "x"}));
  EXPECT_FALSE(same_in_any_order(nested, {"a b", "c d"}, {"a d", "c b"}));
}

}  // namespace
}  // namespace judge::check
