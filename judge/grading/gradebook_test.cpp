#include "judge/grading/gradebook.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace judge::grading {
namespace {

using problem::Verdict;

Entry entry_of(const char* author, const char* file, Verdict verdict, std::optional<double> score) {
  return {author, {.problem = "sum", .solution = file, .verdict = verdict, .score = score}};
}

std::vector<std::string> files_that_count(Gradebook& book) {
  book.arrange();
  std::vector<std::string> files;
  for (const Entry& entry : book.entries) {
    if (entry.counts) files.push_back(entry.run.solution);
  }
  return files;
}

TEST(Gradebook, TheBestFileOfEachAuthorCountsAndDecidesTheExitCode) {
  Gradebook book{.entries = {entry_of("s10", "d", Verdict::kAccepted, 100),
                             entry_of("s2", "c", Verdict::kAccepted, 100),
                             entry_of("s2", "b", Verdict::kAccepted, 100),
                             entry_of("s2", "a", Verdict::kWrongAnswer, 50)}};
  EXPECT_THAT(files_that_count(book), ::testing::ElementsAre("b", "d"));
  EXPECT_EQ(book.exit_code(), 0);
}

TEST(Gradebook, AFileThatWasNotJudgedLosesToAnyThatWasButStillSetsTheExitCode) {
  Gradebook book{.entries = {entry_of("kim", "a", Verdict::kSkipped, std::nullopt),
                             entry_of("kim", "b", Verdict::kCompileError, 0)}};
  EXPECT_THAT(files_that_count(book), ::testing::ElementsAre("b"));
  EXPECT_EQ(book.exit_code(), 2);
  book.entries[0].run.verdict = Verdict::kJudgeError;
  EXPECT_EQ(book.exit_code(), 3);
}

TEST(Gradebook, WhereLowerIsBetterTheLowestAcceptedScoreCounts) {
  Gradebook book{.entries = {entry_of("kim", "a", Verdict::kWrongAnswer, 0),
                             entry_of("kim", "b", Verdict::kAccepted, 9),
                             entry_of("kim", "c", Verdict::kAccepted, 7)}};
  for (Entry& entry : book.entries) entry.lower_score_is_better = true;
  EXPECT_THAT(files_that_count(book), ::testing::ElementsAre("c"));
}

TEST(Gradebook, MinScoreTakesThePlaceOfAcceptance) {
  Gradebook book{.entries = {entry_of("kim", "a", Verdict::kWrongAnswer, 0.7 + 0.1)}};
  book.arrange();
  EXPECT_EQ(book.exit_code(), 1);
  book.min_score = 0.8;
  EXPECT_EQ(book.exit_code(), 0);
  book.min_score = 0.81;
  book.entries[0].run.verdict = Verdict::kAccepted;
  EXPECT_EQ(book.exit_code(), 1);
}

}  // namespace
}  // namespace judge::grading
