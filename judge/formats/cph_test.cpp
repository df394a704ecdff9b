#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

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

TEST_F(Cph, TakesTheDefaultForWhatIsNotStated) {
  const problem::Problem usual;
  for (const std::string keys :
       {R"("timeLimit": null, "memoryLimit": null, "interactive": null, "input": null,)",
        R"("timeLimit": 0, "memoryLimit": -1, "name": null, "customCheckerPath": "",)", ""}) {
    folder.write("a.prob", "{" + keys + R"("tests": [{"input": null, "output": "1"}]})");
    const problem::Problem problem = read("a.prob");
    EXPECT_EQ(problem.memory_bytes, usual.memory_bytes) << keys;
    EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::seconds(2)) << keys;
    EXPECT_FALSE(problem.missing_checker) << keys;
  }
}

TEST_F(Cph, GivesNoVerdictWithoutItsInteractorOrChecker) {
  write_prob("a.prob", "A", R"("interactive": true, )");
  EXPECT_EQ(run_printing("3", ".cph/a.prob"), 2);
  write_prob("a.prob", "A", R"("customCheckerPath": "any.py", )");
  folder.write("any.py", "");
  EXPECT_EQ(run_printing("4", ".cph/a.prob"), 2);
  EXPECT_EQ(run_printing("4", ".cph/a.prob", "--checker any.py"), 0);
}

TEST_F(Cph, SaysWhatTheSiteWouldOrThatItCannotTell) {
  struct Row {
    std::string host, answer, output;
    int exit_code = 0;
    std::string options;
  };
  for (const Row& row :
       std::vector<Row>{{"codeforces.com", "YES 1", "Yes 1", 0},
                        {"codeforces.com", "YES 1", "No 1", 1},
                        {"codeforces.com", "YES 1", "YES 1.0", 1},
                        {"codeforces.com", "Word", "word", 2},
                        {"codeforces.com", "Word", "word", 1, "--checker tokens"},
                        {"atcoder.jp", "Yes", "YES", 1},
                        {"atcoder.jp", "0.3333333333", "0.3333333334", 0},
                        {"m1.codeforces.com", "0.333333", "0.333333333", 0},
                        {"atcoder.jp", "0.3333333333", "0.33333", 2},
                        {"atcoder.jp", "0.3333333333", "0.33333", 1, "--tolerance 1e-6"},
                        {"atcoder.jp", "0.3333333333", "0.5", 1},
                        {"www.acmicpc.net", "2.50", "2.5", 2},
                        {"judge.example", "YES", "yes", 2}}) {
    folder.write("a.prob", R"({"url": "https://)" + row.host +
                               R"(/1", "tests": [{"input": "", "output": ")" + row.answer +
                               "\"}]}");
    EXPECT_EQ(run_printing(row.output, "a.prob", row.options), row.exit_code)
        << row.host << ": " << row.output << " for " << row.answer;
  }
}

}  // namespace
}  // namespace judge::formats
