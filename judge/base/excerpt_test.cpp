#include "judge/base/excerpt.h"

#include <gmock/gmock.h>

namespace judge::base {
namespace {

using ::testing::ElementsAre;

TEST(Excerpt, KeepsTheLinesAroundAMark) {
  const Excerpt excerpt = excerpt_around(Bytes("1\n2\n3\n4\n5 x\r\n6\n7\n8\n9\n"), 10);
  EXPECT_THAT(excerpt.lines, ElementsAre("2", "3", "4", "5 x", "6", "7", "8"));
  EXPECT_EQ(std::tuple(excerpt.first_line, excerpt.marked_line, excerpt.marked_offset),
            std::tuple(2U, 5U, 2U));
  EXPECT_TRUE(excerpt.more_follows);
  EXPECT_THAT(excerpt_of_end(Bytes("1\n2\n3\n"), 2).lines, ElementsAre("2", "3"));
}

TEST(Excerpt, CutsALongLineBetweenCharacters) {
  std::string side;
  for (int i = 0; i < 500; ++i) side += "윷";
  const Excerpt excerpt = excerpt_around(Bytes(side + "!" + side), side.size());
  EXPECT_THAT(excerpt.lines, ElementsAre(::testing::MatchesRegex(R"(\.\.\.(윷)+!(윷)+\.\.\.)")));
  EXPECT_EQ(excerpt.lines.at(0).at(excerpt.marked_offset), '!');
}

}  // namespace
}  // namespace judge::base
