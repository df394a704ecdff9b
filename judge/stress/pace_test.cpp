#include "judge/stress/pace.h"

#include <gtest/gtest.h>

namespace judge::stress {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

Pace pace_of_four_lanes(std::int64_t scale) {
  return {{{Lane::Kind::kSmall, 2 * scale},
           {Lane::Kind::kLarge, 32 * scale},
           {Lane::Kind::kLarge, 999 * scale},
           {Lane::Kind::kLimits, 999 * scale}},
          seconds(10),
          seconds(1)};
}

TEST(Pace, ASizeThatIsTooSlowEndsComparingFromThereUp) {
  Pace pace = pace_of_four_lanes(1);
  pace.record({.lane = 2}, 900, Finding::Kind::kBeyondReference, seconds(1));
  EXPECT_GT(pace.terms_for({.lane = 1}).most_compared, 900U);
  EXPECT_TRUE(pace.should_drop({.lane = 2}));
  EXPECT_FALSE(pace.should_drop({.lane = 3}));
  EXPECT_EQ(pace.terms_for({.lane = 3}).most_compared, 0U);
}

TEST(Pace, WithoutSizesItComparesShorterInputs) {
  Pace pace = pace_of_four_lanes(0);
  pace.record({}, 2, Finding::Kind::kAgreed, milliseconds(1));
  pace.record({}, 10, Finding::Kind::kBeyondReference, seconds(1));
  EXPECT_EQ(pace.terms_for({.lane = 0}).most_compared, 6U);
  EXPECT_EQ(pace.terms_for({.lane = 2}).most_compared, 6U);
}

TEST(Pace, WaitsForAReferenceThatIsSlowOnTheSmallestInput) {
  Pace pace = pace_of_four_lanes(1);
  EXPECT_EQ(pace.terms_for({}).patience, seconds(10));
  pace.record({}, 2, Finding::Kind::kAgreed, seconds(2));
  EXPECT_EQ(pace.terms_for({}).patience, seconds(8));
}

TEST(Pace, ACostlySizeYieldsUntilTheOthersHaveHadTheirTime) {
  Pace pace = pace_of_four_lanes(1);
  pace.record({.lane = 2}, 900, Finding::Kind::kAgreed, seconds(2));
  EXPECT_TRUE(pace.should_drop({.lane = 2, .dispensable = true}));
  pace.record({.lane = 1}, 90, Finding::Kind::kAgreed, seconds(2));
  EXPECT_FALSE(pace.should_drop({.lane = 2, .dispensable = true}));
}

}  // namespace
}  // namespace judge::stress
