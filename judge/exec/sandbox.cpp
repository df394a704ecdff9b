#include "judge/exec/sandbox.h"

#include <elf.h>
#include <linux/filter.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/exec/connection.h"
#include "judge/exec/folder_walk.h"
#include "judge/exec/syscall_filter.h"
#include "judge/exec/view.h"

namespace judge::exec {
namespace {

namespace fs = std::filesystem;

Packet setup_packet(const Policy& policy) {
  const bool confined = policy.level != Level::kNone;
  const View view = confined ? view_for(policy) : View();
  const std::string_view filter =
      confined ? std::string_view(syscall_filter(policy.level, policy.starts_processes)) : "";
  Packet packet(protocol::Setup{.level = policy.level,
                                .starts_processes = policy.starts_processes,
                                .scratch_bytes = policy.scratch_bytes,
                                .largest_allocation = largest_allocation(),
                                .cookie = filter_cookie(),
                                .filter_instructions = filter.size() / sizeof(sock_filter),
                                .readable_count = view.readable.size(),
                                .link_count = view.links.size()});
  packet.add_bytes(filter);
  packet.add_string(
      policy.level == Level::kFull ? "" : fs::canonical(fs::temp_directory_path()).native());
  for (const fs::path& path : view.readable) packet.add_string(path.native());
  for (const auto& [path, target] : view.links) {
    packet.add_string(path.native());
    packet.add_string(target.native());
  }
  return packet;
}

// The largest segment of a 64-bit ELF program: in effect, the size of its static arrays.
std::uint64_t static_bytes(const fs::path& program) {
  const base::Fd file(::open(program.c_str(), O_RDONLY | O_CLOEXEC));
  Elf64_Ehdr header{};
  if (::pread(file.get(), &header, sizeof header, 0) != sizeof header ||
      std::memcmp(header.e_ident, ELFMAG "\2", SELFMAG + 1) != 0) {
    return 0;
  }
  std::uint64_t largest = 0;
  Elf64_Phdr segment{};
  for (std::size_t i = 0; i < header.e_phnum; ++i) {
    const auto offset = static_cast<off_t>(header.e_phoff + i * sizeof segment);
    if (::pread(file.get(), &segment, sizeof segment, offset) != sizeof segment) break;
    largest = std::max<std::uint64_t>(largest, segment.p_memsz);
  }
  return largest;
}

[[noreturn]] void throw_ceiling(int resource) {
  struct Words {
    int resource;
    char option;
    std::string_view subject;
    rlim_t unit;
  };
  constexpr std::array<Words, 7> kWords{{{RLIMIT_STACK, 's', "stack", base::kKiB},
                                         {RLIMIT_AS, 'v', "address space", base::kKiB},
                                         {RLIMIT_DATA, 'd', "memory", base::kKiB},
                                         {RLIMIT_FSIZE, 'f', "room in a file", base::kKiB},
                                         {RLIMIT_CPU, 't', "CPU time", 1},
                                         {RLIMIT_NPROC, 'u', "threads", 1},
                                         {RLIMIT_NOFILE, 'n', "open files", 1}}};
  const Words& words = *std::ranges::find(kWords, resource, &Words::resource);
  throw base::JudgeError(fmt::format(
      "the program ran out of {} because the judge was started under the hard limit `ulimit -{} "
      "{}`; start the judge from a shell without that limit",
      words.subject, words.option, ceiling_of(resource) / words.unit));
}

}  // namespace

struct Sandbox::State {
  Connection connection;
  base::Fd scratch_folder;
  fs::path scratch;
  fs::path scratch_inside;
  std::string program;
};

Sandbox::Sandbox(const Policy& policy) : state_(std::make_unique<State>()) {
  state_->connection.send(setup_packet(policy));
  state_->scratch_inside = state_->connection.receive(&state_->scratch_folder).text.data();
  state_->scratch = "/proc/self/fd/" + std::to_string(state_->scratch_folder.get());
}

Sandbox::Sandbox(Sandbox&& other) noexcept = default;

Sandbox::~Sandbox() = default;

void Sandbox::clear_scratch() {
  if (!empty_folder(state_->scratch_folder.get())) {
    base::throw_system_error("empty the scratch folder");
  }
}

void Sandbox::put(const fs::path& name, const base::Bytes& contents) {
  base::write_file(state_->scratch / name, contents);
}

std::optional<base::Bytes> Sandbox::get(const fs::path& name) const {
  base::Fd file(::openat(state_->scratch_folder.get(), name.c_str(),
                         O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return base::Bytes(std::move(file));
}

const fs::path& Sandbox::scratch() const { return state_->scratch; }

const fs::path& Sandbox::scratch_inside() const { return state_->scratch_inside; }

Outcome Sandbox::run(const Command& command, const std::stop_token& stop) {
  start(command);
  return wait(stop);
}

void Sandbox::start(const Command& command) {
  const Limits& limits = command.limits;
  // A little more stack than memory, so that endless recursion always passes the memory limit.
  const std::uint64_t stack_bytes =
      limits.stack_bytes != 0 ? limits.stack_bytes : limits.memory_bytes + 4 * base::kMiB;
  Packet packet(protocol::Request{.cpu_us = limits.cpu.count(),
                                  .wall_us = limits.wall.count(),
                                  .memory_bytes = limits.memory_bytes,
                                  .output_bytes = limits.output_bytes,
                                  .stack_bytes = stack_bytes,
                                  .argument_count = command.arguments.size()});
  for (const std::string& argument : command.arguments) packet.add_string(argument);
  packet.add_string("");
  for (const std::string& variable : command.environment) packet.add_string(variable);
  for (const std::string_view name : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::ranges::none_of(command.environment, sets_it)) {
      packet.add_string(std::string(name) + state_->scratch_inside.native());
    }
  }
  state_->program = command.arguments.at(0);
  state_->connection.send(packet, command.streams);
}

Outcome Sandbox::wait(const std::stop_token& stop) {
  const std::stop_callback on_stop(stop, [this] { cancel(); });
  const protocol::Reply reply = state_->connection.receive();
  Outcome outcome{.breach = reply.breach,
                  .exit_code = WIFEXITED(reply.wait_status) ? WEXITSTATUS(reply.wait_status) : 0,
                  .signal = WIFSIGNALED(reply.wait_status) ? WTERMSIG(reply.wait_status) : 0,
                  .cpu = base::Duration(reply.cpu_us),
                  .wall = base::Duration(reply.wall_us),
                  .memory_bytes = reply.memory_bytes,
                  .refused_bytes = reply.refused_bytes,
                  .ended = std::chrono::steady_clock::time_point(base::Duration(reply.ended_us))};
  if (outcome.breach == Breach::kCancelled) return outcome;
  if (reply.ceiling) throw_ceiling(*reply.ceiling);
  if (reply.disk_was_full && outcome.breach != Breach::kScratch) {
    throw base::JudgeError("the disk that holds " + fs::temp_directory_path().string() +
                           " is full; free some space, or point TMPDIR at another");
  }
  // The kernel refuses oversized static arrays too late for exec() to fail, and sends SIGSEGV.
  if (outcome.signal == SIGSEGV && outcome.refused_bytes == 0) {
    const std::uint64_t needed = static_bytes(state_->scratch / state_->program);
    if (needed > largest_allocation()) outcome.refused_bytes = needed;
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) {
      if (outcome.refused_bytes == 0 && needed > ceiling_of(resource)) throw_ceiling(resource);
    }
  }
  return outcome;
}

void Sandbox::cancel() const { state_->connection.cancel(); }

int Sandbox::ended_descriptor() const { return state_->connection.descriptor(); }

}  // namespace judge::exec
