// What the parts of the supervisor share. It is a small static program: see docs/sandbox.md.
#pragma once

#include <linux/seccomp.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <span>

#include "judge/exec/protocol.h"
#include "judge/exec/supervisor/text.h"

namespace judge::exec::supervisor {

inline constexpr int kJudgeSocket = STDIN_FILENO;

// A folder that programs may write.
struct OwnFolder {
  const char* seen;  // Where they find it at the `full` level.
  const char* name;  // Its name in State::home at the others.
};
inline constexpr OwnFolder kScratch{"/scratch", "/work"};
inline constexpr OwnFolder kTemporary{"/tmp", "/tmp"};
inline constexpr OwnFolder kSharedMemory{"/dev/shm", "/shm"};
inline constexpr std::array kOwnFolders{kScratch, kTemporary, kSharedMemory};

struct State {
  protocol::Setup setup;
  void* filter = nullptr;
  std::span<char*> readable;
  std::span<char*> links;  // A path, then its target.
  const char* home = "";   // Below the `full` level, the folder on disk that holds the own folders.
  const char* scratch_path = kScratch.seen;
  cpu_set_t cores;                                // Those that the judge may use.
  std::array<rlim_t, RLIMIT_NLIMITS> ceilings{};  // The hard limits that the judge runs under.
  int scratch = -1;
  int temporary = -1;
  int shared_memory = -1;
  int listener = -1;  // Receives the system calls that the filter refers to the supervisor.
  // Shared with the keeper, which kills this process group if the supervisor dies.
  volatile pid_t* running_group = nullptr;

  [[nodiscard]] Path path_of(const OwnFolder& folder) const {
    return Path(home, setup.level == Level::kFull ? folder.seen : folder.name);
  }
};

struct Child {
  pid_t pid = -1;
  int pidfd = -1;
  std::int64_t started_us = 0;
};

// The first `size` items count. The rest are never touched, so an empty list costs a run nothing.
template <typename Item, std::size_t kCapacity>
struct List {
  List() {}  // NOLINT(modernize-use-equals-default): that would let `items` be zeroed.
  Item* begin() { return items.data(); }
  Item* end() { return items.data() + size; }
  [[nodiscard]] bool is_full() const { return size == kCapacity; }
  void add(const Item& item) { items[size++] = item; }
  void remove_if(const auto& is_gone) {
    size = static_cast<std::size_t>(std::remove_if(begin(), end(), is_gone) - begin());
  }

  std::array<Item, kCapacity> items;
  std::size_t size = 0;
};

// A file that has lost its name, but that the program may still have open or mapped.
struct DeletedFile {
  int descriptor;
  bool is_memory;
};

// What the kernel makes for an anonymous shared mapping. It lives while any part is mapped.
struct SharedObject {
  std::uint64_t inode;
  std::uint64_t bytes;
  bool is_mapped;
};

struct SharedMappings {
  List<SharedObject, 1024> objects;
  std::uint64_t asked_bytes = 0;   // By all requests together.
  std::uint64_t latest_bytes = 0;  // No object that is yet to be seen is larger.
  pid_t asker = 0;                 // The one thread that has asked, or -1 for several.
};

// A System V segment. The supervisor made it, and stays attached.
struct Segment {
  int id;
  int key;
  void* address;
  std::size_t bytes;
  bool is_removed;
};

// One program, from its start until its files are gone.
struct Run {
  Run(const State& sandbox, const protocol::Request& limits) : state(sandbox), request(limits) {}

  const State& state;
  const protocol::Request& request;
  Child child;
  protocol::Reply reply{};
  SharedMappings shared;
  List<Segment, 256> segments;
  int ceiling_reached = -1;  // The resource of an inherited limit that held it back.
  bool is_traced = false;
  // The rest are for the `basic` level.
  Path working_folder{state.scratch_path};
  List<DeletedFile, 700> deleted;
  bool has_written = false;
  std::int64_t earlier_wait_us = 0;  // How long the supervisor had waited for a core.
};

// A system call that waits for the supervisor.
struct Call {
  pid_t thread;
  long number;
  std::array<std::uint64_t, 6> arguments;
};

// How a call ends: with `value`, which is a negated errno for a failure; with a descriptor of
// `file`; or by going ahead in the kernel.
struct CallResult {
  long value = 0;
  base::Fd file;
  bool closes_on_exec = false;
  bool goes_ahead = false;
};
[[nodiscard]] inline CallResult result_of(long returned) {
  return {returned < 0 ? -errno : returned};
}

// Unless `succeeded`, tells the judge which step failed, with errno, and exits.
void require(bool succeeded, const char* step, const char* subject = "");

// namespaces.cpp: builds the view of the `full` level, as the first process of new namespaces.
void map_user(uid_t user, gid_t group);
void enter_private_root(const State& state);

// restrict.cpp
void restrict_files(const State& state);
void drop_privileges();
[[nodiscard]] int install_filter(const State& state);

// affinity.cpp: for the calling process. A program always starts with every core.
void stay_on_this_core(const State& state);
void use_every_core(const State& state);

// launch.cpp
void set_lasting_limits(const State& state);  // Those that are the same for every run.
// On failure, the reply has the error.
[[nodiscard]] bool launch(Run& run, std::span<char*> strings, const protocol::Descriptors& streams);

// watch.cpp: returns once the child and all it started are gone. False if the judge is gone too.
bool watch(Run& run, protocol::Descriptors& streams);

// referred_calls.cpp: answers one system call from the listener.
void answer_referred_call(Run& run);

// paths.cpp: the view of the `basic` level.
enum class Visibility : std::uint8_t {
  kHidden,
  kOnTheWay,  // A folder above something that is shown. It cannot be listed.
  kShown,
  kOwn,
  kDescriptor,  // /proc/PID/fd/N, which is for the kernel to follow.
};
struct ResolvedPath {
  Path seen;  // As the program knows it, with no link left in it. Empty for the root.
  Path real;
  Visibility visibility = Visibility::kHidden;
  bool is_literal = true;  // The kernel would take the same steps for the program's own path.
};
// Returns 0 or an errno. The last part need not exist. Nothing that is hidden is ever looked up.
[[nodiscard]] int resolve(const Run& run, pid_t thread, int folder, std::string_view path,
                          bool follows_last_link, ResolvedPath& place);

// False, with errno, if it is no link.
[[nodiscard]] bool link_target(const Run& run, pid_t thread, ResolvedPath& place, Path& target);

// path_calls.cpp: makes a call that takes a path, in that view.
[[nodiscard]] CallResult answer_path_call(Run& run, Call call);

// own_files.cpp
void write_accounts(const char* folder, const char* home);  // passwd and group, of one user.
void mark_as_in_use(int file);
// For a file about to lose its name. False if too many such are in use.
[[nodiscard]] bool keep_counting(Run& run, const char* path, bool is_memory);
[[nodiscard]] CallResult make_nameless_file(Run& run, int folder, const char* path, int flags,
                                            bool is_memory);
void look_for_a_full_disk(Run& run);
[[nodiscard]] bool own_folders_are_overfull(Run& run);
[[nodiscard]] std::uint64_t bytes_in_memory_files(Run& run);
void discard_temporary_files(Run& run);

// shared_memory.cpp
void note_shared_mapping(Run& run, const Call& call);
[[nodiscard]] CallResult answer_segment_call(Run& run, const Call& call);
void discard_segments(Run& run);
// Notes the program's memory in the reply, and a breach if that is too much.
struct Usage;
void check_memory(Run& run, const Usage& usage, bool looks_at_mappings);

// ceilings.cpp: limits that the judge inherited and cannot lift.
void lift_ceilings(State& state);
[[nodiscard]] bool may_run_out_of_stack(const Run& run);
void pass_on_signal(Run& run, bool waits);
void look_for_ceiling(Run& run, const Call& call);
void blame_ceiling(Run& run, const protocol::Descriptors& streams);

// usage.cpp
struct Usage {
  pid_t thread = 0;  // One that is alive.
  std::uint64_t resident_bytes = 0;
  std::uint64_t stack_top = 0;
  long threads = 0;
};
[[nodiscard]] std::int64_t now_us();
[[nodiscard]] std::int64_t cpu_time_us(pid_t pid);
[[nodiscard]] std::int64_t time_waiting_for_a_core_us(pid_t pid);
[[nodiscard]] Usage usage_of(pid_t pid);
[[nodiscard]] std::uint64_t faulted_bytes(pid_t pid);  // A page for each page fault so far.

}  // namespace judge::exec::supervisor
