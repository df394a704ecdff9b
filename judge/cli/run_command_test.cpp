#include "judge/cli/scripted_test.h"

namespace judge::cli {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class RunVerdicts : public ScriptedProblem {};

TEST_F(RunVerdicts, GivesEachVerdictWithFiguresThatAgree) {
  set_manifest(R"("time_limit": 0.5, "memory_limit": 32, "output_limit": 4)");
  for (const char* input :
       {"say done", "say wrong", "spin 20000", "sleep 30000", "hoard 100", "allocate 100000000",
        "flood 1", "flood 2", "crash 0", "exit 3", "raise 9", "threads 4"}) {
    add_case(input);
  }
  const base::Json result = run({"--all"});
  EXPECT_EQ(verdicts_of(result), "AC WA TLE TLE MLE MLE OLE OLE RE RE RE AC");
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_EQ(result["message"], "line 1, token 1: expected done, got wrong");
  EXPECT_NEAR(result["score"].get<double>(), 100.0 / 6, 1e-6);
  EXPECT_EQ(finished.exit_code, 1);
  EXPECT_LE(result["cases"][0]["memory_kib"], 2048);
  EXPECT_GT(result["cases"][2]["cpu_ms"], 500);
  EXPECT_GT(result["cases"][3]["wall_ms"], 2000);
  EXPECT_GT(result["cases"][4]["memory_kib"], 32 * 1024);
  EXPECT_THAT(message_of(result, 5), HasSubstr("which the system refused"));
  EXPECT_THAT(message_of(result, 7), HasSubstr("standard error"));
  EXPECT_THAT(message_of(result, 8), HasSubstr("segmentation fault"));
}

TEST_F(RunVerdicts, StopsAtTheFirstFailureHoweverManyJobsRun) {
  add_case("say done");
  add_case("spin 200", "other\n");
  add_case("crash 0");
  add_case("say done");
  for (const char* jobs : {"1", "4"}) {
    const base::Json result = run({"--jobs", jobs});
    EXPECT_EQ(verdicts_of(result), "AC WA SKIP SKIP");
    EXPECT_EQ(result["score"], nullptr);
  }
}

TEST_F(RunVerdicts, RerunsANearMissAloneAndStillHoldsItToTheLimit) {
  add_case("spin 250");
  add_case("spin 20");
  const base::Json result = run({"--jobs", "2", "--time-limit", "0.2", "--all"});
  EXPECT_EQ(verdicts_of(result), "TLE AC");
  // Beside other jobs it is let finish; only the second run is stopped, before it can print.
  EXPECT_FALSE(result["cases"][0]["excerpts"].contains("actual"));
}

TEST_F(RunVerdicts, LeavesNothingOfOneCaseToTheNext) {
  add_case("write left-over");
  add_case("read left-over", "denied\n");
  EXPECT_EQ(verdicts_of(run({"--jobs", "1"})), "AC AC");
  EXPECT_EQ(verdicts_of(run({"--jobs", "1", "--sandbox", "none"})), "AC AC");
}

TEST_F(RunVerdicts, CleansTheInputAndIgnoresWhatIsNotRead) {
  add_case("\xEF\xBB\xBFsay done\r",
           "\xEF\xBB\xBF"
           "done \r\n\r\n");
  add_case("say done\n" + std::string(8'000'000, 'x'));
  EXPECT_EQ(verdicts_of(run()), "AC AC");
  EXPECT_EQ(verdicts_of(run({"--checker", "exact", "--all"})), "WA AC");
}

TEST_F(RunVerdicts, HasTheReferenceAnswerAndBlamesItForFailing) {
  folder.write("p/solutions/reference.c", base::read_file(solution));
  folder.write("p/cases/secret/1.in", "say 42\n");
  folder.write("p/cases/secret/2.in", "crash 0\n");
  const base::Json result = run();
  EXPECT_EQ(verdicts_of(result), "AC JE");
  EXPECT_THAT(message_of(result, 1), HasSubstr("the reference solution failed"));
  EXPECT_EQ(finished.exit_code, 3);
}

TEST_F(RunVerdicts, ScoresGroupsAndSkipsWhatCannotScore) {
  for (const char* input : {"say done", "say no", "say done", "say done", "say no", "say done"}) {
    add_case(input);
  }
  set_manifest(R"("groups": [
      {"name": "all", "points": 30, "cases": "secret/[1-3]"},
      {"name": "sum", "points": 50, "cases": "secret/[45]", "scoring": "sum"},
      {"name": "after", "points": 20, "cases": "secret/6", "depends": "all"}])");
  const base::Json result = run();
  EXPECT_EQ(verdicts_of(result), "AC WA SKIP AC WA SKIP");
  EXPECT_EQ(result["score"], 25);
  EXPECT_EQ(run({"--all"})["score"], 25);
}

TEST_F(RunVerdicts, ShowsAFailureAsPlainText) {
  add_case("complain \x1b[2J::error::x", "right\n");
  const std::string text = folder.judge({"run", "p", solution}).out;
  EXPECT_THAT(text, HasSubstr("  expected\n    1 | right\n        ^\n  actual\n    1 | wrong\n"));
  EXPECT_THAT(text, HasSubstr("  standard error\n    \\x1b[2J::error::x\n"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  add_case("complain ::error::##[group]");
  EXPECT_THAT(folder.judge({"run", "p", solution, "--case", "2"}).out,
              HasSubstr("    \\x3a:error::#\\x23[group]\n"));
}

TEST_F(RunVerdicts, UsesColourOnlyAtATerminalThatWantsIt) {
  add_case("say done");
  const auto at_terminal = [&](const std::string& variables) {
    return folder.shell(variables + " script -qec 'judge run p " + solution + "' /dev/null").out;
  };
  EXPECT_THAT(at_terminal("TERM=xterm"), HasSubstr("\x1b[1;32mAC"));
  EXPECT_THAT(at_terminal("TERM=xterm"), HasSubstr("\x1b[Kcompiling"));
  EXPECT_THAT(at_terminal("TERM=xterm NO_COLOR=1"), Not(HasSubstr("\x1b[1")));
}

TEST_F(RunVerdicts, ProvidesAndHintsAtFiles) {
  solution = folder.write("files.c", R"(#include <stdio.h>
int main(void) {
  char word[9] = "";
  freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);
  if (scanf("%8s", word) == 1) puts(word);
})");
  add_case("done");
  const std::string hints = run()["cases"][0]["hints"].dump();
  EXPECT_THAT(hints, HasSubstr("--reads input.txt"));
  EXPECT_THAT(hints, HasSubstr("--writes output.txt"));
  EXPECT_EQ(run({"--reads", "input.txt", "--writes", "output.txt"})["verdict"], "AC");
  set_manifest(R"("reads": "input.txt", "writes": "output.txt")");
  EXPECT_EQ(run()["verdict"], "AC");
}

TEST_F(RunVerdicts, SeesAThreadRunOutOfMemory) {
  add_case("");
  solution = folder.write(
      "a.py", "import threading\nthreading.Thread(target=lambda: [0] * 10**13).start()\n");
  EXPECT_EQ(run()["verdict"], "MLE");
}

TEST_F(RunVerdicts, ShowsTheCompilersMessage) {
  add_case("");
  solution = folder.write("나의 풀이.c", "int main(void) { return missing; }\n").filename();
  const base::Json result = run();
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_THAT(result["message"].get<std::string>(), HasSubstr("나의 풀이.c:1:"));
  EXPECT_EQ(finished.exit_code, 1);
}

TEST(RunCommand, JudgesABundledProblemAndOneInput) {
  const testing::Folder folder;
  const std::string wrong = testing::source_path("solutions/yut17825/wrong_answer/one_26.cpp");
  EXPECT_EQ(folder.judge({"run", "YUT17825", wrong, "--samples"}).exit_code, 0);
  EXPECT_EQ(folder.judge({"run", "yut17825", wrong}).exit_code, 1);
  const std::vector<std::string> one_input{"run", "yut17825", wrong, "--input", "-"};
  EXPECT_THAT(folder.judge(one_input, "4 4 5 4 5 5 1 3 4 3").out,
              HasSubstr("expected 234, got 232"));
  EXPECT_THAT(folder.judge(one_input, "1 1 1 1 1 1 1 1 1 1").out, HasSubstr("actual\n    1 | 133"));
  EXPECT_THAT(folder.judge(one_input, "1 1 1 1 1 1 1 1 1 0").err, HasSubstr("outside the spec"));
}

TEST(RunCommand, RefusesBadInputWithOneMessage) {
  const testing::Folder folder;
  folder.write("a.c", "int main(void) {}");
  folder.write("a.xyz", "");
  folder.write("empty/problem.json", R"({"format": 1})");
  folder.write("unanswered/1.in", "1");
  folder.write("wide/1.in", std::string("\xFF\xFE"
                                        "1\0",
                                        4));
  folder.write("wide/1.out", "");
  for (const auto& [command, message] : std::vector<std::pair<std::string, std::string>>{
           {"run yut17852 a.c", "did you mean 'yut17825'?"},
           {"run yut17825 b.c", "b.c: error: no such file"},
           {"run yut17825 a.xyz", ".xyz"},
           {"run empty a.c", "has no cases"},
           {"run unanswered a.c", "has no answer"},
           {"run wide a.c", "UTF-16"},
           {"run yut17825 a.c --case sample/9", "has no case 'sample/9'"},
           {"run yut17825 a.c --time-limit 2s", "with no unit"},
           {"run yut17825 a.c --jobs 0", "from 1 to"},
           {"run yut17825 a.c --sampels", "did you mean '--samples'?"},
           {"run yut17825 a.c --checker line", "did you mean 'lines'?"},
           {"rnu", "did you mean 'run'?"}}) {
    const testing::Finished finished = folder.shell("judge " + command + " --json");
    EXPECT_EQ(finished.exit_code, 2) << command;
    EXPECT_THAT(finished.err, HasSubstr(message)) << command;
    EXPECT_TRUE(finished.json()["error"]["message"].is_string()) << command;
  }
}

TEST(RunCommand, RefusesAZipWhoseManifestLeadsOutside) {
  const testing::Folder folder;
  const std::string outside = folder.write("a.c", "int main(void) {}");
  folder.write("p/problem.json", R"({"format": 1, "checker": ")" + outside + "\"}");
  const testing::Finished finished = folder.shell("zip -qr p.zip p && judge run p.zip a.c");
  EXPECT_EQ(finished.exit_code, 2);
  EXPECT_THAT(finished.err, HasSubstr("outside the archive"));
}

TEST(RunCommand, WorksUnderAKoreanPathInAnyLocale) {
  const testing::Folder folder;
  folder.write("문제 [1]/하나.in", "say 윷\n");
  folder.write("문제 [1]/하나.out", "놀이\n");
  folder.write("풀이 (1).c",
               base::read_file(testing::source_path("testdata/programs/misbehave.c")));
  const testing::Finished finished = folder.shell("LC_ALL=C judge run '문제 [1]' '풀이 (1).c'");
  EXPECT_THAT(finished.out, HasSubstr("하나: line 1, token 1: expected 놀이, got 윷"));
}

TEST(ShowCommand, PrintsTheStatementInEitherLanguage) {
  const testing::Folder folder;
  EXPECT_THAT(folder.judge({"show", "yut17825"}).out, HasSubstr("sample/1 output\n  190\n"));
  EXPECT_THAT(folder.judge({"show", "yut17825", "--lang", "ko"}).out, HasSubstr("주사위"));
  EXPECT_THAT(folder.judge({"list", "--json"}).out, HasSubstr(R"("id":"yut17825")"));
}

}  // namespace
}  // namespace judge::cli
