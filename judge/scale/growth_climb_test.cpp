#include "judge/scale/growth_climb.h"

#include <cmath>
#include <functional>
#include <random>

#include <gtest/gtest.h>

#include "judge/spec/generate.h"

namespace judge::scale {
namespace {

// A made-up program, whose every run is off by up to a tenth.
struct ModelProgram {
  std::function<double(double)> work_ms;
  std::int64_t largest = 0;
  double startup_ms = 1;
  double warm_up_ms = 0;  // Spent once there is work to do.

  [[nodiscard]] double true_ms(double size) const {
    return startup_ms + work_ms(size) + std::min(warm_up_ms, size / 10);
  }

  [[nodiscard]] std::vector<Measurement> climbed(unsigned seed) const {
    std::mt19937 random(seed);
    const Gauge gauge = [&](std::int64_t size) {
      const double error = 0.9 + static_cast<double>(random() % 201) / 1000;
      const double ms = true_ms(static_cast<double>(size)) * error;
      const double patience = patience_ms(startup_ms);
      return Measurement{size, std::min(ms, patience), 0, ms > patience};
    };
    return climb(gauge, 1, largest, startup_ms);
  }
};

// For every seed: the order, the prediction to within `factor`, and a short climb.
void expect_growth(const ModelProgram& program, Order order, double factor) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    const std::vector<Measurement> measurements = program.climbed(seed);
    const GrowthLaw law = law_of(measurements, program.startup_ms);
    ASSERT_EQ(name_of(law.order), name_of(order)) << seed << ": n^" << law.exponent.value_or(-1);
    const auto largest = static_cast<double>(program.largest);
    const double ratio = law.predict_ms(largest).value_or(0) / program.true_ms(largest);
    ASSERT_LT(std::max(ratio, 1 / ratio), factor) << seed;
    double total_ms = 0;
    for (const Measurement& measurement : measurements) total_ms += measurement.ms;
    ASSERT_LT(total_ms, 5 * patience_ms(program.startup_ms)) << seed;
  }
}

TEST(Growth, LinearAndNLogNAreOneOrder) {
  expect_growth({[](double n) { return n * 1e-4; }, 200'000}, Order::kLinear, 1.2);
  expect_growth({[](double n) { return n * std::log2(n) * 1e-4; }, 10'000'000}, Order::kLinear, 2);
}

TEST(Growth, TellsPowersApart) {
  expect_growth({[](double n) { return std::pow(n, 1.57) * 2e-6; }, 200'000}, Order::kBetween, 1.4);
  expect_growth({[](double n) { return n * n * 1e-6 + n * 1e-4; }, 200'000}, Order::kQuadratic,
                1.8);
  expect_growth({[](double n) { return n * n * n * 1e-6; }, 5000}, Order::kCubic, 2);
  expect_growth({[](double n) { return std::pow(n, 5) * 1e-6; }, 200}, Order::kHigherPower, 2);
}

TEST(Growth, TakesFinerStepsForAnExponential) {
  for (const std::int64_t largest : {30, 40, 50}) {
    expect_growth({[](double n) { return std::exp2(n) * 1e-6; }, largest}, Order::kExponential, 6);
  }
  expect_growth({[](double n) { return std::tgamma(n + 1) * 1e-5; }, 13}, Order::kExponential, 2.5);
}

TEST(Growth, AnAstronomicalPredictionStaysANumber) {
  const ModelProgram program{[](double n) { return std::exp2(n) * 1e-6; }, 100'000};
  const GrowthLaw law = law_of(program.climbed(1), program.startup_ms);
  EXPECT_EQ(law.order, Order::kExponential);
  EXPECT_EQ(law.predict_ms(100'000), 1e18);
}

TEST(Growth, TakesOutStartUpAndWarmUp) {
  expect_growth({[](double n) { return n * n * 5e-5; }, 100'000, 15}, Order::kQuadratic, 2.5);
  expect_growth({[](double n) { return n * n * 1e-6; }, 200'000, 60, 60}, Order::kQuadratic, 2.5);
  expect_growth({[](double n) { return n * 1e-3; }, 200'000, 60, 60}, Order::kLinear, 1.3);
}

TEST(Growth, AWarmUpThatGoesOnDoesNotHideAQuadratic) {
  const std::vector<Timing> jvm{
      {781, 265}, {3125, 415}, {6250, 675}, {12'500, 880}, {25'000, 2221}};
  EXPECT_EQ(fit_law(jvm, 208).order, Order::kQuadratic);
  const std::vector<Timing> linear{{12'500, 594}, {25'000, 869}, {50'000, 1168}, {100'000, 1483}};
  EXPECT_EQ(fit_law(linear, 270).order, Order::kLinear);
}

TEST(Growth, NoiseInThreeShortTimesIsNoWarmUpBeforeAQuadratic) {
  const std::vector<Timing> sum{{25'000, 24.6}, {50'000, 35.6}, {100'000, 46.8}, {200'000, 87.9}};
  EXPECT_EQ(fit_law(sum, 18.4).order, Order::kLinear);
}

TEST(Growth, CannotTellFromStartUpTimeAlone) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    const ModelProgram program{[](double n) { return n * n * 1e-3; }, 100, 60};
    const GrowthLaw law = law_of(program.climbed(seed), program.startup_ms);
    ASSERT_EQ(law.order, Order::kTooFast);
    ASSERT_EQ(law.predict_ms(100), std::nullopt);
  }
}

TEST(Growth, CannotTellFromErraticTimes) {
  const std::vector<Timing> erratic{{1000, 90}, {2000, 8}, {4000, 200}, {8000, 30}};
  EXPECT_EQ(fit_law(erratic, 1).order, Order::kIrregular);
}

TEST(Growth, ALoopThatHangsFromSomeSizeIsNotExtrapolated) {
  const ModelProgram program{[](double n) { return n > 70'000 ? 1e9 : n * 2e-4; }, 200'000};
  EXPECT_EQ(law_of(program.climbed(1), program.startup_ms).order, Order::kIrregular);
}

TEST(GrowthSizes, CountsTheTestsThatFitAtFullSize) {
  const auto tests = [](const std::string& rule) {
    return spec::tests_at_size(
        spec::Spec::parse("t: 1..100; repeat t { n: 1..1000; a[n]: 1..9 }" + rule, "io.spec"),
        1000);
  };
  EXPECT_EQ(tests(""), 100);
  EXPECT_EQ(tests(" where sum(n) <= 5000"), 5);
  EXPECT_EQ(tests(" where sum(n) <= 1000"), 1);
}

}  // namespace
}  // namespace judge::scale
