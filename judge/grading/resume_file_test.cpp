#include "judge/grading/resume_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::grading {
namespace {

std::string journal_of_two_results(const testing::Folder& folder) {
  ResumeFile resume_file(folder / "new/whole");
  resume_file.record("a", {.verdict = problem::Verdict::kAccepted, .score = 100});
  resume_file.record("b", {.verdict = problem::Verdict::kWrongAnswer, .score = 50});
  return folder.read("new/whole");
}

TEST(ResumeFile, CutAtAnyByteKeepsItsWholeLinesAndCanBeContinued) {
  const testing::Folder folder;
  const std::string whole = journal_of_two_results(folder);
  const std::size_t first_result_end = whole.rfind('\n', whole.size() - 2) + 1;
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::filesystem::path file = folder.write("cut", whole.substr(0, size));
    ResumeFile(file).record("c", {.score = 7});
    const ResumeFile resume_file(file);
    ASSERT_EQ(resume_file.find("a").has_value(), size >= first_result_end) << size;
    ASSERT_EQ(resume_file.find("b").has_value(), size == whole.size()) << size;
    ASSERT_EQ(resume_file.find("c").value().score, 7) << size;
  }
}

TEST(ResumeFile, SurvivesADamagedLineAndAnEditorsLineEnds) {
  const testing::Folder folder;
  const std::string damaged = base::replace_all(journal_of_two_results(folder), "\"AC\"", "?");
  const ResumeFile resume_file(
      folder.write("saved", "\xEF\xBB\xBF" + base::replace_all(damaged, "\n", "\r\n")));
  EXPECT_FALSE(resume_file.find("a"));
  EXPECT_EQ(resume_file.find("b").value().score, 50);
}

TEST(ResumeFile, LeavesAnyOtherFileAlone) {
  const testing::Folder folder;
  for (const char* text : {"kim,100", "{\"schema\": 1}\n", "\n", "{\"judge_resume\":2}\n"}) {
    EXPECT_THAT(testing::error_of([&] { ResumeFile{folder.write("other", text)}; }),
                ::testing::HasSubstr("not a resume file"));
    EXPECT_EQ(folder.read("other"), text);
  }
}

TEST(ResumeFile, HasOneWriterAtATime) {
  const testing::Folder folder;
  const ResumeFile first(folder / "shared");
  EXPECT_THAT(testing::error_of([&] { ResumeFile{folder / "shared"}; }),
              ::testing::HasSubstr("another judge is using this file"));
}

}  // namespace
}  // namespace judge::grading
