#include <nlohmann/json.hpp>

#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

class Dmoj : public ReaderTest {
 protected:
  void write_one_case(const std::string& settings, const std::string& answer) const {
    folder.write("p/init.yml", settings + "\ntest_cases:\n- {out: 1.out}\n");
    folder.write("p/1.out", answer);
  }

  // What a solution scores that is wrong on one of the inputs 1 to 5.
  [[nodiscard]] base::Json score_failing(const std::string& input) const {
    folder.write("a.py", "n = input(); print(n if n != '" + input + "' else 0)");
    return folder.judge({"run", "p", "a.py", "--json"}).json()["score"];
  }
};

TEST_F(Dmoj, ComparesLinesAndSkipsEmptyOnes) {
  write_one_case("", "1 2\n3\n");
  EXPECT_EQ(run_printing("\n1  2\n\n3", "p"), 0);
  EXPECT_EQ(run_printing("1 2 3", "p"), 1);
}

TEST_F(Dmoj, UsesTheNamedChecker) {
  write_one_case("checker: {name: floats, args: {precision: 4}}", "0.33333 10000\n");
  EXPECT_EQ(run_printing("0.3334 10000.5", "p"), 0);
  EXPECT_EQ(run_printing("0.3335 10000", "p"), 1);
  write_one_case("checker: floatsabs", "10000000\n");
  EXPECT_EQ(run_printing("10000001", "p"), 1);
  write_one_case("checker: identical", "1\r\n2");
  EXPECT_EQ(run_printing("1\n2", "p"), 0);
  EXPECT_EQ(run_printing("1 \n2", "p"), 1);
  write_one_case("checker: sorted", "1 2\n3\n");
  EXPECT_EQ(run_printing("3\n\n1  2", "p"), 0);
  folder.write("p/any.py", "");
  write_one_case("checker: {name: bridged, args: {files: any.py, lang: PY3}}", "1");
  EXPECT_EQ(run_printing("2", "p"), 0);
  write_one_case("checker: any.py", "1");
  EXPECT_EQ(run_printing("1", "p"), 2);
}

TEST_F(Dmoj, ScoresBatchesAndCasesFromAnArchive) {
  for (const std::string number : {"1", "2", "3", "4", "5"}) folder.write("data/" + number, number);
  folder.write("p/init.yml", R"(archive: data.zip
test_cases:
- {in: 1, out: 1, points: 0}
- {points: 30, batched: [{in: 2, out: 2}, {in: 3, out: 3}]}
- {points: 60, dependencies: [1], batched: [{in: 2, out: 2}, {in: 4, out: 4}]}
- {in: 5, out: 5, points: 10}
)");
  ASSERT_EQ(folder.shell("cd data && python3 -m zipfile -c ../p/data.zip *").exit_code, 0);
  EXPECT_THAT(case_names(read("p")), ElementsAre("1", "2", "3", "2-4", "4", "5"));
  EXPECT_EQ(score_failing("1"), 0);
  EXPECT_EQ(score_failing("3"), 10);
  EXPECT_EQ(score_failing("4"), 40);
  EXPECT_EQ(score_failing("5"), 90);
}

TEST_F(Dmoj, RefusesWhatItCannotHonour) {
  for (const std::string key : {"generator", "interactive", "signature_grader", "checker+"}) {
    write_one_case(key + ": x", "");
    EXPECT_THAT(error("p"), HasSubstr("init.yml:1: '" + key + "' is not supported"));
  }
  touch({"secret.txt"});
  folder.write("p/init.yml", "test_cases: [{in: ../secret.txt}]");
  EXPECT_THAT(error("p"), HasSubstr("not in the problem's folder"));
  folder.write("p/init.yml", "test_cases: {input_format: x}");
  EXPECT_THAT(error("p"), HasSubstr("by a pattern is not supported"));
}

}  // namespace
}  // namespace judge::formats
