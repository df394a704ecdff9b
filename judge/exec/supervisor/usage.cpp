// Reads what a running program has used so far.
#include <cstdlib>
#include <ctime>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

std::int64_t read_clock_us(clockid_t clock) {
  timespec time{};
  ::clock_gettime(clock, &time);
  return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
}

// A line of numbers from /proc. Fields count from 0, and from after a name in parentheses.
class Fields {
 public:
  Fields(pid_t pid, pid_t thread, const char* file)
      : Fields(Path("/proc/", pid, "/task/", thread, "/", file)) {}
  explicit Fields(const Path& path) {
    const base::Fd source = open_file(AT_FDCWD, path.c_str(), O_RDONLY);
    const ssize_t size = ::read(source.get(), buffer_.data(), buffer_.size());
    text_ = {buffer_.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
    if (const std::size_t name_end = text_.rfind(") "); name_end != std::string_view::npos) {
      text_.remove_prefix(name_end + 2);
    }
  }
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  // 0 if there is no such field, as when the thread has just ended.
  [[nodiscard]] std::uint64_t operator[](int index) const {
    std::string_view rest = text_;
    for (; index > 0; --index) take_piece(rest, " ");
    return take_number(rest);
  }

 private:
  std::array<char, 1024> buffer_;
  std::string_view text_;
};

template <typename Visit>
void for_each_thread(pid_t pid, Visit&& visit) {
  for_each_entry(open_subfolder(AT_FDCWD, Path("/proc/", pid, "/task").c_str()).get(),
                 [&](const char* name) { return visit(std::atoi(name)); });
}

}  // namespace

std::int64_t now_us() { return read_clock_us(CLOCK_MONOTONIC); }

std::int64_t cpu_time_us(pid_t pid) {
  clockid_t clock = 0;
  return ::clock_getcpuclockid(pid, &clock) == 0 ? read_clock_us(clock) : 0;
}

std::int64_t time_waiting_for_a_core_us(pid_t pid) {
  std::uint64_t waited_ns = 0;
  for_each_thread(pid, [&](pid_t thread) {
    waited_ns += Fields(pid, thread, "schedstat")[1];
    return true;
  });
  return static_cast<std::int64_t>(waited_ns / 1000);
}

Usage usage_of(pid_t pid) {
  Usage usage;
  const auto ask = [&](pid_t thread) {
    constexpr int kThreads = 17, kResidentPages = 21;
    constexpr int kStackTop = 25;
    const auto page = static_cast<std::uint64_t>(::getpagesize());
    const Fields stat(pid, thread, "stat");
    usage = {thread, stat[kResidentPages] * page, stat[kStackTop],
             static_cast<long>(stat[kThreads])};
    return usage.resident_bytes == 0;
  };
  // A main thread that has left before the others shows no memory.
  if (ask(pid)) for_each_thread(pid, ask);
  return usage;
}

std::uint64_t faulted_bytes(pid_t pid) {
  constexpr int kMinorFaults = 7;
  // The process's own file counts every thread, also those that have ended.
  return Fields(Path("/proc/", pid, "/stat"))[kMinorFaults] *
         static_cast<std::uint64_t>(::getpagesize());
}

}  // namespace judge::exec::supervisor
