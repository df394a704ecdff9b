#include <yaml-cpp/yaml.h>

#include "judge/grading/classroom_test.h"

namespace judge::grading {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class DownloadTest : public Classroom {
 protected:
  void add(const std::string& name, const std::string& text = "") const {
    folder.write("in/" + name, text);
  }

  testing::Finished grade(const std::string& options = "") const {
    return folder.shell(
        "[[ -e class.zip ]] || (cd in && zip -qry ../class.zip .)\n"
        "judge grade class.zip --problem sum1000 " +
        options);
  }

  // "author: file+file" for each submission, and then "- path" for each that is ignored.
  std::string listing(const std::string& path = "in --problem sum1000") const {
    const testing::Finished listed = folder.shell("judge grade --dry-run --json " + path);
    if (listed.exit_code != 0) return listed.out;
    const base::Json document = listed.json();
    std::vector<std::string> lines;
    for (const base::Json& each : document["submissions"]) {
      std::vector<std::string> files;
      for (const base::Json& file : each["files"]) {
        files.push_back(std::filesystem::path(file.get<std::string>()).filename());
      }
      lines.push_back(fmt::format("{}{}: {}{}", each.value("author", ""),
                                  each.contains("late") ? " late" : "", base::join(files, "+"),
                                  each.value("message", "")));
    }
    for (const base::Json& each : document["ignored"]) {
      lines.push_back("- " + std::filesystem::path(each.value("path", "")).filename().string());
    }
    return base::join(lines, "\n");
  }

  // Python's zipfile writes the names that the zip command would refuse.
  void add_zip(const std::string& name, const std::string& statements) const {
    const testing::Finished made =
        folder.shell("mkdir -p in; python3 -", "import zipfile\nz = zipfile.ZipFile('in/" + name +
                                                   "', 'w')\n" + statements + "\nz.close()\n");
    ASSERT_EQ(made.exit_code, 0) << made.err;
  }
};

TEST_F(DownloadTest, CanvasFilesAreProjectsUnderTheNamesThatTheirAuthorsGave) {
  add("leeann_101_5001_main-1.c", "#include \"add.h\"\n" + printing("ADD"));
  add("leeann_101_5002_add-1.h", "#define ADD a + b\n");
  add("leeann_LATE_102_5003_a_b.c", "#include \"add.h\"\n" + printing("ADD"));
  add("김철수_103_5004_report.pdf");
  add("parkbo_104_text.html");
  add("lecture.c", right);
  EXPECT_EQ(listing(),
            "leeann (101): main.c+add.h\nleeann (102) late: a_b.c\n"
            "parkbo: the hand-in has no program for this problem\n"
            "김철수: the hand-in has no program for this problem\n"
            "- lecture.c\n- parkbo_104_text.html\n- 김철수_103_5004_report.pdf");
  const testing::Finished graded = grade("--json --csv grades.csv");
  EXPECT_EQ(scores_in(graded),
            "leeann (101) AC 100, leeann (102) CE 0, parkbo SKIP null, 김철수 SKIP null");
  EXPECT_EQ(graded.json()["results"][0]["solution"], "class.zip/leeann_101_5001_main-1.c");
  EXPECT_THAT(graded.out, Not(HasSubstr("/judge-")));
  EXPECT_THAT(folder.read("grades.csv"), HasSubstr("\"leeann (102)\",0,0,late\r\n"));
}

TEST_F(DownloadTest, CanvasNumbersAreVersionsUnlessTheClassUsesThemForParts) {
  add("ann_101_5001_main-1.c", right);
  add("ann_101_5002_main-2.c", wrong_on_samples);
  add("bo_102_5003_main-0f8fad5b-d9cb-469f-a165-70867728950e.c",
      "#include \"add.h\"\n" + printing("ADD"));
  add("bo_102_5004_add-1.h", "#define ADD 0\n");
  add("bo_102_5005_add-2.h", "#define ADD a + b\n");
  add("cy_103_5006_part-1.c", right);
  add("cy_103_5007_part-2.c", wrong_on_samples);
  EXPECT_EQ(scores_in(grade("--json")), "ann WA 75, bo AC 100, cy AC 100, cy WA 75");
  add("di_104_5008_part.c");
  add("ed_105_5009_part-3.c");
  EXPECT_THAT(listing(), HasSubstr("- cy_103_5006_part-1.c"));
}

TEST_F(DownloadTest, ANumberThatEndsACanvasGroupsNameIsNoId) {
  add("team_1_101_5001_main.c");
  add("team_2_LATE_102_5002_main.c");
  add("kim_7_5003_20231234_kim.c");
  EXPECT_EQ(listing(), "kim: 20231234_kim.c\nteam_1: main.c\nteam_2 late: main.c");
}

TEST_F(DownloadTest, WorkInAHiddenFolderIsJudgedOrListed) {
  for (const char* file :
       {"ann/main.py", "ann/.venv/adder.py", "ann/.venv/Scripts/activate_this.py", "bo/main.py",
        "bo/venv/adder.py", "cy/.vscode/a.c", "cy/.old/b.c", "cy/.vs/a.db", "cy/.git/hooks/c.py"}) {
    add(file, file);
  }
  const std::string listed =
      "ann: adder.py\nann: main.py\nbo: main.py\nbo: adder.py\ncy: a.c\n- Scripts\n- .old";
  EXPECT_EQ(listing(), listed);
  folder.shell("cd in; zip -qr ../class.zip .");
  EXPECT_EQ(listing("class.zip --problem sum1000"), listed);
}

TEST_F(DownloadTest, NoPageOfAnEarlierRunStaysAmongTheFeedback) {
  add("ann_101_5001_a.c", wrong_on_large);
  folder.write("pages/mine.html", "<title>Feedback</title>");
  grade("--feedback pages --reveal");
  EXPECT_THAT(folder.read("pages/ann_101_5001_feedback.html"), HasSubstr("7700123"));
  folder.shell("rm class.zip; mv in/* in/ann_LATE_101_5002_a-1.c");
  grade("--feedback pages");
  EXPECT_EQ(folder.shell("ls pages; grep -l 7700123 pages/*").out,
            "ann_LATE_101_5002_feedback.html\nmine.html\n");
}

TEST_F(DownloadTest, NamesThatOnlyLookLikeCanvasAreNotMerged) {
  add("hw_3_20231234_kim.c");
  add("hw_3_20231235_lee.c");
  EXPECT_THAT(listing(), HasSubstr("hw_3_20231235_lee: "));
}

TEST_F(DownloadTest, MoodleHasFoldersOrPrefixesAndArchivesInside) {
  add("Ann Lee_11_assignsubmission_file/src/main.py", "import util\n");
  add("Ann Lee_11_assignsubmission_file/src/util.py");
  add("Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html");
  add("Bo_12_assignsubmission_file_my_sum.c");
  folder.write("work/hw/a.c", "");
  folder.write("work/hw/venv/lib/site-packages/b.py", "");
  folder.shell("tar czf 'in/홍길동_13_assignsubmission_file_hw.tar.gz' -C work .");
  EXPECT_EQ(listing(),
            "Ann Lee: main.py+util.py\nBo: my_sum.c\n홍길동: a.c\n"
            "- Ann Lee_11_assignsubmission_onlinetext_\n- venv");
}

TEST_F(DownloadTest, TheLastAttemptCountsUnlessTheBestIsAskedFor) {
  add("Lab_3_a_lee_attempt_2024-03-01-10-00-00_sum.c", right);
  add("Lab_3_a_lee_attempt_2024-03-02-09-00-00_sum.c", wrong_on_samples);
  add("Lab_3_a_lee_attempt_2024-03-02-09-00-00.txt", "Name: Ann Lee (a_lee)\r\nAssignment: Lab 3");
  add("Lab_3_bo_attempt_2024-03-01-10-00-00_sum.c", right);
  const testing::Finished last = grade("--json");
  EXPECT_EQ(scores_in(last), "Ann Lee WA 75, bo AC 100");
  EXPECT_THAT(last.out, HasSubstr("10-00-00_sum.c\",\"reason\":\"an earlier attempt"));
  EXPECT_EQ(scores_in(grade("--json --attempt best")), "Ann Lee AC 100, Ann Lee WA 75, bo AC 100");
}

TEST_F(DownloadTest, GradescopeAndGithubClassroomNameTheirAuthors) {
  add("assignment_9_export/submission_metadata.yml",
      "---\nsubmission_1:\n  :submitters:\n  - :name: Ann\n    :sid: '7'\n  - :name: 보라\n"
      "  :history:\n  - :submitters:\n    - :name: Old\n");
  add("assignment_9_export/submission_1/a.c");
  add("assignment_9_export/submission_2/a.c");
  EXPECT_EQ(listing(), "Ann & 보라: a.c\nsubmission_2: a.c\n- submission_metadata.yml");
  for (const char* file : {"ann/a.c", "ann/b.c", "bo/c.c", "bo/d.c"}) {
    folder.write(std::string("sum1000-submissions/sum1000-") + file, "");
  }
  EXPECT_EQ(listing("sum1000-submissions"),
            "sum1000-ann: a.c\nsum1000-ann: b.c\nsum1000-bo: c.c\nsum1000-bo: d.c");
}

TEST_F(DownloadTest, ABadArchiveIsItsAuthorsErrorAlone) {
  add("cut.zip", "PK\3\4");
  add_zip("deep.zip", "z.writestr('a/' * 40 + 'a.c', '')");
  add_zip("good.zip", "z.writestr('hw\\\\a.c', r'''" + right + "''')");
  add_zip("huge.zip", "for n in range(50001): z.writestr(str(n), '')");
  add_zip("outside.zip", "z.writestr('../../escaped.c', '')");
  folder.shell(
      "cp in/good.zip 0.zip; for i in 1 2 3; do zip -q $i.zip $((i - 1)).zip; done\n"
      "mv 3.zip in/nested.zip");
  const testing::Finished graded = grade("--json");
  EXPECT_EQ(scores_in(graded),
            "cut SKIP null, deep SKIP null, good AC 100, huge SKIP null, nested SKIP null, "
            "outside SKIP null");
  for (const char* reason : {"not a readable zip", "32 folders deep", "limit of 50,000 files",
                             "3 archives deep", "leads outside"}) {
    EXPECT_THAT(graded.out, HasSubstr(reason));
  }
}

TEST_F(DownloadTest, ALinkInAnArchiveReachesNoOneElse) {
  add("Ann_1_assignsubmission_file/a.c", right);
  add("Bo_2_assignsubmission_file/b.c", "#include \"a.c\"\n");
  folder.shell(
      "cd in; ln -s ../Ann_1_assignsubmission_file/a.c Bo_2_assignsubmission_file\n"
      "ln -s Ann_1_assignsubmission_file/a.c Cy_3_assignsubmission_file_a.c");
  EXPECT_EQ(scores_in(grade("--json --feedback pages")), "Ann AC 100, Bo CE 0, Cy SKIP null");
  EXPECT_THAT(folder.read("pages/Bo_2_assignsubmission_file_feedback.html"),
              Not(HasSubstr("scanf")));
}

TEST_F(DownloadTest, NamesFromKoreanWindowsNeedTheirEncoding) {
  add("hw/20231234_\xC8\xAB\xB1\xE6\xB5\xBF/a.c");
  add("hw/20231235_lee/a.c");
  folder.shell("cd in; LC_ALL=C zip -qr ../class.zip .");
  EXPECT_THAT(listing("class.zip --problem sum1000"), HasSubstr("--encoding cp949"));
  EXPECT_EQ(listing("class.zip --problem sum1000 --encoding cp949"),
            "20231234_홍길동: a.c\n20231235_lee: a.c");
}

TEST_F(DownloadTest, ShardsAndResumingWorkOnADownload) {
  add("ann_101_5001_a.c", right);
  add("bo_LATE_102_5002_a.c", "int main( {");
  folder.write("roster.csv",
               "Student,ID,Section,Sum (7)\n Points Possible,,,8\nA,101,x,\nB,102,x,\n");
  const std::string single = without_measurements(grade("--json --resume r").json());
  EXPECT_EQ(grade("--resume r").err, "took 2 results from r and judged 0\n");
  for (const char* shard : {"1/2 >1.json", "2/2 >2.json"})
    grade(std::string("--json --shard ") + shard);
  EXPECT_EQ(without_measurements(folder.shell("judge merge ?.json --json").json()), single);
  folder.shell("judge merge ?.json --roster roster.csv --csv marks.csv --feedback pages");
  EXPECT_THAT(folder.read("marks.csv"), HasSubstr("A,101,x,8\r\nB,102,x,0\r\n"));
  EXPECT_THAT(folder.read("pages/bo_LATE_102_5002_feedback.html"), HasSubstr("int main( {"));
  EXPECT_THAT(unwrapped(grade("--shard 1/2 --roster roster.csv").err),
              HasSubstr("to `judge merge`"));
  EXPECT_THAT(grade("--roster roster.csv --csv roster.csv").err, HasSubstr("named twice"));
}

TEST_F(DownloadTest, FeedbackHasOneAuthorsWorkAndExplainsOnlyASamplesCrash) {
  add("ann.py", "a, b = map(int, input().split())\nprint([0][a])\n");
  add("bo.py", "a, b = map(int, input().split())\nprint(a + b if a < 9 else {}[a])\n");
  add("Bo.py", "print('Enter a and b:', sum(map(int, input().split())))\n");
  EXPECT_THAT(unwrapped(grade("--feedback pages").out),
              HasSubstr("1 submission would pass but for prompts"));
  EXPECT_THAT(folder.read("pages/ann.html"), HasSubstr("ann.py:2: IndexError"));
  EXPECT_THAT(folder.read("pages/ann.html"), HasSubstr("class=\"differs\">print([0][a])"));
  EXPECT_THAT(folder.read("pages/ann.html"), Not(HasSubstr("bo.py")));
  EXPECT_THAT(folder.read("pages/bo (2).html"), HasSubstr("a &lt; 9"));
  EXPECT_EQ(folder.shell("grep -l 7700123 pages/*").out, "");
  EXPECT_THAT(scores_in(grade("--json --checker ignore-prompts --feedback pages")),
              HasSubstr("Bo AC 100"));
  folder.write("pages/ann.html", "mine");
  EXPECT_EQ(grade("--feedback pages").exit_code, 2);
  EXPECT_EQ(folder.read("pages/ann.html"), "mine");
}

TEST_F(DownloadTest, TheGradescopeScriptWritesAScoreUnlessTheFaultIsNotTheStudents) {
  const auto results = [&] {
    folder.shell(
        "mkdir -p source/judge/build/bin; ln -s ../problems/sum1000 source/problem\n"
        "ln -s \"$(command -v judge)\" source/judge/build/bin; rm -rf results\n" +
        base::shell_quote(testing::source_path("docs/ci/gradescope/run_autograder").native()));
    return base::parse_json(folder.read("results/results.json"), "");
  };
  folder.write("submission/report.pdf", "");
  EXPECT_EQ(results()["score"], 0);
  folder.write("submission/adder.c", wrong_on_large);
  const base::Json graded = results();
  EXPECT_EQ(graded["score"], 75);
  EXPECT_EQ(graded["tests"][4]["status"], "failed");
  EXPECT_THAT(base::dump_json(graded), Not(HasSubstr("7700123")));
  folder.write("problems/sum1000/check.c", "int main(void) { return 3; }");
  folder.write("problems/sum1000/problem.json", R"({"format": 1, "checker": "check.c"})");
  EXPECT_FALSE(results().contains("score"));
}

TEST_F(DownloadTest, TheActionBuildsOnlyWhenItsCacheIsEmpty) {
  std::string all, on_a_hit;
  for (const YAML::Node& step :
       YAML::LoadFile(testing::source_path("action.yml"))["runs"]["steps"]) {
    const std::string script = "(" + step["run"].as<std::string>(":") + "\n)\n";
    all += script;
    if (!step["if"]) on_a_hit += script;
  }
  // The build itself is scripts/judge's, which made the program that stands in for it here.
  folder.write("action/scripts/judge",
               "mkdir -p action/build/bin; cp \"$(command -v judge)\" action/build/bin\n");
  for (const char* file : {"CMakeLists.txt", "cmake/a", "judge/a"})
    folder.write(std::string("action/") + file, "");
  const std::string runner =
      "set -e; export GITHUB_ACTION_PATH=$PWD/action RUNNER_TEMP=$PWD/temp "
      "GITHUB_OUTPUT=$PWD/output "
      "GITHUB_PATH=$PWD/path\n";
  EXPECT_EQ(folder.shell(runner + "chmod +x action/scripts/judge\n" + all).exit_code, 0);
  const testing::Finished again =
      folder.shell(runner + "rm -r action/build temp/judge/share path\n" + on_a_hit +
                   "\"$(cat path)/judge\" --version");
  EXPECT_EQ(again.exit_code, 0) << again.err;
  folder.shell(runner + "echo >action/judge/a\n" + on_a_hit);
  EXPECT_EQ(folder.shell("uniq -c output | awk '{ printf $1 }'").out, "21");
}

}  // namespace
}  // namespace judge::grading
