#include "judge/testing/scripted_problem.h"

namespace judge::check {
namespace {

using ::testing::HasSubstr;

class CheckerPrograms : public testing::ScriptedProblem {
 protected:
  void use(const std::string& role, const std::string& protocol, const std::string& more = "") {
    folder.write("p/referee.c", base::read_file(program("referee.c")));
    set_manifest(R"("time_limit": 1, "output_limit": 4, ")" + role +
                 R"(": {"program": "referee.c", "protocol": ")" + protocol + "\"}" + more);
    solution = program("talker.c");
  }
};

TEST_F(CheckerPrograms, ReadsATestlibCheckersExits) {
  use("checker", "testlib");
  add_case("say done\nsame-as-answer !");
  add_case("say other\nsame-as-answer !");
  for (const char* steps :
       {"note wrong output format\nstop 2", "note FAIL bad answer\nstop 3",
        "note points 0.25 partly\nstop 7", "note points many\nstop 7", "stop 42", "abort !"}) {
    add_case(steps);
  }
  const base::Json result = run({"--all"});
  EXPECT_EQ(verdicts_of(result), "AC WA WA JE WA JE JE JE");
  EXPECT_EQ(message_of(result, 2), "wrong output format");
  EXPECT_EQ(result["cases"][4]["score"], 0.25);
  EXPECT_EQ(result["score"], nullptr);
  EXPECT_EQ(finished.exit_code, 3);
}

TEST_F(CheckerPrograms, TellsAPythonCheckersCrashFromItsRejection) {
  folder.write("check.py", R"(import sys
print("wrong, perhaps: ", open(sys.argv[2]).read(), end="", flush=True)
sys.exit(5 // len(open(sys.argv[3]).read())))");
  add_case("say Traceback (most recent call last):");
  add_case("say done", "");
  EXPECT_EQ(verdicts_of(run({"--all", "--checker", "check.py"})), "WA JE");
}

TEST_F(CheckerPrograms, TakesNoScoreFromTextThatACheckerQuotes) {
  folder.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read())");
  for (const char* said : {"partially correct (100)", "partially correct (1)", "points 100"}) {
    add_case(std::string("say ") + said);
  }
  const base::Json result = run({"--all", "--checker", "check.py"});
  EXPECT_EQ(verdicts_of(result), "WA WA WA");
  EXPECT_EQ(result["score"], 0);
}

TEST_F(CheckerPrograms, ReadsAKattisValidatorsFeedback) {
  use("checker", "kattis",
      R"(, "groups": [{"name": "g", "points": 70, "cases": "secret", "scoring": "sum"}])");
  for (const char* steps :
       {"say yes\nexpect yes", "judgemessage.txt too short\nstop 43", "score.txt 4",
        "score_multiplier.txt 0.5", "stop 0", "score.txt lots", "score.txt 11"}) {
    add_case(steps);
  }
  const base::Json result = run({"--all"});
  EXPECT_EQ(verdicts_of(result), "AC WA AC AC JE JE JE");
  EXPECT_EQ(message_of(result, 1), "too short");
  EXPECT_EQ(result["cases"][2]["score"], 4);
  EXPECT_EQ(result["cases"][3]["score"], 5);
}

TEST_F(CheckerPrograms, ResumesNoResultOnceACheckersHeaderHasChanged) {
  add_case("");
  set_manifest(R"("checker": "check.c")");
  folder.write("p/check.c", "#include \"lib/exit.h\"\nint main(void) { return EXIT; }");
  for (const int exit_code : {0, 1}) {
    folder.write("p/lib/exit.h", "#define EXIT " + std::to_string(exit_code));
    EXPECT_EQ(folder.judge({"grade", solution, "--problem", "p", "--resume", "log"}).exit_code,
              exit_code);
  }
}

TEST_F(CheckerPrograms, CallsAHangingCheckerAJudgeError) {
  use("checker", "testlib");
  add_case("pause 60000");
  EXPECT_EQ(verdicts_of(run()), "JE");
}

TEST_F(CheckerPrograms, RunsFurtherPasses) {
  use("checker", "kattis", R"(, "passes": 2)");
  add_case("say a\nexpect a\nnextpass.in say b|expect b");
  add_case("say a\nexpect a\nnextpass.in say b|expect c");
  add_case("nextpass.in nextpass.in say");
  const base::Json result = run({"--all"});
  EXPECT_EQ(verdicts_of(result), "AC WA JE");
  EXPECT_EQ(message_of(result, 1), "pass 2: wrong answer: wanted c");
}

TEST_F(CheckerPrograms, SettlesEveryRaceOfAnInteraction) {
  const std::vector<std::pair<std::string, std::string>> races{
      {"tell say hi\nexpect hi", "AC"},
      {"tell echo 20000\ncount 20000", "AC"},
      {"tell mumble bye\nclose !\nexpect bye", "AC"},  // It ends by closing its output.
      {"tell say no\nexpect yes", "WA"},
      {"tell exit 0\nexpect yes", "WA"},          // The solution quits early.
      {"tell say no crash !\nexpect yes", "WA"},  // A crash after a wrong answer.
      {"tell say no sleep 60\nexpect yes", "WA"},
      {"tell flood no\nexpect yes", "WA"},
      {"tell crash !\nexpect yes", "RE"},
      {"tell say yes exit 1\nexpect yes", "RE"},
      {"tell mumble yes\nexpect yes", "TLE"},  // It never flushes.
      {"tell sleep 60", "TLE"},                // The interactor quits first.
      {"tell flood yes\ndrain !", "OLE"},
      {"tell flood yes", "OLE"},
      {"tell flood yes\ndawdle !", "TLE"},  // The interactor cannot keep up.
      {"tell say yes\nexpect yes\nabort !", "JE"},
      {"stop 5", "JE"}};
  std::string expected;
  for (const auto& [script, verdict] : races) {
    add_case(script);
    expected += (expected.empty() ? "" : " ") + verdict;
  }
  for (const char* protocol : {"kattis", "testlib"}) {
    use("interactor", protocol);
    const base::Json result = run({"--all", "--jobs", "3"});
    EXPECT_EQ(verdicts_of(result), expected) << protocol;
    EXPECT_EQ(result["cases"][3]["excerpts"]["transcript"]["lines"].dump(),
              R"(["< say no","> no"])");
    EXPECT_THAT(result["cases"][10]["hints"].dump(), HasSubstr("flush"));
  }
}

TEST_F(CheckerPrograms, BlamesAHangingInteractorAndNotTheWaitingSolution) {
  use("interactor", "kattis");
  add_case("pause 60000");
  EXPECT_EQ(verdicts_of(run()), "JE");
}

TEST_F(CheckerPrograms, HasATestlibCheckerReadTheInteractorsResult) {
  use("interactor", "testlib", R"(, "checker": "result.c")");
  folder.write("p/result.c", R"(#include <stdio.h>
int main(int count, char **files) { return fgetc(fopen(files[2], "r")) != fgetc(fopen(files[3], "r")); })");
  add_case("result done");
  add_case("result other");
  EXPECT_EQ(verdicts_of(run()), "AC WA");
}

}  // namespace
}  // namespace judge::check
