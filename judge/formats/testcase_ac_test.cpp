#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

using TestcaseAc = ReaderTest;

TEST_F(TestcaseAc, GivesEachFileItsRole) {
  touch({"third_party/testlib/testlib.h", "boj/1/correct_b.cpp", "boj/1/correct_a.py",
         "boj/1/rejected.cpp", "boj/1/generator_x.cpp", "boj/1/validator.cpp", "boj/1/checker.cpp",
         "boj/1/sample_1.in", "boj/1/sample_1.out", "boj/1/testcase_2.in.txt",
         "boj/1/testcase_2.out.txt", "boj/1/singlegen_big.py", "boj/1/singlegen_big.py.out",
         "boj/1/notes.txt"});
  folder.write("boj/1/metadata.yaml", "timeLimitMs: 500\ncodes:\n  correct_a.py: pypy3\n");
  const problem::Problem problem = read("boj/1");
  EXPECT_THAT(case_names(problem),
              ElementsAre("sample_1", "singlegen_big.py", "testcase_2.in.txt"));
  for (const problem::Case& test : problem.cases) {
    EXPECT_TRUE(std::holds_alternative<std::filesystem::path>(test.answer)) << test.name;
  }
  EXPECT_EQ(problem.reference.value().language, "pypy");
  EXPECT_EQ(problem.solutions.size(), 3U);
  EXPECT_THAT(problem.validators.at(0).program.include_folders,
              ElementsAre(std::filesystem::canonical(folder / "third_party/testlib")));
  EXPECT_TRUE(std::get<problem::ProgramChecker>(problem.checker).trims_lines);
  EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::milliseconds(500));
  EXPECT_EQ(problem.memory_bytes, 256 * base::kMiB);
  EXPECT_EQ(problem.output_bytes, 80 * base::kMiB);
  EXPECT_TRUE(problem.allowances);
  EXPECT_THAT(problem.warnings, ElementsAre(HasSubstr("notes.txt: its name gives it no role")));
}

TEST_F(TestcaseAc, MakesCasesFromSeedsWhereThereAreNoOthersAndToVerify) {
  touch({"correct.py", "generator.py"});
  problem::Problem problem = read();
  EXPECT_FALSE(problem.allowances);
  EXPECT_EQ(problem.cases.size(), 10U);
  add_verification_cases(problem);
  EXPECT_EQ(problem.cases.size(), 100U);
  EXPECT_EQ(std::get<problem::BuiltinChecker>(problem.checker).layout,
            problem::Layout::kTrimmedBaekjoon);
  EXPECT_THAT(std::get<problem::GeneratorRecipe>(problem.cases.back().input).arguments,
              ElementsAre("99"));
}

TEST_F(TestcaseAc, AnOutputOnlyProblemHasOneEmptyInput) {
  folder.write("metadata.yaml", "outputOnly: true\n");
  EXPECT_EQ(std::get<problem::InlineText>(read().cases.at(0).input).text, "");
}

}  // namespace
}  // namespace judge::formats
