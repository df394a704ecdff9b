// Measures how a solution's time grows with the size of its input, and predicts it at the limits.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exam/examiner.h"
#include "judge/scale/growth_climb.h"
#include "judge/spec/validate.h"

namespace judge::scale {

struct Series {
  std::string shape;
  std::vector<Measurement> measurements;  // In order of size.
};

// A run that ended the measuring.
struct FailedRun {
  std::string shape;
  std::optional<std::int64_t> size;
  check::Test test;
  exam::CaseResult result;
};

struct Growth {
  std::string problem;
  std::string solution;
  std::string language;
  // AC says only that no run failed: answers are not checked, and a prediction is no verdict.
  problem::Verdict verdict = problem::Verdict::kAccepted;
  std::string message;  // The compiler's, or the failed run's.
  std::optional<FailedRun> failed_run;
  exec::Limits limits;

  std::optional<std::int64_t> largest_size;  // Nothing if the input has no size.
  std::int64_t tests = 1;                    // How many of that size one input can hold.
  double startup_ms = 0;
  std::vector<Series> series;
  std::size_t slowest = 0;  // The series that `law` and the prediction are about.
  GrowthLaw law;
  std::optional<double> predicted_ms;
  bool is_measured = false;  // The prediction is the time of a run at the limits.
  std::vector<std::string> notes;

  // Whether the prediction is within the time limit, if there is one.
  [[nodiscard]] std::optional<bool> fits() const;
};

struct TimedSolution {
  std::function<exam::Attempt(const check::Test&, const exec::Limits&)> run;
  // By the problem's validators.
  std::function<std::optional<spec::Fault>(const base::Bytes&)> validate;
  std::function<void(std::string_view)> progress;  // Told what is about to be done.
};

// Fills in the rest of a `growth` that has its limits and largest size.
void survey_growth(const TimedSolution& solution, const spec::Spec& spec, Growth& growth);

}  // namespace judge::scale
