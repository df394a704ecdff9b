// A sandbox in which compilers run.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>

#include "judge/exec/sandbox.h"
#include "judge/toolchain/words.h"

namespace judge::toolchain {

// Thrown once a stop is requested.
struct BuildStopped {};

struct Compiled {
  bool succeeded = false;
  std::string message;
  bool repeatable = true;  // If not, it passed a limit, and may do better next time.
};

class CompilerSandbox {
 public:
  CompilerSandbox(exec::Level level, const Words& readable, Words environment,
                  base::Duration time_limit);

  // Makes an executable file, and its folder.
  void put(const std::string& name, std::string_view text) const;
  void make_folder(const std::string& name) const;

  // Throws JudgeError if the compiler crashes or is killed from outside.
  [[nodiscard]] Compiled run(const Words& arguments, const std::stop_token& stop);

  // Copies the regular files under the folder `name` into `target`.
  void collect(const std::string& name, const std::filesystem::path& target) const;

 private:
  exec::Sandbox sandbox_;
  Words environment_;
  exec::Limits limits_;
};

}  // namespace judge::toolchain
