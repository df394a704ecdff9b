#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/testing/test_programs.h"

namespace judge::explain {
namespace {

class ExplainTest : public ::testing::Test {
 protected:
  // A mistake, as a dialect's program `bugs` names it, and the kind it should be given.
  struct Mistake {
    std::string name;
    std::string kind;
  };

  // Puts a copy where the path has a space and Hangul.
  std::string copy(std::string_view dialect, std::string_view stem = "bugs",
                   const std::string& new_stem = "첫 문제") const {
    const std::filesystem::path file = testing::test_program(dialect, stem);
    std::string path = "내 풀이/" + new_stem + file.extension().string();
    folder_.write(path, base::read_file(file));
    return path;
  }

  void add_case(const std::string& name, const std::string& input,
                const std::string& answer = "never") const {
    folder_.write("p/" + name + ".in", input + "\n");
    folder_.write("p/" + name + ".out", answer + "\n");
  }

  testing::Finished run(const std::string& solution, std::vector<std::string> flags) const {
    flags.insert(flags.begin(),
                 {"run", "p", solution, "--memory-limit", "128", "--time-limit", "10"});
    return folder_.judge(flags);
  }

  // The line must be the one whose comment names the mistake.
  void expect_blamed(const std::string& solution, const std::string& file,
                     const Mistake& mistake) const {
    const testing::Finished finished = run(solution, {"--explain", "--json"});
    EXPECT_EQ(finished.exit_code, 1) << finished.err;
    const base::Json json = finished.json();
    ASSERT_TRUE(json.contains("explanation"))
        << mistake.name << ": " << finished.out << finished.err;
    const base::Json& explanation = json["explanation"];
    EXPECT_EQ(explanation["kind"], mistake.kind) << explanation;
    EXPECT_EQ(explanation["file"], file);
    const std::string source = folder_.read(file);
    const std::vector<std::string_view> lines = base::split_lines(source);
    const auto marked = std::ranges::find_if(lines, [&](std::string_view line) {
      return line.ends_with("// " + mistake.name) || line.ends_with("# " + mistake.name);
    });
    EXPECT_EQ(explanation["line"], marked - lines.begin() + 1) << explanation;
  }

  void expect_explained(const std::string& solution, const std::vector<Mistake>& mistakes) const {
    for (const Mistake& mistake : mistakes) {
      add_case("1", mistake.name + " 10");
      expect_blamed(solution, solution, mistake);
    }
  }

  void expect_no_finding(const std::string& solution, const std::string& mistake) const {
    add_case("1", mistake + " 10");
    const testing::Finished finished = run(solution, {"--explain", "--json"});
    EXPECT_EQ(finished.json()["verdict"], "WA");
    EXPECT_FALSE(finished.json().contains("explanation")) << finished.out;
    EXPECT_EQ(finished.err, "");
  }

  std::string cpp_bugs() const {
    copy("cpp", "helper", "helper");
    return copy("cpp");
  }

  testing::Folder folder_;
};

TEST_F(ExplainTest, NamesTheMistakesOfCpp) {
  expect_explained(cpp_bugs(), {{"array", "index-out-of-range"},
                                {"vector", "index-out-of-range"},
                                {"string", "index-out-of-range"},
                                {"at", "index-out-of-range"},
                                {"pointer", "index-out-of-range"},
                                {"overflow", "signed-overflow"},
                                {"divide", "division-by-zero"},
                                {"null", "null-pointer"},
                                {"recursion", "endless-recursion"},
                                {"return", "missing-return"},
                                {"empty", "empty-container"},
                                {"assert", "failed-assert"},
                                {"throw", "uncaught-exception"},
                                {"shift", "undefined-behaviour"},
                                {"freed", "use-after-free"}});
}

TEST_F(ExplainTest, BlamesALocalHeader) {
  add_case("1", "header 10");
  expect_blamed(cpp_bugs(), "내 풀이/helper.h", {"header", "signed-overflow"});
}

TEST_F(ExplainTest, NamesTheMistakesOfC) {
  expect_explained(copy("c"), {{"heap", "index-out-of-range"},
                               {"copy", "index-out-of-range"},
                               {"return", "missing-return"}});
}

TEST_F(ExplainTest, FindsNothingInAMistakeOfLogic) {
  expect_no_finding(cpp_bugs(), "logic");
  expect_no_finding(cpp_bugs(), "deep");
  expect_no_finding(copy("c"), "logic");
  expect_no_finding(copy("javascript"), "logic");
}

TEST_F(ExplainTest, IsNotFooledByWhatTheSolutionPrints) {
  expect_no_finding(cpp_bugs(), "mimic");
  expect_no_finding(copy("python"), "caught");
  expect_no_finding(copy("java"), "caught");
  expect_explained(cpp_bugs(), {{"abort", "abort"}, {"words", "uncaught-exception"}});
  expect_explained(copy("java"), {{"caught-then-null", "null-pointer"}});
  add_case("1", "mimic 1");
  const base::Json json = run(cpp_bugs(), {"--sanitize", "--json"}).json();
  EXPECT_EQ(json["message"], "exit code 1");
  EXPECT_FALSE(json.contains("explanation"));
}

TEST_F(ExplainTest, ReadsTheTracesOfOtherLanguages) {
  const Mistake index{"index", "index-out-of-range"}, recursion{"recursion", "endless-recursion"};
  expect_explained(copy("python"), {index, recursion, {"library", "uncaught-exception"}});
  expect_explained(copy("java"), {index, recursion, {"thread", "division-by-zero"}});
  expect_explained(copy("javascript"), {{"null", "null-pointer"}, recursion});
  expect_explained(copy("csharp"), {index, recursion});
  expect_explained(copy("go"), {index});
  expect_explained(copy("rust"), {index});
}

// Debian's rustc words a panic another way than a current one, which may be first on PATH.
TEST_F(ExplainTest, ReadsAPanicOfTheSystemsRust) {
  add_case("1", "index 10");
  folder_.write("config/judge/languages.json", R"({"rust": {"tool": "/usr/bin/rustc"}})");
  const base::Json explanation =
      folder_
          .shell("XDG_CONFIG_HOME=$PWD/config judge run p --explain --json " +
                 base::shell_quote(copy("rust")))
          .json()["explanation"];
  EXPECT_EQ(explanation["kind"], "index-out-of-range");
  EXPECT_EQ(explanation["text"], "index out of bounds: the len is 2 but the index is 10");
  EXPECT_EQ(explanation["line"], 12);
}

TEST_F(ExplainTest, BlamesAFunctionAndNotItsHarness) {
  folder_.write("p/io.spec", "call pick(int[] a) -> int\n");
  add_case("cases/sample/1", "[1,2]", "-77");
  for (const dialect::Dialect& dialect : dialect::dialects()) {
    const std::string file = copy(dialect.name, "pick", "pick");
    // Without types, an element past the end is only undefined.
    expect_blamed(file, file,
                  {"index", dialect.grammar.is_untyped ? "null-pointer" : "index-out-of-range"});
  }
}

TEST_F(ExplainTest, FollowsTheVerdictAndOnlyWhenAskedInAPipe) {
  add_case("1", "array 10");
  const testing::Finished plain = run(cpp_bugs(), {});
  const testing::Finished explained = run(cpp_bugs(), {"--explain"});
  EXPECT_THAT(plain.out, ::testing::Not(::testing::HasSubstr("out of range")));
  EXPECT_EQ(explained.exit_code, plain.exit_code);
  EXPECT_THAT(explained.out, ::testing::ContainsRegex(
                                 "WA Wrong answer.*첫 문제.cpp:39: index out of range: index 10 "
                                 "in an array of 10 \\(on 1\\)\n +39 \\| if"));
}

TEST_F(ExplainTest, TakesTheSmallestFailingCase) {
  add_case("1", "overflow 10");
  add_case("2", "at 10");
  EXPECT_EQ(run(cpp_bugs(), {"--explain", "--all", "--json"}).json()["explanation"]["kind"],
            "index-out-of-range");
}

TEST_F(ExplainTest, ABuildThatFailsIsOnlyANote) {
  add_case("1", "");
  folder_.write("a.c",
                "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\nint main(void) { return 0; }\n");
  const testing::Finished finished = run("a.c", {"--explain", "--json"});
  EXPECT_EQ(finished.exit_code, 1);
  EXPECT_EQ(finished.json()["verdict"], "WA");
  EXPECT_THAT(finished.err, ::testing::HasSubstr("could not look for the cause"));
}

TEST_F(ExplainTest, SanitizeFindsUndefinedBehaviourInAnAcceptedSolution) {
  add_case("1", "overflow 10", "-2147483644");
  EXPECT_EQ(run(cpp_bugs(), {}).exit_code, 0);
  const base::Json json = run(cpp_bugs(), {"--sanitize", "--json"}).json();
  EXPECT_EQ(json["verdict"], "RE");
  EXPECT_EQ(json["explanation"]["kind"], "signed-overflow");
  EXPECT_EQ(json["message"], "signed overflow: 10 + 2147483642 does not fit in int");
  EXPECT_EQ(json["cases"][0]["message"], json["message"]);
}

TEST_F(ExplainTest, SanitizeIsNotHeldToTheProblemsLimits) {
  add_case("1", "logic 10", "0");
  const testing::Finished finished = folder_.judge(
      {"run", "p", cpp_bugs(), "--sanitize", "--memory-limit", "4", "--time-limit", "0.001"});
  EXPECT_EQ(finished.exit_code, 0) << finished.out;
}

TEST_F(ExplainTest, SanitizeIsRefusedForOtherLanguages) {
  add_case("1", "logic 10", "0");
  const testing::Finished finished = run(copy("python"), {"--sanitize"});
  EXPECT_EQ(finished.exit_code, 2);
  EXPECT_THAT(finished.err, ::testing::HasSubstr("python has no sanitizers"));
}

}  // namespace
}  // namespace judge::explain
