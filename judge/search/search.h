// Looks for an input on which a solution fails, and makes it small.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "judge/exam/exam.h"
#include "judge/search/result.h"

namespace judge::search {

struct Progress {
  std::uint64_t tried = 0;
  base::Duration elapsed{};
  std::optional<std::uint64_t> total;  // Of an exhaustive search; it may be an estimate.
};

// Called one at a time, from any worker.
struct Events {
  std::function<void()> compiling;
  std::function<void(const Progress&)> searching;
  std::function<void(Verdict, std::uint64_t input_bytes)> shrinking;
};

struct SearchOptions {
  // Inputs come from the problem's spec and generators, unless one of these is set.
  std::optional<spec::Spec> spec;
  std::optional<problem::ProgramFile> generator;
  std::optional<std::string> input;  // The only one, which is not shrunk.

  std::uint64_t seed = 1;
  std::optional<std::uint64_t> iterations;
  std::optional<base::Duration> duration = std::chrono::seconds(10);
  base::Duration shrink_time = std::chrono::seconds(5);
  bool shrinks_timeouts = true;
  bool exhaustive = false;
  base::Shard shard;
  bool fresh = false;      // A new process for every run.
  bool blind = false;      // Nothing is learnt from the programs, and no known attack is tried.
  bool sanitizes = false;  // Undefined behaviour counts as a failure.
  bool remembers = false;  // Earlier counterexamples go first, and a new one joins them.
  Events events;
};

// Whether the problem has a spec or a generator that makes inputs.
[[nodiscard]] bool can_search(const problem::Problem& problem);

// Compares with the exam's reference, if it has one, on all of the machine's jobs. Throws UserError
// if there are no inputs to try, and JudgeError if a program of the problem's cannot be built or a
// generator fails.
[[nodiscard]] Result search(const exam::Exam& exam, const toolchain::Source& solution,
                            const SearchOptions& options);

}  // namespace judge::search
