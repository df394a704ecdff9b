// A program that stays alive in its sandbox and serves many inputs.
//
// It reads requests from one descriptor and answers each with a line on another. A function's
// harness does that by itself (dialect/wire.h). A whole program is given a runtime of its dialect,
// to which an empty line asks for a run on the standard streams. The runtime replies with an empty
// line if that run went well, and otherwise ends.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "judge/dialect/footprint.h"
#include "judge/exec/streams.h"
#include "judge/toolchain/program.h"

namespace judge::search {

// It vouches only for runs that end well and far within `limits`; any other gives nothing, and is
// for a fresh process to judge. Use it from one thread at a time.
class WarmProcess {
 public:
  WarmProcess(exec::Level level, const toolchain::Program& program, const exec::Limits& limits,
              bool is_traced = false);

  // One run of a whole program, in two steps so that two programs can run side by side.
  void begin(const std::string& input);
  [[nodiscard]] std::optional<std::string> finish();

  // The result lines of `count` calls, up to and including the first that gives nothing.
  [[nodiscard]] std::vector<std::optional<std::string>> call(std::string calls, std::size_t count);

  // Of the latest run or single call, however that ended. Empty unless the program is traced.
  [[nodiscard]] dialect::Footprint footprint() const;

 private:
  using Clock = std::chrono::steady_clock;

  void send(std::string requests);
  void write_some();
  [[nodiscard]] bool read_some();
  [[nodiscard]] std::vector<std::optional<std::string>> receive(std::size_t count);
  void end();

  exec::Sandbox sandbox_;
  exec::Command command_;
  const base::Duration patience_;
  base::Fd input_, output_, errors_, footprint_;
  exec::Pipe requests_, replies_;
  std::string unsent_, received_;
  bool running_ = false;
  bool has_replied_ = false;
  Clock::time_point waiting_since_;
};

}  // namespace judge::search
