// Function-style solutions, with every real compiler.
#include <algorithm>
#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::cli {
namespace {

struct FunctionLanguage {
  std::string name;
  std::string extension;
  std::string knot;  // Ties a list of three into a cycle if `tie`, and returns its second node.
};

void PrintTo(const FunctionLanguage& language, std::ostream* out) { *out << language.name; }

const std::string kKnotWithArrows = "if (tie) head->next->next->next = head; return head->next;";
const std::string kKnotWithDots = "if (tie) head.next.next.next = head; return head.next;";
const std::string kKnotInPython = "head.next.next.next = head if tie else None; return head.next";

const std::vector<FunctionLanguage> kFunctionLanguages = {
    {"c", "c", kKnotWithArrows},
    {"cpp", "cpp", kKnotWithArrows},
    {"java", "java", kKnotWithDots},
    {"kotlin", "kt", "if (tie) head!!.next!!.next!!.next = head; return head!!.next"},
    {"csharp", "cs", kKnotWithDots},
    {"python", "py", kKnotInPython},
    {"pypy", "py", kKnotInPython},
    {"javascript", "js", kKnotWithDots},
    {"go", "go", "if tie { head.Next.Next.Next = head }; return head.Next"},
    {"rust", "rs", "head.unwrap().next"},  // Boxes cannot form a cycle.
};

std::vector<FunctionLanguage> languages_named(std::string_view names) {
  std::vector<FunctionLanguage> languages = kFunctionLanguages;
  std::erase_if(languages, [words = base::split_words(names)](const FunctionLanguage& language) {
    return std::ranges::count(words, language.name) == 0;
  });
  return languages;
}

class Functions : public ::testing::TestWithParam<FunctionLanguage> {
 protected:
  [[nodiscard]] static std::string file_name() { return "solution." + GetParam().extension; }

  [[nodiscard]] base::Json run(const std::string& problem, const std::string& solution) const {
    return folder_
        .shell("LC_ALL=C judge run --all --json --time-limit 30 --lang " + GetParam().name + " " +
               base::shell_quote(problem) + " " + base::shell_quote(solution))
        .json();
  }

  [[nodiscard]] base::Json run_sample(const std::string& name) const {
    const std::filesystem::path problem = testing::source_path("testdata/functions/" + name);
    return run(problem, problem / file_name());
  }

  // Puts `body` into the starter, saved as Windows would, and runs it on the folder's cases.
  [[nodiscard]] base::Json run_starter(const std::string& call, const std::string& body) const {
    folder_.write("io.spec", "call " + call);
    std::string text = folder_.judge({"starter", "--lang", GetParam().name}).out;
    text = base::replace_all(base::replace_all(text, "pass", body), "{\n\n", "{\n" + body + "\n");
    folder_.write(file_name(), "\xEF\xBB\xBF" + base::replace_all(text, "\n", "\r\n"));
    return run(".", file_name());
  }

  void add_case(const std::string& name, std::string_view input, std::string_view output) const {
    folder_.write("cases/sample/" + name + ".in", input);
    folder_.write("cases/sample/" + name + ".out", output);
  }

  testing::Folder folder_;
};

std::string function_verdicts(const base::Json& result) {
  std::string verdicts;
  for (const base::Json& test : result.at("cases")) {
    verdicts += test.at("verdict").get<std::string>() + " ";
  }
  return verdicts;
}

std::string function_excerpt(const base::Json& result, std::size_t index, const std::string& key) {
  return result.at("cases").at(index).at("excerpts").at(key).at("lines").dump();
}

TEST_P(Functions, TakeEveryTypeInAnyFormAndShowTheirPrints) {
  const base::Json result = run_sample("describe");
  ASSERT_EQ(function_verdicts(result), "AC AC WA ") << result.dump(1);
  EXPECT_THAT(function_excerpt(result, 2, "printed"), ::testing::HasSubstr("debug 1"));
}

TEST_P(Functions, MayDefineTheNodesAndFailOnTheirOwnLines) {
  const base::Json result = run_sample("regrow");
  ASSERT_EQ(function_verdicts(result), "AC WA RE ") << result.dump(1);
  EXPECT_THAT(function_excerpt(result, 1, "actual"), ::testing::HasSubstr("cycle"));
  EXPECT_THAT(function_excerpt(result, 2, "errors"),
              ::testing::ContainsRegex(file_name() + "(:|:line |.., line )5"));
}

TEST_P(Functions, ChangeAnArgumentInPlace) {
  add_case("1", R"([["a"]], [[1e-7, 0], [], [-2.5]], [true], "s")", "[[1e-7,0.25],[],[-2.5]]");
  const base::Json result = run_starter(
      "fillIn(char[][] grid, double[][] a, bool[] flags, string in) -> a", "a[0][1] = 0.25;");
  EXPECT_EQ(function_verdicts(result), "AC ") << result.dump(1);
  EXPECT_EQ(result.dump().find("would call"), std::string::npos);
}

TEST_P(Functions, ReturnAListEvenWithACycle) {
  add_case("1", "[1,2,3], false, []", "[2,3]");
  add_case("2", "[1,2,3], true, []", "[2,3]");
  const base::Json result =
      run_starter("tieKnot(ListNode head, bool tie, TreeNode root) -> ListNode", GetParam().knot);
  EXPECT_EQ(function_verdicts(result), GetParam().name == "rust" ? "AC AC " : "AC WA ")
      << result.dump(1);
}

INSTANTIATE_TEST_SUITE_P(In, Functions, ::testing::ValuesIn(kFunctionLanguages),
                         ::testing::PrintToStringParamName());

TEST(ScriptFunction, MayBeFollowedByADriver) {
  const testing::Folder folder;
  folder.write("io.spec", "call twice(int n) -> int");
  folder.write("1.in", "2");
  folder.write("1.out", "4");
  folder.write("a.py", "def twice(n):\n    return 2 * n\nn = int(input())\nprint(twice(n))\n");
  folder.write("a.js",
               "function twice(n) { return 2 * n; }\nfunction main() { throw 1; }\nmain();\n");
  for (const char* solution : {"a.py", "a.js"}) {
    EXPECT_EQ(folder.judge({"run", solution, "--json"}).json()["verdict"], "AC") << solution;
  }
}

// The languages in which Programmers' functions differ from LeetCode's by more than their name.
class ProgrammersFunctions : public Functions {};

TEST_P(ProgrammersFunctions, AreAcceptedAsPeopleKeepThem) {
  const base::Json result = run_sample("solution");
  EXPECT_EQ(function_verdicts(result), "AC AC ") << result.dump(1);
}

TEST_P(ProgrammersFunctions, StartFromTheStarter) {
  add_case("1", R"([["a", "b"]], [1], "s", true)", "true");
  add_case("2", R"([], [], "", false)", "false");
  const base::Json result = run_starter(
      "solution(string[][] table, long[] sizes, string word, bool flag) -> bool", "return flag;");
  EXPECT_EQ(function_verdicts(result), "AC AC ") << result.dump(1);
}

INSTANTIATE_TEST_SUITE_P(
    In, ProgrammersFunctions,
    ::testing::ValuesIn(languages_named("c cpp java csharp python javascript")),
    ::testing::PrintToStringParamName());

TEST(FunctionMismatch, IsACompileErrorWithTheSignature) {
  const testing::Folder folder;
  folder.write("a.py", "\ndef isWinner(player): pass\n");
  folder.write("b.cpp",
               "#include <string>\nusing Rolls = std::string; int count;\n"
               "int isWinner(Rolls a, Rolls b) { return 0; }\n");
  for (const auto& [file, message] : {
           std::pair("a.py", "a.py:2: error: 'isWinner' takes 1 parameter"),
           {"b.cpp", "expected: int isWinner(vector<int>& player1, vector<int>& player2)"},
       }) {
    const base::Json result = folder.judge({"run", "bowling2660", file, "--json"}).json();
    EXPECT_EQ(result.at("verdict"), "CE");
    EXPECT_THAT(result.at("message").get<std::string>(), ::testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::cli
