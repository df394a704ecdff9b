// Judges one solution on one test at a time.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "judge/exam/exam.h"
#include "judge/exam/result.h"

namespace judge::exam {

// A result, with the whole of what its evidence shows a part of.
struct Attempt {
  CaseResult result;
  exec::Outcome outcome;
  base::Bytes output;  // For a function, the returned value as a line of JSON.
  base::Bytes errors;
};

// Holds the sandboxes of one worker. Use it from one thread at a time.
class Examiner {
 public:
  // `limits` default to the exam's for this solution. Given ones are applied as they are, with no
  // second run for a near miss.
  Examiner(const Exam& exam, const toolchain::Program& solution,
           const std::optional<exec::Limits>& limits = std::nullopt);
  ~Examiner();

  // Runs a fresh process. The verdict is JE if the checker or the interactor fails, and SKIP if
  // `stop` is requested. Throws UserError for a broken test and JudgeError for a broken sandbox.
  [[nodiscard]] Attempt judge(const check::Test& test, const std::stop_token& stop = {});

  // Judges an output that was made elsewhere, with no run: AC, WA or JE.
  [[nodiscard]] CaseResult check(const check::Test& test, const base::Bytes& output);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::exam
