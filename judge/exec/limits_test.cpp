#include <poll.h>

#include <csignal>

#include "judge/exec/subject_test.h"

namespace judge::exec {
namespace {

using base::kMiB;
using std::chrono::milliseconds;

class Limiting : public AtLevel {};
INSTANTIATE_TEST_SUITE_P(Levels, Limiting,
                         ::testing::Values(Level::kFull, Level::kBasic, Level::kNone), level_name);

TEST_P(Limiting, TellsExitCodesFromSignals) {
  EXPECT_EQ(run("say", "hello").output, "hello\n");
  EXPECT_TRUE(run("exit", "0").succeeded());
  EXPECT_EQ(describe(run("exit", "11")), "exit code 11");
  EXPECT_EQ(run("crash", "0").signal, SIGSEGV);
  EXPECT_EQ(run("raise", "6").signal, SIGABRT);
}

TEST_P(Limiting, GivesEveryRunAllOfTheJudgesCores) {
  for (int round = 0; round < 50; ++round) {
    ASSERT_EQ(run("cores").output, std::to_string(usable_cores()) + "\n");
  }
}

TEST_P(Limiting, ReportsEachRunsOwnMemory) {
  const std::vector<char> held_by_the_judge(100 * kMiB, 1);
  EXPECT_GE(run("allocate", "40").memory_bytes, 39 * kMiB);
  EXPECT_LE(run("exit", "0").memory_bytes, 2 * kMiB);
}

TEST_P(Limiting, StopsAtTheMemoryLimitHoweverItIsReached) {
  for (const char* action : {"allocate", "hoard", "hoard-in-thread", "static", "recurse"}) {
    const Ran ran = run(action, "500");
    EXPECT_EQ(ran.breach, Breach::kMemory) << action;
    EXPECT_GT(ran.memory_bytes, limits.memory_bytes) << action;
    EXPECT_EQ(ran.output, "") << action;
  }
}

TEST_P(Limiting, LeavesUntouchedMemoryFreeAndTheStackDeep) {
  EXPECT_EQ(run("reserve", "1000").output, "done\n");
  EXPECT_EQ(run("recurse", "50").output, "done\n");
}

TEST_P(Limiting, StopsAtTheCpuLimit) {
  limits.cpu = milliseconds(100);
  const Ran ran = run("spin", "20000");
  EXPECT_EQ(ran.breach, Breach::kCpuTime);
  EXPECT_GT(ran.cpu, limits.cpu);
  EXPECT_EQ(ran.output, "");
  EXPECT_GE(run("spin", "30").cpu, milliseconds(29));
}

TEST_P(Limiting, StopsASleeperAtTheWallLimit) {
  limits.wall = milliseconds(100);
  const Ran ran = run("sleep", "30000");
  EXPECT_EQ(ran.breach, Breach::kWallTime);
  EXPECT_GT(ran.wall, limits.wall);
}

TEST_P(Limiting, StopsEndlessOutputOnEitherStream) {
  EXPECT_EQ(run("flood", "1").output_size, limits.output_bytes + 1);
  EXPECT_EQ(run("flood", "1").breach, Breach::kOutput);
  EXPECT_EQ(run("flood", "2").breach, Breach::kOutput);
  EXPECT_EQ(run("flood-ignoring-signals", "1").breach, Breach::kOutput);
}

TEST_P(Limiting, AllowsThreadsButNotThousands) {
  EXPECT_EQ(run("threads", "50").output, "done\n");
  EXPECT_EQ(run("sleeping-threads", "2500").breach, Breach::kThreads);
}

TEST_P(Limiting, MeasuresMemoryRightWhileThreadsComeAndGo) {
  EXPECT_LE(run("churn-in-thread", "5000").memory_bytes, 8 * kMiB);
}

TEST_P(Limiting, LimitsTheScratchFolder) {
  open({.scratch_bytes = 4 * kMiB});
  EXPECT_EQ(run("fill", "2").output, "done\n");
  const Ran ran = run("fill", "200");
  EXPECT_TRUE(ran.output == "denied\n" || ran.breach == Breach::kScratch) << describe(ran);
}

TEST_P(Limiting, GivesAnInputThatCanBeReopenedButNotChanged) {
  input = "1 2\n";
  EXPECT_EQ(run("read", "/dev/stdin").output, input);
  EXPECT_EQ(run("write", "/dev/stdin").output, "denied\n");
  input.assign(5 * kMiB, 'x');
  EXPECT_TRUE(run("exit", "0").succeeded());
}

TEST_P(Limiting, ExchangesFilesAndClearsAnyLitter) {
  sandbox->put("folder/given", base::Bytes("text"));
  EXPECT_EQ(run("read", "folder/given").output, "text");
  EXPECT_EQ(run("write", "made").output, "done\n");
  const base::Bytes made = sandbox->get("made").value_or(base::Bytes());
  run("litter", "3000");
  sandbox->clear_scratch();
  EXPECT_TRUE(std::filesystem::is_empty(sandbox->scratch()));
  EXPECT_EQ(made.str(), "done\n");
  EXPECT_FALSE(sandbox->get("made"));
}

TEST_P(Limiting, CancelsARunAndIgnoresALateCancellation) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(sandbox->run({.arguments = {program, "sleep", "30000"}}, stop.get_token()).breach,
            Breach::kCancelled);
  sandbox->cancel();
  EXPECT_EQ(run("sleep", "20").output, "done\n");
}

TEST_P(Limiting, EndsWhatAProgramLeftRunning) {
  open({.starts_processes = true});
  limits.memory_bytes = 2048 * kMiB;
  Pipe pipe = make_pipe();
  EXPECT_TRUE(sandbox
                  ->run({.arguments = {program, "fork", "30"},
                         .streams = {pipe.read_end.get(), pipe.write_end.get()},
                         .limits = limits})
                  .succeeded());
  // The pipe is hung up this soon only if the sleeping child no longer holds it.
  pipe.write_end = base::Fd();
  pollfd watched{pipe.read_end.get(), 0};
  EXPECT_EQ(::poll(&watched, 1, 15'000), 1);
  EXPECT_EQ(watched.revents, POLLHUP);
}

TEST_P(Limiting, BlamesItselfForAProgramThatCannotStart) {
  EXPECT_EQ(testing::error_of([&] { (void)sandbox->run({.arguments = {"/no/such"}}); }),
            "cannot start the program (/no/such): No such file or directory");
  EXPECT_TRUE(run("exit", "0").succeeded());
}

}  // namespace
}  // namespace judge::exec
