#include "judge/search/warm_process.h"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <thread>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/wire.h"

namespace judge::search {
namespace {

constexpr base::Duration kLongestWarmRun = std::chrono::milliseconds(250);
constexpr base::Duration kTimeToStart = std::chrono::seconds(3);
constexpr base::Duration kLifetime = std::chrono::hours(24);
constexpr std::uint64_t kMostWarmOutput = 4 * base::kMiB;

void empty_file(const base::Fd& file) {
  if (::ftruncate(file.get(), 0) != 0) base::throw_system_error("empty a stream");
}

// Only the program can have made this fail, and then its footprints are its own loss.
void clear_footprint(const base::Fd& file) {
  if (::ftruncate(file.get(), dialect::Footprint::kBytes) != 0) return;
  ::fallocate(file.get(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
              dialect::Footprint::kBytesOfARun);
}

}  // namespace

WarmProcess::WarmProcess(exec::Level level, const toolchain::Program& program,
                         const exec::Limits& limits, bool is_traced)
    : sandbox_({.level = level,
                .readable = program.readable,
                .starts_processes = program.starts_processes,
                .scratch_bytes = kMostWarmOutput}),
      command_(toolchain::command_for(program, limits)),
      patience_(std::min(kLongestWarmRun, limits.cpu / 4)) {
  command_.limits.cpu = command_.limits.wall = kLifetime;
  command_.limits.memory_bytes -= limits.memory_bytes / 4;
  command_.limits.output_bytes = std::min(limits.output_bytes, kMostWarmOutput);
  input_ = exec::capture_file();
  output_ = exec::capture_file();
  errors_ = exec::capture_file();
  if (is_traced) footprint_ = exec::capture_file();
}

// The program may have written anything there, and changed the length of the file.
dialect::Footprint WarmProcess::footprint() const {
  if (!footprint_) return {};
  std::string record(dialect::Footprint::kBytes, '\0');
  if (::pread(footprint_.get(), record.data(), record.size(), 0) != std::ssize(record)) return {};
  return dialect::Footprint::read(record);
}

void WarmProcess::begin(const std::string& input) {
  empty_file(input_);
  base::write_all(input_.get(), base::clean_text(input), "a file in memory");
  ::lseek(input_.get(), 0, SEEK_SET);
  send("\n");
}

std::optional<std::string> WarmProcess::finish() {
  if (!receive(1).front()) return std::nullopt;
  std::string output(static_cast<std::size_t>(::lseek(output_.get(), 0, SEEK_END)), '\0');
  if (::pread(output_.get(), output.data(), output.size(), 0) != std::ssize(output)) {
    base::throw_system_error("read a program's output");
  }
  return output;
}

std::vector<std::optional<std::string>> WarmProcess::call(std::string calls, std::size_t count) {
  send(std::move(calls));
  return receive(count);
}

void WarmProcess::send(std::string requests) {
  empty_file(output_);
  empty_file(errors_);
  sandbox_.clear_scratch();
  if (footprint_) clear_footprint(footprint_);
  if (!running_) {
    static_assert(dialect::kCallsDescriptor == 3 && dialect::kResultsDescriptor == 4);
    // This side keeps all four ends, so it never meets a broken pipe.
    requests_ = exec::make_pipe();
    replies_ = exec::make_pipe();
    ::fcntl(requests_.write_end.get(), F_SETFL, O_NONBLOCK);
    command_.streams = {input_.get(), output_.get(), errors_.get(), requests_.read_end.get(),
                        replies_.write_end.get()};
    if (footprint_) command_.streams.push_back(footprint_.get());
    sandbox_.start(command_);
    running_ = true;
    has_replied_ = false;
  }
  unsent_ = std::move(requests);
  received_.clear();
  waiting_since_ = Clock::now();
  write_some();
}

void WarmProcess::write_some() {
  const ssize_t written = ::write(requests_.write_end.get(), unsent_.data(), unsent_.size());
  if (written > 0) unsent_.erase(0, static_cast<std::size_t>(written));
}

// False if the process has ended, or has kept us waiting too long.
bool WarmProcess::read_some() {
  const auto deadline =
      waiting_since_ + patience_ + (has_replied_ ? base::Duration() : kTimeToStart);
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
  std::array<pollfd, 3> watched{{{replies_.read_end.get(), POLLIN},
                                 {sandbox_.ended_descriptor(), POLLIN},
                                 {unsent_.empty() ? -1 : requests_.write_end.get(), POLLOUT}}};
  const int ready = ::poll(watched.data(), watched.size(), left > 0 ? static_cast<int>(left) : 0);
  if (watched[2].revents != 0) write_some();
  if (watched[0].revents == 0) return ready != 0 && watched[1].revents == 0;
  std::array<char, 64 * base::kKiB> buffer;
  const ssize_t size = ::read(replies_.read_end.get(), buffer.data(), buffer.size());
  if (size > 0) received_.append(buffer.data(), static_cast<std::size_t>(size));
  return received_.size() <= command_.limits.output_bytes;
}

std::vector<std::optional<std::string>> WarmProcess::receive(std::size_t count) {
  std::vector<std::optional<std::string>> replies;
  while (replies.size() < count) {
    // Waking for every reply would cost more than a quick call does.
    if (count - replies.size() > 32) std::this_thread::sleep_for(std::chrono::microseconds(200));
    if (!read_some()) {
      end();
      replies.emplace_back();
      break;
    }
    const Clock::time_point now = Clock::now();
    const bool in_time = now - waiting_since_ <= patience_;
    std::size_t start = 0;
    for (std::size_t stop = 0;
         replies.size() < count && (stop = received_.find('\n', start)) != std::string::npos;
         start = stop + 1) {
      replies.push_back(in_time ? std::optional(received_.substr(start, stop - start))
                                : std::nullopt);
    }
    if (start == 0) continue;
    received_.erase(0, start);
    waiting_since_ = now;
    has_replied_ = true;
  }
  for (const base::Fd* stream : {&output_, &errors_}) {
    const auto size = static_cast<std::uint64_t>(::lseek(stream->get(), 0, SEEK_END));
    if (size > command_.limits.output_bytes) return {std::nullopt};
  }
  const auto missed = std::ranges::find_if(replies, [](const auto& reply) { return !reply; });
  if (missed != replies.end()) replies.erase(missed + 1, replies.end());
  return replies;
}

void WarmProcess::end() {
  sandbox_.cancel();
  static_cast<void>(sandbox_.wait());
  running_ = false;
}

}  // namespace judge::search
