// Carries one program's output to another's input, without ever blocking.
#pragma once

#include <poll.h>

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "judge/exam/result.h"
#include "judge/exec/streams.h"

namespace judge::exam {

// The end of an exchange, in bounded memory.
class Transcript {
 public:
  void add(char speaker, std::string_view words);
  [[nodiscard]] std::uint64_t turns() const { return turns_; }
  [[nodiscard]] base::Excerpt excerpt() const;

 private:
  std::deque<std::pair<char, std::string>> recent_;
  std::uint64_t turns_ = 0;
  std::uint64_t forgotten_lines_ = 0;
};

// It keeps the listener's pipe open for reading, so that nobody gets SIGPIPE.
class Relay {
 public:
  Relay(char speaker, Transcript& transcript);

  [[nodiscard]] int speaker_end() const { return from_speaker_.write_end.get(); }
  [[nodiscard]] int listener_end() const { return to_listener_.read_end.get(); }
  void speaker_started() { from_speaker_.write_end = base::Fd(); }

  // What to poll for before the next pump().
  [[nodiscard]] pollfd reading() const;
  [[nodiscard]] pollfd writing() const;
  void pump();

  [[nodiscard]] std::uint64_t bytes_heard() const { return bytes_heard_; }
  // The speaker has closed its output, and all of it has been passed on.
  [[nodiscard]] bool is_finished() const { return !from_speaker_.read_end && pending_.empty(); }
  [[nodiscard]] bool listener_has_read_all() const;

  // The listener reads the end of its input, and whatever is still said is dropped.
  void hang_up();
  [[nodiscard]] bool has_hung_up() const { return !to_listener_.write_end; }

 private:
  char speaker_;
  Transcript& transcript_;
  exec::Pipe from_speaker_ = exec::make_pipe();
  exec::Pipe to_listener_ = exec::make_pipe();
  std::string pending_;
  std::uint64_t bytes_heard_ = 0;
};

}  // namespace judge::exam
