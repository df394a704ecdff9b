// Trouble with the machine must end in the right verdict or a clear error.
#include <unistd.h>

#include "judge/base/text.h"
#include "judge/exec/level.h"
#include "judge/testing/scripted_problem.h"

namespace judge::exec {
namespace {

class Mishaps : public testing::ScriptedProblem {};

TEST_F(Mishaps, KeepsItsExitCodeWhenNobodyReadsTheOutput) {
  add_case("sleep 200");
  const std::string run = "judge run p " + base::shell_quote(solution);
  EXPECT_EQ(folder.shell(run + " | true; exit ${PIPESTATUS[0]}").exit_code, 0);
  EXPECT_EQ(folder.shell(run + " <&- >&- 2>&-").exit_code, 0);
  const testing::Finished full = folder.shell(run + " >/dev/full");
  EXPECT_EQ(full.exit_code, 3);
  EXPECT_EQ(full.err, "error: cannot write the output: No space left on device\n");
}

TEST_F(Mishaps, NeverBlamesTheSolutionForAFullDisk) {
  if (const auto obstacle = exec::obstacle_to(exec::Level::kFull)) GTEST_SKIP() << *obstacle;
  add_case("say done");
  std::filesystem::create_directory(folder / "disk");
  for (const std::string level : {"full", "basic"}) {
    for (const std::string size : {"4k", "64k", "600k"}) {
      const testing::Finished ended =
          folder.shell("unshare -Urm bash -c 'mount -t tmpfs -o size=" + size +
                       " small disk && JUDGE_CACHE=disk/cache " + "TMPDIR=$PWD/disk judge run p " +
                       solution + " --sandbox " + level + "'");
      EXPECT_THAT(ended.exit_code, ::testing::AnyOf(0, 3))
          << level << " " << size << ended.out << ended.err;
    }
  }
}

TEST_F(Mishaps, NeverBlamesASolutionThatAFullDiskKeptFromWriting) {
  if (const auto obstacle = exec::obstacle_to(exec::Level::kFull)) GTEST_SKIP() << *obstacle;
  add_case("use-nameless 2");
  ASSERT_EQ(run({"--sandbox", "basic"})["verdict"], "AC");
  folder.write("full-disk",
               "mkdir disk && mount -t tmpfs -o size=256k small disk && head -c 100k /dev/zero "
               ">disk/filler\n"
               "TMPDIR=$PWD/disk judge run p \"$1\" --sandbox basic --json");
  const base::Json result =
      folder.shell("unshare -Urm bash full-disk " + base::shell_quote(solution)).json();
  EXPECT_EQ(result["verdict"], "JE");
  EXPECT_THAT(result["message"].get<std::string>(), ::testing::HasSubstr("/disk is full"));
}

TEST_F(Mishaps, StartsProgramsWhereFilesInMemoryCannotBeRunByDefault) {
  if (::access("/proc/sys/vm/memfd_noexec", W_OK) != 0) GTEST_SKIP() << "needs root and Linux 6.3";
  add_case("say done");
  // The setting belongs to a PID namespace, so the machine's own stays as it is.
  folder.write("no-exec", "echo 1 >/proc/sys/vm/memfd_noexec && judge run p \"$1\" --json");
  const testing::Finished ended =
      folder.shell("unshare --pid --fork --mount-proc bash no-exec " + base::shell_quote(solution));
  EXPECT_EQ(ended.json()["verdict"], "AC") << ended.err;
}

TEST_F(Mishaps, ShowsACounterexampleThatCannotBeKept) {
  folder.write("cache/inputs", "in the way");
  folder.write("zero.c", "int puts(const char*);\nint main(void) { puts(\"0\"); }");
  folder.write("one.c", "int puts(const char*);\nint main(void) { puts(\"1\"); }");
  const testing::Finished ended =
      folder.shell("JUDGE_CACHE=cache judge stress zero.c --against one.c --spec 'n: 7..7' --json");
  EXPECT_EQ(ended.exit_code, 1) << ended.err;
  EXPECT_EQ(ended.json()["counterexample"]["input"], "7\n");
  EXPECT_THAT(ended.out, ::testing::HasSubstr("the input was not kept"));
}

TEST_F(Mishaps, JudgesOldAndNewSolutionsWithAReadOnlyCache) {
  if (const auto obstacle = exec::obstacle_to(exec::Level::kFull)) GTEST_SKIP() << *obstacle;
  add_case("say done");
  folder.write("new.c", "int main(void) { return 0; }");
  folder.write("read-only",
               "mount --bind -o ro cache cache && judge cache --json >cache.json\n"
               "for file; do judge run p $file | tail -1 | cut -c1-2; done");
  const testing::Finished ended =
      folder.shell("export JUDGE_CACHE=cache; cp " + base::shell_quote(solution) +
                   " old.c; judge run p old.c >&2 && unshare -Urm bash read-only old.c new.c");
  EXPECT_EQ(base::parse_json(folder.read("cache.json"), "")["writable"], false);
  EXPECT_EQ(ended.out, "AC\nWA\n") << ended.err;
}

TEST_F(Mishaps, SharesOneNewCacheAmongEightJudges) {
  add_case("say done");
  const testing::Finished ended =
      folder.shell("for _ in {1..8}; do JUDGE_CACHE=cache judge run p " + solution +
                   " | tail -1 & done | cut -c1-11");
  EXPECT_THAT(base::split_lines(ended.out),
              ::testing::AllOf(::testing::SizeIs(8), ::testing::Each("AC Accepted")));
}

}  // namespace
}  // namespace judge::exec
