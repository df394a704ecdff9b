#include "judge/problem/new_case.h"

#include <gmock/gmock.h>

#include "judge/testing/support.h"

namespace judge::problem {
namespace {

TEST(AddCase, FollowsTheProblemsLayout) {
  const testing::Folder folder;
  Problem problem{.folder = folder.path()};
  problem.cases.push_back(
      {.input = folder.write("test/1.in", "1"), .answer = folder.write("test/1.out", "1")});
  folder.write("test/stress-1.out", "mine");
  EXPECT_EQ(add_case(problem, "2", "4", false, "stress-").input, folder / "test/stress-2.in");
  EXPECT_EQ(folder.read("test/stress-1.out"), "mine");
  problem.new_cases = NewCases{{}, folder / "data/secret", ".ans"};
  EXPECT_EQ(add_case(problem, "2", "4", false, "stress-").input,
            folder / "data/secret/stress-1.in");
  EXPECT_EQ(folder.read("data/secret/stress-1.ans"), "4");
}

TEST(AddCase, RefusesWhatWouldBreakTheProblem) {
  const testing::Folder folder;
  Problem problem{.folder = folder.path()};
  const auto error = [&] {
    return testing::error_of(
        [&] { static_cast<void>(add_case(problem, "2", std::nullopt, false)); });
  };
  EXPECT_THAT(error(), ::testing::HasSubstr("nothing has answered it"));
  problem.new_cases = NewCases{};
  EXPECT_THAT(error(), ::testing::HasSubstr("has no place for"));
  EXPECT_TRUE(base::list_folder(folder.path()).empty());
}

}  // namespace
}  // namespace judge::problem
