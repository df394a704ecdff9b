#include "judge/base/parallel.h"

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "judge/base/gate.h"

namespace judge::base {
namespace {

TEST(ForEachIndex, VisitsEachIndexOnceAndPassesOnAnException) {
  std::vector<int> visits(1000);
  for_each_index(4, visits.size(),
                 [&](std::size_t index, unsigned, const std::stop_token&) { ++visits[index]; });
  EXPECT_THAT(visits, ::testing::Each(1));
  const auto fail = [](std::size_t, unsigned, const std::stop_token&) {
    throw std::runtime_error("broken");
  };
  EXPECT_THROW(for_each_index(4, 10, fail), std::runtime_error);
}

TEST(Gate, LetsNothingRunBesideWorkThatHoldsItAlone) {
  Gate gate;
  std::atomic<int> inside = 0;
  for_each_index(4, 4000, [&](std::size_t index, unsigned, const std::stop_token&) {
    if (index % 10 == 0) {
      const std::unique_lock alone(gate);
      EXPECT_EQ(inside, 0);
      return;
    }
    const std::shared_lock beside_others(gate);
    ++inside;
    std::this_thread::yield();
    --inside;
  });
}

}  // namespace
}  // namespace judge::base
