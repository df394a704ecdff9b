// Each rule of the language, in all that a spec is used for.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/enumerate.h"
#include "judge/spec/generate.h"
#include "judge/spec/shrink.h"
#include "judge/spec/validate.h"

namespace judge::spec {
namespace {

struct Rule {
  std::string large;  // A spec whose inputs random tries would not find.
  std::string small;  // One that is small enough to list, and how many inputs it has.
  std::size_t count = 0;
  std::string invalid;  // An input for the small one, and what is wrong with it.
  std::string fault;
};

std::vector<Rule> rules() {
  const std::string cache =
      "; class Cache(int size) { get(int key) -> int; put(int key, int[] all) }";
  return {
      {"s: /[a-z]{1,300}/; k: 1..len(s); a[len(s)]: 0..9", "s: /[ab]{1,2}/; k: 1..len(s)",
       2 + 4 * 2, "a\n2\n", "2: k = 2 is outside 1..len(s) (here 1..1)"},
      {"s: /[a-z]{1,300}/; t: /[a-z]{1,200}/ where len(s) == len(t) s != t",
       "s: /[ab]{1,2}/; t: /[ab]{1,2}/ where len(s) == len(t) s != t", 2 + 12, "a\na\n",
       "2: t is the same as s, but s != t must hold"},
      {"s: /[A-Z][a-z]{0,299}/ where count(s, 'q') == 3 count(s, [aeiou]) >= 1",
       "s: /[ab]{1,2}/; k: 1..count(s, 'a')", 1 + 2 + 1 + 1, "ab\n2\n",
       "2: k = 2 is outside 1..count(s, 'a') (here 1..1)"},
      {"n: 1..99; w[n]: /[a-z]{1,500}/ distinct where sum(len(w)) <= 500",
       "repeat 2 { w: /a{1,3}/ } where sum(len(w)) <= 3", 3, "aa\naa\n",
       "2: 'sum(len(w)) <= 3' does not hold: sum(len(w)) is 4"},
      {"n: 1..99; a[n]: 1..9; b[n]: 1..9 where sum(a) == sum(b); k: 1..sum(a)",
       "repeat 2 { x: 1..2 }; k: 1..sum(x)", 2 + 3 + 3 + 4, "1\n1\n3\n",
       "3: k = 3 is outside 1..sum(x) (here 1..2)"},
      {"n: 1..999; a[n]: 1..1e9 where sum(a) % n == 0; m: 1..99; b[m]: 1..1e9 distinct where "
       "sum(b) <= 55",
       "a[2]: 1..3 where sum(a) % 3 == 0", 3, "1 1\n",
       "1: 'sum(a) % 3 == 0' does not hold: sum(a) % 3 is 2"},
      {"h: 1..20 w: 1..20; g[h][w]: [.AB] where count(g, 'A') + count(g, 'B') == 2",
       "s[3]: [.AB] where count(s, 'A') + count(s, 'B') == 1", 6, "A.B\n",
       "1: 'count(s, 'A') + count(s, 'B') == 1' does not hold: count(s, 'A') + count(s, 'B') is 2"},
      {"repeat 400 { x: 1..20 y: 1..20 } where distinct(x, y)",
       "repeat 2 { x: 1..2 y: 1..2 } where distinct(x, y)", 12, "1 2\n1 2\n",
       "2: (x, y) = (1, 2) repeats an earlier row, but distinct(x, y) must hold"},
      {"n: 2..20 m: 1..999; repeat m { u: 1..n v: 1..n where u != v } where distinct(u, v) "
       "connected(u, v)",
       "repeat 2 { l: 1..2 r: l..2 } where distinct(l, r)", 6, "2 2\n2 2\n",
       "2: (l, r) = (2, 2) repeats an earlier row, but distinct(l, r) must hold"},
      {"n: 1..20 m: 1..999; repeat m { l: 1..n r: l..n } where distinct(l, r)",
       "repeat 2 { s[2]: [01] } where distinct(s)", 12, "01\n01\n",
       "2: (s) = ('01') repeats an earlier row, but distinct(s) must hold"},
      {R"(repeat 1..99 { k: 1..9 title: /[a-z ]{1,9}( [a-z]{1,9}){0,9}/ } until "END")",
       "k: 1..1 t: /a( b)?/", 2, "1 a  b\n", "1: t = 'a  b' does not match /a( b)?/"},
      {"h: 1..30 w: 1..30; g[h][w]: [ #]; s: /[ a]{0,3}/", "s[2]: [ #]", 4, "# #\n",
       "1: expected 2 characters for s, found 3"},
      {"n: 1..300; parent[i in 2..n]: 1..i-1", "n: 1..4; p[i in 2..n]: 1..i-1", 1 + 1 + 2 + 6,
       "3\n1 3\n", "2: p[3] = 3 is outside 1..i-1 (here 1..2)"},
      {"n: 1..99 m: 1..300; a[i in 1..n]: 2*i..m increasing; b[i in 1..n]: 1..i distinct",
       "p[i in 1..4]: 1..4 distinct where p != i", 9, "2 1 3 4\n", "1: p[3] = 3 breaks 'p != i'"},
      {"n: 2..300; p[i in 1..n]: 1..n distinct where p != i", "repeat i in 1..2 { row[i]: 0..1 }",
       8, "1\n1\n", "2: expected row[1], but the line ends"},
      {"n: 1..40; repeat i in 0..n-1 { id: i..i row[n-i]: -9..9 where row != 0 }",
       "a[2]: 1..4 where a % 2 == 0", 4, "2 3\n", "1: a[1] = 3 breaks 'a % 2 == 0'"},
      {"h: 3..20 w: 3..20; g[h][w]: [.#S] where border(g, '#') count(g, 'S') == 1",
       "g[3][4]: [.#] where border(g, '#')", 4, "####\n...#\n####\n",
       "2: g[1][0] = '.' is on the border, but border(g, '#') must hold"},
      {"n: 1..30; d[n][n]: 1..99 where symmetric(d) diagonal(d, 0)",
       "d[3][3]: 1..2 where symmetric(d) diagonal(d, 0)", 8, "0 1 1\n2 0 1\n1 1 0\n",
       "2: d[1][0] = 2 differs from d[0][1], but symmetric(d) must hold"},
      {"n: 4..30; d[n][n]: [01] where symmetric(d) diagonal(d, '0') count(d, '1') == 2*n",
       "d[2][2]: 0..1 where diagonal(d, 0)", 4, "0 0\n0 1\n",
       "2: d[1][1] = 1 is on the diagonal, but diagonal(d, 0) must hold"},
      {"n: 1..99; a[n]: 1..300 prime distinct; repeat 3 { p: 2..1e18 prime increasing }",
       "p: 1..30 prime", 10, "25\n", "1: p = 25 is not prime"},
      {"n: 2..999 where n % 2 == 0; x: 0..2^60-1; k: 1..n where n % k == 0; a[n]: 1..500 "
       "decreasing",
       "a[2]: 1..3 nonincreasing", 6, "1 2\n",
       "1: a[1] = 2 is above the value before it, but must be nonincreasing"},
      {"repeat 99 { a: -1e9..1e9 b: -1e9..1e9 where abs(a - b) <= 2 gcd(a, b) == 1 }",
       "k: 0..2; a[2^k]: 0..1", 2 + 4 + 16, "1\n0\n", "2: expected a[1], but the line ends"},
      {"repeat 99 { x: -1e9..1e9 y: -1e9..1e9 where x == 0 or y == 0 }",
       "a: 1..2 b: 1..2 c: 1..2 where a < b <= c or a == c", 1 + 4, "2 1 1\n",
       "1: 'a < b <= c or a == c' does not hold: a is 2 and b is 1 and c is 1"},
      {R"(n: 1..301; s[n]: [()\[\]] balanced)", "n: 0..6; s[n]: [()] balanced", 1 + 1 + 2 + 5,
       "2\n)(\n", "2: s[0] = ')' closes nothing, but s must be balanced"},
      {"s: /[UD]{1,301}/ balanced", "s: /[(){}]{1,4}/ balanced", 2 + 8, "({)}\n",
       "1: s = '({)}' has a ')' at index 2 that closes another kind, but s must be balanced"},
      {"n: 1..300; a[n]: 1..1e9; b[n]: 1..1e9 where rearranges(b, a)",
       "a[2]: 1..2; b[2]: 1..2 where rearranges(b, a)", 6, "1 2\n2 2\n",
       "2: b[0] = 2 occurs less often in a, but rearranges(b, a) must hold"},
      {"n: 1..30; v[n]: /[a-z]{1,5}/; w[n]: /[a-z]{1,5}/ sorted where rearranges(w, v)",
       "s: /[ab]{1,2}/; t: /[ab]{1,2}/ where rearranges(t, s)", 2 + 6, "ab\nbb\n",
       "2: t = 'bb' has more of 'b' than s, but rearranges(t, s) must hold"},
      {R"x(n: 1..300; repeat n { "push" x: 1..9 | "pop" where count("pop") < count("push")
           | "at" k: 1..count("push") - count("pop") } where count("at") >= 1)x",
       R"x(repeat 3 { "push" | "pop" where count("pop") < count("push") })x", 3, "push\npop\npop\n",
       R"x(3: 'count("pop") < count("push")' does not hold: count("pop") is 1 and count("push") is 1)x"},
      {"n: 2..300; p[i in 2..n]: 1..n where forest(p)",
       "n: 1..4; p[i in 2..n]: 1..n where forest(p)", 1 + 1 + 3 + 16, "3\n3 2\n",
       "2: p[3] = 2 closes a cycle, but forest(p) must hold"},
      {"n: 1..300; p[i in 1..n]: -1..n where p != 0, count(p, -1) == 1, forest(p)",
       "p[i in 0..2]: -1..2 where forest(p) count(p, -1) == 1", 9, "-1 1 0\n",
       "1: p[1] = 1 closes a cycle, but forest(p) must hold"},
      {"n: 1..300; repeat i in 1..n { p: 0..n w: 1..9 } where forest(p) count(p, 0) == 1",
       "repeat i in 1..3 { p: 0..3 } where forest(p)", 16, "2\n1\n0\n",
       "2: p = 1 closes a cycle, but forest(p) must hold"},
      {"n: 2..99 m: 1..300; repeat m { u: 1..n v: 1..n } where rooted(u, v) simple(u, v)",
       "repeat 2 { u: 1..3 v: 1..3 } where rooted(u, v)", 6, "1 2\n3 2\n",
       "2: the first vertex does not reach all the others"},
      {"h: 3..30 w: 4..30; g[h][w]: [.#SE] where border(g, '#') connected(g, [.SE]) "
       "count(g, 'S') == 1 count(g, 'E') == 1",
       "g[2][2]: [.#] where connected(g, '.')", 14, ".#\n#.\n",
       "2: g[1][1] = '.' is cut off from g[0][0], but connected(g, '.') must hold"},
      {"n: 3..30; g[n][n]: 0..1 where connected(g, 1) count(g, 1) == n",
       "g[1][3]: 0..1 where connected(g, 1)", 7, "1 0 1\n",
       "1: g[0][2] = 1 is cut off from g[0][0], but connected(g, 1) must hold"},
      {"h: 1..30 w: 1..30; g[i in 1..h][j in 1..w]: [.#] where g == '.' or 2 < i+j < h+w",
       "c: [LR] x: 0..2 where c != 'R' or x > 1", 4, "R 0\n",
       "1: 'c != 'R' or x > 1' does not hold: c is 'R' and x is 0"},
      {"n: 1..300; a[n]: 1..1e9 where max(a) - min(a) <= 5; k: min(a)..max(a)",
       "a[2]: 1..3 where max(a) == 2", 3, "1 1\n", "1: 'max(a) == 2' does not hold: max(a) is 1"},
      {"n: 1..300 k: 1..1e9; repeat n { x: 1..1e9 s: /[a-z]{1,50}/ } where min(x) == k max(len(s)) "
       ">= 3",
       "repeat 2 { x: 1..2 }; k: 1..min(x)", 5, "2\n1\n2\n",
       "3: k = 2 is outside 1..min(x) (here 1..1)"},
      {"t: 1..20; repeat t { n: 1..301; s[n]: [01] where count(s, '0') == count(s, '1') }",
       "n: 1..4; a[n]: 0..1 where count(a, 0) == 2 * count(a, 1)", 3, "1\n0\n",
       "2: 'count(a, 0) == 2 * count(a, 1)' does not hold: count(a, 0) is 1 and 2 * count(a, 1) is "
       "0"},
      {"s: /[LR]{1,999}/ where count(s, 'L') == count(s, 'R') + 1",
       "repeat 3 { c: [ab] } where count(c, 'a') > count(c, 'b')", 4, "a\nb\nb\n",
       "3: 'count(c, 'a') > count(c, 'b')' does not hold: count(c, 'b') is 2 and count(c, 'a') is "
       "1"},
      {"n: 1..999 q: 1..999; repeat q { l: 1..n r: l..n } where sum(r-l) <= 2000",
       "repeat 2 { l: 1..2 r: 1..2 where l <= r } where sum(r-l+1) <= 3", 8, "1 2\n1 2\n",
       "2: 'sum(r-l+1) <= 3' does not hold: sum(r-l+1) is 4"},
      {R"(t: 1..9; repeat t { ""; n: 1..9 u: 0.00..n })", R"(""; n: 1..2 u: 0.9..n)", 2 + 12,
       "\n1 1.1\n", "2: u = 1.1 is outside 0.9..n (here 0.9..1.0)"},
      {R"(repeat 1..9 { a[0..99]: 1..99 "0" } until "-1"; s[1..26]: [a-z] distinct t[0..9]: [a ])",
       "a[0..2]: 1..2 k: 1..1", 7, "1 2 1 1\n", "1: the length of a = 3 is outside 0..2"},
      {"repeat 1..30 { a[0..3]: 1..9 } until eof", "repeat 1..2 { s[0..1]: [ab] } until eof",
       2 + 3 * 2, "a\nab\n", "2: the length of s = 2 is outside 0..1"},
      {"g[1..9][0..9]: 0..9; repeat 0..9 as rows { a[0..9]: 0..9 }; call f(int[][] g, int[][] "
       "rows) -> int",
       "a[0..2]: 0..1; call f(ListNode a) -> int", 7, "[0,0,0]\n",
       "1: the length of a = 3 is outside 0..2"},
      {"n: 0..300; root[n]: -200..200 increasing; call f(TreeNode root) -> int",
       "n: 0..3; t[n]: 1..3 increasing; call f(TreeNode t) -> int", 1 + 3 + 3 * 2 + 5, "[2,3]\n",
       "1: t[1] = 2 is not above the value before it, but must be increasing"},
      {"m: 0..20; repeat m as lists { k: 0..20; a[k]: -9..9 sorted } where sum(k) <= 99; call "
       "f(ListNode[] lists) -> ListNode",
       "repeat 2 as rows { k: 0..1; a[k]: 0..1 }; call f(int[][] rows) -> int", 9, "[[],[0,0]]\n",
       "1: k = 2 is outside 0..1"},
      {"repeat 1..9 as trees { n: 1..30; t[n]: 0..9 }; call f(TreeNode[] trees) -> int",
       R"(repeat 1 as q { "1" x: 0..1 | "2" l: 0..1 r: l..1 }; call f(int[][] q) -> int)", 5,
       "[[1,0,0]]\n", "1: q[0] has length 3, but must have length 2"},
      {R"(size: 1..9; repeat 1..300 { "get" key: 0..size | "put" key: 0..9 k: 0..3 all[k]: 0..9 })" +
           cache,
       R"(size: 1..1; repeat 0..2 { "get" key: 0..1 | "put" all[1]: 0..0 key: 7..7 })" + cache,
       1 + 3 + 9, "[\"Cache\",\"get\",\"get\"]\n[[1],[0],[2]]\n",
       "2: key = 2 is outside 0..1, in calls[2]"},
  };
}

::testing::AssertionResult is_valid(const Spec& spec, const std::string& input) {
  const Validation result = validate(spec, input, true);
  if (!result.fault) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << result.fault->message << "\n"
                                       << spec.text() << "\n"
                                       << input.substr(0, 300);
}

TEST(EachRule, IsMetAtEverySizeWithoutLoweringAny) {
  for (const Rule& rule : rules()) {
    const Spec spec = Spec::parse(rule.large, "io.spec");
    std::vector<Shortfall> shortfalls;
    for (std::uint64_t seed = 1; seed <= 7; ++seed) {
      for (const Size size : {Size::kMin, Size::kSmall, Size::kAny, Size::kMax})
        ASSERT_TRUE(is_valid(spec, generate(spec, seed, size, &shortfalls)));
    }
    for (const std::string& shape : shapes(spec))
      ASSERT_TRUE(is_valid(spec, generate_at(spec, 1, 40, shape, &shortfalls)));
    EXPECT_TRUE(shortfalls.empty()) << rule.large << "\n" << shortfalls[0].text();
  }
}

TEST(OpenSize, IsValidAtAnyLengthAndGeneratedUpToAThousand) {
  const Spec spec = Spec::parse(
      "n: 1..*; a[n]: 7..7; s: /(a+b{2,})*c/; repeat 0..* { x: 1..1 } until eof", "io.spec");
  const auto times = [](int count, const std::string& piece) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
  };
  EXPECT_TRUE(is_valid(spec, "5000\n7" + times(4999, " 7") + "\n" + times(5000, "aabb") + "c\n" +
                                 times(5000, "1\n")));
  EXPECT_FALSE(is_valid(spec, "1\n7\nabc\n"));
  EXPECT_EQ(validate(spec, "99999999999\n").fault.value_or(Fault{}).message,
            "n = 99999999999 is more than an input can hold");
  EXPECT_EQ(largest_size(spec), 1000);
  EXPECT_EQ(generate(spec, 1, Size::kMin), "1\n7\nc\n");
  std::vector<Shortfall> shortfalls;
  const std::string largest = generate(spec, 1, Size::kMax, &shortfalls);
  EXPECT_TRUE(shortfalls.empty());
  EXPECT_THAT(largest, ::testing::StartsWith("1000\n"));
  EXPECT_NEAR(static_cast<double>(largest.size()), 5000, 10);
  EXPECT_EQ(shrink(spec, largest, [](const std::string&) { return true; }).input, "1\n7\nc\n");
  Coverage coverage(spec);
  EXPECT_TRUE(coverage.add("1\n7\nc\n").valid());
  EXPECT_THAT(coverage.unreached(), ::testing::ElementsAre("x = 1"));
}

TEST(Parents, TakeTheShapesOfATreeAndShrinkToTheDeepPart) {
  const Spec spec = Spec::parse("n: 2..99; p[i in 2..n]: 1..n where forest(p)", "io.spec");
  const auto depth = [](const std::string& input) {
    const std::vector<std::string> words = base::split_words(input);
    int deepest = 0;
    for (std::size_t start = 1; start <= words.size(); ++start) {
      int steps = 0;
      for (std::size_t vertex = start; vertex != 1; vertex = std::stoul(words[vertex - 1])) ++steps;
      deepest = std::max(deepest, steps);
    }
    return deepest;
  };
  EXPECT_EQ(depth(generate_at(spec, 1, 99, "star")), 1);
  const std::string path = generate_at(spec, 1, 99, "path");
  EXPECT_EQ(depth(path), 98);
  EXPECT_THAT(shrink(spec, path, [&](const std::string& input) { return depth(input) >= 5; }).input,
              ::testing::StartsWith("6\n"));
}

TEST(IntParameter, FitsIfARuleKeepsItSmall) {
  for (const std::string values :
       {"k: 1..1e10 where k <= 1e9", "m: 1..1e5 n: 1..1e5 where n*m <= 1e5; k: 1..m*n",
        "m: 1..1e5 n: 1..1e5; a[n]: 1..1e9 where sum(a) <= 1e9; k: 1..sum(a)"}) {
    const std::string more = values[0] == 'k'          ? ""
                             : values.ends_with("(a)") ? ", int m, int[] a"
                                                       : ", int m, int n";
    EXPECT_NO_THROW((void)Spec::parse(values + "; call f(int k" + more + ") -> int", "io.spec"))
        << values;
  }
  EXPECT_THROW((void)Spec::parse("k: 1..1e10 where k >= 5; call f(int k) -> int", "io.spec"),
               base::UserError);
}

TEST(EachRule, IsNamedWhenItIsBroken) {
  for (const Rule& rule : rules()) {
    const Fault fault =
        validate(Spec::parse(rule.small, "io.spec"), rule.invalid).fault.value_or(Fault{});
    EXPECT_EQ(std::to_string(fault.line) + ": " + fault.message, rule.fault) << rule.small;
  }
}

TEST(EachRule, HasItsInputsListedOnce) {
  for (const Rule& rule : rules()) {
    const Spec spec = Spec::parse(rule.small, "io.spec");
    std::multiset<std::string> inputs;
    Enumerator enumerator(spec);
    for (std::string input; enumerator.next(input); inputs.insert(input)) {
      ASSERT_TRUE(is_valid(spec, input));
      ASSERT_FALSE(inputs.contains(input)) << input;
    }
    EXPECT_EQ(inputs.size(), rule.count) << rule.small;
    EXPECT_EQ(count_inputs(spec).text(), std::to_string(rule.count)) << rule.small;
  }
}

TEST(EachRule, ShrinksToAboutItsLeastInput) {
  for (const Rule& rule : rules()) {
    const Spec spec = Spec::parse(rule.large, "io.spec");
    const std::size_t least = generate(spec, 1, Size::kMin).size();
    if (least > 400) continue;  // Its size is fixed.
    const auto always_fails = [&](const std::string& input) {
      EXPECT_TRUE(is_valid(spec, input));
      return true;
    };
    const Shrunk shrunk = shrink(spec, generate_at(spec, 1, 40, "random"), always_fails);
    EXPECT_LE(shrunk.input.size(), least + 10) << rule.large << "\n" << shrunk.input;
  }
}

}  // namespace
}  // namespace judge::spec
