#include "judge/exec/connection.h"

#include <sys/wait.h>

#include "judge/base/error.h"
#include "judge/exec/spawn.h"

namespace judge::exec {
namespace {

constexpr const char* kSupervisorLost =
    "the sandbox's supervisor ended unexpectedly; it may have been killed, or memory is short";

}  // namespace

void Packet::add_string(std::string_view text) {
  bytes_.append(text.substr(0, text.find('\0'))).push_back('\0');
  if (++strings_ >= protocol::kMaxStrings || bytes_.size() > protocol::kMaxMessageBytes) {
    throw base::JudgeError("a command has too many arguments or paths for the sandbox");
  }
}

Connection::Connection() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    base::throw_system_error("make a socket pair");
  }
  socket_ = base::Fd(ends[0]);
  const base::Fd other_end(ends[1]);
  supervisor_ = spawn_supervisor(other_end.get());
}

Connection::~Connection() {
  // Unlike close(), this works while a child that another thread is starting still has a copy.
  ::shutdown(socket_.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(::waitpid(supervisor_, nullptr, 0));
}

void Connection::send(const Packet& packet, std::span<const int> descriptors) const {
  if (descriptors.size() > protocol::kMaxStreams) throw base::JudgeError("too many streams");
  if (protocol::send(socket_.get(), packet.bytes().data(), packet.bytes().size(), descriptors)) {
    return;
  }
  if (errno == EPIPE || errno == ECONNRESET) throw base::JudgeError(kSupervisorLost);
  base::throw_system_error("reach the sandbox's supervisor");
}

void Connection::cancel() const { protocol::send(socket_.get(), "!", 1); }

protocol::Reply Connection::receive(base::Fd* descriptor) const {
  protocol::Reply reply{};
  protocol::Descriptors received{};
  if (protocol::receive(socket_.get(), &reply, sizeof reply, received) != sizeof reply) {
    throw base::JudgeError(kSupervisorLost);
  }
  if (descriptor != nullptr && received.count == 1) *descriptor = base::Fd(received.numbers[0]);
  errno = reply.error;
  if (reply.error != 0) base::throw_system_error(reply.text.data());
  return reply;
}

}  // namespace judge::exec
