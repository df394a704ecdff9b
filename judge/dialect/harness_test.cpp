// What can be told without a compiler. Real ones run in functions_test.cpp.
#include "judge/dialect/harness.h"

#include <algorithm>
#include <random>
#include <string>
#include <tuple>

#include <gmock/gmock.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

std::string mismatch_of(std::string_view dialect, const std::string& text) {
  return wrap(named(dialect), kWinner, {"f", text}).mismatch.value_or("");
}

TEST(Wrap, AcceptsEveryStarter) {
  for (const Dialect& dialect : dialects()) {
    for (int kind = 0; kind < 8 * 3 * 4; ++kind) {
      const spec::Type type{static_cast<spec::Element>(kind % 8), kind / 8 % 3};
      spec::Call call{.name = kind / 24 % 2 == 0 ? "isValidBST" : "solution",
                      .parameters = {{type, "someName"}, {type, "in"}},
                      .result = type};
      if (kind >= 48) call.in_place = 1;
      const std::string text = starter(dialect, call);
      const Wrapped wrapped = wrap(dialect, call, {"f", text});
      EXPECT_EQ(wrapped.mismatch.value_or(""), "") << text;
      EXPECT_THAT(base::join(wrapped.notes, ""), Not(HasSubstr("would call"))) << text;
    }
  }
}

const spec::Call kCache{.name = "LRUCache",
                        .parameters = {{{spec::Element::kInt, 1}, "sizes"}},
                        .methods = {{"getAll", {}, spec::Type{spec::Element::kTreeNode, 2}},
                                    {"put", {{{spec::Element::kString}, "key"}}}}};

TEST(Wrap, AcceptsEveryStarterOfAClassAndMissesEachMethod) {
  for (const Dialect& dialect : dialects()) {
    const std::string text = starter(dialect, kCache);
    const Wrapped wrapped = wrap(dialect, kCache, {"f", text});
    EXPECT_EQ(wrapped.mismatch.value_or(""), "") << text;
    EXPECT_THAT(wrapped.notes, IsEmpty()) << text;
    const std::string put = declaration(dialect, routines_of(kCache).back());
    const std::string renamed = base::replace_all(text, put, base::replace_all(put, "ut", "ot"));
    EXPECT_THAT(wrap(dialect, kCache, {"f", renamed}).mismatch.value_or(""),
                AllOf(HasSubstr("found no "), HasSubstr("expected: " + put)));
  }
}

TEST(Wrap, NamesWhatIsWrongWithAClass) {
  for (const auto& [dialect, text, complaint] : {
           std::tuple("java", "class LRUCach {}", "no class named 'LRUCache'; did you mean"),
           {"java", "class LRUCache { LRUCache(String s) {} }", "public LRUCache(int[] sizes)"},
           {"python", "class A:\n def getAll(self): 1\nclass LRUCache(object): 1",
            "no method named 'getAll'"},
           {"c", "", "expected: LRUCache* lRUCacheCreate(int* sizes, int sizesSize)"},
           {"go", "func (c *LRUCache) F() {}", "expected: func Constructor(sizes []int) LRUCache"},
           {"rust", "impl LRUCache { fn new(a: Vec<i32>) -> Self {} }",
            "fn get_all(&mut self) -> "},
       }) {
    EXPECT_THAT(wrap(named(dialect), kCache, {"f", text}).mismatch.value_or(""),
                HasSubstr(complaint));
  }
}

TEST(Wrap, GivesTheExpectedSignatureForAMissingFunction) {
  for (const auto& [dialect, decoys, signature] : {
           std::tuple("c", "int isWinner(int* a, int n, long k);\n#if 0\nint isWinner() {}\n#endif",
                      "int isWinner(int* a, int aSize, long long k)"),
           {"cpp", "auto s = R\"x()\" int isWinner() {})x\"; // \\\nint isWinner() {}",
            "int isWinner(vector<int>& a, long long k)"},
           {"java", "class A { int f() { return isWinner(1); } int b = isWinner(2); }",
            "public int isWinner(int[] a, long k)"},
           {"kotlin", "val s = \"${\"\\\"\"} fun isWinner() = 1\"",
            "fun isWinner(a: IntArray, k: Long): Int"},
           {"csharp", "class A { string s = @\"\"\"\n int IsWinner() {}\"; }",
            "public int IsWinner(int[] a, long k)"},
           {"python", "def f():\n  def isWinner(a, k): pass\n'''\ndef isWinner(a, k): pass'''",
            "def isWinner(self, a: List[int], k: int) -> int"},
           {"javascript", "let isWinner = 0, r = /function isWinner() {}/",
            "var isWinner = function(a, k)"},
           {"go", "var s = `\nfunc isWinner() {}`", "func isWinner(a []int, k int64) int"},
           {"rust", "fn f<'a>(c: &'a char) { '\"'; } // \" fn is_winner() {}",
            "pub fn is_winner(a: Vec<i32>, k: i64) -> i32"},
       }) {
    EXPECT_EQ(
        mismatch_of(dialect, decoys),
        std::string("f: error: found no function named 'isWinner'\nexpected: ") + signature + "\n");
  }
}

TEST(Wrap, NamesWhatIsWrongWithAFunction) {
  for (const auto& [dialect, text, complaint] : {
           std::tuple("python", "\ndef is_winner(a): pass",
                      "f:2: error: 'is_winner' takes 1 parameter, but is called with 2"),
           {"python", "def isWiner(a, k): pass", "did you mean 'isWiner'?"},
           {"java", "class A { void f() { int isWinner(int[] a, long k) {} }", "do not pair up"},
           {"c", "int isWinner(int* a, long k) {}", "takes 2 parameters, but is called with 3"},
           {"c", "int isWinner(char** a, int n, long k) {}", "another type for parameter 1 ('a')"},
           {"cpp", "int isWinner(vector<int>& a, int k) {}", "another type for parameter 2 ('k')"},
           {"java", "class A { int isWinner(List<String> a, long k) {} }", "parameter 1"},
           {"java", "class A { static void isWinner(int[] a, long k) {} }", "returns nothing"},
           {"csharp", "class A { int IsWinner(int[,] a, long k) {} }", "parameter 1"},
           {"kotlin", "fun isWinner(a: IntArray, k: Long): String = \"\"", "returns another type"},
           {"kotlin", "fun isWinner(a: IntArray, k: Long) {}", "returns nothing"},
           {"go", "func isWinner(a, k []int) int {}", "parameter 2"},
           {"rust", "fn is_winner(a: Vec<i32>, k: i64) -> Vec<i32> {}", "returns another type"},
       }) {
    EXPECT_THAT(mismatch_of(dialect, text), HasSubstr(complaint)) << text;
  }
}

TEST(Wrap, LeavesWhatItCannotTellToTheCompiler) {
  for (const auto& [dialect, text] : {
           std::pair("cpp", "using vi = vector<int>; auto isWinner(vi const&, ll) -> int {}"),
           {"cpp",
            "#define int long long\nint isWinner(vector<int> a, int k, map<int, int> m = {}) {}"},
           {"cpp", "using Int = long long; Int isWinner(vector<Int> a, Int k) {}"},
           {"go", "func isWinner(a []int, k uint32) uint32 {}"},
           {"java", "class List {} class A { int isWinner(java.util.List<Integer> a, long k) {} }"},
           {"cpp", "auto isWinner = [](auto a, auto k) { return 0; };"},
           {"cpp",
            "#ifdef LOCAL\nvoid f() {\n#else\nint isWinner(vector<int> a, long k) {\n#endif\n}"},
           {"java", "class A { @Override public <T> Long isWinner(int[] a, T k) throws E {} }"},
           {"python", "def isWinner(*values): pass"},
           {"python", "def isWinner(a, /, k=(1, 2), *, spare=3): pass"},
           {"python", "isWinner = lambda a, k: 0"},
           {"javascript", "const isWinner = (...values) => 0"},
           {"rust", "fn is_winner<'a>(a: &'a [i64], k: i64) -> usize {}"},
       }) {
    EXPECT_EQ(mismatch_of(dialect, text), "") << text;
  }
}

TEST(Wrap, PrefersTheFunctionThatFitsAndThenTheClassSolution) {
  EXPECT_THAT(program_of("java",
                         "class Solution { int isWinner(int a) {} }"
                         "class B { int isWinner(int[] a, long k) {} }"),
              HasSubstr("forName(\"B\")"));
  EXPECT_THAT(program_of("java",
                         "class A { int isWinner(int[] a, long k) {} }"
                         "class Solution { int isWinner(int[] a, long k) {} }"),
              HasSubstr("forName(\"Solution\")"));
}

TEST(Wrap, SaysWhatTheSiteWouldRefuse) {
  const auto notes = [](const std::string& text) {
    return wrap(named("java"), kWinner, {"f", text}).notes;
  };
  EXPECT_THAT(notes("class Solution { int isWinner(int[] a, long k) {} }"), IsEmpty());
  EXPECT_THAT(notes("package p; class A { int IsWinner(int[] a, long k) {} }"),
              ElementsAre("LeetCode would call Solution.isWinner; this is p.A.IsWinner"));
}

std::string repeated(std::string_view piece, std::size_t bytes = 200'000) {
  std::string text;
  while (text.size() < bytes) text += piece;
  return text;
}

// Work or memory that grew with the square of a source would never finish these.
TEST(Wrap, FindsTheFunctionInAHugeSourceOfAnyShape) {
  const std::string method = "int isWinner(vector<int> a, long k) {}";
  for (const auto& [dialect, text] : {
           std::pair("cpp",
                     "struct " + repeated("A") + "{" + repeated("a=") + "1;" + method + "};"),
           {"cpp", repeated("struct A {") + repeated("a=") + "1;" + method},
           {"csharp",
            repeated("using A;", 1'000'000) + "class B { int IsWinner(int[] a, long k) {} }"},
           {"go", "func f(" + repeated("a,") + "b " + repeated("*") + "int) {}\n" +
                      "func isWinner(a []int, k int) int {}"},
           {"python",
            "class " + repeated("A") + ":\n" + repeated(" a=1\n") + " def isWinner(s, a, k): 1"},
           {"rust", repeated("fn is_winner<)(a: A, k: B) {}", 1'000'000) +
                        "fn is_winner(a: A, k: B) -> C {}"},
       }) {
    EXPECT_EQ(mismatch_of(dialect, text), "") << dialect;
  }
}

TEST(Wrap, KeepsTheLinesOfAnyDamagedSolution) {
  const spec::Call call{.name = "regrow",
                        .parameters = {{{spec::Element::kTreeNode}, "root"}, {{}, "mode"}},
                        .result = {spec::Element::kTreeNode, 1}};
  std::mt19937 random(7);
  int wrapped_count = 0;
  for (const Dialect& dialect : dialects()) {
    const std::string whole = base::read_file(test_program(dialect.name, "regrow"));
    for (int round = 0; round < 200; ++round) {
      std::string text = whole;
      text[random() % text.size()] = "{}()[]<>\"'`/\\#;=@\n\xff"[random() % 19];
      text.erase(random() % text.size(), random() % (round % 2 == 0 ? 8 : 400));
      const Wrapped wrapped = wrap(dialect, call, {"f", text + "\nlast_line"});
      if (wrapped.mismatch) continue;
      ++wrapped_count;
      const std::string& edited = wrapped.files.front().text;
      const std::string before = edited.substr(0, edited.find("last_line"));
      ASSERT_EQ(std::ranges::count(before, '\n'), std::ranges::count(text, '\n') + 1) << text;
    }
  }
  EXPECT_GT(wrapped_count, 500);
}

}  // namespace
}  // namespace judge::dialect
