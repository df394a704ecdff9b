#include "judge/stress/save.h"

#include <gmock/gmock.h>

#include "judge/testing/support.h"

namespace judge::stress {
namespace {

TEST(SaveCase, FollowsTheProblemsLayout) {
  const testing::Folder folder;
  problem::Problem problem{.format = "plain", .folder = folder.path()};
  problem.cases.push_back(
      {.input = folder.write("test/1.in", "1"), .answer = folder.write("test/1.out", "1")});
  folder.write("test/stress-1.out", "mine");
  EXPECT_EQ(save_case(problem, "2", "4"), folder / "test/stress-2.in");
  EXPECT_EQ(folder.read("test/stress-1.out"), "mine");
  problem.format = "kattis";
  EXPECT_EQ(save_case(problem, "2", "4"), folder / "data/secret/stress-1.in");
  EXPECT_EQ(folder.read("data/secret/stress-1.ans"), "4");
}

TEST(SaveCase, RefusesWhatWouldBreakTheProblem) {
  const testing::Folder folder;
  problem::Problem problem{.folder = folder.path()};
  const auto error = [&] {
    return testing::error_of([&] { static_cast<void>(save_case(problem, "2", std::nullopt)); });
  };
  EXPECT_THAT(error(), ::testing::HasSubstr("no reference has answered it"));
  problem.format = "polygon";
  EXPECT_THAT(error(), ::testing::HasSubstr("cannot tell where a new case goes"));
  EXPECT_TRUE(base::list_folder(folder.path()).empty());
}

}  // namespace
}  // namespace judge::stress
