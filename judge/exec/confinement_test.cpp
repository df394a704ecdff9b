#include <arpa/inet.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstdlib>

#include "judge/base/text.h"
#include "judge/exec/subject_test.h"

namespace judge::exec {
namespace {

// Each attempt also runs unconfined, which shows that it would otherwise work.
class Confining : public AtLevel {
 protected:
  void expect_denied(const std::string& action, const std::string& argument = "") {
    const bool denied = run(action, argument).output == "denied\n";
    EXPECT_EQ(denied, GetParam() != Level::kNone) << action << " " << argument;
  }

  testing::Folder folder;
};
INSTANTIATE_TEST_SUITE_P(Levels, Confining,
                         ::testing::Values(Level::kFull, Level::kBasic, Level::kNone), level_name);

class Confined : public AtLevel {
 protected:
  testing::Folder folder;
};
INSTANTIATE_TEST_SUITE_P(Levels, Confined, ::testing::Values(Level::kFull, Level::kBasic),
                         level_name);

TEST_P(Confining, HidesOtherFiles) {
  const std::string answer = folder.write("1.out", "42\n");
  expect_denied("read", answer);
  expect_denied("link", answer);
  expect_denied("write", folder / "new");
  expect_denied("race", answer);
}

TEST_P(Confining, ShowsNoDifferenceBetweenAHiddenFileAndNone) {
  const std::string shown = folder / "shown", answers = folder / "answers";
  folder.write("shown/file", "");
  std::filesystem::create_symlink("../answers", folder / "shown/link");
  for (const bool starts_processes : {false, true}) {
    open({.readable = {shown}, .starts_processes = starts_processes});
    limits.memory_bytes = 2048 * base::kMiB;
    for (const std::string& way : {answers, shown + "/../answers", shown + "/link",
                                   "/proc/self/root" + answers, "../../../../../.." + answers}) {
      std::filesystem::remove_all(answers);
      const std::string without = run("probe", way + "/1.out").output;
      ASSERT_NE(without, "");
      folder.write("answers/1.out", "YES\n");
      const std::string with = run("probe", way + "/1.out").output;
      // A script's interpreter is looked up by the kernel: see docs/sandbox.md.
      const bool may_differ = GetParam() == Level::kBasic && starts_processes;
      const auto calls = [&](const std::string& text) {
        std::vector<std::string> results = base::split_words(text);
        if (may_differ) results.erase(results.end() - 2);
        return results;
      };
      EXPECT_EQ(calls(with) == calls(without), GetParam() != Level::kNone) << way << "\n"
                                                                           << with << "\n"
                                                                           << without;
    }
  }
}

TEST_P(Confined, GivesEachRunTemporaryFoldersOfItsOwn) {
  const std::string name = folder.path().filename().string() + ".left";
  for (const std::string place : {"/tmp/", "/var/tmp/", "/dev/shm/"}) {
    EXPECT_EQ(run("write", place + name).output, "done\n") << place;
    EXPECT_FALSE(std::filesystem::exists(place + name)) << place;
    EXPECT_EQ(run("read", place + name).output, "denied\n") << place;
  }
}

TEST_P(Confined, KnowsNoUserButItself) {
  EXPECT_THAT(run("read", "/etc/passwd").output, ::testing::MatchesRegex("judge:x:[^\n]*\n"));
  EXPECT_EQ(run("write", "/etc/passwd").output, "denied\n");
  EXPECT_EQ(run("remove", "/etc/passwd").output, "denied\n");
}

TEST_P(Confining, KeepsReadableFilesUnchanged) {
  const std::string shown = folder.write("shown", "text");
  open({.readable = {folder.path()}});
  EXPECT_EQ(run("read", shown).output, "text");
  std::filesystem::last_write_time(shown, {});
  const std::filesystem::perms mode = std::filesystem::status(shown).permissions();
  run("chmod", shown);
  run("utime", shown);
  const bool is_confined = GetParam() != Level::kNone;
  EXPECT_EQ(std::filesystem::status(shown).permissions() == mode, is_confined);
  EXPECT_EQ(std::filesystem::last_write_time(shown) == std::filesystem::file_time_type(),
            is_confined);
  for (const char* action : {"write", "truncate", "link", "remove"}) expect_denied(action, shown);
}

TEST_P(Confining, ShowsAPathThroughItsLinks) {
  folder.write("real/file", "text");
  std::filesystem::create_symlink("real", folder / "alias");
  open({.readable = {folder / "alias/file", folder / "missing"}});
  EXPECT_EQ(run("read", folder / "alias/file").output, "text");
}

TEST_P(Confining, KeepsAwayFromTheJudgesProcess) {
  open({.readable = {"/proc"}});
  const std::string judge = std::to_string(::getpid());
  for (const char* action : {"kill", "tgkill", "setown", "prlimit"}) expect_denied(action, judge);
  for (const std::string file : {"environ", "cmdline", "stat"}) {
    expect_denied("read", "/proc/" + judge + "/" + file);
  }
  EXPECT_THAT(run("read", "/proc/self/maps").output, ::testing::HasSubstr("[stack]"));
}

TEST_P(Confining, StartsNoProcessesAndReachesNobodysMemory) {
  for (const char* action : {"fork", "system"}) expect_denied(action, "0");
  const int segment = ::shmget(IPC_PRIVATE, 4096, 0600);
  expect_denied("attach", std::to_string(segment));
  ::shmctl(segment, IPC_RMID, nullptr);
}

TEST_P(Confining, ReachesNoSocket) {
  const base::Fd tcp(::socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(::bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(::listen(tcp.get(), 1), 0);
  ASSERT_EQ(::getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);

  const base::Fd local(::socket(AF_UNIX, SOCK_DGRAM, 0));
  sockaddr_un path{.sun_family = AF_UNIX};
  (folder / "socket").native().copy(path.sun_path, sizeof path.sun_path - 1);
  ASSERT_EQ(::bind(local.get(), reinterpret_cast<sockaddr*>(&path), sizeof path), 0);

  open({.readable = {folder.path()}});
  expect_denied("tcp", std::to_string(ntohs(address.sin_port)));
  expect_denied("unix", folder / "socket");
}

TEST_P(Confining, InheritsNoEnvironmentOrDescriptor) {
  ::setenv("CI_SECRET", "hunter2", 1);
  const base::Fd left_open(::dup(STDERR_FILENO));
  open({});
  const std::string scratch = sandbox->scratch_inside();
  EXPECT_EQ(run("environment").output, "HOME=" + scratch + "\nTMPDIR=" + scratch + "\n");
  EXPECT_EQ(run("descriptors").output, "3\n");
}

TEST_P(Confined, CannotKillItsSupervisor) {
  EXPECT_EQ(run("kill-parent").output, "done\n");
  EXPECT_EQ(run("say", "alive").output, "alive\n");
}

TEST_P(Confined, CountsSharedMemoryThatIsNoLongerMapped) {
  limits.output_bytes = 64 * base::kMiB;
  open({.scratch_bytes = 192 * base::kMiB});
  for (const char* kind : {"anonymous", "dropped", "zero", "memfd", "posix", "sysv"}) {
    EXPECT_EQ(run("keep-shared", kind).breach, Breach::kMemory) << kind;
    const Ran freeing = run("use-shared", kind);
    EXPECT_TRUE(freeing.succeeded()) << kind << " " << describe(freeing);
    EXPECT_EQ(freeing.output, "done\n") << kind;
  }
  EXPECT_TRUE(run("reserve-shared", "1000").succeeded());
}

TEST_P(Confined, LimitsFilesThatHaveNoName) {
  open({.scratch_bytes = 4 * base::kMiB});
  EXPECT_EQ(run("use-nameless", "20").output, "done\n");
  const Ran ran = run("keep-nameless", "200");
  EXPECT_TRUE(ran.output == "denied\n" || ran.breach == Breach::kScratch) << describe(ran);
}

TEST_P(Confined, NotesARefusedAllocation) {
  const Ran crashed = run("allocate", "100000000");
  EXPECT_FALSE(crashed.succeeded());
  EXPECT_GE(crashed.refused_bytes, 100'000'000 * base::kMiB);
  EXPECT_EQ(run("reserve", "100000000").output, "denied\n");
  EXPECT_EQ(run("crash", "0").refused_bytes, 0U);
}

}  // namespace
}  // namespace judge::exec
