#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstdlib>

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

class Confined : public AtLevel {};
INSTANTIATE_TEST_SUITE_P(Levels, Confined, ::testing::Values(Level::kFull, Level::kBasic),
                         level_name);

TEST_P(Confining, HidesOtherFiles) {
  const std::string answer = folder.write("1.out", "42\n");
  expect_denied("read", answer);
  expect_denied("link", answer);
  expect_denied("write", folder / "new");
  expect_denied("read", "/etc/passwd");
}

TEST_P(Confining, KeepsReadableFilesUnchanged) {
  const std::string shown = folder.write("shown", "text");
  open({.readable = {folder.path()}});
  EXPECT_EQ(run("read", shown).output, "text");
  for (const char* action : {"write", "truncate", "chmod", "utime", "remove"}) {
    expect_denied(action, shown);
  }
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
  expect_denied("read", "/proc/" + judge + "/environ");
}

TEST_P(Confining, StartsNoProcessesAndSharesNoMemory) {
  for (const char* action : {"fork", "system", "shm", "memfd"}) expect_denied(action, "0");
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

TEST_P(Confined, NotesARefusedAllocation) {
  const Ran crashed = run("allocate", "100000000");
  EXPECT_FALSE(crashed.succeeded());
  EXPECT_GE(crashed.refused_bytes, 100'000'000 * base::kMiB);
  EXPECT_EQ(run("reserve", "100000000").output, "denied\n");
  EXPECT_EQ(run("crash", "0").refused_bytes, 0U);
}

}  // namespace
}  // namespace judge::exec
