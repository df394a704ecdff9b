// One program in a sandbox of its own, run again and again.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "judge/exec/level_choice.h"
#include "judge/toolchain/program.h"

namespace judge::toolchain {

struct Execution {
  exec::Outcome outcome;
  base::Bytes output;
  base::Bytes errors;
  base::Bytes results;  // What a function's harness returned.
};

// Use it from one thread at a time.
class Runner {
 public:
  Runner(const exec::LevelChoice& level, Program program, const exec::Limits& limits);

  // A fresh process, which finds in its folder only the program's own working files and what was
  // put() there since the last run.
  // `input` is its standard input, cleaned of BOM and CRLF; for a function, the encoded calls.
  [[nodiscard]] Execution run(const base::Bytes& input,
                              const std::vector<std::string>& arguments = {},
                              const std::stop_token& stop = {});
  void put(const std::filesystem::path& name, const base::Bytes& contents);
  void put_tree(const std::filesystem::path& source, const std::filesystem::path& name);

  // Starts it on the caller's streams; sandbox().wait() ends the run.
  void start(std::vector<int> streams, const std::vector<std::string>& arguments = {});

  [[nodiscard]] exec::Sandbox& sandbox() { return sandbox_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const exec::Limits& limits() const { return command_.limits; }
  void set_limits(const exec::Limits& limits);

 private:
  enum class FolderState : std::uint8_t { kNew, kReady, kUsed };

  void prepare_folder();

  Program program_;
  exec::Command command_;
  exec::Sandbox sandbox_;
  FolderState folder_ = FolderState::kNew;
  // Making and freeing a file in memory is a fair part of a small run, so both are done while the
  // program is running.
  base::Fd next_output_;
  base::Fd next_errors_;
  Execution last_small_run_;
};

// The limits of checkers, generators and validators.
[[nodiscard]] exec::Limits tool_limits();

// How one of the problem's own programs failed, with the end of its standard error.
[[nodiscard]] std::string describe_failure(const exec::Outcome& outcome, const base::Bytes& errors);

}  // namespace judge::toolchain
