// Runs a problem's own checker or interactor, in the testlib or the Kattis convention.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/check/ruling.h"
#include "judge/toolchain/problem_programs.h"
#include "judge/toolchain/runner.h"

namespace judge::check {

class CheckerRunner {
 public:
  // `role` is "checker" or "interactor".
  CheckerRunner(const toolchain::ProblemPrograms& programs, const problem::ProgramChecker& settings,
                std::string role);

  // Forgets the feedback files, which are otherwise kept from one pass to the next.
  void begin_case() { feedback_.clear(); }

  [[nodiscard]] Ruling check(const problem::ProgramChecker& checker, const Test& test,
                             const base::Bytes& output, const std::stop_token& stop);

  // Starts it as an interactor, which may wait up to `patience` for the solution.
  void start(const problem::ProgramChecker& interactor, const Test& test, std::vector<int> streams,
             base::Duration patience);
  [[nodiscard]] exec::Sandbox& sandbox() { return runner_.sandbox(); }
  // What it meant by ending as it did. `output` is the solution's, which it may have quoted.
  [[nodiscard]] Ruling interpret(const problem::ProgramChecker& checker,
                                 const exec::Outcome& outcome, const base::Bytes& errors,
                                 const std::optional<base::Bytes>& output = std::nullopt);
  // The file that a testlib interactor leaves for the checker.
  [[nodiscard]] base::Bytes result_file();

 private:
  std::vector<std::string> prepare(const problem::ProgramChecker& checker, const Test& test,
                                   const base::Bytes& output);
  [[nodiscard]] Ruling interpret_kattis(const exec::Outcome& outcome, const base::Bytes& errors);
  [[nodiscard]] Ruling interpret_testlib(const problem::ProgramChecker& checker,
                                         const exec::Outcome& outcome, const base::Bytes& errors,
                                         const std::optional<base::Bytes>& output) const;
  [[nodiscard]] Ruling failure(std::string_view how) const;

  std::string role_;
  exec::Limits limits_;
  toolchain::Runner runner_;
  std::map<std::string, base::Bytes> feedback_;
};

}  // namespace judge::check
