#include "judge/base/text.h"
#include "judge/grading/classroom_test.h"

namespace judge::grading {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class GradeCommandTest : public Classroom {
 protected:
  // All that grading prints and writes, in every form.
  std::string every_report(const std::string& options) const {
    return folder
        .shell(
            "export GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=out/summary.md\n"
            "judge grade class --junit out/r.xml --csv out/r.csv --html out/r.html "
            "--resume out/resume " +
            options +
            " 2>&1\n"
            "judge grade class --json " +
            options + " 2>&1; cat out/*")
        .out;
  }
};

TEST_F(GradeCommandTest, PrintsATableAndWritesAGradebook) {
  add_students();
  const testing::Finished graded = folder.shell("judge grade class --csv new/grades.csv");
  EXPECT_EQ(graded.exit_code, 1) << graded.err;
  EXPECT_THAT(graded.out, ::testing::ContainsRegex("kim +sum1000 +WA +\\(75\\) +3/4 "));
  EXPECT_THAT(graded.out, HasSubstr("Wrong answer on sample/1: line 1"));
  EXPECT_THAT(graded.out, HasSubstr("class/kim/notes.py\n    matches no problem"));
  EXPECT_THAT(
      graded.out,
      HasSubstr("4 submissions by 3 authors: 1 passed, 2 failed, 1 not counted; 1 path ignored\n"));
  EXPECT_EQ(folder.read("new/grades.csv"),
            "\xEF\xBB\xBF\"author\",\"sum1000\",\"total\"\r\n\"kim\",100,100\r\n\"park\",0,0\r\n"
            "\"이영희\",75,75\r\n");
}

TEST_F(GradeCommandTest, JsonListsEveryFile) {
  add_students();
  const testing::Finished graded = folder.shell("GITHUB_ACTIONS=true judge grade class --json");
  EXPECT_EQ(scores_in(graded), students_scores);
  const base::Json document = graded.json();
  EXPECT_EQ(document["schema"], 1);
  EXPECT_EQ(document["shard"], "1/1");
  EXPECT_EQ(document["results"][0]["solution"], "class/kim/old/sum1000.c");
  EXPECT_EQ(document["results"][0]["counts"], false);
  EXPECT_EQ(document["ignored"][0]["path"], "class/kim/notes.py");
  EXPECT_THAT(graded.err, HasSubstr("::error file=class/sum1000/park.c,line=1,title=sum1000"));
}

TEST_F(GradeCommandTest, MinScoreSetsWhatPasses) {
  folder.write("class/lee.c", wrong_on_large);
  const std::string command = "judge grade class --problem SUM1000 --min-score=";
  EXPECT_EQ(folder.shell(command + "75").exit_code, 0);
  EXPECT_EQ(folder.shell(command + "76").exit_code, 1);
  EXPECT_EQ(folder.shell(command + "-1").exit_code, 2);
}

TEST_F(GradeCommandTest, FindingNothingIsAnErrorThatSaysWhy) {
  folder.write("class/kim/main.c", right);
  const testing::Finished graded = folder.shell("judge grade class --csv grades.csv");
  EXPECT_EQ(graded.exit_code, 2);
  EXPECT_THAT(unwrapped(graded.err), HasSubstr("class/kim/main.c: matches no problem"));
  EXPECT_FALSE(std::filesystem::exists(folder / "grades.csv"));
}

TEST_F(GradeCommandTest, NothingOfASecretCaseAppearsWithoutReveal) {
  add_students();
  const std::string concealed = every_report("");
  EXPECT_THAT(concealed, HasSubstr("expected 3, got 4"));
  const std::string revealed = every_report("--reveal");
  for (const char* secret : {"7700123", "8800123", "7700124"}) {
    EXPECT_THAT(concealed, Not(HasSubstr(secret)));
    EXPECT_THAT(revealed, HasSubstr(secret));
  }
  EXPECT_THAT(folder.shell("judge grade class --resume out/resume --json").out,
              Not(HasSubstr("8800123")));
}

TEST_F(GradeCommandTest, AReferenceThatFailsOnASecretCaseDoesNotQuoteIt) {
  folder.write("class/kim/sum1000.c", right);
  std::filesystem::remove(folder / "problems/sum1000/cases/secret/3.out");
  folder.write("problems/sum1000/solutions/reference.c",
               "#include <stdlib.h>\n" + printing("(fprintf(stderr, \"%d\", a), exit(1), 0)"));
  const testing::Finished graded = folder.shell("judge grade class --json");
  EXPECT_EQ(scores_in(graded), "kim JE null");
  EXPECT_EQ(graded.exit_code, 3);
  EXPECT_THAT(every_report(""), Not(HasSubstr("7700123")));
  EXPECT_THAT(every_report("--reveal"), HasSubstr("7700123"));
}

TEST_F(GradeCommandTest, IncludesReachOnlyTheAuthorsOwnFiles) {
  const std::string own = "#include \"add.h\"\n" + printing("ADD");
  const std::string borrowed = "#include \"../kim/add.h\"\n" + printing("ADD");
  for (const char* header : {"class/kim/add.h", "class/sum1000/add.h"})
    folder.write(header, "#define ADD a + b\n");
  folder.write("class/kim/sum1000.c", own);
  folder.write("class/lee/sum1000.c", borrowed);
  folder.write("class/oh/sum1000.c", own);
  std::filesystem::create_symlink("../kim/add.h", folder / "class/oh/add.h");
  folder.write("class/sum1000/park.c", own);
  folder.write("class/ryu/sum1000.c", "#include \"../kim/sum1000.c\"\n");
  EXPECT_EQ(scores_in(folder.shell("judge grade class --json")),
            "kim AC 100, lee CE 0, oh CE 0, park CE 0, ryu CE 0");
  folder.write("library/add.h", "#define ADD a + b\n");
  EXPECT_EQ(scores_in(folder.shell("judge grade class/sum1000 --include library --json")),
            "park AC 100");
}

TEST_F(GradeCommandTest, AProblemsFolderIsClosedEvenInsideAnAuthors) {
  folder.write("problems/sum1000/solutions/good.c", right);
  folder.write("problems/other/1.in", "");
  folder.write("problems/other/1.out", "");
  folder.write("problems/other/good.c", right);
  folder.write("a.c", "#include \"problems/sum1000/solutions/good.c\"\n");
  folder.write("b.c", "#include \"problems/other/good.c\"\n");
  std::filesystem::create_symlink("problems/other/good.c", folder / "c.c");
  const testing::Finished graded =
      folder.shell("judge grade . --author me --problem sum1000 --json");
  EXPECT_EQ(scores_in(graded), "me CE 0, me CE 0");
  EXPECT_THAT(graded.out, Not(HasSubstr("scanf")));
}

TEST_F(GradeCommandTest, RunsWithoutASandboxOnlyWhenToldTo) {
  folder.write("class/kim/sum1000.c", right);
  folder.write("bare.c",
               base::read_file(testing::source_path("testdata/programs/without_sandbox.c")));
  const testing::Finished refused =
      folder.shell("gcc bare.c -o bare -lseccomp && ./bare judge grade class");
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(unwrapped(refused.err), HasSubstr("this machine gives no sandbox"));
  EXPECT_EQ(scores_in(folder.shell("./bare judge grade class --sandbox none --json")),
            "kim AC 100");
}

TEST_F(GradeCommandTest, AMissingToolchainIsSkippedAndStopsNoOther) {
  folder.write("class/kim/sum1000.c", right);
  folder.write("class/lee/sum1000.kt", "fun main() {}");
  folder.write("config/judge/languages.json", R"({"kotlin": {"tool": "absent-kotlinc"}})");
  const testing::Finished graded =
      folder.shell("XDG_CONFIG_HOME=$PWD/config judge grade class --json --csv grades.csv");
  EXPECT_EQ(scores_in(graded), "kim AC 100, lee SKIP null");
  EXPECT_THAT(graded.out, HasSubstr("install"));
  EXPECT_EQ(graded.exit_code, 2);
  EXPECT_THAT(folder.read("grades.csv"), HasSubstr("\"lee\",SKIP,\r\n"));
}

TEST_F(GradeCommandTest, ABrokenProblemStopsOnlyItsOwnSubmissions) {
  folder.write("problems/broken/problem.json", "{");
  folder.write("class/lee/broken.c", right);
  EXPECT_THAT(folder.shell("judge grade class").err, HasSubstr("broken/problem.json:1"));
  folder.write("class/kim/sum1000.c", right);
  const testing::Finished graded = folder.shell("judge grade class --json");
  EXPECT_EQ(scores_in(graded), "kim AC 100, lee SKIP null");
  EXPECT_THAT(graded.out, HasSubstr("broken/problem.json:1"));
  EXPECT_EQ(graded.exit_code, 2);
}

TEST_F(GradeCommandTest, ABadReportPathIsRefusedBeforeAnythingIsJudged) {
  add_students();
  std::filesystem::create_symlink("class", folder / "link");
  for (const std::string options :
       {"--csv class", "--html class/kim/sum1000.c/x", "--junit link", "--csv class/kim/sum1000.c",
        "--csv a --html ./a", "--csv resume", "--html new/"}) {
    const testing::Finished graded = folder.shell("judge grade class --resume resume " + options);
    EXPECT_EQ(graded.exit_code, 2) << options;
    EXPECT_THAT(unwrapped(graded.err), HasSubstr("; give --")) << options;
    EXPECT_FALSE(std::filesystem::exists(folder / "resume")) << options;
  }
  EXPECT_EQ(folder.read("class/kim/sum1000.c"), right);
}

TEST_F(GradeCommandTest, NoReportReplacesAFileThatIsRead) {
  folder.write("class/kim/sum1000.c", right);
  folder.write("class/kim/table.csv", "1,2\n");
  folder.write("notes.txt", "mine");
  folder.write("linked.csv", "2 3\n");
  folder.write("problems/sum1000/cases/secret/empty.csv", "");
  ASSERT_EQ(folder.shell("ln -sf $PWD/linked.csv problems/sum1000/cases/secret/1.in").exit_code, 0);
  for (const std::string option : {"--csv ", "--html ", "--junit ", "--resume "}) {
    for (const std::string file :
         {"problems/sum1000/cases/secret/1.out", "problems/sum1000/cases/secret/empty.csv",
          "problems/sum1000/problem.json", "class/kim/table.csv", "linked.csv", "notes.txt"}) {
      const std::string before = folder.read(file);
      EXPECT_EQ(folder.shell("judge grade class " + option + file).exit_code, 2) << option << file;
      EXPECT_EQ(folder.read(file), before);
    }
  }
  const std::string again = "judge grade class --csv class/kim/a --html b --junit c --resume d";
  EXPECT_EQ(folder.shell(again + " && " + again).exit_code, 0);
}

TEST_F(GradeCommandTest, NamesTheSandboxLevel) {
  folder.write("class/kim/sum1000.c", right);
  EXPECT_THAT(folder.shell("judge grade class --sandbox none --html r.html").out,
              HasSubstr("Sandbox: none\n"));
  EXPECT_THAT(folder.read("r.html"), HasSubstr("Sandbox: none"));
}

TEST_F(GradeCommandTest, ASubmissionOfSeveralFilesIsOneSubmission) {
  folder.write("class/sum1000-ann/src/main.c", "#include \"add.h\"\n" + printing("add(a, b)"));
  folder.write("class/sum1000-ann/include/add.h", "int add(int a, int b);\n");
  folder.write("class/sum1000-ann/src/add.c", "int add(int a, int b) { return a + b; }\n");
  folder.write("class/sum1000-bo/src/main.c", printing("0"));
  EXPECT_EQ(scores_in(folder.shell("judge grade class --json")),
            "sum1000-ann AC 100, sum1000-bo WA 0");
}

TEST_F(GradeCommandTest, BuildOptionsGoToTheLanguagesThatTakeThem) {
  folder.write("class/kim/sum1000.c", printing("a OP b"));
  folder.write("class/lee/sum1000.py",
               "print(sum(map(int, input().split())) * len('\xB5\xA1'))\n");  // One Hangul letter.
  const testing::Finished graded =
      folder.shell("judge grade class --json --lang c99 --flags=-DOP=+ --encoding cp949");
  EXPECT_EQ(scores_in(graded), "kim AC 100, lee AC 100");
  EXPECT_THAT(graded.out, HasSubstr(R"("language":"c99")"));
  EXPECT_THAT(graded.err, HasSubstr("python is built without --flags"));
  EXPECT_EQ(scores_in(folder.shell("judge grade class --json --flags=-DOP=+")),
            "kim AC 100, lee SKIP null");
  EXPECT_THAT(folder.shell("judge grade class --flags=--bogus").err,
              HasSubstr("does not take these --flags"));
}

TEST_F(GradeCommandTest, AFaultOfTheProblemIsNamedBeforeAnyoneIsMarked) {
  folder.write("class/kim/sum1000.c", right);
  const auto refusal = [&] {
    const testing::Finished graded = folder.shell("judge grade class --csv grades.csv");
    EXPECT_EQ(graded.exit_code, 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "grades.csv"));
    EXPECT_THAT(graded.err, Not(HasSubstr("7700123")));
    return graded.err;
  };
  add_case("secret/2", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 4", "8");
  EXPECT_THAT(refusal(), HasSubstr("secret/2.in: error: this is a Git LFS pointer"));
  add_case("secret/2", "4 4", "8\n\xC6\xC8");
  EXPECT_THAT(refusal(), HasSubstr("secret/2.out:2: error: this answer is not in UTF-8"));
  add_case("secret/2", "4 4\n\xC6\xC8", "8");
  EXPECT_THAT(refusal(), HasSubstr("secret/2.in:2: error: this input is not in UTF-8"));
  add_case("secret/2", "4 4", "7700123");
  folder.write("problems/sum1000/solutions/reference.c", right);
  EXPECT_THAT(refusal(), HasSubstr("secret/2.out: error: the reference solution gets WA"));
  folder.write("problems/sum1000/io.spec", "a: 1..9 b: 1..9\n");
  EXPECT_THAT(refusal(), HasSubstr("secret/3.in:1: error: the case secret/3 breaks io.spec"));
}

TEST_F(GradeCommandTest, AFileNameIsNoCommandToATerminalOrARunner) {
  folder.write("class/\x1b[2J\n::stop-commands::x\n##[error]y/sum1000.c", wrong_on_samples);
  for (const std::string options : {"", "--json"}) {
    const std::string log =
        folder.shell("GITHUB_ACTIONS=true judge grade class 2>&1 " + options).out;
    EXPECT_THAT(log, HasSubstr("::error file=class/"));
    for (const std::string_view line : base::split_lines(log)) {
      EXPECT_FALSE(base::trim(line).starts_with("::stop")) << line;
    }
    for (const char* sign : {"\x1b", "##["}) EXPECT_THAT(log, Not(HasSubstr(sign)));
  }
}

TEST_F(GradeCommandTest, ResumeJudgesOnlyWhatIsMissingOrChanged) {
  add_students();
  folder.write("class/oh/sum1000.c", "#include \"add.h\"\n" + printing("ADD"));
  folder.write("class/oh/add.h", "#define ADD a + b\n");
  const auto resume = [&](const std::string& options = "") {
    return folder.shell("judge grade class --resume resume --json " + options);
  };
  const testing::Finished first = resume();
  const testing::Finished second = resume();
  EXPECT_EQ(second.out, first.out);
  EXPECT_EQ(second.err, "took 5 results from resume and judged 0\n");

  folder.write("class/이영희/sum1000.c", right);
  folder.write("class/oh/add.h", "#define ADD a * b\n");
  const testing::Finished edited = resume();
  EXPECT_EQ(edited.err, "took 3 results from resume and judged 2\n");
  EXPECT_EQ(scores_in(edited), "kim WA 75, kim AC 100, oh WA 0, park CE 0, 이영희 AC 100");

  for (const char* options : {"--time-limit 3", "--memory-limit 99", "--checker exact"}) {
    EXPECT_THAT(resume(options).err, Not(HasSubstr("took"))) << options;
  }
  add_case("secret/2", "4 4", "16");
  EXPECT_EQ(scores_in(resume()), "kim WA 50, kim WA 75, oh WA 25, park CE 0, 이영희 WA 75");
}

TEST_F(GradeCommandTest, AKilledRunResumesToTheSameResults) {
  add_students();
  folder.write("class/lee/sum1000.c",
               "#include <unistd.h>\n" + printing("(usleep(300000), a + b)"));
  const testing::Finished resumed = folder.shell(
      "touch resume; judge grade class --jobs 1 --resume resume >/dev/null & judge=$!\n"
      "while kill -0 $judge && (($(wc -l <resume) < 2)); do sleep 0.05; done\n"
      "kill -9 $judge; wait $judge; judge grade class --resume resume --json");
  EXPECT_THAT(resumed.err, HasSubstr("from resume and judged"));
  EXPECT_EQ(without_measurements(resumed.json()),
            without_measurements(folder.shell("judge grade class --json").json()));
}

TEST(GradeBundled, EveryReferenceAndAcceptedSolutionPasses) {
  const std::string root = base::shell_quote(testing::source_path("solutions").native());
  const testing::Finished graded = testing::Folder().shell(
      "shopt -s nullglob; cd " + root + " && judge grade */reference.* */accepted --json");
  EXPECT_EQ(graded.exit_code, 0) << graded.err;
  const base::Json document = graded.json();
  EXPECT_EQ(document.at("ignored"), base::Json::array());
  // The exit code speaks only of each author's best file.
  for (const base::Json& result : document.at("results")) {
    EXPECT_EQ(result["verdict"], "AC") << result["solution"] << result["message"];
  }
}

}  // namespace
}  // namespace judge::grading
