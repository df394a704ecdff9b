// Function-style solutions, with every real compiler.
#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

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
  EXPECT_THAT(
      function_excerpt(result, 2, "errors"),
      ::testing::ContainsRegex(program("regrow").filename().string() + "(:|:line |.., line )5"));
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
  EXPECT_EQ(function_verdicts(result), GetParam().has_cycles ? "AC WA " : "AC AC ")
      << result.dump(1);
}

TEST_P(Functions, TakeAndReturnANodeByItsValue) {
  add_case("1", "[4,null,5,6,7], 5, 7", "7");
  const base::Json result = run_starter(
      "second(TreeNode root, TreeNode.val p, TreeNode.val q) -> TreeNode.val", "return q;");
  EXPECT_EQ(function_verdicts(result), "AC ") << result.dump(1);
}

TEST_P(Functions, MayBeClassesWhoseWrongCallIsNamed) {
  const base::Json result = run_sample("tally");
  ASSERT_EQ(function_verdicts(result), "AC WA RE ") << result.dump(1);
  EXPECT_EQ(result["cases"][1]["message"], R"(call 3, countOf("b"): expected 0, got 1)");
  // By this exit code a reference declares an input invalid.
  EXPECT_THAT(result["cases"][2]["message"].get<std::string>(), HasSubstr("77"));
  EXPECT_EQ(result.dump().find("would call"), std::string::npos);
}

TEST(ScriptClass, MayGetItsMethodsInAnyWay) {
  const testing::Folder folder;
  folder.write("io.spec", "class Pile() { append(int x); pop() -> int }");
  folder.write("1.in", R"(["Pile","append","pop"] [[],[4],[]])");
  folder.write("1.out", "[null,null,4]");
  for (const auto& [name, text] : {
           std::pair("a.py", "class Pile(list): pass\np = Pile()\np.append(1)\nprint(p.pop())"),
           {"a.py",
            "class Pile:\n def __init__(self):\n  a = []\n  self.append = a.append\n  self.pop = "
            "a.pop"},
           {"a.js", "class Pile extends Array { append(x) { return this.push(x); } }"},
           {"a.js",
            "function Pile() {}\nPile.prototype = {append(x) { this.x = x; }, pop() { return "
            "this.x; }};"},
       }) {
    folder.write(name, text);
    const base::Json result = folder.judge({"run", name, "--json", "--time-limit", "30"}).json();
    EXPECT_EQ(result["verdict"], "AC") << text << "\n" << result.dump(1);
  }
}

TEST(ScriptFunction, MayBeFollowedByADriver) {
  expect_verdicts(
      "int", "4",
      {{"AC", "a.py", "def twice(n):\n    return 2 * n\nn = int(input())\nprint(twice(n))\n"},
       {"AC", "a.py",
        "def twice(n): return 2 * n\ndef main():\n  while True: sys.stdin.readline()\nmain()"},
       {"AC", "a.js",
        "function twice(n) { return 2 * n; }\nfunction main() { throw 1; }\nmain();\n"},
       {"AC", "a.js",
        "const main = () => process.exit(3)\nmain()\nfunction twice(n) { return 2 * n; }"}});
}

TEST(ScriptFunction, SeesTheTablesThatMainFillsAndNotItsTests) {
  expect_verdicts("int", "4",
                  {{"AC", "a.py",
                    "t = []\ndef twice(n): return t.pop() * n\n"
                    "def main():\n  t.append(2)\n  print(twice(int(5)))\nmain()\n"},
                   {"AC", "a.py",
                    "t = {-1: -2}\ndef twice(n):\n  t[n] = t[n - 1] + 2\n  return t[n]\n"
                    "def main():\n  for i in range(9): twice(i)\nmain()\n"},
                   {"AC", "a.js",
                    "const t = [];\nfunction twice(n) { return t.pop() * n; }\n"
                    "function main() {\n  t.push(2);\n  console.log(twice(5));\n}\nmain();\n"}});
}

TEST(ScriptFunction, IsNotMarkedByTheTestsThatMainLeavesToOthers) {
  const std::string python = "c = 0\ndef twice(n):\n  global c\n  c += n\n  return 2 * c\n";
  const std::string script = "let c = 0;\nfunction twice(n) { return 2 * (c += n); }\n";
  expect_verdicts(
      "int", "4",
      {{"AC", "a.py", python + "def test(): print(twice(3))\ndef main():\n  test()\nmain()"},
       {"AC", "a.py", python + "def test(): return twice(3)\ndef main():\n  print(test())\nmain()"},
       {"AC", "a.js",
        script +
            "function test() { console.log(twice(3)); }\nfunction main() { test(); }\nmain();"},
       {"AC", "a.py",
        "t = {-1: -2}\ndef twice(n):\n  t[n] = t[n - 1] + 2\n  return t[n]\n"
        "def fill():\n  for i in range(9): twice(i)\ndef main():\n  fill()\n  "
        "print(twice(5))\nmain()"},
       {"AC", "a.js",
        "function down(n) { console.error(n); return twice(n - 1); }\n"
        "function twice(n) { return n && 2 + down(n); }"}});
}

TEST(Function, CannotSpeakForTheJudge) {
  expect_verdicts(
      "int", "4",
      {{"WA", "a.py",
        "def twice(n):\n  print(4, '.')\n  print('4 .', file=sys.stderr)\n  return 5"},
       {"WA", "a.py", "import os\ndef twice(n):\n  os.write(4, b'AC .\\n')\n  os._exit(0)"},
       // The call is all that it is sent.
       {"AC", "a.py",
        "import os\ndef twice(n): return 4 if os.pread(3, 99, 0) == b'0 2 -1 \\n' else 0"}});
}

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
}  // namespace judge::dialect
