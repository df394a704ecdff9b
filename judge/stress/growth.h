// Measures how a solution's time grows with the size of its input, and predicts it at the limits.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/grade/exam.h"
#include "judge/grade/result.h"
#include "judge/stress/growth_climb.h"

namespace judge::stress {

struct Series {
  std::string shape;
  std::vector<Reading> readings;  // In order of size.
};

// A run that ended the measuring.
struct Breakdown {
  std::string shape;
  std::optional<std::int64_t> size;
  grade::Test test;
  grade::CaseResult result;
};

struct Growth {
  std::string problem;
  std::string solution;
  std::string language;
  // AC says only that no run failed: answers are not checked, and a prediction is no verdict.
  grade::Verdict verdict = grade::Verdict::kAccepted;
  std::string message;  // The compiler's, or the failed run's.
  std::optional<Breakdown> breakdown;
  exec::Limits limits;

  std::optional<std::int64_t> largest_size;  // Nothing if the input has no size.
  std::int64_t tests = 1;                    // How many of that size one input can hold.
  double startup_ms = 0;
  std::vector<Series> series;
  std::size_t slowest = 0;  // The series that `law` and the prediction are about.
  Law law;
  std::optional<double> predicted_ms;
  bool is_measured = false;  // The prediction is the time of a run at the limits.
  std::vector<std::string> notes;

  // Whether the prediction is within the time limit, if there is one.
  [[nodiscard]] std::optional<bool> fits() const;
};

// `progress` is told what is about to be done. Throws UserError if `spec` cannot make inputs.
[[nodiscard]] Growth measure_growth(const grade::Exam& exam, const spec::Spec& spec,
                                    const lang::Source& source,
                                    const std::function<void(std::string_view)>& progress);

}  // namespace judge::stress
