// Runs a problem's own checker or interactor, in the testlib or the Kattis convention.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/grade/exam.h"
#include "judge/grade/result.h"
#include "judge/grade/runner.h"

namespace judge::grade {

struct Ruling {
  Verdict verdict = Verdict::kAccepted;  // AC, WA or JE; SKIP if it was stopped.
  std::string message;
  std::optional<double> points;
  std::optional<double> share;            // Of the case's points, from 0 to 1.
  bool partial_is_wrong = false;          // testlib gives a score in place of a verdict.
  std::optional<base::Bytes> next_input;  // It asks for another pass.
};

class Referee {
 public:
  // `role` is "checker" or "interactor".
  Referee(const Exam& exam, const problem::ProgramFile& program, std::string role);

  // Forgets the feedback files, which are otherwise kept from one pass to the next.
  void begin_case() { feedback_.clear(); }

  [[nodiscard]] Ruling check(const problem::ProgramChecker& checker, const Test& test,
                             const base::Bytes& output, const std::stop_token& stop);

  // Starts it as an interactor, which may wait up to `patience` for the solution.
  void start(const problem::ProgramChecker& interactor, const Test& test, std::vector<int> streams,
             base::Duration patience);
  [[nodiscard]] exec::Sandbox& sandbox() { return runner_.sandbox(); }
  // What it meant by ending as it did.
  [[nodiscard]] Ruling interpret(const problem::ProgramChecker& checker,
                                 const exec::Outcome& outcome, const base::Bytes& errors);
  // The file that a testlib interactor leaves for the checker.
  [[nodiscard]] base::Bytes result_file();

 private:
  std::vector<std::string> prepare(const problem::ProgramChecker& checker, const Test& test,
                                   const base::Bytes& output);
  [[nodiscard]] Ruling interpret_kattis(const exec::Outcome& outcome, const base::Bytes& errors);
  [[nodiscard]] Ruling interpret_testlib(const problem::ProgramChecker& checker,
                                         const exec::Outcome& outcome,
                                         const base::Bytes& errors) const;
  [[nodiscard]] Ruling failure(std::string_view how) const;

  std::string role_;
  exec::Limits limits_;
  Runner runner_;
  std::map<std::string, base::Bytes> feedback_;
};

}  // namespace judge::grade
