#include "judge/report/scale_json.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "judge/report/scale_words.h"

namespace judge::report {
namespace {

base::Json hundredths_or_null(const std::optional<double>& value) {
  return value ? base::Json(std::round(*value * 100) / 100) : base::Json();
}

template <typename Value>
base::Json value_or_null(const std::optional<Value>& value) {
  return value ? base::Json(*value) : base::Json();
}

base::Json readings_to_json(const scale::Growth& growth) {
  base::Json points = base::Json::array();
  for (const scale::Series& series : growth.series) {
    for (const scale::Measurement& measurement : series.measurements) {
      points.push_back({{"shape", series.shape},
                        {"size", measurement.size},
                        {"cpu_ms", hundredths_or_null(measurement.ms)},
                        {"memory_kib", measurement.memory_bytes / base::kKiB},
                        {"stopped", measurement.stopped}});
    }
  }
  return points;
}

std::string growth_message(const scale::Growth& growth) {
  if (growth.failed_run) return breakdown_words(*growth.failed_run);
  if (growth.verdict != problem::Verdict::kAccepted) return growth.message;
  return "growth: " + growth_words(growth) + "; " + outlook_words(growth) + forecast_words(growth);
}

}  // namespace

base::Json growth_to_json(const scale::Growth& growth) {
  using base::Json;
  const bool failed = growth.verdict != problem::Verdict::kAccepted;
  return {{"problem", growth.problem},
          {"solution", growth.solution},
          {"language", growth.language},
          {"verdict", failed ? Json(problem::code_of(growth.verdict)) : Json()},
          {"message", growth_message(growth)},
          {"growth", growth.largest_size ? scale::name_of(growth.law.order) : "none"},
          {"exponent", hundredths_or_null(growth.law.exponent)},
          {"shape", growth.law.exponent ? Json(growth.series[growth.slowest].shape) : Json()},
          {"predicted_ms", hundredths_or_null(growth.predicted_ms)},
          {"measured", growth.is_measured},
          {"fits", value_or_null(growth.fits())},
          {"time_limit_ms", base::to_milliseconds(growth.limits.cpu)},
          {"largest_size", value_or_null(growth.largest_size)},
          {"tests", growth.tests},
          {"startup_ms", hundredths_or_null(growth.startup_ms)},
          {"notes", growth.notes},
          {"points", readings_to_json(growth)}};
}

}  // namespace judge::report
