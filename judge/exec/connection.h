// The judge's end of the socket to one supervisor process.
#pragma once

#include <sys/types.h>

#include <span>
#include <string>

#include "judge/base/fd.h"
#include "judge/exec/protocol.h"

namespace judge::exec {

// A message in the making: a fixed header, then strings.
class Packet {
 public:
  template <typename Header>
  explicit Packet(const Header& header)
      : bytes_(reinterpret_cast<const char*>(&header), sizeof header) {}

  void add_bytes(std::string_view bytes) { bytes_ += bytes; }
  void add_string(std::string_view text);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
  std::size_t strings_ = 0;
};

// Every method but cancel() throws JudgeError if the supervisor reports a failure or is gone.
class Connection {
 public:
  Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();  // Waits until the supervisor has cleaned up and ended.

  void send(const Packet& packet, std::span<const int> descriptors = {}) const;
  void cancel() const;
  [[nodiscard]] protocol::Reply receive(base::Fd* descriptor = nullptr) const;
  [[nodiscard]] int descriptor() const { return socket_.get(); }

 private:
  base::Fd socket_;
  pid_t supervisor_;
};

}  // namespace judge::exec
