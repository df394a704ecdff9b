#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::verify {
namespace {

// A problem whose answer is the sum of two digits.
class Verify : public ::testing::Test {
 protected:
  void SetUp() override {
    folder.write("io.spec", "a: 0..9 b: 0..9; output { total: 0..18 }\n");
    add_case("sample/1", "0 0\n", "0\n");
    add_case("secret/1", "9 9\n", "18\n");
    file_solution("reference.py", "a + b");
    file_solution("wrong_answer/product.py", "a * b");
  }

  void add_case(const std::string& name, const std::string& input, const std::string& answer) {
    folder.write("cases/" + name + ".in", input);
    if (!answer.empty()) folder.write("cases/" + name + ".out", answer);
  }

  void file_solution(const std::string& name, const std::string& value,
                     const std::string& before = "") {
    folder.write("solutions/" + name,
                 before + "a, b = map(int, input().split())\nprint(" + value + ")\n");
  }

  // The exit code, and then "severity subject: message" for each finding.
  std::string findings(std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"verify", "--json"});
    const testing::Finished finished = folder.judge(options);
    document = finished.json();
    std::string text = std::to_string(finished.exit_code);
    for (const base::Json& report : document.at("problems")) {
      for (const base::Json& finding : report["findings"]) {
        text += "\n" + finding["severity"].get<std::string>() + " " +
                finding["subject"].get<std::string>() + ": " +
                finding["message"].get<std::string>();
      }
    }
    return text;
  }

  static auto matches(const std::string& pattern) { return ::testing::MatchesRegex(pattern); }

  testing::Folder folder;
  base::Json document;
};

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
    if (!line.starts_with("case") && line.find("...") == std::string_view::npos) continue;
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

TEST_F(Verify, StrengthenAddsOneSmallCaseForTheSolutionsThatSlipThrough) {
  file_solution("wrong_answer/first.py", "2 * a");
  file_solution("wrong_answer/second.py", "2 * b");
  EXPECT_EQ(findings(),
            "1\nflaw wrong_answer/first.py: should get WA, but passes every case"
            "\nflaw wrong_answer/second.py: should get WA, but passes every case");
  EXPECT_EQ(findings({"--strengthen", "--duration", "120"}), "0");
  const base::Json added = document["problems"][0]["added"];
  ASSERT_EQ(added.size(), 1U);
  EXPECT_THAT(folder.read(added[0]["file"].get<std::string>()), ::testing::AnyOf("0 1\n", "1 0\n"));
  EXPECT_EQ(findings(), "0");
}

TEST_F(Verify, StrengthenPutsACaseInTheGroupThatNeedsAllOthers) {
  add_case("secret/full/1", "5 5\n", "10\n");
  folder.write("problem.json", R"({"format": 1, "groups": [{"name": "1", "points": 30},
      {"name": "full", "points": 70, "depends": ["1"]}]})");
  file_solution("partially_accepted/first.py", "2 * a");
  EXPECT_EQ(findings({"--strengthen", "--duration", "120"}), "0");
  EXPECT_THAT(document["problems"][0]["added"][0]["file"].get<std::string>(),
              ::testing::EndsWith("cases/secret/full/stress-1.in"));
}

TEST_F(Verify, StrengthenGuessesNoGroupAmongIndependentOnes) {
  add_case("secret/fives/1", "5 5\n", "10\n");
  folder.write("problem.json", R"({"format": 1, "groups": [{"name": "1", "points": 30},
      {"name": "fives", "points": 70}]})");
  file_solution("wrong_answer/first.py", "2 * a");
  EXPECT_THAT(findings({"--strengthen", "--duration", "120"}),
              matches("1\nflaw [^\n]*\nwarning wrong_answer/first.py: gets WA on [^\n]*; copy that "
                      "input to the group[^\n]*"));
  EXPECT_EQ(base::list_folder(folder / "cases/secret").size(), 3U);
}

TEST_F(Verify, StrengthenSaysWhenItFindsNothing) {
  file_solution("wrong_answer/right.py", "b + a");
  EXPECT_THAT(findings({"--strengthen", "--duration", "0.3"}),
              matches("1\nflaw [^\n]*\nwarning wrong_answer/right.py: also passes [^\n]*"));
}

}  // namespace
}  // namespace judge::verify
