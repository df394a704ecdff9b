#include "judge/spec/spec.h"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "judge/base/error.h"
#include "judge/spec/generate.h"

namespace judge::spec {
namespace {

// "line:column: message" for a spec that cannot be parsed or generated.
std::string mistake_in(const std::string& text) {
  try {
    return "no error in " + generate(Spec::parse(text, "io.spec"), 1, Size::kMax).substr(0, 20);
  } catch (const base::UserError& error) {
    return std::to_string(error.place().line) + ":" + std::to_string(error.place().column) + ": " +
           error.what();
  }
}

TEST(Spec, PointsAtEachMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"n: 1..9\na[m]: 1..1000", "2:3: unknown name 'm'; did you mean 'n'?"},
      {"n: 1..9; a[n]: 1..9 distnct", "1:21: unknown word 'distnct'; did you mean 'distinct'?"},
      {"n 1..9", "1:3: expected ':' and the bounds of 'n', found '1..9'"},
      {"n: 1..", "1:7: expected a number or a name, but the line ends"},
      {"n: 5..1", "1:4: the range 5..1 is empty"},
      {"n: 1..1e19", "1:7: this number overflows 64 bits"},
      {"n: 1..1e18*10", "1:11: this overflows 64 bits"},
      {"n: 1..1e18; m: 1..n*n", "1:20: this overflows 64 bits"},
      {"n: 1..5/0", "1:8: division by zero"},
      {"n: 0..0; m: 0..5/n", "1:17: division by zero"},
      {"n: 1..10^19", "1:9: this overflows 64 bits"},
      {"a[10]: 1..5 distinct", "1:1: 'a' has too few values"},
      {"a: 1..5 where a > 5", "1:15: 'a > 5' can never hold"},
      {"t: 5..9; repeat t { n: 3..9 } where sum(n) <= 14", "1:37: 'sum(n) <= 14' can never hold"},
      {"a: 1..99 where a*a == 50", "1:16: found no input that meets this rule"},
      {"n: 2..9; repeat 9 { u: 1..n v: 1..n } where tree(u, v)", "1:45: a tree has one edge fewer"},
      {"n: 1..9; n: 1..9", "1:10: 'n' is already declared"},
      {"repeat 2 { a: 1..9 }; b: 1..a", "1:29: 'a' is known only inside its own repeat"},
      {"repeat 2 { a: 1..9", "1:10: this '{' is never closed"},
      {"repeat 1..9 { a: 1..9 }", "1:1: nothing marks the end"},
      {"s: /+[a-z]/", "1:5: '+' has no meaning here"},
      {"x: 1..*", "1:7: only a count or a length of the input can be left open"},
      {"p[3]: 0..3 where forest(p)", "1:25: forest() takes integers whose index has a name"},
      {"repeat i in 2..5 { p: 1..5 } where tree(p, i)", "1:44: an index cannot end an edge"},
      {"s: /[a-z/", "1:5: this is never closed"},
      {"n: 1e17..1e18; a[n]: 1..9", "1:16: an input may hold at most 30,000,000 values"},
      {"repeat 1e18 { a[0]: 1..9 }", "1:1: an input may hold at most 30,000,000 values"},
      {"n: 1.." + std::string(99, '('), "1:40: an expression may nest at most 32 deep"},
      {"", "1:1: the spec describes no input"},
      {"call class LRUCache", "1:20: expected '{' and the methods"},
      {"p: 24..28 prime", "1:4: there is no prime in 24..28"},
      {"a[9]: 1..20 prime distinct", "1:1: 'a' has too few values"},
      {"s[5]: [()] balanced", "1:12: a balanced word must have an even length"},
      {"a[999]: 1..1e9 where a*a % 7 == 3", "1:22: found no input that meets this rule"},
      {"s[4]: [abc] balanced", "1:13: a balanced word's class is pairs"},
      {"repeat 401 { x: 1..20 y: 1..20 } where distinct(x, y)",
       "1:40: there are too few different"},
      {"x: 1..9 y: 1..9 where distinct(x, y)", "1:23: distinct() is about rows"},
      {"a[3]: 0..1 where connected(a, 1)", "1:28: connected() takes a grid"},
      {"d[2][3]: 0..9 where symmetric(d)", "1:21: a symmetric grid must be square"},
      {"g[3][3]: [.#] where border(g, 'x')", "1:31: 'x' is not one of the characters of 'g'"},
      {"g[2][2]: [.#] where border(g, '#') count(g, '.') == 1", "1:36: found no input that meets"},
      {"a[2]: 1..9; b[3]: 1..9 where rearranges(b, a)", "1:30: 'b' and 'a' must have the same"},
      {"a[2]: 1..9 where a[0] == 1", "1:18: one element cannot be looked up"},
      {"a[2]: 1..9; k: 1..a", "1:19: 'a' is not a single integer"},
      {"a[2]: 1..9 sorted decreasing", "1:19: values cannot both rise and fall"},
      {"s: /a b/ k: 1..9", "1:1: 's' may hold a space, so it takes the rest of its line"},
      {"a[1..9]: 0..9 b[2]: 0..9", "1:3: nothing shows where 'a' ends"},
      {"a: 1..9 where a < 2 and a > 0 or a == 5", "1:25: 'and' and 'or' cannot be mixed"},
      {R"(repeat 2 { "a" where count("b") < 1 | "c" })", "1:28: no alternative of this line is"},
      {"class C { f(int x) }", "1:1: inputs cannot be made without the calls"},
      {R"(repeat 2 { "f" }; class C { f(int x) })", R"(1:12: "f" lacks 'x')"},
      {"call f(itn a) -> int", "1:8: unknown type 'itn'"},
      {"a: 1..1e10; call f(int a) -> int", "1:24: the range of 'a' overflows int"},
      {"n: 1..9; b[n]: 1..9; call f(int[] a) -> int", "1:10: 'b' is neither passed"},
      {"call f(TreeNode root) -> int", "1:17: inputs cannot be made without the bounds of 'root'"},
  };
  for (const auto& [text, start] : mistakes)
    EXPECT_THAT(mistake_in(text), ::testing::StartsWith(start)) << text;
}

TEST(Spec, ReadsTheSameHoweverItWasSaved) {
  const Spec clean = Spec::parse("n: 1..9\ns[n]: [.#;]\n", "io.spec");
  const Spec saved =
      Spec::parse("\xEF\xBB\xBF# 지도\r\n\r\nn : 1 .. 9 \t\r\ns[n]: [.#;]  # map\r\n", "io.spec");
  EXPECT_EQ(generate(saved, 3, Size::kMax), generate(clean, 3, Size::kMax));
  const Spec cr_only = Spec::parse("n: 1..9 # length\rs[n]: [.#;]\r", "io.spec");
  EXPECT_EQ(generate(cr_only, 3, Size::kMax), generate(clean, 3, Size::kMax));
}

TEST(Spec, ReservesNoWord) {
  EXPECT_EQ(
      mistake_in("in: 2..2 prime: 4..4 balanced[in]: 5..5 decreasing: 1..1 or: 3..3 len: 1..1 "
                 "abs: 0..0 where in < prime or > len; repeat in { distinct: or..or }"),
      "no error in 2 4 5 5 1 3 1 0\n3\n3\n");
}

TEST(Spec, TakesACallAlone) {
  const Spec spec = Spec::parse("call rotate(int[][] a, TreeNode t) -> a", "io.spec");
  EXPECT_FALSE(spec.can_generate());
  EXPECT_EQ(to_string(spec.call().value()), "rotate(int[][] a, TreeNode t) -> a");
}

}  // namespace
}  // namespace judge::spec
