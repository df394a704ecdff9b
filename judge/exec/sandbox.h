// Runs processes one after another, confined and measured.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/base/units.h"
#include "judge/exec/breach.h"
#include "judge/exec/level.h"

namespace judge::exec {

// What programs can reach. They always see the system's programs, libraries and data (view.cpp),
// their own part of /proc, their scratch folder, and a /tmp and /dev/shm that are emptied after
// each run. No symbolic link or device can be made.
struct Policy {
  Level level = Level::kNone;
  // Files and folders, seen at their own absolute paths. Missing ones are left out.
  std::vector<std::filesystem::path> readable;
  // For compilers and the like. Then `Limits::memory_bytes` caps what each process may allocate.
  bool starts_processes = false;
  std::uint64_t scratch_bytes = 64 * base::kMiB;
};

struct Limits {
  base::Duration cpu = std::chrono::seconds(2);
  // Time spent waiting for a free core does not count towards this one.
  base::Duration wall = std::chrono::seconds(5);
  std::uint64_t memory_bytes = 512 * base::kMiB;  // Peak resident size, with shared memory.
  std::uint64_t output_bytes = 64 * base::kMiB;   // For each stream that is a file.
  std::uint64_t stack_bytes = 0;                  // 0 lets the stack grow to the memory limit.
};

struct Command {
  // The first is the program's path: absolute, or relative to the scratch folder.
  std::vector<std::string> arguments;
  // NAME=VALUE. Nothing is inherited; HOME and TMPDIR are the scratch folder unless given here.
  std::vector<std::string> environment;
  // What become descriptors 0, 1, 2 and so on, eight at most. The caller keeps its own.
  std::vector<int> streams;
  Limits limits;
};

struct Outcome {
  Breach breach = Breach::kNone;  // The limit it passed, whether or not it had to be killed.
  int exit_code = 0;
  int signal = 0;  // What ended it, or 0 if it exited.
  base::Duration cpu{};
  base::Duration wall{};
  std::uint64_t memory_bytes = 0;
  std::uint64_t refused_bytes = 0;  // The largest allocation that the system refused.
  std::chrono::steady_clock::time_point ended;

  [[nodiscard]] bool succeeded() const {
    return breach == Breach::kNone && exit_code == 0 && signal == 0;
  }
};

// One supervisor process, which enters the sandbox once. Use it from one thread at a time.
// Every method throws JudgeError if the supervisor fails, the program cannot be started, or it
// failed for the machine's sake: a full disk, or a `ulimit` that the judge inherited.
class Sandbox {
 public:
  explicit Sandbox(const Policy& policy);
  Sandbox(Sandbox&& other) noexcept;
  ~Sandbox();  // Ends whatever still runs.

  // The scratch folder is the programs' working folder. It keeps its files until it is cleared.
  void clear_scratch();
  void put(const std::filesystem::path& name, const base::Bytes& contents);
  // A regular file in it, or nothing. The bytes stay readable after the folder is cleared.
  [[nodiscard]] std::optional<base::Bytes> get(const std::filesystem::path& name) const;
  // A path by which this process reaches the scratch folder, and the path programs know it by.
  [[nodiscard]] const std::filesystem::path& scratch() const;
  [[nodiscard]] const std::filesystem::path& scratch_inside() const;

  // start(), then wait(). A requested `stop` kills the program, with Breach::kCancelled.
  [[nodiscard]] Outcome run(const Command& command, const std::stop_token& stop = {});
  void start(const Command& command);
  [[nodiscard]] Outcome wait(const std::stop_token& stop = {});
  // Kills the started program, from any thread. wait() must still be called.
  void cancel() const;
  // Becomes readable once wait() would not block.
  [[nodiscard]] int ended_descriptor() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// "segmentation fault (SIGSEGV)", "exit code 3", "passed its time limit": why it did not succeed.
[[nodiscard]] std::string describe(const Outcome& outcome);

}  // namespace judge::exec
