// Gives an output its verdict, with whichever checker the case has.
#pragma once

#include <map>
#include <stop_token>

#include "judge/check/checker_runner.h"

namespace judge::check {

// Holds the sandboxes of one worker's checkers. Use it from one thread at a time.
class OutputChecker {
 public:
  explicit OutputChecker(const toolchain::ProblemPrograms& programs) : programs_(programs) {}

  void begin_case();

  // Without an answer, any output is accepted. A wrong one's difference goes into `evidence`.
  [[nodiscard]] Ruling check(const Test& test, const base::Bytes& output, Evidence& evidence,
                             const std::stop_token& stop = {});

  // OLE, if a run that ended well passed an output limit that is measured only then.
  [[nodiscard]] std::optional<Ruling> check_size(const base::Bytes& output,
                                                 const base::Bytes& errors) const;

  [[nodiscard]] const problem::Checker& checker_for(const Test& test) const;
  [[nodiscard]] const problem::ProgramChecker& interactor_for(const Test& test) const;
  [[nodiscard]] CheckerRunner& runner_for(const problem::ProgramChecker& settings,
                                          const std::string& role);

 private:
  const toolchain::ProblemPrograms& programs_;
  std::map<std::pair<std::string, std::filesystem::path>, CheckerRunner> runners_;
};

}  // namespace judge::check
