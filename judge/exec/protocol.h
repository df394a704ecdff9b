// The messages between the judge and a supervisor, over a socket that keeps their boundaries.
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "judge/exec/breach.h"
#include "judge/exec/level.h"

namespace judge::exec::protocol {

inline constexpr std::size_t kMaxMessageBytes = 128 * 1024;
inline constexpr std::size_t kMaxStrings = 2048;
inline constexpr std::size_t kMaxStreams = 8;
inline constexpr long kMaxThreads = 2000;
inline constexpr std::uint64_t kMaxOpenFiles = 1024;

// The first message. The seccomp filter follows it, and then strings that each end in a NUL: the
// folder for temporary files, the readable paths, and each link's path and target.
struct Setup {
  Level level;
  bool starts_processes;
  std::uint64_t scratch_bytes;
  std::uint64_t largest_allocation;
  // System calls that only the supervisor may make carry this secret in an unused argument, so one
  // filter, installed once, serves it and all its children.
  std::uint64_t cookie;
  std::size_t filter_instructions;
  std::size_t readable_count;
  std::size_t link_count;
};

// Comes with the streams, and is followed by the arguments and the environment. Any shorter
// message cancels the run in progress.
struct Request {
  std::int64_t cpu_us;
  std::int64_t wall_us;
  std::uint64_t memory_bytes;
  std::uint64_t output_bytes;
  std::uint64_t stack_bytes;
  std::size_t argument_count;
};

// Answers a Request. The answer to Setup has the scratch folder's path in `text`, and comes with
// its descriptor.
struct Reply {
  int error;  // If not 0, the errno of the step named in `text`.
  Breach breach;
  int wait_status;
  std::int64_t cpu_us;
  std::int64_t wall_us;
  std::int64_t ended_us;  // On the monotonic clock.
  std::uint64_t memory_bytes;
  std::uint64_t refused_bytes;
  bool disk_was_full;
  std::optional<int> ceiling;  // The resource of an inherited limit that made the run fail.
  std::array<char, 1024> text;
};

struct Descriptors {
  std::array<int, kMaxStreams> numbers;
  std::size_t count = 0;
};

union Control {
  cmsghdr aligned;
  std::array<char, CMSG_SPACE(sizeof(int) * kMaxStreams)> bytes;
};

inline bool send(int socket, const void* data, std::size_t size,
                 std::span<const int> descriptors = {}) {
  iovec body{const_cast<void*>(data), size};
  msghdr message{.msg_iov = &body, .msg_iovlen = 1};
  Control control{.bytes = {}};
  if (!descriptors.empty()) {
    message.msg_control = &control;
    message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
  }
  return TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL)) >= 0;
}

// The message's size; 0 if the other side is gone or the message did not arrive whole.
inline std::size_t receive(int socket, void* data, std::size_t capacity, Descriptors& descriptors) {
  iovec body{data, capacity};
  Control control{.bytes = {}};
  msghdr message{
      .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  const ssize_t size = TEMP_FAILURE_RETRY(::recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
  descriptors.count = 0;
  if (size <= 0 || (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0) return 0;
  if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
    descriptors.count = (header->cmsg_len - CMSG_LEN(0)) / sizeof(int);
    std::memcpy(descriptors.numbers.data(), CMSG_DATA(header), descriptors.count * sizeof(int));
  }
  return static_cast<std::size_t>(size);
}

}  // namespace judge::exec::protocol
