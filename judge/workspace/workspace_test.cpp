#include <gmock/gmock.h>

#include "judge/problem/folder.h"
#include "judge/testing/support.h"
#include "judge/workspace/listen.h"
#include "judge/workspace/new_problem.h"
#include "judge/workspace/pasted_case.h"
#include "judge/workspace/watch.h"

namespace judge::workspace {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string parts_of(std::string_view pasted) {
  const PastedCase parts = split_pasted(pasted);
  return parts.input + "|" + parts.answer.value_or("none");
}

TEST(PastedCase, SplitsAtEachSitesHeadings) {
  EXPECT_EQ(parts_of("1 2\r\n---\r\n3\r\n"), "1 2\n|3\n");
  EXPECT_EQ(parts_of("Input\nCopy\n---\nOutput\nCopy\nYES\n"), "---\n|YES\n");
  EXPECT_EQ(parts_of("예제 입력 1 복사\n1 2\n\n예제 출력 1\n3"), "1 2\n|3\n");
  EXPECT_EQ(parts_of("Example 1:\nInput: a = [1], k = 2\nOutput: 4\nExplanation: why"),
            "a = [1], k = 2\n|4\n");
  EXPECT_EQ(parts_of("입력값 〉\t\"1S\"\n기댓값 〉\t37\n"), "\"1S\"\n|37\n");
  EXPECT_EQ(parts_of("input 3\noutput 5\n"), "input 3\noutput 5\n|none");
  EXPECT_THAT(testing::error_of([] { parts_of("1\n---\n2\n---\n3"); }),
              HasSubstr(":4: the output could"));
}

TEST(NewProblem, AddsAManifestBesideASpec) {
  const testing::Folder folder;
  folder.write("io.spec", "n: 1..9");
  EXPECT_THAT(new_problem(folder.path(), {}), ElementsAre(folder / "problem.json"));
}

TEST(Companion, MakesTitlesSafe) {
  EXPECT_EQ(folder_name_for("A. Two Sums!"), "a-two-sums");
  EXPECT_EQ(folder_name_for("../../주사위 윷놀이"), "주사위-윷놀이");
  EXPECT_EQ(folder_name_for("-rf $(x)\n"), "rf-x");
  EXPECT_EQ(folder_name_for(".."), "problem");
  EXPECT_EQ(folder_name_for(std::string(5000, 'a')).size(), 80U);
}

TEST(Companion, NeverTouchesExistingWork) {
  const testing::Folder root;
  const auto receive = [&](const std::string& url) {
    return receive_problem(root.path(), R"({"name": "A", "group": "Cup 1", "url": ")" + url + R"(",
        "timeLimit": 1500, "memoryLimit": 64, "batch": {"size": 2},
        "input": {"type": "file", "fileName": "a.in"}, "output": {"type": "file", "fileName": "../x"},
        "tests": [{"input": "1\n", "output": "2\n"}]})");
  };
  EXPECT_THAT(receive("first").notes, ElementsAre(HasSubstr("output file has no usable name")));
  const problem::Problem problem = problem::read_problem_folder(base::Listing(root / "cup-1/a"));
  EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::milliseconds(1500));
  EXPECT_EQ(std::pair(problem.reads, problem.cases.size()), std::pair(std::string("a.in"), 1UL));

  root.write("cup-1/a/cases/sample/1.out", "edited");
  EXPECT_FALSE(receive("first").is_new);
  EXPECT_EQ(receive("second").folder, root / "cup-1/a-2");
  EXPECT_EQ(root.read("cup-1/a/cases/sample/1.out"), "edited");
}

TEST(Companion, KeepsTheSitesRulesAsCasesAreAdded) {
  const testing::Folder root;
  const Received received = receive_problem(root.path(), R"({"name": "A", "batch": null,
      "url": "https://codeforces.com/contest/4/problem/A", "timeLimit": null, "memoryLimit": 0,
      "tests": [{"input": "8\n", "output": "YES\n"}]})");
  root.write("a/cases/secret/1.in", "");
  const problem::Problem problem = problem::read_problem_folder(base::Listing(received.folder));
  EXPECT_TRUE(std::get<problem::BuiltinChecker>(problem.checker).ignores_case);
  EXPECT_FALSE(problem.allowances);
  EXPECT_EQ(problem.memory_bytes, problem::Problem().memory_bytes);
}

TEST(Companion, NeverJudgesAgainstATranscript) {
  const testing::Folder root;
  (void)receive_problem(root.path(), R"({"name": "A", "interactive": true,
      "tests": [{"input": "1\n", "output": "? 1\n"}]})");
  root.write("a.py", "");
  const testing::Finished ended = root.judge({"run", "a", "a.py"});
  EXPECT_EQ(ended.exit_code, 2);
  EXPECT_THAT(ended.err, HasSubstr("this problem is interactive"));
}

TEST(Companion, KnowsItsFoldersWithoutTheirKeys) {
  const testing::Folder root;
  for (const std::string samples : {"a/cases/sample", "b/examples"}) {
    root.write(
        samples.substr(0, 1) + "/problem.json",
        R"({"format": 1, "title": "A", "source": "https://codeforces.com/gym/1/problem/A"})");
    root.write(samples + "/1.in", "");
    root.write(samples + "/1.out", "YES\n");
  }
  root.write("yes.py", "print('Yes')");
  EXPECT_EQ(root.judge({"run", "a", "yes.py"}).exit_code, 0);
  EXPECT_EQ(root.judge({"run", "b", "yes.py"}).exit_code, 2);
  EXPECT_EQ(root.judge({"show", "b"}).exit_code, 0);
}

TEST(Listen, AdmitsOnlyTheExtension) {
  EXPECT_FALSE(reason_to_refuse({"localhost:10043", "moz-extension://x", "application/json"}));
  EXPECT_FALSE(reason_to_refuse({"[::1]:10043", {}, "Application/JSON; charset=utf-8"}));
  EXPECT_TRUE(reason_to_refuse({"localhost:10043", "https://page.example", "application/json"}));
  EXPECT_TRUE(reason_to_refuse({"localhost:10043", "null", "application/json"}));
  EXPECT_TRUE(reason_to_refuse({"localhost.page.example:10043", {}, "application/json"}));
  EXPECT_TRUE(reason_to_refuse({"localhost:10043", {}, "text/plain; application/json"}));
}

TEST(Watch, FollowsTheSolutionItsHeadersAndTheCases) {
  const testing::Folder folder;
  folder.write("cases/sample/1.in", "");
  const auto notices = [&](std::string_view name, std::string_view text) {
    const Watch watch(problem::read_problem_folder(base::Listing(folder.path())),
                      {.path = folder / "main.cpp"}, {});
    folder.write(name, text);  // By renaming.
    return watch.has_changed();
  };
  EXPECT_TRUE(notices("main.cpp", "#include \"lib/a.h\"\n"));
  EXPECT_TRUE(notices("lib/a.h", "#include \"b.h\"\n"));
  EXPECT_TRUE(notices("lib/b.h", ""));
  EXPECT_TRUE(notices("lib/b.h", "int size();"));
  folder.write("size.cpp", "int size() { return 1; }");
  EXPECT_TRUE(notices("size.cpp", "int size() { return 2; }"));
  EXPECT_FALSE(notices("other.cpp", "int main() {}"));
  EXPECT_TRUE(notices("cases/sample/1.out", ""));
  EXPECT_TRUE(notices("cases/secret/2.in", ""));
  EXPECT_FALSE(notices("log.txt", ""));
  EXPECT_FALSE(notices(".main.cpp.swp", ""));
}

TEST(Watch, FollowsACaseThatIsNewerThanItsProblem) {
  const testing::Folder folder;
  const problem::Problem problem{.folder = folder.path()};
  for (const std::string stem : {"2", "cases/sample/2"}) {
    folder.write(stem + ".in", "");
    folder.write(stem + ".out", "");
    for (const char* extension : {".in", ".out"}) {
      const Watch watch(problem, {.path = folder / "main.cpp"}, {});
      folder.write(stem + extension, "edited");
      EXPECT_TRUE(watch.has_changed()) << stem << extension;
    }
  }
}

}  // namespace
}  // namespace judge::workspace
