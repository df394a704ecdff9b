#include "judge/batch/journal.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::batch {
namespace {

std::string journal_of_two_results(const testing::Folder& folder) {
  Journal journal(folder / "new/whole");
  journal.record("a", {.verdict = grade::Verdict::kAccepted, .score = 100});
  journal.record("b", {.verdict = grade::Verdict::kWrongAnswer, .score = 50});
  return folder.read("new/whole");
}

TEST(Journal, CutAtAnyByteKeepsItsWholeLinesAndCanBeContinued) {
  const testing::Folder folder;
  const std::string whole = journal_of_two_results(folder);
  const std::size_t first_result_end = whole.rfind('\n', whole.size() - 2) + 1;
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::filesystem::path file = folder.write("cut", whole.substr(0, size));
    Journal(file).record("c", {.score = 7});
    const Journal journal(file);
    ASSERT_EQ(journal.find("a").has_value(), size >= first_result_end) << size;
    ASSERT_EQ(journal.find("b").has_value(), size == whole.size()) << size;
    ASSERT_EQ(journal.find("c").value().score, 7) << size;
  }
}

TEST(Journal, SurvivesADamagedLineAndAnEditorsLineEnds) {
  const testing::Folder folder;
  const std::string damaged = base::replace_all(journal_of_two_results(folder), "\"AC\"", "?");
  const Journal journal(
      folder.write("saved", "\xEF\xBB\xBF" + base::replace_all(damaged, "\n", "\r\n")));
  EXPECT_FALSE(journal.find("a"));
  EXPECT_EQ(journal.find("b").value().score, 50);
}

TEST(Journal, LeavesAnyOtherFileAlone) {
  const testing::Folder folder;
  for (const char* text : {"kim,100", "{\"schema\": 1}\n", "\n", "{\"judge_resume\":2}\n"}) {
    EXPECT_THAT(testing::error_of([&] { Journal{folder.write("other", text)}; }),
                ::testing::HasSubstr("not a resume file"));
    EXPECT_EQ(folder.read("other"), text);
  }
}

TEST(Journal, HasOneWriterAtATime) {
  const testing::Folder folder;
  const Journal first(folder / "shared");
  EXPECT_THAT(testing::error_of([&] { Journal{folder / "shared"}; }),
              ::testing::HasSubstr("another judge is using this file"));
}

}  // namespace
}  // namespace judge::batch
