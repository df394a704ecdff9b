#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/verify/digits_test.h"

namespace judge::verify {
namespace {

TEST_F(Verify, FindsNothingInASoundProblem) {
  EXPECT_EQ(findings(), "0");
  EXPECT_EQ(document["sound"], true);
  EXPECT_EQ(document["problems"][0]["solutions"][1]["result"]["cases"][1]["verdict"], "WA");
}

TEST_F(Verify, PrintsWholeNamesAndCountsOnlyWhatRan) {
  file_solution("wrong_answer/greedy_by_weight_and_then_by_value_a.py", "0");
  file_solution("wrong_answer/greedy_by_weight_and_then_by_value_b.py", "0");
  folder.write("problem.yaml", "limits: {time_limit: 2}");
  const testing::Finished finished = folder.shell(
      "mv solutions submissions; mv cases data; mv data/secret/1.{out,ans};"
      "mv data/sample/1.{out,ans}; touch submissions/wrong_answer/a.exe; judge verify");
  EXPECT_THAT(finished.out, ::testing::ContainsRegex(
                                "wrong_answer/greedy_by_weight_and_then_by_value_b.py +\\.W\n"));
  EXPECT_THAT(finished.out, ::testing::HasSubstr("3 of 3 as promised; 1 not run\n"));
}

TEST_F(Verify, PrintsItsGridWithinEightyColumns) {
  for (int number = 2; number <= 44; ++number)
    add_case("secret/" + std::to_string(number), "2 2\n", "4\n");
  std::filesystem::remove(folder / "solutions/reference.py");
  file_solution("wrong_answer/아주 길고 긴 이름을 가진 틀린 풀이 하나.py", "0");
  const testing::Finished finished = folder.judge({"verify"});
  EXPECT_THAT(finished.out,
              ::testing::ContainsRegex("wrong_answer/product.py +\\.W\\.{8} \\.{10}"));
  EXPECT_THAT(finished.out, ::testing::HasSubstr(" is sound: 3 warnings\n"));
  for (const std::string_view line : base::split_lines(finished.out)) {
    if (!line.starts_with("case") && line.find("....") == std::string_view::npos) continue;
    EXPECT_LE(base::display_width(line), 80U) << line;
  }
}

TEST_F(Verify, AnInvalidInputIsAFlawThatNoSolutionIsBlamedFor) {
  add_case("secret/2", "3 x\n", "");
  EXPECT_THAT(findings(), matches("1\nflaw secret/2: its input is invalid: line 1: [^\n]*"));
}

TEST_F(Verify, AnAnswerMustAgreeWithTheSpecAndTheReference) {
  add_case("secret/2", "1 2\n", "19\n");
  EXPECT_THAT(findings(), matches("1\nflaw secret/2: its answer breaks the spec: [^\n]*\n"
                                  "flaw reference.py: gets WA on secret/2[^\n]*"));
}

TEST_F(Verify, ACaseNeedsAnAnswerOrAReferenceThatGivesOne) {
  add_case("secret/2", "1 2\n", "");
  file_solution("reference.py", "(a + b) * (a - 1) // (a - 1)");
  EXPECT_THAT(findings(), matches("3\nfailure secret/2: the reference solution failed.*"));
  std::filesystem::remove(folder / "solutions/reference.py");
  EXPECT_THAT(findings(), matches("1\nflaw secret/2: it has no answer.*"));
}

TEST_F(Verify, AnUnreachedBoundIsAWarningUnlessStrict) {
  add_case("secret/1", "9 8\n", "17\n");
  EXPECT_EQ(findings(), "0\nwarning : no case reaches b = 9");
  EXPECT_EQ(findings({"--strict"}), "1\nflaw : no case reaches b = 9");
}

TEST_F(Verify, SaysWhichSolutionsItCouldNotRun) {
  folder.write("solutions/accepted/sum.hs", "");
  EXPECT_EQ(findings(), "0\nwarning accepted/sum.hs: not run, as its language is not supported");
}

TEST_F(Verify, WarnsOfAThinMarginOnEitherSide) {
  // They spin until their own CPU time is up, so a busy machine changes nothing.
  const auto spin = [](const std::string& seconds) {
    return "import time\nwhile time.process_time() < " + seconds + ": pass\n";
  };
  std::filesystem::remove_all(folder / "cases/sample");
  folder.write("io.spec", "a: 9..9 b: 9..9\n");
  file_solution("accepted/slow.py", "a + b", spin("0.33"));
  file_solution("time_limit_exceeded/close.py", "a + b", spin("0.66"));
  file_solution("time_limit_exceeded/far.py", "a + b", spin("9"));
  EXPECT_THAT(findings({"--time-limit", "0.6"}),
              matches("0\nwarning accepted/slow.py: takes [^\n]* lacks a margin of 2x\n"
                      "warning time_limit_exceeded/close.py: is too slow only just[^\n]*"));
}

TEST_F(Verify, ASelfTestThatComesOutWrongIsAFlaw) {
  std::filesystem::copy(testing::source_path("testdata/packages/kattis_2025"), folder / "p",
                        std::filesystem::copy_options::recursive);
  folder.write("p/data/invalid_input/large.in", "100\n");
  folder.write("p/data/invalid_output/far.out", "Share 1\n");
  EXPECT_THAT(findings({"p"}),
              matches("1\nflaw invalid_input/large: this input should be refused[^\n]*\n"
                      "flaw invalid_output/far: this output should be rejected[^\n]*"));
}

TEST_F(Verify, GoesOnAfterAProblemThatCannotBeOpened) {
  EXPECT_THAT(findings({"./nowhere", "."}),
              matches("2\nerror : no problem or folder is named[^\n]*"));
  EXPECT_EQ(document["problems"][1]["sound"], true);
}

TEST_F(Verify, WarnsOfIdenticalCasesAndOfOneAnswerToMost) {
  for (int a = 1; a <= 5; ++a)
    add_case(fmt::format("secret/a{}", a), fmt::format("{} {}\n", a, 7 - a), "");
  EXPECT_EQ(findings(),
            "0\nwarning : 5 of 7 answers are the same, '7'; add cases with other answers");
  add_case("secret/again", "9 9\n", "");
  EXPECT_EQ(findings(), "0\nwarning : 2 cases have identical inputs: secret/1, secret/again");
}

TEST_F(Verify, SuggestsTheLeastRoundLimitThatLeavesAMargin) {
  file_solution("accepted/slow.py", "a + b",
                "import time\nwhile time.process_time() < 0.6: pass\n");
  folder.write("problem.json", R"({"format": 1, "time_limit": 9, "allowances": false})");
  EXPECT_EQ(findings(), "0");
  EXPECT_EQ(document["problems"][0]["suggested_time_limit"], 2);
}

TEST_F(Verify, SuggestsNoLimitThatASlowSolutionMightPass) {
  std::filesystem::remove_all(folder / "cases/sample");
  file_solution("time_limit_exceeded/slow.py", "a + b",
                "import time\nwhile time.process_time() < 0.9: pass\n");
  folder.write("problem.json", R"({"format": 1, "time_limit": 0.5, "allowances": false})");
  EXPECT_THAT(findings(), ::testing::StartsWith("0"));
  EXPECT_EQ(document["problems"][0]["suggested_time_limit"], 0.5);
}

TEST_F(Verify, ACaseMustKeepItsSubtasksBounds) {
  add_case("secret/low/1", "3 4\n", "");
  folder.write("problem.json", R"({"format": 1, "groups": [
      {"name": "low", "points": 30, "where": "b <= 3"},
      {"name": "full", "points": 70, "cases": ["secret"]}]})");
  EXPECT_THAT(findings(), matches("1\nflaw secret/low/1: [^\n]*b = 4[^\n]*in the group 'low'.*"));
}

TEST_F(Verify, ASolutionPassesJustTheGroupsThatItPromises) {
  add_case("secret/low/1", "2 2\n", "");
  folder.write("io.spec", "a: 0..9 b: a..a\n");
  const auto promising = [&](const std::string& groups) {
    folder.write("problem.json", R"({"format": 1, "groups": [
        {"name": "low", "points": 30, "where": "a == 2"},
        {"name": "full", "points": 70, "cases": ["secret"]}],
        "promises": {"wrong_answer/product.py": )" +
                                     groups + "}}");
    return findings();
  };
  EXPECT_EQ(promising(R"(["low"])"), "0");
  EXPECT_EQ(promising("[]"),
            "1\nflaw wrong_answer/product.py: should fail the group 'low', but passes it");
  EXPECT_THAT(promising(R"(["low", "full"])"), matches("1\nflaw [^\n]*the group 'full'[^\n]*"));
}

}  // namespace
}  // namespace judge::verify
