#include "judge/grading/names.h"

#include <gtest/gtest.h>

#include "judge/base/text.h"

namespace judge::grading {
namespace {

// The ids that a path without its extension names.
std::string named_by(std::string_view path, const std::vector<std::string>& ids) {
  const std::vector<std::string_view> parts = base::split(path, '/');
  const std::vector<std::string> names(parts.begin(), parts.end());
  std::vector<std::string> named;
  for (const std::size_t problem : ProblemNames(ids).match(names).problems) {
    named.push_back(ids[problem]);
  }
  return base::join(named, " ");
}

constexpr const char* kDecomposedYut = "\u110b\u1172\u11be\u1102\u1169\u11af\u110b\u1175";

TEST(ProblemNames, FindsAnIdOrANumberInAnyNameOfThePath) {
  for (const char* path :
       {"student1/yut17825", "yut17825/student2", "백준/Gold/17825. 주사위 윷놀이/주사위 윷놀이",
        "BOJ_17825", "YUT17825", "kim-Yut_17825 (2)", "boj17825", "17825번", "017825", "１７８２５",
        "17825\u2005주사위", "\xb1\xe8_17825", "yut17825/17825"}) {
    EXPECT_EQ(named_by(path, {"bowling2660", "yut17825"}), "yut17825") << path;
  }
}

TEST(ProblemNames, APartOfANumberOrAWordNamesNothing) {
  for (const char* path : {"178250", "117825", "1782", "yut", "summary", "", "20172660"}) {
    EXPECT_EQ(named_by(path, {"bowling2660", "yut17825", "sum"}), "") << path;
  }
}

TEST(ProblemNames, HangulMatchesInEitherFormAndLettersInEitherCase) {
  EXPECT_EQ(named_by(kDecomposedYut, {"윷놀이"}), "윷놀이");
  EXPECT_EQ(named_by("윷놀이_김", {kDecomposedYut}), kDecomposedYut);
  EXPECT_EQ(named_by("СУММА", {"сумма"}), "сумма");
}

TEST(ProblemNames, TwoProblemsAreBothReported) {
  const std::vector<std::string> ids{"boj1000", "lc1000", "yut17825", "sum", "mul"};
  EXPECT_EQ(named_by("1000", ids), "boj1000 lc1000");
  EXPECT_EQ(named_by("sum_mul", ids), "sum mul");
  EXPECT_EQ(named_by("sum/17825", ids), "yut17825 sum");
  EXPECT_EQ(named_by("1000/BOJ_1000", ids), "boj1000");
}

TEST(ProblemNames, TheLongestIdWins) {
  const std::vector<std::string> ids{"sum", "two-sum", "sum2", "two_sum"};
  EXPECT_EQ(named_by("two-sum", ids), "two-sum");
  EXPECT_EQ(named_by("kim sum2", ids), "sum2");
  EXPECT_EQ(named_by("sum3", ids), "sum");
  EXPECT_EQ(named_by("0001 Two Sum", {"sum", "two-sum"}), "two-sum");
}

TEST(ProblemNames, ChanceMentionsGiveWay) {
  const std::vector<std::string> ids{"p1", "p2", "a", "b"};
  EXPECT_EQ(named_by("student1/notes", ids), "");
  EXPECT_EQ(named_by("student_1/p2_final", ids), "p2");
  EXPECT_EQ(named_by("student_1/2", ids), "p2");
  EXPECT_EQ(named_by("1/student_2", ids), "p1");
  EXPECT_EQ(named_by("class-a/kim/B", ids), "b");
  EXPECT_EQ(named_by("kim/A - Title", ids), "a");
}

TEST(Composed, JoinsHangulLettersAndSpellsOutBrokenBytes) {
  EXPECT_EQ(composed(kDecomposedYut), "윷놀이");
  EXPECT_EQ(composed("Kim\xb1\xe8"), "Kim\\xb1\\xe8");
}

}  // namespace
}  // namespace judge::grading
