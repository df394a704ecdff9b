// A problem made ready for judging: its programs, and the limits that solutions get.
#pragma once

#include <optional>
#include <string>

#include "judge/check/ruling.h"
#include "judge/exam/overrides.h"
#include "judge/toolchain/problem_programs.h"

namespace judge::exam {

// It judges nothing. Its problem() has the overrides applied.
class Exam : public toolchain::ProblemPrograms {
 public:
  Exam(toolchain::Machine& machine, problem::Problem problem, const Overrides& overrides = {});

  // A package that states no limit has one only after settle_time_limit().
  [[nodiscard]] base::Duration time_limit() const;
  void set_derived_time_limit(base::Duration limit) { derived_time_limit_ = limit; }

  [[nodiscard]] exec::Limits limits_for(const toolchain::Program& solution,
                                        std::optional<base::Duration> final_time_limit = {}) const;
  // How limits_for() departs from the problem's limits, and that in words; empty if it does not.
  [[nodiscard]] toolchain::Allowance allowance_for(const toolchain::Program& solution) const;
  [[nodiscard]] std::string describe_allowance(const toolchain::Program& solution) const;

  // A hash of all that a verdict depends on besides the solution: cases, checker, limits, groups.
  // It is the same on every machine.
  [[nodiscard]] std::string fingerprint() const;
  // A case's file is hashed once, however many solutions are judged.
  [[nodiscard]] std::string input_hash(const check::Test& test) const;

 private:
  const Overrides overrides_;
  std::optional<base::Duration> derived_time_limit_;
  mutable base::Memo<std::string, std::string> input_hashes_;  // By label.
};

// `limits` with this CPU time, and the wall-clock limit that goes with it.
[[nodiscard]] exec::Limits with_time_limit(exec::Limits limits, base::Duration cpu);

}  // namespace judge::exam
