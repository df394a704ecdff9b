#include "judge/search/merge.h"

#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::search {
namespace {

Result finished_shard(std::uint64_t index) {
  return {.tried = 5, .compared = 5, .enumeration = Enumeration{{index, 2}, true, "same"}};
}

Result merged(const std::vector<Result>& parts) {
  std::vector<ShardDocument> documents;
  documents.reserve(parts.size());
  for (const Result& part : parts) {
    documents.push_back({"shard.json", base::Setting::parse(to_json(part).dump(), "shard.json")});
  }
  return merge(documents);
}

TEST(MergeSweeps, IsExhaustiveOnlyIfEveryShardComparedAllOfItsPart) {
  Result second = finished_shard(2);
  EXPECT_FALSE(second.exhaustive());
  EXPECT_TRUE(merged({second, finished_shard(1)}).exhaustive());
  EXPECT_EQ(merged({second, finished_shard(1)}).tried, 10U);
  second.compared = 4;
  EXPECT_FALSE(merged({finished_shard(1), second}).exhaustive());
  second = finished_shard(2);
  second.enumeration->finished = false;
  EXPECT_FALSE(merged({finished_shard(1), second}).exhaustive());
}

TEST(MergeSweeps, ReportsTheFailureThatOneSearchWouldMeetFirst) {
  Result first = finished_shard(1), second = finished_shard(2);
  second.verdict = Verdict::kRuntimeError;
  second.counterexample = {.input = "early", .position = 3};
  EXPECT_EQ(merged({first, second}).verdict, Verdict::kRuntimeError);
  first.verdict = Verdict::kWrongAnswer;
  first.counterexample = {.input = "late", .expected = "1", .position = 4};
  EXPECT_EQ(merged({first, second}).counterexample->input, "early");
}

TEST(MergeSweeps, WeighsTheEvidenceOfAllShardsTogether) {
  Result first = finished_shard(1), second = finished_shard(2);
  second.enumeration->finished = false;
  second.conclude(std::nullopt);
  EXPECT_EQ(merged({first, second}).verdict, Verdict::kSkipped);
  EXPECT_THAT(merged({first, second}).message, ::testing::HasSubstr("only 10 inputs"));
  first.tried = first.compared = kEnoughInputs;
  EXPECT_EQ(merged({first, second}).verdict, Verdict::kAccepted);
  first.verdict = Verdict::kWrongAnswer;
  first.counterexample = {.input = "late", .position = 4};
  EXPECT_EQ(merged({second, first}).verdict, Verdict::kWrongAnswer);
}

TEST(MergeSweeps, RefusesShardsThatDoNotMakeOneSearch) {
  Result other = finished_shard(2);
  other.enumeration->fingerprint = "other";
  const auto error_for = [](const std::vector<Result>& parts) {
    return testing::error_of([&] { merged(parts); });
  };
  EXPECT_THAT(error_for({finished_shard(1), other}), ::testing::HasSubstr("another solution"));
  EXPECT_THAT(error_for({finished_shard(1)}), ::testing::HasSubstr("2/2"));
  EXPECT_THAT(error_for({Result()}), ::testing::HasSubstr("--exhaustive"));
}

}  // namespace
}  // namespace judge::search
