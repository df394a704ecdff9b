#include "judge/toolchain/compiler_sandbox.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <array>
#include <csignal>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/exec/streams.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kCompilerMemoryBytes = 3 * base::kGiB;
constexpr std::uint64_t kCompilerFileBytes = 384 * base::kMiB;
constexpr std::uint64_t kCompilerScratchBytes = 1536 * base::kMiB;
constexpr std::size_t kMaxMessageBytes = 64 * base::kKiB;

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw base::JudgeError(fmt::format("cannot make {}: {}", folder.string(), error.message()));
  }
}

// Compilers may be unable to set modes, so every file is executable.
void write_executable(const fs::path& path, const std::function<void(int)>& write) {
  make_folders(path.parent_path());
  {
    const base::Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0755));
    if (!file) base::throw_system_error("write " + path.string());
    ::flock(file.get(), LOCK_EX);
    write(file.get());
  }
  // If another thread forked meanwhile, its child has the file open until it calls exec, and
  // running the file would fail with ETXTBSY. The lock lasts as long as that copy does.
  const base::Fd again(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(again.get(), LOCK_SH);
}

void copy_out(const fs::path& from, const fs::path& to) {
  const base::Fd source(::open(from.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
  if (!source) base::throw_system_error("read " + from.string());
  write_executable(to, [&](int target) {
    while (const ssize_t count = ::sendfile(target, source.get(), nullptr, base::kGiB)) {
      if (count < 0 && errno != EINTR) base::throw_system_error("write " + to.string());
    }
  });
}

std::string read_message(const base::Bytes& output) {
  std::string message = output.substr(0, kMaxMessageBytes);
  if (output.size() > kMaxMessageBytes) message += "\n[the rest is left out]\n";
  return message;
}

// A compiler that is refused memory may abort. Any other signal is a crash, or came from outside.
bool broke_down(const exec::Outcome& outcome, const std::string& message) {
  const bool short_of_memory =
      outcome.signal == SIGABRT && message.find("memory") != std::string::npos;
  return outcome.breach == exec::Breach::kNone && outcome.signal != 0 && !short_of_memory;
}

}  // namespace

CompilerSandbox::CompilerSandbox(exec::Level level, const Words& readable, Words environment,
                                 base::Duration time_limit)
    : sandbox_({.level = level,
                .readable = {readable.begin(), readable.end()},
                .starts_processes = true,
                .scratch_bytes = kCompilerScratchBytes}),
      environment_(std::move(environment)),
      limits_{.cpu = time_limit,
              .wall = 4 * time_limit,
              .memory_bytes = kCompilerMemoryBytes,
              .output_bytes = kCompilerFileBytes,
              .stack_bytes = 64 * base::kMiB} {}

void CompilerSandbox::put(const std::string& name, std::string_view text) const {
  write_executable(sandbox_.scratch() / name, [&](int file) {
    base::write_all(file, text, name + " for the compiler");
    // `#pragma once` knows two copies of a header for one only if their times are the same.
    constexpr timespec kTime{.tv_sec = 1'000'000'000, .tv_nsec = 0};
    ::futimens(file, std::array{kTime, kTime}.data());
  });
}

void CompilerSandbox::make_folder(const std::string& name) const {
  make_folders(sandbox_.scratch() / name);
}

Compiled CompilerSandbox::run(const Words& arguments, const std::stop_token& stop) {
  const base::Fd input = exec::sealed_input({});
  base::Fd output = exec::capture_file();
  const exec::Outcome outcome = sandbox_.run({.arguments = arguments,
                                              .environment = environment_,
                                              .streams = {input.get(), output.get(), output.get()},
                                              .limits = limits_},
                                             stop);
  if (outcome.breach == exec::Breach::kCancelled || stop.stop_requested()) throw BuildStopped();
  Compiled compiled{.succeeded = outcome.succeeded(),
                    .message = read_message(base::Bytes(std::move(output)))};
  if (broke_down(outcome, compiled.message)) {
    throw base::JudgeError(fmt::format("the compiler {} crashed or was killed: {} {}",
                                       arguments.front(), exec::describe(outcome),
                                       base::abbreviate(compiled.message, 200)));
  }
  if (outcome.breach != exec::Breach::kNone || outcome.signal != 0) {
    compiled.repeatable = false;
    compiled.message = fmt::format("the compiler did not finish: {}\n{}", exec::describe(outcome),
                                   compiled.message);
  }
  return compiled;
}

void CompilerSandbox::collect(const std::string& name, const fs::path& target) const {
  const fs::path top = sandbox_.scratch() / name;
  make_folders(target);
  std::error_code error;
  for (fs::recursive_directory_iterator entry(top, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!fs::is_regular_file(entry->symlink_status())) continue;
    copy_out(entry->path(), target / entry->path().lexically_relative(top));
  }
  if (error) throw base::JudgeError("cannot read what the compiler made: " + error.message());
}

}  // namespace judge::toolchain
