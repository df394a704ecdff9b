#include <algorithm>

#include "judge/base/text.h"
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
      {"TASK01.INP", "TASK01.OUT"},
      {"Test01/task.inp", "Test01/task.out"},
      {"1.in.txt", "1.out.txt"},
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
  EXPECT_THAT(problem.warnings, ElementsAre(HasSubstr("input2.txt: not used"),
                                            HasSubstr("tests: its cases are not used")));

  touch({"cases/5.in"});
  EXPECT_THAT(read().warnings, ::testing::Contains("1.in: not used; move it under cases/"));
}

TEST_F(Plain, FollowsALinkToAFolderOfCases) {
  touch({"elsewhere/1.in", "elsewhere/1.out", "p/notes.txt"});
  std::filesystem::create_directory_symlink("../elsewhere", folder / "p/tests");
  EXPECT_THAT(case_names(read("p")), ElementsAre("tests/1"));
}

TEST_F(Plain, WarnsOfWhatItDoesNotUse) {
  touch({"1.in", "1.out", "big.out", "input.txt", "output.txt"});
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("input.txt: not used as a case"),
                                           HasSubstr("big.out: this answer has no input")));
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

TEST_F(Plain, GivesThemisSolutionsTheFilesThatTheyOpen) {
  touch({"flat/BAI01.INP", "flat/BAI01.OUT", "flat/BAI02.INP", "flat/BAI02.OUT",
         "deep/Test01/BAI1.INP", "deep/Test01/BAI1.OUT", "deep/Test02/BAI1.INP",
         "deep/Test02/BAI1.OUT", "deep/BAI1.INP", "deep/BAI1.OUT"});
  EXPECT_EQ(read("flat").reads, "BAI.INP");
  const problem::Problem problem = read("deep");
  EXPECT_THAT(case_names(problem), ElementsAre("Test01/BAI1", "Test02/BAI1"));
  EXPECT_EQ(problem.reads + " " + problem.writes, "BAI1.INP BAI1.OUT");
}

class ContestFolder : public ReaderTest {
 protected:
  // The cases that `solution` gets in a folder of these files, or the error.
  static std::string cases_for(const std::string& solution, const std::string& files) {
    const testing::Folder place;
    for (const std::string& name : base::split_words(files)) place.write("p/" + name, "");
    std::string names;
    const std::string error = testing::error_of(
        [&] { names = base::join(case_names(read_problem(place / "p", place / solution)), " "); });
    return names.empty() ? error : names;
  }
};

TEST_F(ContestFolder, GivesASolutionTheCasesOfItsOwnProblem) {
  const std::string two = "A_input0.txt A_output0.txt A_input1.txt B_input0.txt B_output0.txt";
  EXPECT_EQ(cases_for("A.cpp", two), "A_0 A_1");
  for (const char* solution : {"b.py", "B_brute.py", "1878B.cpp", "sol-b.c", "B/main.cpp"}) {
    EXPECT_EQ(cases_for(solution, two), "B_0") << solution;
  }
  EXPECT_EQ(cases_for("C2.cpp", "C1_input0.txt C2_input0.txt"), "C2_0");
  EXPECT_EQ(cases_for("1878A.c", "1878A_input0.txt 1878B_input0.txt 1878A.c 1878B.c"), "1878A_0");
  EXPECT_EQ(cases_for("1001.c", "1000_1.in 1001_1.in 1000.c 1001.c"), "1001_1");
  EXPECT_EQ(cases_for("a.cpp", "a_1.in b_1.in a.cpp b.cpp"), "a_1");
  EXPECT_EQ(cases_for("A.cpp", "1.in A1.in B1.in A.cpp B.cpp"), "1 A1");
  EXPECT_EQ(cases_for("B.cpp", "tests/A1.in tests/B1.in A.cpp B.cpp"), "tests/B1");
  for (const char* solution : {"main.cpp", "C.cpp"}) {
    EXPECT_THAT(cases_for(solution, two), HasSubstr("of several problems (A, B)")) << solution;
  }
  EXPECT_THAT(cases_for("B.cpp", "A.cpp A_input0.txt"), HasSubstr("are problem A's"));
}

TEST_F(ContestFolder, LeavesOneProblemWhole) {
  EXPECT_EQ(cases_for("a.cpp", "a.cpp a1.in b1.in"), "a1 b1");
  EXPECT_EQ(cases_for("main.cpp", "A1.in B1.in"), "A1 B1");
  EXPECT_EQ(cases_for("main.cpp", "easy_input1.txt hard_input1.txt"), "easy_1 hard_1");
  EXPECT_EQ(cases_for("sum.cpp", "sum.cpp sum_input1.txt big_input1.txt"), "big_1 sum_1");
  EXPECT_EQ(cases_for("brute.cpp", "A.cpp A_input0.txt"), "A_0");
  EXPECT_EQ(cases_for("slow.c", "1.in slow.in slow.c greedy.in greedy.c"), "1 greedy slow");
}

TEST_F(ContestFolder, NeverTakesAWordForAProblem) {
  EXPECT_EQ(cases_for("easy_way.py", "easy_input1.txt hard_input1.txt"), "easy_1 hard_1");
  EXPECT_EQ(cases_for("easy.py", "easy_input1.txt hard_input1.txt easy.py hard.py"),
            "easy_1 hard_1");
  for (const char* solution : {"overflow.py", "main.py"}) {
    EXPECT_EQ(cases_for(solution, "greedy.in overflow.in greedy.py overflow.py"),
              "greedy overflow");
  }
  EXPECT_EQ(cases_for("B.cpp", "A1.in B1.in B.cpp"), "A1 B1");
  EXPECT_EQ(cases_for("1.py", "1_input1.txt 2_input1.txt 1.py 2.py"), "1_1 2_1");
}

}  // namespace
}  // namespace judge::formats
