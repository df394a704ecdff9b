// Builds a problem's own programs, and solutions to it.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/base/memo.h"
#include "judge/problem/problem.h"
#include "judge/toolchain/machine.h"

namespace judge::toolchain {

// Each program is built when it is first needed. Usable from many threads at once. Methods throw
// UserError if the problem is broken, and JudgeError if one of its programs does not compile.
class ProblemPrograms {
 public:
  ProblemPrograms(Machine& machine, problem::Problem problem,
                  std::vector<std::filesystem::path> include_folders = {})
      : machine_(machine),
        problem_(std::move(problem)),
        include_folders_(std::move(include_folders)) {}

  [[nodiscard]] Machine& machine() const { return machine_; }
  [[nodiscard]] const problem::Problem& problem() const { return problem_; }

  // As a function if the problem has a `call`, and with the files that the problem adds.
  [[nodiscard]] Build build_solution(Source source, const std::stop_token& stop = {}) const;
  // A checker, generator or validator. An error names its `role`.
  [[nodiscard]] const Program& tool(const problem::ProgramFile& file, std::string_view role) const;
  [[nodiscard]] const Program& reference() const;
  // All of its files, one after another, without building it. Empty if there is no reference.
  [[nodiscard]] const std::string& reference_text() const;

 private:
  [[nodiscard]] Build build(Source source, const std::stop_token& stop = {}) const;

  Machine& machine_;
  const problem::Problem problem_;
  const std::vector<std::filesystem::path> include_folders_;
  mutable base::Memo<std::pair<std::string, std::filesystem::path>, Program> programs_;
  mutable base::Memo<std::monostate, std::string> reference_text_;
};

[[nodiscard]] Source source_of(const problem::ProgramFile& file);

}  // namespace judge::toolchain
