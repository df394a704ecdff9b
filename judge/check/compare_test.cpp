#include "judge/check/compare.h"

#include <random>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/check/compare_values.h"
#include "judge/check/near_miss.h"

namespace judge::check {
namespace {

using problem::BuiltinChecker;
using problem::Layout;
using ::testing::HasSubstr;

std::string differ(const std::string& answer, const std::string& output,
                   const BuiltinChecker& checker = {}) {
  return compare(checker, base::Bytes(answer), base::Bytes(output)).value_or(Difference()).message;
}

std::vector<std::vector<std::string>> naive_lines(const std::string& text) {
  std::vector<std::vector<std::string>> lines;
  for (const std::string_view line : base::split(text, '\n'))
    lines.push_back(base::split_words(line));
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

TEST(Compare, AgreesWithNaiveModels) {
  std::mt19937 random(7);
  for (int round = 0; round < 20'000; ++round) {
    // A shared start puts the interesting part across the edges of pieces and of the buffer.
    const std::size_t edge = round % 500 == 0 ? 65536 : round % 50 == 0 ? 4096 : 4;
    const std::string start(edge - random() % 5, "0 "[random() % 2]);
    std::string answer = start, output = start;
    for (std::string* text : {&answer, &output}) {
      for (auto length = random() % 6; length > 0; --length) *text += "01 \r\n"[random() % 5];
    }
    SCOPED_TRACE(round);
    ASSERT_EQ(differ(answer, output).empty(),
              base::split_words(answer) == base::split_words(output));
    ASSERT_EQ(differ(answer, output, {Layout::kLines}).empty(),
              naive_lines(answer) == naive_lines(output));
    ASSERT_EQ(differ(answer, output, {Layout::kSpacing}).empty(), answer == output);
    ASSERT_EQ(differ(answer, output, {Layout::kExact}).empty(), answer == output);
  }
}

TEST(Compare, NamesTheLineAndToken) {
  EXPECT_EQ(differ("\xEF\xBB\xBF"
                   "1 2 \r\n3\r\n",
                   "1 2\n3"),
            "");
  EXPECT_EQ(differ("190\n", "188\n"), "line 1, token 1: expected 190, got 188");
  EXPECT_EQ(differ("1 2", "12"), "line 1, token 1: expected 1, got 12");
  EXPECT_EQ(differ("1\n2 3\n", "1\n2"), "line 2, token 2: expected 3, but the output ended");
  EXPECT_EQ(differ("1\n", "1\n\n4"), "line 3, token 1: expected no more output, got 4");
  EXPECT_EQ(differ("1", std::string("1\0", 2)), "line 1, token 1: expected 1, got 1\\x00");
  EXPECT_EQ(differ("1\n2", "1 2", {Layout::kLines}),
            "line 2, token 1: expected 1 line break before it, got 0 line breaks");
  EXPECT_EQ(differ("1\r\n", "1\n", {Layout::kExact}),
            R"(line 1, token 1: expected "\r\n", got "\n")");
}

TEST(Compare, AppliesATolerance) {
  const BuiltinChecker checker{.tolerance = problem::Tolerance{1e-3, 1e-3}};
  EXPECT_EQ(differ("0.5 1000000.0 2 0 nan", "0.501 1000900 2.0005 -0 nan", checker), "");
  EXPECT_NE(differ("0.5", "0.5011", checker), "");
  EXPECT_NE(differ("1000000", "1000001", checker), "");
  EXPECT_NE(differ("100000000000000000000", "100000000000000000001", checker), "");
  for (const char* no_number : {"nan", "-nan", "inf", "0x1", "1.0x"}) {
    EXPECT_NE(differ("1.0", no_number, checker), "") << no_number;
  }
  EXPECT_EQ(differ("1000000", "1000001", {.tolerance = problem::Tolerance{{}, 1e-3, true}}), "");
}

TEST(Compare, IgnoresCaseOrOrderOnRequest) {
  EXPECT_EQ(differ("YES", "yes", {.ignores_case = true}), "");
  EXPECT_EQ(differ("1 2\n3 4\n", "3  4\n\n1 2", {Layout::kAnyOrder}), "");
  EXPECT_EQ(differ("1 2\n", "2 1\n", {Layout::kAnyOrder}),
            "the output lacks the answer's line 1 (1 2)");
  EXPECT_EQ(differ("a\nb\n", "a\na\nb\n", {Layout::kAnyOrder}),
            "the answer has no match for the output's line 2 (a)");
  EXPECT_EQ(differ("1 2\n3 4\n", "4 3\n2 1", {Layout::kAnyOrderNested}), "");
  EXPECT_EQ(
      differ("1 2\n", base::replace_all(std::string(5000, '1'), "1", "1\n"), {Layout::kAnyOrder}),
      "expected 2 tokens, got 5,000");
  EXPECT_EQ(
      differ("9.9999\n2.0\n", "2.0\n10.0", {Layout::kAnyOrder, false, problem::Tolerance{1e-3}}),
      "");
}

TEST(Compare, FollowsBaekjoonsRule) {
  EXPECT_EQ(differ("1 2\r\n3\r\n", "1\n2 3\n\n", {Layout::kBaekjoon}), "");
  EXPECT_EQ(differ("1 2\n3\n", "1 2 \n3 \n", {Layout::kBaekjoon}), "");
  EXPECT_NE(differ("1 2", "1  2", {Layout::kBaekjoon}), "");
  EXPECT_NE(differ("  *\n", "*\n", {Layout::kBaekjoon}), "");
  for (const char* output : {"1  \n2\n", "1\t\n2\n", "1\r\n2\r\n"}) {
    EXPECT_NE(differ("1\n2\n", output, {Layout::kBaekjoon}), "") << output;
    EXPECT_EQ(differ("1\n2\n", output, {Layout::kTrimmedBaekjoon}), "") << output;
  }
}

TEST(Compare, AgreesWithBaekjoonsRuleOnWholeTexts) {
  std::mt19937 random(3);
  const auto text = [&](std::string_view letters) {
    std::string made(random() % 6, ' ');
    for (char& c : made) c = letters[random() % letters.size()];
    return made;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string answer = text("11  \n\n\t\f"), output = text("11  \n\n\t\r");
    const auto same_with = [&](const char* from, const char* to) {
      const auto plain = [&](const std::string& whole) {
        return base::replace_all(whole.substr(0, whole.find_last_not_of(" \t\r\n") + 1), from, to);
      };
      return plain(answer) == plain(output);
    };
    ASSERT_EQ(differ(answer, output, {Layout::kBaekjoon}).empty(),
              same_with("\n", " ") || same_with(" \n", "\n"))
        << ::testing::PrintToString(std::pair(answer, output));
  }
}

TEST(Compare, TakesWholeLinesWithAnyLineEnds) {
  EXPECT_EQ(differ("a b\nc\n", "a b\r\nc", {Layout::kWholeLines}), "");
  EXPECT_NE(differ("a b\nc\n", "a b\nc \n", {Layout::kWholeLines}), "");
  EXPECT_NE(differ("a b\n", "a  b\n", {Layout::kWholeLines}), "");
}

TEST(CompareValues, GoesByTheDeclaredType) {
  const auto values_differ = [](spec::Type type, const char* expected, const char* actual,
                                const BuiltinChecker& checker = {}) {
    return compare_values(checker, type, base::Json::parse(expected), base::Json::parse(actual))
        .value_or("");
  };
  using enum spec::Element;
  EXPECT_EQ(values_differ({kDouble}, "0.33333", "0.333333333"), "");
  EXPECT_EQ(values_differ({kDouble}, "0.333", "0.3333"), "expected 0.333, got 0.3333");
  EXPECT_NE(values_differ({kLong}, "9007199254740993", "9007199254740992"), "");
  EXPECT_NE(values_differ({kLong}, "9007199254740993", "9007199254740992.0"), "");
  EXPECT_NE(values_differ({kLong}, "-1", "18446744073709551615"), "");
  EXPECT_EQ(values_differ({kInt}, "1", "\"1\""), "expected 1, got \"1\"");
  EXPECT_EQ(values_differ({kInt, 2}, "[[1],[2,3]]", "[[1],[2]]"),
            "at [1]: expected 2 elements, got 1");
  EXPECT_EQ(values_differ({kInt, 2}, "[[1],[2,3]]", "[[2,3],[1]]", {Layout::kAnyOrder}), "");
  EXPECT_NE(values_differ({kInt, 2}, "[[1],[2,3]]", "[[3,2],[1]]", {Layout::kAnyOrder}), "");
  EXPECT_EQ(values_differ({kInt, 2}, "[[1],[2,3]]", "[[3,2],[1]]", {Layout::kAnyOrderNested}), "");
}

TEST(NearMiss, NamesEachKindAndNothingElse) {
  const auto miss = [](const char* answer, const char* output) {
    return near_miss(base::Bytes(answer), base::Bytes(output)).value_or("");
  };
  EXPECT_EQ(miss("1\n", ""), "the output is empty");
  EXPECT_THAT(miss("YES\n", "Yes\n"), HasSubstr("letter case"));
  EXPECT_THAT(miss("3.141593 1234567\n", "3.14 1.23457e+06\n"), HasSubstr("rounding"));
  EXPECT_THAT(miss("1\n2\n", "2\n1\n"), HasSubstr("another order"));
  EXPECT_THAT(miss("1\n2\n", "n=2\n1\nhere\n2\n"), HasSubstr("2 extra lines such as \"n=2\""));
  EXPECT_THAT(miss("1000000\n", "1e+06\n"), HasSubstr("a real was printed"));
  EXPECT_EQ(miss("190\n", "189\n"), "");
  EXPECT_EQ(miss("3.14\n", "3.2\n"), "");
  EXPECT_EQ(miss("0.5\n", "0.4\n"), "");
}

}  // namespace
}  // namespace judge::check
