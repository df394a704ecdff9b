// Reads what a running program has used so far.
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "judge/exec/folder_walk.h"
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
  Fields(pid_t pid, pid_t thread, const char* file) {
    std::array<char, 64> path;
    std::snprintf(path.data(), path.size(), "/proc/%d/task/%d/%s", pid, thread, file);
    const base::Fd source(::open(path.data(), O_RDONLY | O_CLOEXEC));
    const ssize_t size = ::read(source.get(), buffer_.data(), buffer_.size());
    text_ = {buffer_.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
    if (const std::size_t name_end = text_.rfind(") "); name_end != std::string_view::npos) {
      text_.remove_prefix(name_end + 2);
    }
  }
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  // 0 if there is no such field, as when the thread has just ended.
  [[nodiscard]] std::int64_t operator[](int index) const {
    std::string_view rest = text_;
    for (; index > 0; --index) {
      const std::size_t space = rest.find(' ');
      if (space == std::string_view::npos) return 0;
      rest.remove_prefix(space + 1);
    }
    std::int64_t value = 0;
    std::from_chars(rest.data(), rest.data() + rest.size(), value);
    return value;
  }

 private:
  std::array<char, 1024> buffer_;
  std::string_view text_;
};

template <typename Visit>
void for_each_thread(pid_t pid, Visit&& visit) {
  std::array<char, 64> path;
  std::snprintf(path.data(), path.size(), "/proc/%d/task", pid);
  for_each_entry(open_subfolder(AT_FDCWD, path.data()).get(),
                 [&](const char* name) { return visit(std::atoi(name)); });
}

// Takes what the folder holds from `budget`; false once that is spent, or if it cannot be told.
bool fits(int folder, int depth, std::int64_t& budget) {
  constexpr int kDeepest = 32;
  constexpr std::int64_t kCostOfAnEntry = 16 * 1024;
  return depth < kDeepest && for_each_entry(folder, [&](const char* name) {
           struct stat status {};
           if (::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return errno == ENOENT;
           budget -= kCostOfAnEntry + 512 * status.st_blocks;
           if (budget < 0 || !S_ISDIR(status.st_mode)) return budget >= 0;
           const base::Fd inner = open_subfolder(folder, name);
           // A folder may be removed while it is being listed.
           return (inner && fits(inner.get(), depth + 1, budget)) ||
                  (budget >= 0 && errno == ENOENT);
         });
}

}  // namespace

std::int64_t now_us() { return read_clock_us(CLOCK_MONOTONIC); }

std::int64_t cpu_time_us(pid_t pid) {
  clockid_t clock = 0;
  return ::clock_getcpuclockid(pid, &clock) == 0 ? read_clock_us(clock) : 0;
}

std::int64_t time_waiting_for_a_core_us(pid_t pid) {
  std::int64_t waited_ns = 0;
  for_each_thread(pid, [&](pid_t thread) {
    waited_ns += Fields(pid, thread, "schedstat")[1];
    return true;
  });
  return waited_ns / 1000;
}

Usage usage_of(pid_t pid) {
  Usage usage;
  const auto ask = [&](pid_t thread) {
    constexpr int kThreadsField = 17, kResidentPagesField = 21;
    const Fields stat(pid, thread, "stat");
    usage = {static_cast<std::uint64_t>(stat[kResidentPagesField] * ::getpagesize()),
             static_cast<long>(stat[kThreadsField])};
    return usage.resident_bytes == 0;
  };
  // A main thread that has left before the others shows no memory.
  if (ask(pid)) for_each_thread(pid, ask);
  return usage;
}

bool scratch_is_overfull(const State& state) {
  auto budget = static_cast<std::int64_t>(state.setup.scratch_bytes);
  errno = 0;
  return !fits(state.scratch, 0, budget);
}

}  // namespace judge::exec::supervisor
