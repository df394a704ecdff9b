// The sandbox as users meet it: through the command, at each level, as root and as nobody.
#include <unistd.h>

#include "judge/base/text.h"
#include "judge/exec/level.h"
#include "judge/testing/scripted_problem.h"

namespace judge::exec {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct Circumstance {
  exec::Level level;
  bool as_nobody;
};

class Isolation : public testing::ScriptedProblem,
                  public ::testing::WithParamInterface<Circumstance> {
 protected:
  void SetUp() override {
    if (const auto obstacle = exec::obstacle_to(GetParam().level)) GTEST_SKIP() << *obstacle;
    if (GetParam().as_nobody && ::geteuid() != 0) GTEST_SKIP() << "only root can become nobody";
    // Another user can reach neither the checkout nor the shared cache.
    std::filesystem::create_directories(folder / "tmp");
    std::filesystem::copy(testing::judge_program(), folder / "judge");
    std::filesystem::copy(solution, folder / "misbehave.c");
  }

  // In the script, $run judges on the problem p.
  testing::Finished script(const std::string& text) {
    folder.write("script",
                 "export JUDGE_CACHE=$PWD/cache TMPDIR=$PWD/tmp HOME=$PWD XDG_CONFIG_HOME=\n"
                 "run='./judge run p --json --sandbox " +
                     std::string(exec::name_of(GetParam().level)) + "'\n" + text);
    return folder.shell(GetParam().as_nobody
                            ? "chown -R 65534 . && PATH=/usr/bin:/bin setpriv --reuid 65534 "
                              "--regid 65534 --clear-groups bash script"
                            : "bash script");
  }
};

INSTANTIATE_TEST_SUITE_P(Levels, Isolation,
                         ::testing::Values(Circumstance{exec::Level::kFull, false},
                                           Circumstance{exec::Level::kFull, true},
                                           Circumstance{exec::Level::kBasic, false},
                                           Circumstance{exec::Level::kBasic, true}),
                         [](const ::testing::TestParamInfo<Circumstance>& setting) {
                           return std::string(exec::name_of(setting.param.level)) +
                                  (setting.param.as_nobody ? "AsNobody" : "");
                         });

TEST_P(Isolation, KeepsASolutionAndItsCompilerFromTheAnswers) {
  const std::string answer = folder / "p/cases/secret/1.out";
  add_case("read " + answer, "denied\n");
  for (const std::string& attempt :
       {"read " + (folder / "misbehave.c").native(), "write " + (folder / "p/escaped").native(),
        "write " + (folder / "cache/planted").native(), "race " + answer, std::string("fork 0"),
        std::string("system")}) {
    add_case(attempt, "denied\n");
  }
  add_case("litter 50");
  add_case("write mine");
  EXPECT_EQ(verdicts_of(script("$run misbehave.c --all").json()), "AC AC AC AC AC AC AC AC AC");

  folder.write("include.c", "#include \"" + answer + "\"\n");
  folder.write("relative.c", "#include \"p/cases/secret/1.out\"\n");
  folder.write("incbin.c", R"(__asm__(".incbin \")" + answer + R"(\""); int main(void) {})");
  for (const std::string name : {"include.c", "relative.c", "incbin.c"}) {
    const base::Json result = script("$run " + name).json();
    EXPECT_EQ(result["verdict"], "CE") << name;
    EXPECT_THAT(result["message"].get<std::string>(), Not(HasSubstr("| denied"))) << name;
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
}

TEST_P(Isolation, NamesAnInheritedLimitThatASolutionReaches) {
  struct Trial {
    std::string limit, action, verdict;
  };
  add_case("say done");
  ASSERT_EQ(script("$run misbehave.c").json()["verdict"], "AC");
  std::vector<Trial> trials{{"-s 8192", "recurse 50", "JE"},      {"-s 8192", "recurse 2", "AC"},
                            {"-s 8192", "crash 0", "RE"},         {"-s 8192", "exit 1", "RE"},
                            {"-v 1000000", "allocate 450", "JE"}, {"-v 1000000", "crash 0", "RE"},
                            {"-v 1000000", "recurse 450", "JE"},  {"-d 300000", "say done", "JE"},
                            {"-f 2048", "flood 1", "JE"},         {"-t 1", "spin 1500", "JE"},
                            {"-n 200", "open-files 300", "JE"}};
  // Root is exempt from this one.
  if (GetParam().as_nobody) trials.push_back({"-u 300", "sleeping-threads 400", "JE"});
  for (const auto& [limit, action, verdict] : trials) {
    folder.write("p/cases/secret/1.in", action);
    const base::Json result =
        script("ulimit " + limit + "; $run misbehave.c --time-limit 5").json();
    EXPECT_EQ(result["verdict"], verdict) << limit << " " << action;
    if (verdict == "JE") {
      EXPECT_THAT(result.dump(), HasSubstr("`ulimit " + limit + "`"));
    }
  }
}

class BestLevel : public testing::ScriptedProblem {};

TEST_F(BestLevel, IsFoundWhetherOrNotTheProgramIsInTheCache) {
  add_case("say done");
  const std::string best(exec::name_of(exec::choose_level("")));
  const testing::Finished ended = folder.shell(
      "gcc " + base::shell_quote(program("without_sandbox.c")) + " -o bare -lseccomp\n" +
      "for wrapper in ./bare ./bare env env ./bare; do JUDGE_CACHE=cache $wrapper judge run p " +
      base::shell_quote(solution) + " | grep -oE 'sandbox [a-z]+|^AC'; done | xargs");
  const std::string bare = "sandbox none AC", confined = "sandbox " + best + " AC";
  EXPECT_EQ(ended.out, base::join(std::vector{bare, bare, confined, confined, bare}, " ") + "\n");
}

// Defines `descendants PID`, and starts a judge, $judge, whose solution, $program, is asleep.
constexpr const char* kStartASleeper = R"sh(
descendants() { for child in $(pgrep -P "$1"); do echo "$child"; descendants "$child"; done; }
set -m
env --default-signal=INT $run misbehave.c --time-limit 100 --jobs 1 >result &
judge=$!
for _ in {1..1200}; do
  family=$(descendants $judge)
  program=$(for pid in $family; do grep -qx program /proc/$pid/comm && echo "$pid"; done)
  [[ $program ]] && break
  sleep 0.1
done
[[ $program ]] || exit 9
)sh";

constexpr const char* kListSurvivors = R"sh(
survivors() { ps -o stat=,comm= -p "${family//$'\n'/,}" | grep -v ^Z; }
for _ in {1..100}; do [[ $(survivors) ]] || break; sleep 0.1; done
survivors
ls tmp
)sh";

TEST_P(Isolation, LeavesNothingBehindAnInterruptedOrKilledJudge) {
  add_case("sleep 60000");
  for (const std::string ending : {"kill -INT -- -$judge", "kill -KILL $judge"}) {
    const testing::Finished ended = script(kStartASleeper + ending + kListSurvivors);
    EXPECT_EQ(ended.exit_code, 0) << ending;
    EXPECT_EQ(ended.out, "") << ending;
  }
}

TEST_P(Isolation, GivesTheRightVerdictAfterItsSupervisorOrTheSolutionIsKilled) {
  add_case("sleep 3000");
  for (const std::string victim : {"$(ps -o ppid= -p $program)", "$program"}) {
    const testing::Finished ended =
        script(kStartASleeper + ("kill -KILL " + victim + "; wait $judge") + kListSurvivors);
    EXPECT_EQ(ended.out, "") << victim;
    EXPECT_THAT(folder.read("result"), HasSubstr(R"("verdict":"AC","score":100)")) << victim;
  }
}

}  // namespace
}  // namespace judge::exec
