#include "judge/formats/glob.h"
#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

using problem::Aggregation;
using problem::Verdict;

class Kattis : public ReaderTest {
 protected:
  void legacy(const std::string& settings = "") const { folder.write("problem.yaml", settings); }
  void modern(const std::string& settings = "") const {
    legacy("problem_format_version: 2025-09\n" + settings);
  }
  [[nodiscard]] base::Duration time_limit() const {
    return std::get<base::Duration>(read().time_limit);
  }
};

TEST_F(Kattis, ReadsCasesInTheFormatsOrderWithAnsAsTheAnswer) {
  legacy("\xEF\xBB\xBFname: Sum\r\nlimits:\r\n  memory: 64\r\n");
  touch({"data/secret/2.in", "data/secret/2.ans", "data/secret/2.out", "data/secret/10.in",
         "data/secret/g/1.in", "data/sample/1.in", "data/sample/1.ans", "data/sample/1.desc"});
  const problem::Problem problem = read();
  EXPECT_THAT(case_names(problem), ElementsAre("sample/1", "secret/10", "secret/2", "secret/g/1"));
  EXPECT_EQ(pairs(problem)[2], "data/secret/2.in > data/secret/2.ans");
  EXPECT_EQ(problem.title, "Sum");
  EXPECT_EQ(problem.memory_bytes, 64 * base::kMiB);
  EXPECT_THAT(problem.groups, IsEmpty());
  EXPECT_THAT(problem.warnings, IsEmpty());
  EXPECT_TRUE(std::get<problem::BuiltinChecker>(problem.checker).ignores_case);
}

TEST_F(Kattis, TakesTheTimeLimitFromTheBestSource) {
  modern("limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 3}}");
  const auto derived = std::get<problem::DerivedTimeLimit>(read().time_limit);
  EXPECT_EQ(derived.factor, 3);
  EXPECT_EQ(derived.step, std::chrono::milliseconds(500));
  folder.write("domjudge-problem.ini", "; timelimit = 9\r\ntimelimit = '4'\r\n");
  EXPECT_EQ(time_limit(), std::chrono::seconds(4));
  folder.write(".timelimit", "2.5\n");
  EXPECT_EQ(time_limit(), std::chrono::milliseconds(2500));
  modern("limits: {time_limit: 1}");
  EXPECT_EQ(time_limit(), std::chrono::seconds(1));
}

TEST_F(Kattis, ReadsSettingsWhoseLinesEndInCrAlone) {
  legacy("# Sum\rlimits:\r  memory: 64\r");
  folder.write("domjudge-problem.ini", "; Sum\rtimelimit = 4\r");
  EXPECT_EQ(read().memory_bytes, 64 * base::kMiB);
  EXPECT_EQ(time_limit(), std::chrono::seconds(4));
}

TEST_F(Kattis, GivesTheDefaultValidatorTheNearestGroupsFlags) {
  legacy("validator_flags: case_sensitive");
  touch({"data/sample/1.in", "data/secret/g/1.in"});
  folder.write("data/secret/testdata.yaml",
               "output_validator_flags: float_relative_tolerance 1e-3 space_change_sensitive");
  const problem::Problem problem = read();
  const auto& secret = std::get<problem::BuiltinChecker>(problem.checker);
  EXPECT_FALSE(secret.ignores_case);
  EXPECT_EQ(secret.layout, problem::Layout::kSpacing);
  EXPECT_EQ(secret.tolerance.value().relative, 1e-3);
  EXPECT_FALSE(secret.tolerance->absolute);
  EXPECT_FALSE(std::get<problem::BuiltinChecker>(problem.cases[0].checker.value()).tolerance);
}

TEST_F(Kattis, ReadsLegacyGroups) {
  legacy("type: scoring");
  touch({"data/sample/1.in", "data/secret/a/1.in", "data/secret/b/1.in"});
  folder.write("data/testdata.yaml",
               "range: 0 100\non_reject: continue\ngrader_flags: ignore_sample");
  folder.write("data/secret/testdata.yaml",
               "grader_flags: accept_if_any_accepted\naccept_score: 30");
  folder.write("data/secret/b/testdata.yaml",
               "grader_flags: min\naccept_score: 70\non_reject: break");
  const problem::Problem problem = read();
  ASSERT_EQ(problem.groups.size(), 5U);
  EXPECT_EQ(problem.groups[0].points, 100);
  EXPECT_EQ(problem.groups[1].points, 0);
  EXPECT_EQ(problem.groups[2].acceptance, problem::Acceptance::kIfAny);
  EXPECT_FALSE(problem.groups[3].stops_at_rejection);
  EXPECT_TRUE(problem.groups[4].stops_at_rejection);
  EXPECT_EQ(problem.groups[4].aggregation, Aggregation::kMin);
  EXPECT_EQ(problem.cases[1].points, 30);
  EXPECT_EQ(problem.cases[2].points, 70);
}

TEST_F(Kattis, ReadsModernGroups) {
  modern("type: [scoring]");
  touch(
      {"data/sample/1.in", "data/secret/a/1.in", "data/secret/b/1.in", "data/secret/b/more/2.in"});
  folder.write("data/secret/a/test_group.yaml", "max_score: 40");
  folder.write("data/secret/b/test_group.yaml",
               "max_score: 60\nscore_aggregation: sum\nrequire_pass: [sample, secret/a]");
  const problem::Problem problem = read();
  ASSERT_EQ(problem.groups.size(), 5U);
  EXPECT_EQ(problem.groups[0].points, 100);
  EXPECT_EQ(problem.groups[3].aggregation, Aggregation::kAllOrNothing);
  EXPECT_THAT(problem.groups[4].depends, ElementsAre(1, 3));
  EXPECT_EQ(problem.cases[3].points, 30);
}

TEST_F(Kattis, ReadsWhatIsParticularToACase) {
  modern("type: interactive multi-pass");
  touch({"data/secret/1.in", "data/secret/1.files/table.txt", "data/secret/2.in",
         "input_validators/check.py", "output_validator/talk.py", "data/invalid_input/bad.in"});
  folder.write("data/secret/1.yaml", "args: [x y]\ninput_validator_args: {check: [small]}");
  const problem::Problem problem = read();
  EXPECT_THAT(problem.cases[0].solution_arguments, ElementsAre("x y"));
  EXPECT_THAT(problem.cases[0].validator_arguments.at("check.py"), ElementsAre("small", "x y"));
  EXPECT_EQ(problem.cases[0].files.size(), 1U);
  EXPECT_EQ(problem.interactor.value().program.path.filename(), "output_validator");
  EXPECT_EQ(problem.max_passes, 2);
  EXPECT_EQ(problem.self_tests.at(0).test.name, "invalid_input/bad");
}

TEST_F(Kattis, ReplacesConstantsInCopiesOfItsPrograms) {
  modern("constants: {most: {value: 5, word: five}}");
  const std::string source = "{{{most}}} {{most.word}} {{other}}";
  folder.write("input_validators/check.py", source);
  folder.write("submissions/accepted/a.py", "{{most.value}}");
  const problem::Problem problem = read();
  EXPECT_EQ(base::read_file(problem.validators.at(0).program.path), "{5} five {{other}}");
  // The format lists example submissions among these files, though BAPCtools leaves them alone.
  EXPECT_EQ(base::read_file(problem.solutions.at(0).program.path), "5");
  EXPECT_EQ(folder.read("input_validators/check.py"), source);
}

TEST_F(Kattis, GivesAProgramItsOwnCopyOfALinkedFile) {
  legacy();
  touch({"shared.h", "input_validators/v/v.cpp"});
  std::filesystem::create_symlink("../../shared.h", folder / "input_validators/v/shared.h");
  const problem::Problem problem = read();
  const std::filesystem::path header = problem.validators.at(0).program.path / "shared.h";
  EXPECT_FALSE(std::filesystem::is_symlink(header));
  EXPECT_EQ(base::read_file(header), "shared.h");
}

TEST_F(Kattis, ReadsWhatSubmissionsPromise) {
  modern();
  touch({"data/sample/1.in", "data/secret/1.in", "submissions/accepted/a.hs",
         "submissions/accepted/b.js", "submissions/accepted/c.c", "submissions/wrong_answer/w.c"});
  folder.write("submissions/mixed/m.c", "// @EXPECTED_RESULTS@: Correct, TIMELIMIT\n");
  folder.write("submissions/submissions.yaml",
               "wrong_answer: {permitted: [AC, WA, TLE]}\n"
               "wrong_answer/*.{c,cpp}:\n  sample: {permitted: [AC]}\n");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.reference.value().path.filename(), "c.c");
  EXPECT_FALSE(problem.solutions.at(0).sets_time_limit);
  EXPECT_TRUE(problem.solutions.at(1).sets_time_limit);
  EXPECT_THAT(problem.solutions.at(3).promises.at(0).required,
              ElementsAre(Verdict::kAccepted, Verdict::kTimeLimit));
  const std::vector<problem::Promise>& promises = problem.solutions.at(4).promises;
  EXPECT_TRUE(promises.front().permitted.contains(Verdict::kTimeLimit));
  EXPECT_TRUE(promises.front().required.contains(Verdict::kWrongAnswer));
  EXPECT_THAT(promises.back().cases.value(), ElementsAre(0));
}

TEST_F(Kattis, ReadsWhichSubmissionsSetTheTimeLimit) {
  modern();
  touch({"submissions/accepted/a.c", "submissions/rejected/r.c"});
  const auto setters = [&](const std::string& use) {
    folder.write("submissions/submissions.yaml", "'*': {use_for_time_limit: " + use + "}");
    std::string labels;
    for (const problem::FiledSolution& solution : read().solutions) {
      if (solution.sets_time_limit) labels += solution.label + " ";
    }
    return labels;
  };
  EXPECT_EQ(setters("true"), "accepted ");
  EXPECT_EQ(setters("lower"), "accepted rejected ");
  EXPECT_EQ(setters("false"), "");
  EXPECT_EQ(setters("upper"), "");
}

TEST_F(Kattis, TimesTheGroupsThatASubmissionMustFinish) {
  modern();
  touch({"data/secret/a/1.in", "data/secret/b/1.in", "submissions/accepted/a.c",
         "submissions/time_limit_exceeded/t.c"});
  folder.write("submissions/submissions.yaml",
               "accepted/a.c: {secret/a: {use_for_time_limit: false}}\n"
               "time_limit_exceeded/t.c: {secret/a: {permitted: [AC]}}\n");
  const problem::Problem problem = read();
  EXPECT_THAT(problem.solutions.at(0).timed_cases.value(), ElementsAre(1));
  EXPECT_TRUE(problem.solutions.at(1).sets_time_limit);
  EXPECT_THAT(problem.solutions.at(1).timed_cases.value(), ElementsAre(0));
}

TEST_F(Kattis, ReadsFlagsWrittenAsAMap) {
  legacy("validation: custom");
  touch({"data/secret/1.in", "input_validators/a.py", "input_validators/b.py",
         "output_validators/v.py"});
  folder.write("data/testdata.yaml",
               "input_validator_flags: {name: b, flags: n 5}\n"
               "output_validator_flags: {name: v, flags: loose}");
  const problem::Problem problem = read();
  EXPECT_THAT(problem.validators.at(0).arguments, IsEmpty());
  EXPECT_THAT(problem.validators.at(1).arguments, ElementsAre("n", "5"));
  const auto& checker = std::get<problem::ProgramChecker>(problem.checker);
  EXPECT_THAT(checker.arguments, ElementsAre("loose"));
  EXPECT_EQ(checker.time_limit, std::chrono::seconds(60));
}

TEST_F(Kattis, AddsTheDefaultFilesToALanguagesOwn) {
  modern();
  touch({"include/default/a.txt", "include/default/b.txt", "include/python3/a.txt",
         "include/python3numpy/c.txt"});
  const problem::Problem problem = read();
  std::vector<std::string> texts;
  for (const auto& file : problem.added_files.at("python")) texts.push_back(base::read_file(file));
  EXPECT_THAT(texts, ElementsAre("include/python3/a.txt", "include/python3numpy/c.txt",
                                 "include/default/b.txt"));
}

TEST_F(Kattis, KeepsNumpyOffPyPy) {
  modern();
  touch({"submissions/accepted/a.py"});
  folder.write("submissions/accepted/b.py", "import numpy");
  folder.write("submissions/submissions.yaml", "accepted/a.py: {language: python3numpy}");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.solutions.at(0).program.language, "python");
  EXPECT_EQ(problem.solutions.at(1).program.language, "");
}

TEST_F(Kattis, HasAPlaceForNewCasesOnlyWhereNoGroupMustBeChosen) {
  legacy();
  EXPECT_EQ(read().new_cases.value().secret_folder, folder / "data/secret");
  touch({"data/secret/small/1.in"});
  EXPECT_EQ(read().new_cases.value().secret_folder, "");
}

TEST_F(Kattis, WarnsOfWhatItDoesNotUse) {
  legacy("limits: {memroy: 5}\nlanguages: cpp");
  touch({"input_validators/format.ctd", "output_validators/v/v.cpp", "data/secret/1.IN",
         "data/secret/가.in", "data/extra/1.in"});
  EXPECT_THAT(read().warnings,
              ElementsAre(HasSubstr("'languages' is not checked"),
                          "problem.yaml: 'memroy' is not used; did you mean 'memory'?",
                          HasSubstr("format.ctd: not run"), HasSubstr("lacks 'validation: custom'"),
                          HasSubstr("data/extra: not used"), HasSubstr("가.in: not used"),
                          HasSubstr("1.IN: not used")));
}

TEST_F(Kattis, RefusesByNameWhatItCannotJudge) {
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"type: submit-answer", "problem.yaml:1: 'type' 'submit-answer' is not supported"},
      {"problem_format_version: 2031-01", "cannot be '2031-01'"},
      {"validation: custom", "needs an output validator"},
      {"validator_flags: float_tolerence 1", "did you mean 'float_tolerance'?"},
      {"validator_flags: float_tolerance", "must be followed by a number"},
      {"name: a\nname: b", "problem.yaml:2: 'name' is given twice"},
      {"limits:\n\tmemory: 5", ":2: this is not valid YAML: this line is indented with a tab"},
      {"type: scoring\nname:\u00a0Sum\nuuid: 1", ":2: this is not valid YAML: a no-break space"},
      {"name: a\nlimits: [1", "this is not valid YAML"},
      {"name: " + std::string(100'000, '['), "this is not valid YAML"},
  };
  for (const auto& [settings, message] : refusals) {
    legacy(settings);
    EXPECT_THAT(error(), HasSubstr(message));
  }
  legacy();
  folder.write("data/testdata.yaml", "grading: custom");
  EXPECT_THAT(error(), HasSubstr("testdata.yaml:1: 'grading' is 'custom'"));
  touch({"static_validator/v.py"});
  EXPECT_THAT(error(), HasSubstr("a static validator is not supported"));
}

TEST_F(Kattis, RefusesALoopOfLinks) {
  legacy();
  touch({"data/secret/1.in"});
  std::filesystem::create_directory_symlink(".", folder / "data/secret/again");
  EXPECT_THAT(error(), HasSubstr("does a link form a loop?"));
}

TEST(KattisGlob, MatchesStarsBracesAndFoldersAbove) {
  const Glob glob = Glob::parse("s*/{a,b{1,2},}x").value();
  for (const char* path : {"s/ax", "sub/b2x", "s/x", "s/ax/deeper"}) EXPECT_TRUE(glob.covers(path));
  for (const char* path : {"s/u/ax", "s/bx", "s/axe", "as/ax"}) EXPECT_FALSE(glob.covers(path));
  EXPECT_FALSE(glob.matches("s/ax/deeper"));
  for (const char* broken : {"{a", "a}", "{,}{,}{,}{,}{,}{,}{,}{,}{,}{,}{,}"}) {
    EXPECT_FALSE(Glob::parse(broken)) << broken;
  }
}

}  // namespace
}  // namespace judge::formats
