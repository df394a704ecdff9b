// From a page to a counterexample, and a contest round.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"
#include "judge/workspace/companion.h"

namespace judge::workspace {
namespace {

using ::testing::HasSubstr;

std::string page_path(const std::string& name) {
  return testing::source_path("testdata/pages/" + name);
}

constexpr const char* kSum = "input()\nprint(sum(map(int, input().split())))\n";
constexpr const char* kSumOfThree = "input()\nprint(sum(map(int, input().split()[:3])))\n";

TEST(Journey, GoesFromAPageToACounterexample) {
  const testing::Folder folder;
  ASSERT_EQ(folder.judge({"new", "p", "--from", page_path("codeforces_copied.txt")}).exit_code, 0);
  folder.write("p/a.py", kSumOfThree);
  folder.write("p/brute.py", kSum);
  EXPECT_EQ(folder.shell("cd p && judge run").exit_code, 0);
  const testing::Finished found = folder.shell("cd p && judge stress --seed 1");
  EXPECT_EQ(found.exit_code, 1) << found.err;
  EXPECT_THAT(found.out,
              ::testing::AllOf(HasSubstr("1 1 1 1"), ::testing::Not(HasSubstr("may be invalid"))));
  EXPECT_EQ(folder.judge({"spec", "p"}).out, folder.read("p/io.spec"));
  EXPECT_EQ(folder.judge({"spec", "p", "--save"}).exit_code, 2);
  folder.write("p/b.py", "");
  EXPECT_THAT(folder.shell("cd p && judge run").err, HasSubstr("a.py and b.py could both be"));
}

TEST(Journey, DraftsFromSamplesAloneAndWritesNothing) {
  const testing::Folder folder;
  folder.write("1.in", "3\n50 10 40\n");
  folder.write("1.out", "100\n");
  folder.write("a.py", kSumOfThree);
  folder.write("brute.py", kSum);
  const testing::Finished found = folder.judge({"stress", "--seed", "1"});
  EXPECT_THAT(found.err, HasSubstr("a[n]: 1..100"));
  EXPECT_THAT(found.out, ::testing::AllOf(HasSubstr("may be invalid"),
                                          HasSubstr("# guessed: the bounds of n")));
  EXPECT_EQ(folder.shell("ls | xargs").out, "1.in 1.out a.py brute.py\n");
  EXPECT_EQ(folder.shell("judge spec --save && judge gen | judge validate . -").exit_code, 0);
}

TEST(Journey, TakesTheSignatureFromTheSolutionOrTheStarterCode) {
  const testing::Folder folder;
  const std::string page = base::read_file(page_path("leetcode_copied.txt"));
  ASSERT_EQ(folder.judge({"new", "p", "--from", "-"}, page).exit_code, 0);
  folder.write(
      "p/a.py",
      "class Solution:\n  def cut(self, a, k):\n    return len(a) - k % len(a)\n"
      "  def spin(self, a, k) -> None:\n    c = self.cut(a, k)\n    a[:] = a[c:] + a[:c]\n");
  EXPECT_EQ(folder.shell("cd p && judge run").exit_code, 0);
  EXPECT_EQ(folder.shell("cd p && rm io.spec && judge run").exit_code, 0);
  const std::string starter =
      "class Solution {\npublic:\n  void spin(vector<int>& nums, long long k) {\n\n  }\n};\n";
  ASSERT_EQ(
      folder.judge({"new", "q", "--from", "-", "--lang", "python"}, page + "Topics\n" + starter)
          .exit_code,
      0);
  EXPECT_THAT(folder.read("q/io.spec"),
              ::testing::EndsWith("call spin(int[] nums, long k) -> nums\n"));
  EXPECT_THAT(folder.read("q/main.py"), HasSubstr("def spin(self"));
}

TEST(Journey, TakesNoStatementOfASolutionForItsFunction) {
  const testing::Folder folder;
  const std::string page = base::read_file(page_path("leetcode_copied.txt")) +
                           "Topics\n```\nclass Solution:\n    def spin(self, nums, k):\n        if "
                           "k == 0:\n            return nums\n"
                           "        else:\n            a, b = (nums, k)\n        return [f(x) for "
                           "x in nums] if k else (a, b)\n```\n";
  ASSERT_EQ(folder.judge({"new", "p", "--from", "-"}, page).exit_code, 0);
  EXPECT_THAT(folder.read("p/io.spec"), HasSubstr("call spin("));
}

TEST(Journey, DoesNotCallAnotherRightAnswerWrong) {
  const testing::Folder folder;
  ASSERT_EQ(folder
                .judge({"new", ".", "--from", "-"},
                       "Output\nPrint any divisor.\nSample Input 1\n6\nSample Output 1\n2\n")
                .exit_code,
            0);
  folder.write("a.py", "print(3)");
  const testing::Finished ended = folder.judge({"run"});
  EXPECT_EQ(ended.exit_code, 2);
  EXPECT_THAT(ended.err, HasSubstr("cannot be judged here"));
  EXPECT_EQ(folder.judge({"run", "--checker", "tokens"}).exit_code, 1);
}

TEST(Journey, LeavesNothingHalfMadeAndOverwritesNothing) {
  const testing::Folder folder;
  EXPECT_THAT(folder.judge({"new", "p", "--from", "-"}, "Please log in.").err,
              HasSubstr("found no sample"));
  folder.write("q/statement.md", "mine");
  EXPECT_EQ(folder.judge({"new", "q", "--from", page_path("cses.md")}).exit_code, 2);
  EXPECT_EQ(folder.shell("find . -mindepth 1 | xargs; cat q/*").out, "./q ./q/statement.md\nmine");
}

TEST(Round, StartsFromTheTemplateAndShowsTheOutputOfAnInputWithNoAnswer) {
  const testing::Folder folder;
  folder.write("config/judge/template.py", "print(100 // int(input()))\n");
  ASSERT_EQ(folder
                .shell("XDG_CONFIG_HOME=$PWD/config judge new p && cd p && printf '1\\n---\\n100' "
                       "| judge add && echo 3 | judge add")
                .exit_code,
            0);
  EXPECT_THAT(folder.shell("judge run p").out, HasSubstr("| 33"));
  const testing::Finished shown = folder.shell("cd p && judge run");
  EXPECT_EQ(shown.exit_code, 0);
  EXPECT_THAT(shown.out, ::testing::AllOf(HasSubstr("| 33"), HasSubstr("1 of 2 cases passed")));
  EXPECT_EQ(
      folder.shell("cd p && echo 0 | judge add && judge run --json | tail -1 >result").exit_code,
      0);
  EXPECT_EQ(base::Json::parse(folder.read("p/result"))["verdict"], "RE");
}

TEST(Round, PutsALateProblemWithItsContest) {
  const testing::Folder root;
  const auto folder_of = [&](const std::string& keys) {
    return receive_problem(root.path(), "{" + keys + R"(, "tests": []})",
                           Template{"c", "main.c", "mine"})
        .folder;
  };
  EXPECT_EQ(
      folder_of(R"("name": "A. Sum", "url": "https://codeforces.com/contest/1878/problem/A")"),
      root / "1878/a");
  EXPECT_EQ(
      folder_of(R"("name": "B2. Sum", "url": "https://codeforces.com/problemset/problem/1878/B2")"),
      root / "1878/b2");
  EXPECT_EQ(folder_of(R"("name": "One", "group": "Cup", "batch": {"size": 2})"), root / "cup/one");
  EXPECT_EQ(folder_of(R"("name": "Two", "group": "Cup", "batch": {"size": 1})"), root / "cup/two");
  EXPECT_EQ(root.read("1878/a/main.c"), "mine");
}

TEST(Round, BundlesEachHeaderOnce) {
  const testing::Folder folder;
  folder.write("lib/one.h", "#pragma once\nint one(void) { return 1; }\n");
  folder.write("lib/two.h",
               "#ifndef TWO\n#define TWO\n#include \"one.h\"\nint two(void) { return one() + 1; "
               "}\n#endif\n");
  folder.write("late.h", "#pragma once\nint late(void) { return 4; }\n");
  folder.write(
      "main.c",
      "#include <stdio.h>\n#include <two.h>\n#include \"lib/one.h\"\n/*\n#include \"late.h\"\n*/\n"
      "#ifdef LOCAL\n#include \"late.h\"\n#endif\n#include \"late.h\"\n"
      "int main(void) { printf(\"%d\", one() + two() + late()); }\n");
  folder.write("p/1.in", "");
  folder.write("p/1.out", "7");
  const testing::Finished ended = folder.shell(
      "judge bundle main.c --include lib >p/a.c && grep -c 'int one' p/a.c && cd p && judge run "
      ">&2 && judge run --flags=-DLOCAL >&2");
  EXPECT_EQ(ended.exit_code, 0) << ended.err;
  EXPECT_EQ(ended.out, "1\n");
}

}  // namespace
}  // namespace judge::workspace
