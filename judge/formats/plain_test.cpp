#include <algorithm>

#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

using Plain = ReaderTest;

TEST_F(Plain, PairsEveryUsualNaming) {
  const std::vector<std::pair<std::string, std::string>> namings = {
      {"1.in", "1.out"},
      {"big.IN", "Big.Ans"},
      {"test/sample-1.in", "test/sample-1.out"},
      {"I.1", "O.1"},
      {"input1.txt", "output1.txt"},
      {"In_2.TXT", "out_2.txt"},
      {"in3", "ans3"},
      {"sample_input_1.txt", "sample_output_1.txt"},
      {"task.in.4", "task.out.4"},
      {"input/input00.txt", "output/output00.txt"},
      {"Input/큰 것", "Output/큰 것"},
      {"tests/in/1.txt", "tests/out/1.txt"},
      {"tests/7/input.txt", "tests/7/expected.txt"},
      {"input.txt", "output.txt"},
      {"input_big.txt", "output_big.txt"},
      {"inputA.txt", "outputA.txt"},
      {"sum.in.3a", "sum.out.3a"},
      {"subtask2/1.in", "subtask2/1.out"},
  };
  for (std::size_t index = 0; index < namings.size(); ++index) {
    const std::string root = std::to_string(index) + "/";
    folder.write(root + namings[index].first, "question");
    folder.write(root + namings[index].second, "answer");
    const problem::Problem problem = read(root);
    EXPECT_THAT(pairs(problem), ElementsAre("question > answer")) << namings[index].first;
    EXPECT_THAT(problem.warnings, IsEmpty()) << namings[index].first;
  }
}

TEST_F(Plain, PutsSamplesFirstAndThenGoesInNaturalOrder) {
  touch({"10.in", "2.in", "sample.in", "input3.txt", "a.in", "A.in"});
  EXPECT_THAT(case_names(read()), ElementsAre("sample", "2", "3", "10", "A", "a"));
}

TEST_F(Plain, TakesOnlyWholeWordsForSamples) {
  touch({"example1.in", "counterexample.in", "secret/example.in"});
  const problem::Problem problem = read();
  EXPECT_EQ(case_names(problem).at(0), "example1");
  EXPECT_EQ(std::ranges::count(problem.cases, true, &problem::Case::sample), 1);
}

TEST_F(Plain, WarnsOfCasesInAnUnknownFolderButNotOfOtherFiles) {
  touch({"1.in", "extra/2.in", "in_place2.txt", "input_reader.cpp", "output_reader.cpp",
         "notes/a.txt"});
  const problem::Problem problem = read();
  EXPECT_THAT(case_names(problem), ElementsAre("1"));
  EXPECT_THAT(problem.warnings, ElementsAre(::testing::HasSubstr("extra")));
}

TEST_F(Plain, PrefersAnsToOutAndKeepsAnInputWithNoAnswer) {
  touch({"1.in", "1.out", "1.ans", "2.in"});
  EXPECT_THAT(pairs(read()), ElementsAre("1.in > 1.ans", "2.in > none"));
}

TEST_F(Plain, LeavesAloneWhatIsNoCase) {
  touch({"1.in", "1.out", "1.in~", ".2.in", "main.o", "input1.cpp", "Makefile.in", "check-in.txt"});
  folder.write("a.out", "\177ELF");
  const problem::Problem problem = read();
  EXPECT_THAT(case_names(problem), ElementsAre("1"));
  EXPECT_THAT(problem.warnings, IsEmpty());
}

TEST_F(Plain, NeverTakesACompilersOutputForAnAnswer) {
  touch({"A.in", "A.out", "tests/a.in"});
  for (const char* name : {"a.out", "tests/a.out"}) folder.write(name, "\177ELF");
  EXPECT_THAT(pairs(read()), ElementsAre("A.in > A.out", "tests/a.in > none"));
}

TEST_F(Plain, BesideAManifestItsRulesApplyOnlyIfThereIsNoOtherCaseFile) {
  folder.write("problem.json", R"({"format": 1})");
  touch({"input2.txt", "tests/3.in"});
  EXPECT_THAT(case_names(read()), ElementsAre("2", "tests/3"));

  touch({"1.in", "1.out", "1.expected", "example9.in"});
  const problem::Problem problem = read();
  EXPECT_THAT(pairs(problem), ElementsAre("1.in > 1.out", "example9.in > none"));
  EXPECT_FALSE(problem.cases.at(1).sample);
  EXPECT_THAT(problem.warnings, ElementsAre(::testing::HasSubstr("tests: its cases are not used")));
}

TEST_F(Plain, FollowsALinkToAFolderOfCases) {
  touch({"elsewhere/1.in", "elsewhere/1.out", "p/notes.txt"});
  std::filesystem::create_directory_symlink("../elsewhere", folder / "p/tests");
  EXPECT_THAT(case_names(read("p")), ElementsAre("tests/1"));
}

TEST_F(Plain, WarnsOfWhatItDoesNotUse) {
  touch({"1.in", "1.out", "big.out", "input.txt", "output.txt", "checker.cpp"});
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("input.txt: not used as a case"),
                                           HasSubstr("big.out: this answer has no input"),
                                           HasSubstr("checker.cpp: used only if --checker")));
}

TEST_F(Plain, RefusesTwoInputsForOneCase) {
  touch({"1.in", "input1.txt", "1.out"});
  EXPECT_THAT(error(), HasSubstr("are both the input of one case"));
}

TEST_F(Plain, TakesItsReference) {
  touch({"1.in", "reference.py", "mine.py"});
  const problem::Problem problem = read();
  EXPECT_EQ(problem.format, "plain");
  EXPECT_EQ(problem.reference.value().path.filename(), "reference.py");
}

class Cph : public ReaderTest {
 protected:
  void write_prob(const std::string& name, const std::string& title, const std::string& more = "") {
    folder.write(".cph/" + name, R"({"name": ")" + title + R"(", )" + more +
                                     R"("timeLimit": 1500, "memoryLimit": 64,
        "tests": [{"id": 9, "input": "1 2\n", "output": "3\n"}]})");
  }
};

TEST_F(Cph, ReadsCasesAndLimits) {
  write_prob(".a_b.cpp_00ff.prob", "Sum");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.id, "a_b");
  EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::milliseconds(1500));
  EXPECT_EQ(problem.memory_bytes, 64 * base::kMiB);
  EXPECT_EQ(std::get<problem::InlineText>(problem.cases.at(0).answer).text, "3\n");
}

TEST_F(Cph, PicksTheFileOfTheSolution) {
  write_prob(".a.cpp_00.prob", "A");
  write_prob(".b.cpp_11.prob", "B", R"("srcPath": ")" + (folder / "b.cpp").string() + R"(", )");
  write_prob(".b.cpp_22.prob", "B before a move");
  EXPECT_EQ(read_problem(folder.path(), folder / "b.cpp").title, "B");
  EXPECT_EQ(read(".cph/.a.cpp_00.prob").title, "A");
  EXPECT_THAT(error(), HasSubstr("cph keeps 3 problems here"));
  EXPECT_THAT(testing::error_of([&] { (void)read_problem(folder.path(), folder / "c.cpp"); }),
              HasSubstr("cph has no cases for c.cpp"));
}

TEST_F(Cph, RefusesAnInteractiveProblem) {
  write_prob(".a.cpp_00.prob", "A", R"("interactive": true, )");
  EXPECT_THAT(error(), HasSubstr(".prob:1: 'interactive' is not supported"));
}

}  // namespace
}  // namespace judge::formats
