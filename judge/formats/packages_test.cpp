// Other tools' packages, through the real commands.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::formats {
namespace {

std::string package_path(const std::string& name) {
  return testing::source_path("testdata/packages/" + name);
}

base::Json run_in_package(const std::string& package, const std::string& solution) {
  return testing::Folder()
      .judge({"run", package_path(package), package_path(package + "/" + solution), "--json"})
      .json();
}

class EveryPackage : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryPackage, KeepsItsPromisesWhenZipped) {
  const testing::Finished verified = testing::Folder().shell(
      "here=$PWD; cd " + base::shell_quote(package_path("")) + " && zip -qr \"$here/p.zip\" " +
      GetParam() + " && judge verify \"$here/p.zip\" --json");
  ASSERT_EQ(verified.exit_code, 0) << verified.out << verified.err;
  const base::Json solutions = verified.json()["problems"][0]["solutions"];
  EXPECT_GE(solutions.size(), 2U);
  for (const base::Json& solution : solutions)
    EXPECT_EQ(solution["kept_promise"], true) << solution;
}

INSTANTIATE_TEST_SUITE_P(Packages, EveryPackage,
                         ::testing::Values("kattis_legacy", "kattis_2025", "kattis_passes",
                                           "polygon", "testcase_ac"),
                         [](const auto& info) { return info.param; });

TEST(Packages, ALegacyKattisPackageScoresByGroupAndShowsItsValidatorsMessage) {
  const base::Json result =
      run_in_package("kattis_legacy", "submissions/partially_accepted/halves.py");
  EXPECT_EQ(result["score"], 30);
  EXPECT_EQ(result["max_score"], 100);
  EXPECT_THAT(result["message"].get<std::string>(), ::testing::HasSubstr("not two parts of 5"));
}

TEST(Packages, APolygonGroupPaysOnlyIfTheOneItDependsOnPasses) {
  EXPECT_EQ(run_in_package("polygon", "solutions/square.py")["score"], 100);
  EXPECT_EQ(run_in_package("polygon", "solutions/short.py")["score"], 40);
  EXPECT_EQ(run_in_package("polygon", "solutions/large.py")["score"], 0);
}

// A legacy Kattis package whose solution echoes its input, and so fails secret/b/2 alone.
class KattisGrader : public ::testing::Test {
 protected:
  base::Json score(const std::string& settings, const std::string& root,
                   const std::string& secret = "") {
    folder.write("problem.yaml", settings + "\nlimits: {time_limit: 5}");
    folder.write("data/testdata.yaml", root);
    folder.write("data/secret/testdata.yaml", secret);
    std::filesystem::create_directories(folder / "data/sample");
    for (const std::string name : {"a/1", "b/1", "b/2"}) {
      folder.write("data/secret/" + name + ".in", "1\n");
      folder.write("data/secret/" + name + ".ans", name == "b/2" ? "2\n" : "1\n");
    }
    folder.write("echo.py", "print(input())");
    return folder.judge({"run", ".", "echo.py", "--all", "--json"}).json()["score"];
  }

  testing::Folder folder;
};

TEST_F(KattisGrader, GivesARejectedSubmissionNoScore) {
  EXPECT_EQ(score("type: scoring", "grader_flags: no_errors"), 0);
  // An empty data/sample is no accepted group.
  EXPECT_EQ(score("type: scoring", "grader_flags: accept_if_any_accepted", "grader_flags: sum"), 0);
}

TEST_F(KattisGrader, PassesARejectedGroupsScoreToAParentThatAccepts) {
  EXPECT_EQ(score("type: scoring\ngrading: {accept_score: 10}", "grader_flags: always_accept",
                  "grader_flags: sum"),
            20);
}

TEST_F(KattisGrader, MayForgiveAFailureWithoutPoints) {
  EXPECT_EQ(score("", "grader_flags: accept_if_any_accepted"), 100);
}

TEST(Packages, AKattisOutputLimitCountsWhatItsVersionSays) {
  const testing::Folder folder;
  folder.write("data/secret/1.in", "600000 600000");
  folder.write("data/secret/2.in", "1100000 0");
  folder.write("data/secret/3.in", "0 3000000");
  for (const char* name : {"1", "2", "3"})
    folder.write("data/secret/" + std::string(name) + ".ans", "");
  folder.write("a.py", R"(import sys
out, err = map(int, input().split())
open("notes", "w").write(" " * 3000000)
print(" " * out)
print(" " * err, file=sys.stderr))");
  const auto verdicts = [&](const std::string& version) {
    folder.write("problem.yaml",
                 "problem_format_version: " + version + "\nlimits: {time_limit: 5, output: 1}");
    const base::Json result = folder.judge({"run", ".", "a.py", "--all", "--json"}).json();
    std::string all;
    for (const base::Json& test : result["cases"]) all += test["verdict"].get<std::string>() + " ";
    return all;
  };
  EXPECT_EQ(verdicts("legacy"), "AC OLE AC ");
  EXPECT_EQ(verdicts("2025-09"), "OLE OLE OLE ");
}

TEST(Packages, AKattisSubmissionGetsTheConstantsInRunToo) {
  const testing::Folder folder;
  folder.write("problem.yaml",
               "problem_format_version: 2025-09\nconstants: {n: 7}\nlimits: {time_limit: 5}");
  folder.write("data/secret/1.in", "");
  folder.write("data/secret/1.ans", "7");
  folder.write("submissions/accepted/a.py", "print({{n}})");
  EXPECT_EQ(folder.judge({"run", ".", "submissions/accepted/a.py"}).exit_code, 0);
}

TEST(Packages, APolygonCheckersPointsAreTheScore) {
  const testing::Folder folder;
  for (const char* name : {"1", "1.a", "2", "2.a"}) folder.write(name, "");
  folder.write("check.py", "import sys\nprint('points 10', file=sys.stderr)\nsys.exit(7)");
  folder.write("a.py", "");
  const auto result = [&](const std::string& first, const std::string& second) {
    folder.write("problem.xml", R"(<problem><judging><testset><time-limit>5000</time-limit>
        <memory-limit>268435456</memory-limit><input-path-pattern>%d</input-path-pattern>
        <answer-path-pattern>%d.a</answer-path-pattern><tests><test points=")" +
                                    first + R"("/><test points=")" + second +
                                    R"("/></tests></testset></judging>
        <assets><checker><source path="check.py"/></checker></assets></problem>)");
    const base::Json run = folder.judge({"run", ".", "a.py", "--json"}).json();
    return base::Json{run["verdict"], run["score"], run["max_score"]};
  };
  EXPECT_EQ(result("0.0", "0.0"), (base::Json{"AC", 20, nullptr}));
  EXPECT_EQ(result("0.0", "10.0"), (base::Json{"AC", 10, 10}));
  EXPECT_EQ(result("1.0", "1.0"), (base::Json{"AC", 20, nullptr}));
  EXPECT_EQ(result("10.0", "40.0"), (base::Json{"WA", 20, 50}));
}

TEST(Packages, ATestcaseAcCheckerGetsTextsWithoutTheirFinalNewline) {
  const testing::Folder folder;
  folder.write("metadata.yaml", "");
  folder.write("sample_1.in", "1 \n");
  folder.write("sample_1.out", "1\n2\n");
  folder.write("a.py", "print('1 \\n2\\n')");
  folder.write("checker.cpp", R"(#include <stdio.h>
int size(char* name) { char text[9]; return fread(text, 1, 9, fopen(name, "r")); }
int main(int, char** files) { return size(files[1]) != 3 || size(files[2]) != 3 || size(files[3]) != 3; })");
  EXPECT_EQ(folder.judge({"run", ".", "a.py"}).exit_code, 0);
}

TEST(Packages, ATestcaseAcFolderIsReadyForStress) {
  const testing::Finished stressed = testing::Folder().judge(
      {"stress", package_path("testcase_ac"), package_path("testcase_ac/rejected_square.c"),
       "--iterations", "50", "--json"});
  EXPECT_EQ(stressed.exit_code, 1) << stressed.err;
  EXPECT_EQ(stressed.json()["verdict"], "WA");
}

TEST(Packages, AnUnpackedZipIsRemovedHoweverTheJudgeEnds) {
  const testing::Folder folder;
  folder.write("1.in", "1\n");
  folder.write("a.py", "");
  // The judge unpacks the zip, and then waits for an input that never comes.
  const testing::Finished ended = folder.shell(R"(
      zip -q p.zip 1.in; mkdir tmp; mkfifo never; exec 3<>never; set -m
      unpacked() { compgen -G 'tmp/*/1.in' >/dev/null; }
      for signal in INT KILL; do
        TMPDIR=$PWD/tmp judge run p.zip a.py --input - <never & judge=$!
        until unpacked; do kill -0 $judge || exit; sleep 0.05; done
        folder=$(dirname tmp/*/1.in); kill -$signal -- -$judge
        for _ in {1..600}; do [[ -e $folder ]] && sleep 0.1; done
        [[ -e $folder ]] || echo -n "$signal "
      done)");
  EXPECT_EQ(ended.out, "INT KILL ") << ended.err;
}

TEST(Packages, AZipIsNamedAsItselfAndNotByWhereItWasUnpacked) {
  const testing::Folder folder;
  for (const char* name : {"cases/1.in", "cases/notes.txt"}) folder.write(name, "");
  const testing::Finished shown = folder.shell("zip -qr p.zip cases; judge show p.zip --json");
  EXPECT_EQ(shown.json()["path"], "p.zip");
  EXPECT_THAT(shown.err, ::testing::HasSubstr("warning: p.zip/cases/notes.txt: not used"));
}

TEST(Packages, ACaseWhoseLinesEndInCrAloneIsReadByLines) {
  const testing::Folder folder;
  for (const char* name : {"1.in", "2.out"}) folder.write(name, "a b\rc\r");
  for (const char* name : {"1.out", "2.in"}) folder.write(name, "a b\nc\n");
  folder.write(
      "cat.c",
      "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) >= 0;) putchar(c); }");
  const testing::Finished run = folder.judge({"run", "cat.c", "--checker", "lines"});
  EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
  EXPECT_EQ(folder.judge({"run", "cat.c", "--checker", "exact"}).exit_code, 1);
}

TEST(Packages, AnInputWithNoAnswerAndNoReferenceIsReported) {
  const testing::Folder folder;
  folder.write("input1.txt", "1\n");
  folder.write("echo.py", "print(input())\n");
  const testing::Finished run = folder.judge({"run", "echo.py"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("no answer"));
}

}  // namespace
}  // namespace judge::formats
