// Other tools' packages, through the real commands.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::cli {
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
}  // namespace judge::cli
