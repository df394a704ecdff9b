// A problem made ready for judging: its limits, its own programs and its cases' bytes.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/grade/machine.h"
#include "judge/problem/problem.h"

namespace judge::grade {

// What the command line changes about a problem.
struct Overrides {
  std::optional<base::Duration> time_limit;  // Final: no allowance is added.
  std::optional<std::uint64_t> memory_bytes;
  std::string checker;  // A built-in's name, or a program's path.
  std::optional<problem::Protocol> checker_protocol;
  std::optional<double> tolerance;
  std::string reads;
  std::string writes;
  std::vector<std::filesystem::path> include_folders;
};

// The bytes of one test.
struct Test {
  const problem::Case* origin = nullptr;  // Null for an input that is not one of the cases.
  std::string label;                      // What errors call it: a file or a name.
  base::Bytes input;
  std::optional<base::Bytes> answer;  // Without one, only crashes and limits are judged.
  bool wants_evidence = false;        // Even if it is passed.
};

// Programs and cases are made when first needed. Usable from many threads at once. Methods throw
// UserError if the problem is broken, and JudgeError if one of its programs fails.
class Exam {
 public:
  Exam(Machine& machine, problem::Problem problem, const Overrides& overrides = {});
  ~Exam();

  [[nodiscard]] Machine& machine() const;
  [[nodiscard]] const problem::Problem& problem() const;  // With the overrides applied.

  // The problem's own limit; a derived one is measured on first use and cached.
  [[nodiscard]] base::Duration time_limit() const;
  [[nodiscard]] exec::Limits limits_for(const lang::Program& solution,
                                        std::optional<base::Duration> final_time_limit = {}) const;
  // How limits_for() departs from the problem's limits, in words; empty if it does not.
  [[nodiscard]] std::string describe_allowance(const lang::Program& solution) const;

  // Builds a solution to this problem: as a function if it has a `call`, with its added files.
  [[nodiscard]] lang::Build build_solution(lang::Source source,
                                           const std::stop_token& stop = {}) const;
  // A checker, generator or validator. A compile error is a JudgeError that names its `role`.
  [[nodiscard]] const lang::Program& tool(const problem::ProgramFile& file,
                                          std::string_view role) const;
  [[nodiscard]] const lang::Program& reference() const;

  // Whether load() would give an answer, or the case needs none.
  [[nodiscard]] bool can_answer(const problem::Case& test) const;
  // Runs the case's recipe if need be, and caches the result.
  [[nodiscard]] base::Bytes input_of(const problem::Case& test) const;
  // Also has the reference answer it if need be, and caches that. If `stop` is requested, the test
  // may come without its answer.
  [[nodiscard]] Test load(const problem::Case& test, const std::stop_token& stop = {}) const;

  // A hash of all that a verdict depends on besides the solution: cases, checker, limits, groups.
  // It is the same on every machine.
  [[nodiscard]] std::string fingerprint() const;

 private:
  [[nodiscard]] lang::Allowance allowance_for(const lang::Program& solution) const;
  [[nodiscard]] lang::Build build(lang::Source source, const std::stop_token& stop = {}) const;
  [[nodiscard]] base::Bytes answer_by_reference(const Test& test,
                                                const std::stop_token& stop) const;

  struct State;
  std::unique_ptr<State> state_;
};

[[nodiscard]] lang::Source source_of(const problem::ProgramFile& file);

// `limits` with this CPU time, and the wall-clock limit that goes with it.
[[nodiscard]] exec::Limits with_time_limit(exec::Limits limits, base::Duration cpu);

}  // namespace judge::grade
