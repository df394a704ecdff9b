// Gives an output its verdict and points, with whichever checker the case has.
#pragma once

#include <map>
#include <stop_token>

#include "judge/base/json.h"
#include "judge/grade/referee.h"

namespace judge::grade {

// Holds the sandboxes of one worker's checkers. Use it from one thread at a time.
class Marker {
 public:
  explicit Marker(const Exam& exam) : exam_(exam) {}

  void begin_case();

  // Without an answer, any output is accepted. A wrong one's difference goes into `evidence`.
  [[nodiscard]] Ruling check(const Test& test, const base::Bytes& output, Evidence& evidence,
                             const std::stop_token& stop = {});

  // What a function should return, or null if the test has no answer.
  [[nodiscard]] base::Json expected_value(const Test& test) const;

  [[nodiscard]] const problem::Checker& checker_for(const Test& test) const;
  [[nodiscard]] const problem::ProgramChecker& interactor_for(const Test& test) const;
  [[nodiscard]] Referee& referee(const problem::ProgramChecker& settings, const std::string& role);

  // Sets the verdict, the message and, where there are points, the score.
  void award(const Test& test, const Ruling& ruling, CaseResult& result) const;

 private:
  const Exam& exam_;
  std::map<std::pair<std::string, std::filesystem::path>, Referee> referees_;
};

}  // namespace judge::grade
