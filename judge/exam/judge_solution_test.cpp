#include "judge/testing/scripted_problem.h"

namespace judge::exam {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class RunVerdicts : public testing::ScriptedProblem {};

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

TEST_F(RunVerdicts, ReadsACaseAsItWasMeant) {
  add_case("say\u00A0done");
  add_case("\u200Bsay done", "\u2060done\u00A0\n");
  add_case("say 끝", "끝\u3000\r\n\x1A");
  add_case("say -1", "\u22121\n");
  EXPECT_EQ(verdicts_of(run({"--all"})), "AC AC AC AC");
  solution = folder.write("a.py", "print('a\\u00a0b')\n");
  add_case("", "a\u00A0b\n");
  EXPECT_EQ(run({"--case", "5"})["verdict"], "AC");
}

TEST_F(RunVerdicts, ShowsWarningsAndTheDebugTextOfASampleThatPasses) {
  folder.write("p/cases/sample/1.in", "");
  folder.write("p/cases/sample/1.out", "");
  solution = folder.write("a.c", R"(#include <stdio.h>
int f(int n) { if (n) return 1; }
int main(void) { fputs("got here", stderr); })");
  const std::string text = folder.judge({"run", "p", "a.c"}).out;
  EXPECT_THAT(text, HasSubstr("compiler: a.c:2:"));
  EXPECT_THAT(text, HasSubstr("standard error\n    got here\n"));
}

TEST_F(RunVerdicts, DoesNotTakeASolutionsWordForALackOfMemory) {
  add_case("");
  solution = folder.write("a.py", "import sys\nprint('MemoryError', file=sys.stderr)\n");
  EXPECT_EQ(run()["verdict"], "WA");
  solution = folder.write("a.py", "import sys\nsys.exit('MemoryError')\n");
  EXPECT_EQ(run()["verdict"], "RE");
}

TEST_F(RunVerdicts, GivesNoFurtherTimeToASolutionThatHangsAfterManyQueries) {
  add_case("");
  folder.write("p/echo.c", R"(#include <stdio.h>
int main(void) { for (int n; scanf("%d", &n) == 1; fflush(stdout)) printf("%d\n", n); })");
  set_manifest(R"("time_limit": 0.2, "interactor": "echo.c")");
  solution = folder.write("a.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
  for (int i = 0, n; i < 1000; ++i) printf("%d\n", i), fflush(stdout), scanf("%d", &n);
  pause();
})");
  const base::Json result = run();
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_LT(result["cases"][0]["wall_ms"], 15'000);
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

}  // namespace
}  // namespace judge::exam
