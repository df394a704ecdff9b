#include "judge/base/shard.h"

#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/testing/support.h"

namespace judge::base {
namespace {

std::string complaint_about_shards(const std::vector<ShardFile>& files) {
  return testing::error_of([&] { require_every_shard(files); });
}

TEST(Shard, IsReadAsIOfN) {
  EXPECT_EQ(parse_shard("2/4").text(), "2/4");
  EXPECT_EQ(parse_shard(" 02 / 4 ").text(), "2/4");
  EXPECT_EQ(parse_shard("").text(), "1/1");
  for (const char* text : {"0/4", "5/4", "1/0", "1", "/", "1/2/3", "-1/2", "1.0/2", "a/b",
                           "1/1000001", "1/99999999999999999999999"}) {
    EXPECT_THAT(testing::error_of([&] { (void)parse_shard(text); }),
                ::testing::HasSubstr("I from 1 to N"))
        << text;
  }
}

TEST(Shard, EachItemIsInExactlyOne) {
  for (std::uint64_t position = 0; position < 20; ++position) {
    int holders = 0;
    for (std::uint64_t index = 1; index <= 3; ++index) holders += Shard{index, 3}.holds(position);
    EXPECT_EQ(holders, 1) << position;
  }
}

TEST(Shard, AMergeNeedsEachOnce) {
  EXPECT_EQ(complaint_about_shards({{"b", {2, 2}}, {"a", {1, 2}}}), "no error");
  EXPECT_EQ(complaint_about_shards({{"b", {2, 3}}}),
            "2 shards missing (1/3, 3/3); give the result of every shard");
  EXPECT_EQ(complaint_about_shards({{"a", {1, 2}}, {"b", {1, 2}}}),
            "b: shard 1/2 is repeated: a holds it too; give it once");
  EXPECT_EQ(complaint_about_shards({{"a", {1, 2}}, {"b", {2, 3}}}),
            "b: this is shard 2/3, but a is shard 1/2; merge the shards of one run");
  EXPECT_THAT(complaint_about_shards({{"a", {1, 1'000'000}}}),
              ::testing::HasSubstr("11/1000000, ...)"));
}

}  // namespace
}  // namespace judge::base
