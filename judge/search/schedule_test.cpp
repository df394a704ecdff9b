#include "judge/search/schedule.h"

#include <map>

#include <gtest/gtest.h>

namespace judge::search {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

// Lanes of sizes 2, 100 and 10,000, on a clock of its own.
class ScheduleTest : public ::testing::Test {
 protected:
  void begin(bool is_timed) {
    schedule.emplace(Pace{.jobs = 2, .is_timed = is_timed, .largest_batch = 1});
    double opens = 0;
    for (const std::int64_t size : {2, 100, 10'000}) {
      schedule->add({.kind = Lane::Kind::kSizes,
                     .caps = {size, 2},
                     .opens = opens++,
                     .take = [](const Request& request) { return Batch{request.count}; }});
    }
  }

  Task take(base::Duration time_left = seconds(999)) {
    return schedule->next(now, 1, time_left).value();
  }

  void run(const Task& task, base::Duration took, Trial::Kind kind = Trial::Kind::kAgreed) {
    now += took;
    schedule->record(task, 10, kind);
    schedule->finish(task, now);
  }

  // How many of 3,000 inputs each lane gets, if those of the last take half a second.
  std::map<std::size_t, int> turns() {
    std::map<std::size_t, int> counts;
    for (int turn = 0; turn < 3000; ++turn) {
      const Task task = take();
      ++counts[task.lane];
      run(task, milliseconds(task.lane == 2 ? 500 : 1));
    }
    return counts;
  }

  std::optional<Schedule> schedule;
  Clock::time_point now;
};

TEST_F(ScheduleTest, ASlowLaneGetsHalfOfTheTime) {
  begin(true);
  EXPECT_NEAR(turns()[2], 6, 1);
}

TEST_F(ScheduleTest, TimeDoesNotChangeTheOrderOfACountedSearch) {
  begin(false);
  EXPECT_NEAR(turns()[2], 1000, 2);
}

TEST_F(ScheduleTest, ALongRunLeavesTheOtherWorkerToTheQuickLanes) {
  begin(true);
  Task task = take();
  for (; task.lane != 1; task = take()) run(task, milliseconds(1));
  now += milliseconds(200);
  for (int turn = 0; turn < 2000; ++turn) {
    task = take();
    ASSERT_EQ(task.lane, 0U);
    run(task, milliseconds(1));
  }
}

TEST_F(ScheduleTest, BeginsNoSlowRunThatWouldOutlastTheSearch) {
  begin(true);
  turns();
  for (int turn = 0; turn < 2000; ++turn) {
    const Task task = take(milliseconds(400));
    ASSERT_NE(task.lane, 2U);
    run(task, milliseconds(1));
  }
}

TEST_F(ScheduleTest, SparesTheReferenceTheSizesAboveOneThatItCannotDo) {
  begin(false);
  for (int turn = 0; turn < 30; ++turn) {
    const Task task = take();
    const bool is_asked = schedule->options_for(task).most_compared > 0;
    EXPECT_TRUE(task.lane == 0 ? is_asked : task.lane == 1 || !is_asked);
    run(task, milliseconds(1),
        task.lane == 0 ? Trial::Kind::kAgreed
        : is_asked     ? Trial::Kind::kBeyondReference
                       : Trial::Kind::kUnchecked);
  }
  EXPECT_EQ(schedule->reach().caps.size, 2);
  EXPECT_TRUE(schedule->reach().reference_fell_short);
}

}  // namespace
}  // namespace judge::search
