#include "judge/scale/growth.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

#include "judge/spec/generate.h"

namespace judge::scale {
namespace {

using Recording = std::vector<Timing>;

// CPU times of testdata/explain/growth.c, with three kinds of work.
const Recording kLinear{{1, 0.5},      {390, 0.6},     {1562, 1.4},    {3125, 2.0},    {6250, 3.7},
                        {12'500, 6.3}, {25'000, 12.3}, {50'000, 23.1}, {100'000, 51.4}};
const Recording kQuadratic{{1, 0.5},    {195, 0.6},   {390, 0.8},   {781, 1.5},
                           {1562, 3.7}, {3125, 15.1}, {6250, 63.5}, {12'500, 240.0}};
const Recording kExponential{{1, 0.4},   {11, 0.5},  {18, 0.8},  {22, 5.0},
                             {24, 19.7}, {26, 78.4}, {28, 312.0}};

// Sizes that were not recorded follow the power of the nearest two.
double replayed_ms(const Recording& times, double size) {
  const auto above =
      std::ranges::lower_bound(times.begin() + 1, times.end() - 1, size, {}, &Timing::size);
  const Timing below = *(above - 1);
  const double power = std::log(above->ms / below.ms) / std::log(above->size / below.size);
  return below.ms * std::pow(size / below.size, power);
}

Growth replayed(const std::string& spec_text, const Recording& usual, const Recording& reversed) {
  const auto run = [&](const check::Test& test, const exec::Limits& limits) {
    std::istringstream input(test.input.str());
    const std::vector<double> numbers(std::istream_iterator<double>(input), {});
    const bool descends = numbers[1] > numbers.back() &&
                          std::is_sorted(numbers.begin() + 1, numbers.end(), std::greater());
    const base::Duration time =
        base::from_seconds(replayed_ms(descends ? reversed : usual, numbers[0]) / 1e3);
    const auto verdict = time > limits.cpu ? exam::Verdict::kTimeLimit : exam::Verdict::kAccepted;
    return exam::Attempt{{.verdict = verdict, .cpu = std::min(time, limits.cpu)}};
  };
  const spec::Spec spec = spec::Spec::parse(spec_text, "io.spec");
  Growth growth{.largest_size = spec::largest_size(spec)};
  survey_growth({.run = run, .progress = [](std::string_view) {}}, spec, growth);
  return growth;
}

TEST(Survey, FindsTheShapeThatIsQuadraticWithoutRunningItAtTheLimit) {
  const Growth growth = replayed("n: 1..5e4; a[n]: 1..1e9", kLinear, kQuadratic);
  EXPECT_EQ(growth.law.order, Order::kQuadratic);
  const Series& slowest = growth.series.at(growth.slowest);
  EXPECT_EQ(slowest.shape, "reversed");
  EXPECT_NEAR(growth.predicted_ms.value_or(0), 3800, 600);
  EXPECT_EQ(growth.fits(), false);
  EXPECT_THAT(slowest.measurements,
              ::testing::Each(::testing::Field(&Measurement::ms, ::testing::Le(750))));
}

TEST(Survey, MeasuresALinearSolutionAtTheLimit) {
  const Growth growth = replayed("n: 1..5e4; a[n]: 1..1e9 increasing", kLinear, kLinear);
  EXPECT_EQ(growth.law.order, Order::kLinear);
  EXPECT_TRUE(growth.is_measured);
  EXPECT_NEAR(growth.predicted_ms.value_or(0), 23.1, 0.01);
  EXPECT_EQ(growth.fits(), true);
}

TEST(Survey, TellsAnExponential) {
  const Growth growth = replayed("n: 1..44; a[n]: 1..1e9 increasing", kExponential, kExponential);
  EXPECT_EQ(growth.law.order, Order::kExponential);
  EXPECT_EQ(growth.fits(), false);
}

TEST(Survey, SaysHowFarTheGeneratorGotAndFitsNoSmallerInput) {
  const Growth growth =
      replayed("n: 1..999; a[n]: 1..60 distinct where a % 3 == 0", kQuadratic, kQuadratic);
  EXPECT_THAT(growth.notes,
              ::testing::Contains(::testing::StartsWith("n reached only 20 of")).Times(1));
  ASSERT_FALSE(growth.series.empty());
  for (const Measurement& measurement : growth.series[0].measurements)
    EXPECT_LE(measurement.size, 22);
}

TEST(Survey, TellsNoOrderFromSizesThatSpanTooLittle) {
  const Growth growth = replayed("n: 7000..9000; a[n]: 1..1e9 increasing", kQuadratic, kQuadratic);
  EXPECT_EQ(growth.law.exponent, std::nullopt);
  EXPECT_THAT(growth.notes, ::testing::Contains(::testing::HasSubstr("span too little")));
}

}  // namespace
}  // namespace judge::scale
