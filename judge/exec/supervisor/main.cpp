// Starts the supervisor and serves the judge's requests until the judge is gone.
#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "judge/exec/folder_walk.h"
#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// Static, so that only the pages in use count as resident.
struct Message {
  alignas(std::max_align_t) std::array<char, protocol::kMaxMessageBytes> bytes;
  std::array<char*, protocol::kMaxStrings> strings;
  std::size_t size;
  protocol::Descriptors descriptors;

  bool receive() {
    size = protocol::receive(kJudgeSocket, bytes.data(), bytes.size(), descriptors);
    return size > 0;
  }

  std::span<char*> strings_from(std::size_t offset) {
    std::size_t count = 0;
    for (; offset < size; offset += std::strlen(&bytes[offset]) + 1) {
      strings[count++] = &bytes[offset];
    }
    strings[count] = nullptr;
    return {strings.data(), count};
  }
};

// Whatever the judge inherited, every program starts the same way.
void reset_inheritance() {
  const base::Fd open_files = open_subfolder(AT_FDCWD, "/proc/self/fd");
  for_each_entry(open_files.get(), [&](const char* name) {
    const int descriptor = std::atoi(name);
    if (descriptor != kJudgeSocket && descriptor != open_files.get()) ::close(descriptor);
    return true;
  });
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::umask(022);
  // Out of reach of Ctrl-C, so that it can still clean up once the judge is gone.
  ::setsid();
  ::prctl(PR_SET_NAME, "judge-sandbox");
}

// Takes the low numbers, so that no received descriptor has one that a child's streams need.
void reserve_stream_numbers() {
  for (std::size_t taken = 1; taken < protocol::kMaxStreams; ++taken) {
    require(::open("/dev/null", O_RDONLY | O_CLOEXEC) >= 0, "open /dev/null");
  }
}

void volunteer_for_the_oom_killer() {
  const base::Fd score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t written = ::write(score.get(), "1000", 4);
}

// -1 if a readable path has taken its place.
int open_own_folder(const State& state, const OwnFolder& folder) {
  const Path path = state.path_of(folder);
  if (::access(path.c_str(), W_OK) != 0) return -1;
  return ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// The filter may refer exit_group() to the supervisor, which would wait for itself.
[[noreturn]] void quit(int code) {
  for (;;) ::syscall(SYS_exit, code);
}

void confine(State& state) {
  const Level level = state.setup.level;
  volunteer_for_the_oom_killer();
  set_lasting_limits(state);
  if (level == Level::kFull) enter_private_root(state);
  require(::chdir(state.scratch_path) == 0, "enter ", state.scratch_path);
  state.scratch = open_own_folder(state, kScratch);
  state.temporary = open_own_folder(state, kTemporary);
  state.shared_memory = open_own_folder(state, kSharedMemory);
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (level == Level::kNone) return;
  drop_privileges();
  if (level == Level::kBasic) restrict_files(state);
  state.listener = install_filter(state);
}

void serve(const State& state) {
  protocol::Reply ready{};
  std::snprintf(ready.text.data(), ready.text.size(), "%s", state.scratch_path);
  // A second opening, as the two sides must not share a position in the listing.
  const base::Fd scratch = open_subfolder(state.scratch, ".");
  protocol::send(kJudgeSocket, &ready, sizeof ready, std::array{scratch.get()});

  static Message message;
  for (bool judge_is_there = true; judge_is_there && message.receive();) {
    protocol::Request request;
    if (message.size < sizeof request) continue;  // A cancellation that came too late.
    std::memcpy(&request, message.bytes.data(), sizeof request);
    protocol::Descriptors& streams = message.descriptors;
    Run run(state, request);
    stay_on_this_core(state);
    if (launch(run, message.strings_from(sizeof request), streams))
      judge_is_there = watch(run, streams);
    protocol::send(kJudgeSocket, &run.reply, sizeof run.reply);
    // After the reply, so that the judge need not wait while the streams' memory is freed.
    for (std::size_t i = 0; i < streams.count; ++i) ::close(streams.numbers[i]);
    ::close(run.child.pidfd);
    discard_temporary_files(run);
    discard_segments(run);
    use_every_core(state);
  }
}

// The keeper stays outside the sandbox, and cleans up however the supervisor ends.
void keep(const State& state, pid_t supervisor) {
  ::close(kJudgeSocket);
  ::waitpid(supervisor, nullptr, 0);
  // At the `full` level the kernel has by now ended every process and freed the scratch folder.
  if (state.setup.level == Level::kFull) return;
  if (const pid_t group = *state.running_group; group > 0) {
    ::kill(-group, SIGKILL);
    while (::waitpid(-group, nullptr, 0) > 0) continue;
  }
  empty_folder(open_subfolder(AT_FDCWD, state.home).get());
  ::rmdir(state.home);
}

void make_home(State& state, const char* parent) {
  static std::array<char, PATH_MAX> home, scratch;
  std::snprintf(home.data(), home.size(), "%s/judge-XXXXXX", parent);
  state.home = ::mkdtemp(home.data());
  require(state.home != nullptr, "make a folder in ", parent);
  std::snprintf(scratch.data(), scratch.size(), "%s%s", state.home, kScratch.name);
  state.scratch_path = scratch.data();
}

void fill_home(const State& state) {
  for (const OwnFolder& folder : kOwnFolders) {
    require(::mkdir(state.path_of(folder).c_str(), 0700) == 0, "make a folder in ", state.home);
  }
  write_accounts(state.home, state.scratch_path);
}

State read_setup() {
  static Message message;
  if (!message.receive()) std::_Exit(1);
  State state{};
  std::memcpy(&state.setup, message.bytes.data(), sizeof state.setup);
  own_cookie = state.setup.cookie;
  lift_ceilings(state);
  ::sched_getaffinity(0, sizeof state.cores, &state.cores);
  state.filter = &message.bytes[sizeof state.setup];
  const std::span<char*> strings = message.strings_from(
      sizeof state.setup + state.setup.filter_instructions * sizeof(sock_filter));
  state.readable = strings.subspan(1, state.setup.readable_count);
  state.links = strings.last(2 * state.setup.link_count);
  if (state.setup.level != Level::kFull) make_home(state, strings[0]);
  return state;
}

void supervise() {
  reset_inheritance();
  reserve_stream_numbers();
  State state = read_setup();
  void* shared =
      ::mmap(nullptr, sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(shared != MAP_FAILED, "allocate memory");
  state.running_group = static_cast<pid_t*>(shared);
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);

  const bool full = state.setup.level == Level::kFull;
  const uid_t user = ::geteuid();
  const gid_t group = ::getegid();
  const long namespaces =
      CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWIPC | CLONE_NEWNET | CLONE_NEWUTS;
  const long pid = ::syscall(SYS_clone, SIGCHLD | (full ? namespaces : 0), 0, 0, 0, 0);
  require(pid >= 0, full ? "create a user namespace" : "start a process");
  if (pid > 0) return keep(state, static_cast<pid_t>(pid));
  if (full) map_user(user, group);
  if (!full) fill_home(state);
  confine(state);
  serve(state);
  quit(0);
}

}  // namespace

void require(bool succeeded, const char* step, const char* subject) {
  if (succeeded) return;
  protocol::Reply reply{.error = errno != 0 ? errno : EIO};
  std::snprintf(reply.text.data(), reply.text.size(), "%s%s", step, subject);
  protocol::send(kJudgeSocket, &reply, sizeof reply);
  quit(1);
}

}  // namespace judge::exec::supervisor

int main() { judge::exec::supervisor::supervise(); }
