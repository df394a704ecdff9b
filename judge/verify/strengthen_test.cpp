#include "judge/base/text.h"
#include "judge/verify/digits_test.h"

namespace judge::verify {
namespace {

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

// A problem with no cases yet. The answer is the sum, or -1 if the first two values are equal.
class FromNothing : public Verify {
 protected:
  void SetUp() override {
    folder.write("io.spec", "n: 2..3000; a[n]: 1..1e9\n");
    folder.write("solutions/reference.c", kReference);
  }

  // With one mistake.
  int exit_code_of(const std::string& right, const std::string& wrong) {
    folder.write("wrong.c", base::replace_all(kReference, right, wrong));
    return folder.judge({"run", ".", "wrong.c"}).exit_code;
  }

  static constexpr const char* kReference = R"(#include <stdio.h>
int n, a[9000];
int main(void) {
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", a + i), sum += a[i];
  printf("%lld\n", a[0] == a[1] ? -1LL : sum);
}
)";
};

TEST_F(FromNothing, AFirstSetReachesTheBoundsAndEachKindOfAnswer) {
  folder.write("problem.json", "{\"format\": 1,\r\n \"title\": \"Sums [1]\"}\r\n");
  EXPECT_EQ(findings({"--strengthen", "--duration", "1"}), "0");
  EXPECT_THAT(folder.read("problem.json"),
              ::testing::StartsWith("{\"format\": 1,\r\n \"title\": \"Sums [1]\",\r\n"));
  EXPECT_EQ(folder.shell("find cases -size +8k").out, "");
  const std::size_t count = document["problems"][0]["cases"].size();
  EXPECT_LE(count, 40U);
  EXPECT_EQ(findings({"--strict"}), "0");
  EXPECT_EQ(document["problems"][0]["cases"].size(), count);
  EXPECT_EQ(exit_code_of("sum += a[i]", "sum = (int)(sum + a[i])"), 1);
  EXPECT_EQ(exit_code_of("i < n", "i < n && i < 2999"), 1);
  EXPECT_EQ(exit_code_of("a[0] == a[1]", "0"), 1);
}

TEST_F(FromNothing, EachSubtaskGetsItsOwnAndEachCaseJoinsThoseThatItFits) {
  folder.write("problem.json", R"({"format": 1, "groups": [
      {"name": "short", "points": 30, "where": "n <= 10"}, {"name": "full", "points": 70}]})");
  EXPECT_THAT(findings(), matches("1\nflaw : the group 'short' has no cases[^\n]*"));
  EXPECT_EQ(findings({"--strengthen", "--duration", "0.5"}), "0");
  for (const auto& [most, score] : {std::pair("9", 0), std::pair("10", 30)}) {
    EXPECT_EQ(exit_code_of("i < n", std::string("i < n && i < ") + most), 1);
    EXPECT_EQ(folder.judge({"run", ".", "wrong.c", "--json"}).json()["score"], score);
  }
  folder.write("wrong.c", base::replace_all(kReference, "? -1LL", "|| a[0] == 424242 ? -1LL"));
  EXPECT_EQ(folder.judge({"stress", ".", "wrong.c", "--save", "--duration", "120"}).exit_code, 1);
  EXPECT_EQ(folder.read("cases/secret/short+full/stress-1.in"), "2\n424242 1\n");
}

TEST_F(FromNothing, ASubtaskGetsAnInputThatIsASampleToo) {
  folder.write("io.spec", "n: 2..3; a[n]: 1..2\n");
  folder.write("cases/sample/1.in", "2\n1 1\n");
  folder.write("problem.json", R"({"format": 1, "groups": [
      {"name": "one", "points": 1, "where": "n == 2, a == 1"}, {"name": "full", "points": 9}]})");
  EXPECT_EQ(findings({"--strengthen", "--duration", "0.3"}), "0");
  EXPECT_EQ(folder.read("cases/secret/one+full/min-1.in"), "2\n1 1\n");
}

TEST_F(FromNothing, AGeneratorGetsAWholeNumberWithoutAPoint) {
  folder.write("gen.py", "import sys\nn = int(sys.argv[2])\nprint(n)\nprint(*[1] * n)\n");
  folder.write("problem.json",
               R"({"format": 1, "recipes": [{"generator": "gen.py", "arguments": [3e3]}]})");
  EXPECT_THAT(findings(), ::testing::StartsWith("0"));
}

TEST_F(FromNothing, AFailedRunLeavesTheProblemAsItWas) {
  folder.write("solutions/reference.c",
               base::replace_all(kReference, "  printf", "  if (n == 3000) return 3;\n  printf"));
  EXPECT_THAT(findings({"--strengthen"}), matches("3\n.*failure [^\n]*the reference.*"));
  EXPECT_EQ(folder.shell("ls").out, "io.spec\nsolutions\n");
}

TEST_F(Verify, AMutantCountsAgainstTheCasesOnlyWithAnInputThatItFails) {
  folder.write("solutions/reference.py",
               "a, b = map(int, input().split())\nif a > 5:\n  a = 9\nprint(max(a, 0) + b)\n");
  const auto wrong_mutants = [&] {
    std::vector<std::string> lines;
    for (const base::Json& mutant : document["problems"][0]["mutants"]) {
      if (!mutant["verdict"].is_null()) lines.push_back(mutant["after"]);
    }
    return lines;
  };
  EXPECT_EQ(findings({"--mutants"}),
            "1\nflaw : the cases let 4 wrong mutants through; add --strengthen to catch them");
  EXPECT_THAT(wrong_mutants(),
              ::testing::UnorderedElementsAre("if a >= 5:", "if a > 4:", "if False:", "pass"));
  EXPECT_EQ(findings({"--mutants", "--strengthen"}), "0");
  EXPECT_EQ(document["problems"][0]["added"].size(), 2U);
  EXPECT_EQ(findings({"--mutants"}), "0");
}

TEST_F(Verify, AMutantThatNoInputFailsIsListedApart) {
  file_solution("reference.py", "a + b if a < b else b + a");
  const testing::Finished finished = folder.judge({"verify", "--mutants"});
  EXPECT_EQ(finished.exit_code, 0);
  EXPECT_THAT(finished.out, ::testing::Not(::testing::HasSubstr("0 wrong")));
  EXPECT_THAT(finished.out, matches(".*may be equivalent.*\\+ print.a \\+ b if a <= b else.*"));
}

TEST_F(Verify, NamesTheLanguagesThatHaveMutants) {
  std::filesystem::remove(folder / "solutions/reference.py");
  folder.write("solutions/reference.js", "console.log(0)");
  EXPECT_THAT(findings({"--mutants"}), matches("2\n.*needs a reference in one of .*"));
}

}  // namespace
}  // namespace judge::verify
