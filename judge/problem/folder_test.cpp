#include "judge/problem/folder.h"

#include <gmock/gmock.h>

#include "judge/testing/support.h"

namespace judge::problem {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class ProblemFolder : public ::testing::Test {
 protected:
  Problem read() { return read_problem_folder(base::Listing(folder.path())); }

  std::vector<std::string> case_names() {
    std::vector<std::string> names;
    for (const Case& test : read().cases) names.push_back(test.name);
    return names;
  }

  std::string error_with(std::string_view manifest) {
    folder.write("problem.json", manifest);
    return testing::error_of([&] { read(); });
  }

  testing::Folder folder;
};

TEST_F(ProblemFolder, OrdersSamplesFirstAndThenNaturally) {
  for (const char* name : {"extra/1.in", "secret/10.in", "secret/2.IN", "secret/2.Out",
                           "sample/1.in", "secret/.hidden.in", "secret/2.in~"}) {
    folder.write(std::string("cases/") + name, "");
  }
  EXPECT_THAT(case_names(), ElementsAre("sample/1", "extra/1", "secret/2", "secret/10"));
  EXPECT_EQ(std::get<std::filesystem::path>(read().cases[2].answer).filename(), "2.Out");
}

TEST_F(ProblemFolder, WarnsOfFilesThatLookLikeCases) {
  for (const char* name : {"cases/secret/input5.txt", "cases/1.in"}) folder.write(name, "");
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("input5.txt: not used")));
}

TEST_F(ProblemFolder, TakesCasesAsNotepadAndThemisNameThem) {
  for (const char* name : {"1.in.txt", "1.out.TXT", "2.INP", "2.OUT", "3.in", "3.out.txt"}) {
    folder.write(std::string("cases/") + name, "");
  }
  EXPECT_THAT(case_names(), ElementsAre("1", "2", "3"));
  for (const Case& test : read().cases) EXPECT_NE(test.answer.index(), 0U) << test.name;
}

TEST_F(ProblemFolder, RefusesAnAnswerWithoutInput) {
  folder.write("cases/secret/7.out", "");
  EXPECT_THAT(testing::error_of([&] { read(); }),
              EndsWith("7.out: this answer has no input; add 7.in or remove it"));
}

TEST_F(ProblemFolder, RefusesTwoAnswersForOneInput) {
  for (const char* name : {"cases/7.in", "cases/7.Out", "cases/7.OUT"}) folder.write(name, "");
  EXPECT_THAT(testing::error_of([&] { read(); }), HasSubstr("are both the answer of one case"));
  const std::filesystem::path usual = folder.write("cases/7.out", "");
  EXPECT_EQ(std::get<std::filesystem::path>(read().cases.at(0).answer), usual);
}

TEST_F(ProblemFolder, ReadsAManifestAsWindowsSavesIt) {
  folder.write("Problem.JSON",
               "\xEF\xBB\xBF{\r\n\"format\": 1, \"title\": \"합\", \"time_limit\": 0.5,\r\n"
               "\"memory_limit\": 64, \"checker\": \"Lines\", \"tolerance\": 1e-6}\r\n");
  const Problem problem = read();
  EXPECT_EQ(problem.title, "합");
  EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::milliseconds(500));
  EXPECT_EQ(problem.memory_bytes, 64 * base::kMiB);
  EXPECT_EQ(std::get<BuiltinChecker>(problem.checker).layout, Layout::kLines);
}

TEST_F(ProblemFolder, TakesBackslashesInEveryPath) {
  for (const char* name : {"tools/check.py", "tools/mine/reference.py"}) folder.write(name, "");
  folder.write("problem.json",
               R"({"format": 1, "checker": "tools\\check.py", "solutions": "tools\\mine"})");
  const Problem problem = read();
  EXPECT_EQ(std::get<ProgramChecker>(problem.checker).program.path, folder / "tools/check.py");
  EXPECT_TRUE(problem.reference);
}

TEST_F(ProblemFolder, NamesTheLineOfEachMistake) {
  EXPECT_THAT(error_with("{\n\"format\": 1,\n\"title\": oops\n}"),
              HasSubstr("problem.json:3: this is not valid JSON"));
  EXPECT_THAT(error_with("{\"format\": 1,\n\"time_limt\": 1}"),
              EndsWith(":2: unknown key 'time_limt'; did you mean 'time_limit'?"));
  EXPECT_THAT(error_with("{\"format\": 1,\n\n\"time_limit\": \"2\"}"),
              EndsWith(":3: 'time_limit' must be a number from 0.001 to 600, without quotes"));
  EXPECT_THAT(error_with("{}"), HasSubstr("add \"format\": 1"));
  EXPECT_THAT(error_with(R"({"format": 2, "new": 1})"), HasSubstr("update the judge"));
  EXPECT_THAT(error_with(R"({"format": 1, "checker": "line"})"), EndsWith("did you mean 'lines'?"));
  EXPECT_THAT(error_with(R"({"format": 1, "reads": "../x"})"), HasSubstr("with no folder"));
  EXPECT_THAT(error_with(R"({"format": 1, "recipes": [{}]})"), HasSubstr("need an io.spec"));
}

TEST_F(ProblemFolder, NamesRecipeCasesBySeed) {
  folder.write("io.spec", "n: 1..9");
  folder.write("problem.json", R"({"format": 1, "recipes": [
      {"seed": 9, "count": 2, "size": "max"}, {"name": "secret/tiny", "spec": "n: 1..2"}]})");
  EXPECT_THAT(case_names(), ElementsAre("secret/max-9", "secret/max-10", "secret/tiny-1"));
  EXPECT_THAT(error_with(R"({"format": 1, "recipes": [{}, {}]})"), HasSubstr("already exists"));
}

TEST_F(ProblemFolder, ReadsGroups) {
  for (const char* name : {"a/1", "a/2", "b1", "stray"}) {
    folder.write(std::string("cases/secret/") + name + ".in", "");
  }
  folder.write("problem.json", R"({"format": 1, "groups": [
      {"name": "a", "points": 30, "scoring": "sum"},
      {"name": "b", "points": 70, "cases": ["secret/b*"], "depends": ["a"]}]})");
  const Problem problem = read();
  ASSERT_EQ(problem.groups.size(), 3U);
  EXPECT_EQ(problem.groups[0].points, 100);
  EXPECT_EQ(problem.cases[0].points, 15);
  EXPECT_THAT(problem.groups[2].depends, ElementsAre(1));
  EXPECT_THAT(problem.warnings, ElementsAre(HasSubstr("secret/stray is in no group")));
  EXPECT_THAT(error_with(R"({"format": 1, "groups": [{"name": "c", "points": 1}]})"),
              HasSubstr("no case that matches 'secret/c'"));
  EXPECT_THAT(
      error_with(R"({"format": 1, "groups": [{"name": "a", "points": 1, "depends": "a"}]})"),
      HasSubstr("not an earlier group"));
}

TEST_F(ProblemFolder, FilesSolutionsByFolder) {
  for (const char* name : {"reference.py", "wrong_answer/greedy.c", "wrong_answer/notes.md"}) {
    folder.write(std::string("solutions/") + name, "");
  }
  const Problem problem = read();
  ASSERT_EQ(problem.solutions.size(), 2U);
  EXPECT_EQ(problem.reference.value_or(ProgramFile()).path.filename(), "reference.py");
  EXPECT_THAT(problem.solutions[1].promises.at(0).required, ElementsAre(Verdict::kWrongAnswer));
}

}  // namespace
}  // namespace judge::problem
