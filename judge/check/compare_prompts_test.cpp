#include "judge/check/compare_prompts.h"

#include <random>

#include <gtest/gtest.h>

namespace judge::check {
namespace {

bool passes_with_prompts(const std::string& answer, const std::string& output,
                         std::optional<problem::Tolerance> tolerance = {}) {
  return !compare({.layout = problem::Layout::kWithoutPrompts, .tolerance = tolerance},
                  base::Bytes(answer), base::Bytes(output));
}

TEST(IgnorePrompts, AcceptsWhatBeginnersPrintAroundTheAnswer) {
  for (const char* output :
       {"7", "Enter a number: Enter another: 7\n", "Enter 2 numbers (1-100):\r\nSum = 7\r\n",
        "Enter two numbers\nThe sum is 7.\nPress any key to continue . . .", "a? b? 7", ">> 7",
        "정수 2개를 입력하세요.\n합은 7입니다\n", "Enter a number 7", "Number 1 -> Number 2 -> 7",
        "Enter a number between 1 and 9\n7\nPress Enter to exit...", "数字：7",
        "My calculator\nType two numbers\n7\nBye!"}) {
    EXPECT_TRUE(passes_with_prompts("7\n", output)) << output;
  }
  EXPECT_TRUE(passes_with_prompts("1 2\nYES\n", "n: x: Sorted: 1 2\nx: YES\n"));
  EXPECT_TRUE(passes_with_prompts("Case 1: 12:30\n", "Enter the time:\nTime? Case 1: 12:30\n"));
  EXPECT_TRUE(passes_with_prompts("Enter n: Sum = 7\n", "n? Sum = 7\n"));
  EXPECT_TRUE(passes_with_prompts("1 2", "n: Min: 1 Max: 2"));
  EXPECT_TRUE(passes_with_prompts("1 2", "min = 1, max = 2"));
  EXPECT_TRUE(passes_with_prompts("min = 1, max = 2", "n? min = 1, max = 2"));
  EXPECT_TRUE(passes_with_prompts("7", "두 수를 입력하세요 합은 7 입니다"));
  EXPECT_TRUE(passes_with_prompts("0.5", "x: About 0.5001", problem::Tolerance{0.01}));
}

TEST(IgnorePrompts, RejectsAWrongAnswerAmongThem) {
  for (const char* output : {"", "Enter: 17", "Sum: -7", "Sum: 7.5", "7 8", "6\n7", "Is it 7?",
                             "Time: 12:7", "Enter 7 numbers", "Error\n7", "Enter: 6\nEnter: 7"}) {
    EXPECT_FALSE(passes_with_prompts("7\n", output)) << output;
  }
  EXPECT_FALSE(passes_with_prompts("3", "Sum: -1 Product: 3"));
  EXPECT_FALSE(passes_with_prompts("prime", "n: It is not prime"));
  EXPECT_FALSE(passes_with_prompts("Alice: 3", "Bob: 3"));
  EXPECT_FALSE(passes_with_prompts("Alice: 3", "Alice:\nBob:\n3"));
}

TEST(IgnorePrompts, NoOutputPassesForTwoAnswersOfOneProblem) {
  const std::vector<std::vector<std::string>> problems{
      {"YES", "NO"},    {"1", "2", "-1", "1 2"},
      {"<", ">", "=="}, {"Input is odd", "Input is even"},
      {"A: 1", "B: 1"}, {"prime", "not prime"},
      {"Who?", "Why?"}, {"7", "no solution"}};
  const std::vector<std::string> glue{" ",   "\n",       ": ",        "?\n",
                                      ":\n", "\nEnter ", "\nEnter: ", " is "};
  std::mt19937 rng(7);
  for (const std::vector<std::string>& answers : problems) {
    for (int round = 0; round < 1000; ++round) {
      std::string output;
      for (std::size_t pieces = 1 + rng() % 3; pieces > 0; --pieces) {
        output += glue[rng() % glue.size()] + answers[rng() % answers.size()];
      }
      output += glue[rng() % glue.size()];
      const auto passes = [&](const std::string& each) {
        return passes_with_prompts(each, output);
      };
      ASSERT_LE(std::ranges::count_if(answers, passes), 1) << output;
    }
  }
}

}  // namespace
}  // namespace judge::check
