#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/statement/regex.h"
#include "judge/testing/support.h"

namespace judge::exporter {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// A problem whose answer is the sum of two numbers. Its validator is a program, since the one that
// is made of a spec takes seconds to compile.
class Export : public ::testing::Test {
 protected:
  void SetUp() override {
    set_manifest("");
    folder.write("p/statement.md", "# Sum\n\nAdd $a$ and $b$.\n");
    folder.write("p/valid.py", "assert len(input().split()) == 2\n");
    folder.write("p/cases/sample/1.in", "0 0\n");
    folder.write("p/cases/secret/small/1.in", "2 2\n");
    folder.write("p/cases/secret/large/큰 수.in", "70 80\n");
    file_solution("reference.py", "a + b");
  }

  void set_manifest(const std::string& keys) {
    folder.write("p/problem.json", R"({"format": 1, "validator": "valid.py")" +
                                       (keys.empty() ? "" : ", " + keys) + "}");
  }

  void file_solution(const std::string& name, const std::string& value) {
    folder.write("p/solutions/" + name, "a, b = map(int, input().split())\nprint(" + value + ")\n");
  }

  testing::Finished run_export() {
    return folder.judge({"export", "p", "--to", "kattis", "out/sum", "--json"});
  }

  std::vector<std::string> exported_submissions() {
    const testing::Finished finished = run_export();
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return finished.json().value("submissions", std::vector<std::string>());
  }

  std::string refusal() {
    const testing::Finished finished = run_export();
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_EQ(folder.shell("ls -A").out, "p\n");
    return statement::replace("\\s+", " ", finished.err);
  }

  // Each solution's score, if there are points, and its verdict on each case. They are found by the
  // last letters of their names, which an export keeps.
  std::map<std::string, std::string> verdicts_in(const std::string& problem, bool has_points) {
    const testing::Finished finished = folder.judge({"verify", problem, "--json"});
    EXPECT_EQ(finished.exit_code, 0) << finished.out << finished.err;
    const base::Json report = finished.json().at("problems").at(0);
    std::map<std::string, std::string> verdicts;
    for (const base::Json& solution : report.at("solutions")) {
      const std::string name = std::filesystem::path(solution.at("name").get<std::string>()).stem();
      if (has_points) verdicts[name] = solution.at("result").at("score").dump();
      for (const base::Json& test : solution.at("result").at("cases")) {
        const std::string kind = statement::replace(".*(sample|small|large|other).*", " on $1",
                                                    test.at("name").get<std::string>());
        verdicts[name + kind] = test.at("verdict");
      }
    }
    return verdicts;
  }

  void expect_the_same_verdicts(bool has_points = false) {
    const std::map<std::string, std::string> original = verdicts_in("p", has_points);
    EXPECT_THAT(original, ::testing::Not(IsEmpty()));
    EXPECT_EQ(verdicts_in("out/sum", has_points), original);
  }

  testing::Folder folder;
};

TEST_F(Export, WritesAPackageWithTheSameVerdicts) {
  set_manifest(R"("title": "a: \"b\"\n#c", "time_limit": 1.5, "tolerance": 1e-4)");
  file_solution("accepted/near.py", "a + b + 1e-5");
  file_solution("rejected/crash.py", "a // b * 0 + a + b");
  folder.write("p/statement.ko.md", "# 합\n\n![](그림%201.svg)\n");
  folder.write("p/그림 1.svg", "svg");
  folder.write("p/그림 1.png", "png");
  EXPECT_THAT(exported_submissions(),
              ElementsAre("accepted/reference.py", "accepted/near.py", "run_time_error/crash.py"));
  EXPECT_THAT(folder.read("out/sum/problem.yaml"), HasSubstr(R"(name: "a: \"b\"\\n#c")"));
  EXPECT_THAT(folder.read("out/sum/problem.yaml"),
              HasSubstr("validator_flags: case_sensitive float_tolerance 0.0001\n"));
  EXPECT_EQ(folder.read("out/sum/.timelimit"), "1.5\n");
  EXPECT_EQ(folder.read("out/sum/data/secret/2-large.ans"), "150\n");
  EXPECT_EQ(folder.read("out/sum/problem_statement/picture1.png"), "png");
  EXPECT_THAT(folder.read("out/sum/problem_statement/problem.ko.tex"),
              HasSubstr("\\problemname{합}"));
  expect_the_same_verdicts();
}

TEST_F(Export, KeepsSubtasksWithTheirBoundsScoresAndPromises) {
  folder.write("p/io.spec", "a: 0..100 b: 0..100\n");
  folder.write("p/cases/secret/other.in", "1 0\n");
  folder.write("p/problem.json", R"({"format": 1, "groups": [
    {"name": "small", "points": 30, "where": "a <= 9"},
    {"name": "large", "points": 70, "where": "a >= 50", "scoring": "sum", "depends": ["small"]}],
    "promises": {"wrong_answer/product.py": ["small"]}})");
  file_solution("wrong_answer/product.py", "a * b");
  file_solution("wrong_answer/only_large.py", "150");
  file_solution("wrong_answer/never.py", "-1");
  file_solution("wrong_answer/nearly.py", "a + b if b else 0");
  EXPECT_THAT(exported_submissions(),
              ElementsAre("accepted/reference.py", "rejected/nearly.py", "wrong_answer/never.py",
                          "wrong_answer/only_large.py", "partially_accepted/product.py"));
  EXPECT_EQ(folder.read("out/sum/submissions/submissions.yaml"),
            "partially_accepted/product.py:\n  secret/1-small: {permitted: [AC]}\n"
            "  secret/2-large: {required: [WA, TLE, RTE]}\n");
  expect_the_same_verdicts(true);
  folder.write("out/sum/data/secret/1-small/9.in", "10 0\n");
  EXPECT_THAT(folder.judge({"validate", "out/sum"}).out, HasSubstr("a = 10"));
}

TEST_F(Export, ShipsABuiltinCheckerThatTheFormatLacks) {
  set_manifest(R"("tolerance": 0.01)");
  file_solution("accepted/near.py", "a + b + 0.001");
  file_solution("wrong_answer/next.py", "a + b + (a > 50)");
  EXPECT_THAT(exported_submissions(), ::testing::Contains("wrong_answer/next.py"));
  expect_the_same_verdicts();
}

constexpr const char* kTestlibChecker = R"(import sys
assert sys.argv[4:] == ["it's $(a) b"]
output, answer = (open(name, "rb").read().split() for name in sys.argv[2:4])
sys.exit(0 if output == answer else 1)
)";
constexpr const char* kCheckerKey =
    R"json("checker": {"program": "check.py", "arguments": ["it's $(a) b"]})json";

TEST_F(Export, AdaptsATestlibChecker) {
  set_manifest(kCheckerKey);
  folder.write("p/check.py", kTestlibChecker);
  file_solution("wrong_answer/product.py", "a * b");
  EXPECT_THAT(exported_submissions(), ::testing::Contains("wrong_answer/product.py"));
  expect_the_same_verdicts();
  // A crash is the checker's fault.
  EXPECT_EQ(folder.shell("out/sum/output_validators/validator/run none none .").exit_code, 1);
}

TEST_F(Export, AdaptsATestlibInteractorAndItsChecker) {
  set_manifest(std::string(kCheckerKey) + R"(, "interactor": "talk.py")");
  folder.write("p/check.py", kTestlibChecker);
  folder.write("p/talk.py", R"(import sys
print(open(sys.argv[1]).read(), end="", flush=True)
reply = sys.stdin.readline()
open(sys.argv[2], "w").write(reply)
sys.exit(0 if reply.strip().isdigit() else 2)
)");
  file_solution("wrong_answer/product.py", "a * b");
  file_solution("wrong_answer/word.py", "'no'");
  EXPECT_EQ(exported_submissions().size(), 3U);
  EXPECT_EQ(folder.read("out/sum/data/sample/1-1.interaction"), "<0 0\n>0\n");
  expect_the_same_verdicts();
}

TEST_F(Export, GivesEachSolutionItsFilesAndItsOwnName) {
  folder.write("p/solutions/adder.py", "def add(a, b): return a + b\n");
  folder.write("p/solutions/reference.py",
               "from adder import add\nprint(add(*map(int, input().split())))\n");
  file_solution("accepted/풀이.py", "a + b");
  file_solution("accepted/해법.py", "b + a");
  EXPECT_THAT(exported_submissions(),
              ElementsAre("accepted/reference", "accepted/solution.py", "accepted/solution_2.py"));
  EXPECT_EQ(folder.judge({"run", "out/sum", "out/sum/submissions/accepted/reference"}).exit_code,
            0);
}

TEST_F(Export, RefusesByNameAndLeavesNothing) {
  set_manifest(R"("reads": "sum.in")");
  EXPECT_THAT(refusal(), HasSubstr("a problem that reads or writes a file cannot be exported"));
  set_manifest(R"("several_answers": true)");
  EXPECT_THAT(refusal(), HasSubstr("a problem whose checker is unknown cannot"));
  set_manifest(R"("checker": "check.py")");
  folder.write("p/check.py", "import sys\nint(open(sys.argv[2]).read())\n");
  EXPECT_THAT(refusal(), HasSubstr("it must reject any wrong output"));
  folder.write("p/check.py", "import sys\nif not sys.argv: sys.exit(7)\n");
  EXPECT_THAT(refusal(), HasSubstr("partial scores from this checker cannot"));
  set_manifest("");
  file_solution("wrong_answer/right.py", "a + b");
  EXPECT_THAT(refusal(), HasSubstr("wrong_answer/right.py: should get WA"));
  folder.write("p/statement.md",
               "![](" + testing::source_path("problems/yut17825/board.png").native() + ")");
  EXPECT_THAT(refusal(), HasSubstr("it is no file in the problem's folder"));
  folder.write("p/io.spec", "call add(int a, int b) -> int\n");
  EXPECT_THAT(refusal(), HasSubstr("a function problem cannot be exported"));
}

TEST_F(Export, NeverOverwritesAFolder) {
  std::filesystem::create_directories(folder / "out/sum");
  EXPECT_THAT(run_export().err, HasSubstr("exists already"));
  EXPECT_EQ(folder.shell("find out").out, "out\nout/sum\n");
}

TEST_F(Export, LeavesNothingWhenItIsKilled) {
  file_solution("reference.py", "__import__('time').sleep(3)");
  EXPECT_EQ(folder
                .shell("mkdir out; judge export p --to kattis out/sum & "
                       "until [ -e out/*/package ]; do sleep 0.01; done; kill -9 $!; "
                       "for _ in {1..500}; do rmdir out && break; sleep 0.01; done; ls")
                .out,
            "p\n");
}

}  // namespace
}  // namespace judge::exporter
