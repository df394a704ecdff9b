#include "judge/statement/draft.h"

#include <random>

#include <gmock/gmock.h>

#include "judge/spec/generate.h"
#include "judge/spec/validate.h"

namespace judge::statement {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string drafted(const std::string& words, const std::string& sample) {
  const auto draft = draft_spec({.samples = {{sample, "1\n"}},
                                 .is_function = sample.find_first_of("=[") != std::string::npos,
                                 .input = words});
  return draft ? draft->text() : "no draft";
}

TEST(Draft, ReadsConstraintsAsTheSitesWordThem) {
  struct Row {
    const char* words;
    const char* sample;
    const char* expected;
  };
  for (const auto& [words, sample, expected] : std::vector<Row>{
           {"integers n, l and r (1 ≤ l < r ≤ n ≤ 10⁵)", "5 1 3",
            "n: 2..1e5 l: 1..n-1 r: l+1..n\n"},
           {"integers a, b (1 <= a, b <= 1,000, a != b)", "1 2",
            "a: 1..1000 b: 1..1000 where a != b\n"},
           {R"(integers $N, M$ ($1 \le N \le 9$, $\frac{N}{2} \le M \le N$))", "3 2",
            "M: (N+2-1)/2..N\n"},
           {"integers w, h, k (1 ≤ w, h ≤ 9, 1 ≤ k ≤ w, h)", "3 4 2", "k: 1..min(h, w)\n"},
           {"integers n, i, x (1 ≤ n ≤ 9, 1 ≤ i ≤ n, |x| ≤ 50)", "3 2 5", "i: 1..n x: -50..50\n"},
           {"integer n (1 ≤ n ≤ 9). n integers a_i (1 ≤ a_i ≤ 99). They are not necessarily "
            "distinct.",
            "2\n4 8", "a[n]: 1..99\n"},
           {"integer t (1 ≤ t ≤ 9), the number of test cases. Each has n (1 ≤ n ≤ 9) and n "
            "integers a_i (1 ≤ a_i ≤ 99). The sum of a_i in each test case does not exceed 200.",
            "2\n2\n4 8\n1\n5", "a[n]: 1..99 where sum(a) <= 200\n"},
           {"integer t (1 ≤ t ≤ 9). Each of t lines has a string s (1 ≤ |s| ≤ 9) of the letters "
            "'a', 'b' and 'c'.",
            "2\naabab\nbca", "repeat t { s: /[abc]{1,9}/ }\n"},
           {"integers h and w (2 ≤ h, w ≤ 9). Each of h lines has w of the characters '.', '#' and "
            "'S'.",
            "2 3\n.#S\n..#", "'S') == 1"},
           {"an integer x (|x| ≤ 50)", "-7", "x: -50..50\n"},
           {"N이 주어진다. N은 10만보다 작거나 같은 자연수이다.", "7", "N: 1..1e5\n"},
           {"N は 2 以上 100 以下の偶数", "8", "N: 2..100 where N % 2 == 0\n"},
           {"an integer n (1 ≤ n ≤ 10^{100})", "12", "n: /[1-9][0-9]{0,99}/\n"},
           {"A string s (1 ≤ |s| ≤ 50) of lowercase letters and '?'.", "a?b",
            "s: /[?a-z]{1,50}/\n"},
           {"integer n (1 ≤ n ≤ 9). n integers a_1 < a_2 < ... < a_n (1 ≤ a_i ≤ 99)", "2\n4 8",
            "a[n]: 1..99 increasing\n"},
           {"integer n (2 ≤ n ≤ 9). Then p_2, ..., p_n (1 ≤ p_i < i)", "4\n1 1 3",
            "p[i in 2..n]: 1..i-1"},
           {"integer q (1 ≤ q ≤ 9). Then q lines: `1 x y` or `2 z` (1 ≤ x, y, z ≤ 5)",
            "3\n1 2 3\n2 4\n1 1 1", "repeat q { \"1\" x: 1..5 y: 1..5\n  | \"2\" z: 1..5 }"},
           {"integers a and b (1 ≤ a, b ≤ 9). The input ends with 0 0.", "1 2\n3 4\n0 0",
            "} until \"0 0\"\n"},
           {"integers h and w (1 ≤ h, w ≤ 9). Then h lines of w digits.", "2 3\n101\n110",
            "repeat h { x[w]: [0-9] }"},
           {"2 <= n <= 50\nedges.length == n - 1\nedges[i] = [u, v]\n0 <= u, v < n\nedges is a "
            "tree.",
            "n = 3, edges = [[0,1],[1,2]]",
            "repeat n-1 as edges { u: 0..n-1 v: 0..n-1 } where tree(u, v)\n"},
           {"m == g.length\nn == g[i].length\n1 <= m, n <= 30\ng[i][j] is '0' or '1'.",
            R"(g = [["1","0"],["0","0"]])",
            "m: 1..30\nn: 1..30\ng[m][n]: [01]\ncall solve(char[][] g)"},
           {"1 <= r.length <= 9\n1 <= r[i].length <= 5\n0 <= r[i][j] <= 7", "r = [[1,2],[3]]",
            "repeat r_size as r { r_row[1..5]: 0..7 }\n"},
           {"A B\nA, B は 1 以上 16 以下\nA+B は 16 以下", "5 4",
            "A: 1..16 B: 1..16 where A+B <= 16\n"},
           {"s is a digit 1-9 or '.'.", R"(s = "1.5")", ": [.1-9]"},
           {"s는 알파벳 대소문자로 이루어져 있습니다.", R"(s = "ab")", ": [A-Za-z]"},
           {"w[i] has lowercase letters.", R"(w = ["ayam", "yay"])",
            "}/  # guessed: the bounds of len(w)\n"},
           {"integers n, m (1 ≤ n, m ≤ 9). City n is Paris. Then m lines have integers a, b: a "
            "road between cities (1 ≤ a, b ≤ n).",
            "2 2\n1 2\n2 1", "repeat m { a: 1..n b: 1..n }"},
           {"a binary string of length n (1 ≤ n ≤ 2000)", "101", "s: /[01]{1,2000}/\n"},
           {"integers n, a (1 ≤ a ≤ n ≤ 9). Then n integers x_1, ..., x_n: the array values.",
            "3 1\n4 5 6", "\nx[n]: "},
           {"integer n (1 ≤ n ≤ 9). Each of n lines has an integer k (1 ≤ k ≤ 5) and k pairs.",
            "2\n1 7 8\n2 5 6 7 8", "[2*k]: "},
           {"integer n (1 ≤ n ≤ 9). Then 7n integers.", "1\n9 8 7 6 5 4 3", "[7*n]: "},
           {"integers a, b, c (1 ≤ a < b, b < c, c ≤ 500)", "1 2 3", "a: 1..498 "},
           {"첫째 줄에 방의 수가 주어진다. 방의 수는 50 이하이다.", "3\n70 80 90", "n: 1..50 "},
           {"integer n (2 ≤ n ≤ 9). Then n-1 integers: the parents.", "5\n1 1 2 3",
            "[i in 2..n]: 1..i-1"},
           {"integers n, m (1 ≤ n, m ≤ 9). Then m lines with an edge u, v.", "4 3\n0 1\n2 1\n0 3",
            "u: 0..n-1 v: 0..n-1"},
           {"one odd integer n > 5", "7", "where n % 2 == 1"},
           {"a binary number s (0 ≤ s < 2^{100})", "10110", "s: /1[01]{0,99}/"},
           {"A string s (1 ≤ |s| ≤ 9) of uppercase 'T' and 'F'.", "TFT", "/[FT]{1,9}/"},
           {"integer a (0 ≤ a ≤ 99). Pretests have 0 < a < 10.", "5", "a: 0..99\n"},
           {R"(an integer n (1\u200b ≤ n ≤ 99))", "5", "n: 1..99\n"},
           {"m == g.length\nn == g[i].length\n1 <= m, n <= 30\ng[i][j] is '0' or '1'.",
            R"(g = ["101","000"])", "g[m][n]: [01]\n"},
           {"n == e.length + 1\n2 <= n <= 50\ne[i] = [u, v]\n0 <= u, v < n", "e = [[0,1],[1,2]]",
            "repeat n-1 as e { u: 0..n-1 v: 0..n-1 }"},
           {"1 <= n <= 10^12", "n = 3", "call solve(long n)"}}) {
    EXPECT_THAT(drafted(words, sample), HasSubstr(expected)) << words;
  }
}

TEST(Draft, MarksWhatItGuessedOrDidNotUnderstand) {
  const auto draft = draft_spec({.samples = {{"3 40\n", ""}},
                                 .input = "integers n and k",
                                 .constraints = "1 <= n <= 9\nn <= 2\nThe answer exists."});
  ASSERT_TRUE(draft);
  EXPECT_THAT(doubts_in(draft.value()),
              ElementsAre("n: 1..9 k: 1..100  # guessed: the bounds of k",
                          "# not understood: n <= 2", "# not understood: The answer exists."));
}

TEST(Draft, DropsNoConstraintInSilence) {
  for (const char* words :
       {"The answer is guaranteed to fit in a 32-bit integer.", "n is a squarefree integer.",
        "n is between 1 and 5, or -1.", "a[0] = 0"}) {
    const auto draft = draft_spec(
        {.samples = {{"-1\n", ""}}, .input = "an integer n (-9 <= n <= 9)", .constraints = words});
    EXPECT_THAT(draft.value().text(), HasSubstr("# not understood")) << words;
  }
}

TEST(Draft, FindsTheShapeOfTestsWhenTheFirstIsAllOnes) {
  EXPECT_THAT(
      drafted("The number of test cases t. Each has integers n and m, n integers a_1, ..., a_n, n "
              "integers b_1, ..., b_n and m integers c_1, ..., c_m.",
              "3\n1 1\n1\n1\n1\n3 2\n1 2 2\n3 1 2\n1 2\n2 4\n1 2\n2 2\n1 1 2 1\n"),
      ::testing::AllOf(HasSubstr("  a[n]: "), HasSubstr("  b[n]: "), HasSubstr("  c[m]: ")));
}

TEST(Draft, GivesWayToASolutionsTypes) {
  const spec::Spec draft = spec::Spec::parse(drafted("", R"(x = "e")"), "draft");
  const spec::Spec own = spec::Spec::parse("call find(char x) -> int", "own");
  EXPECT_EQ(with_found_call(draft, [&](const spec::Call&) { return own.call(); }).text(),
            own.text());
}

TEST(Draft, DescribesTreesAndClasses) {
  const auto text_of = [](const Page& page) { return draft_spec(page).value().text(); };
  EXPECT_THAT(
      text_of(
          {.samples = {{"root = [2,1,3]", "2"}},
           .is_function = true,
           .legend = "Given a binary search tree.",
           .constraints = "The number of nodes is in the range [1, 100].\n0 <= Node.val <= 500"}),
      HasSubstr(
          "root_size: 1..100\nroot[root_size]: 0..500 increasing\ncall solve(TreeNode root)"));
  EXPECT_THAT(text_of({.samples = {{"[\"Tally\",\"add\",\"total\"]\n[[],[5],[]]", "[null,null,5]"}},
                       .is_function = true,
                       .legend = "void add(int amount) adds.",
                       .constraints = "1 <= amount <= 50\nAt most 300 calls are made."}),
              ::testing::AllOf(HasSubstr("..300"), HasSubstr("{ \"add\" amount: 1..50"),
                               HasSubstr("class Tally")));
}

// The inputs of a known spec are the samples, and what the draft makes must have their shape.
TEST(Draft, FindsTheShapeFromSamplesAlone) {
  for (const char* text :
       {"n: 1..1000; a[n]: 0..1e9", "n: 1..1000 m: 1..1000; repeat m { u: 0..1e9 v: 0..1e9 }",
        "t: 1..1000; repeat t { n: 1..1000 k: 0..1e9; a[n]: 0..1e9 }",
        "h: 1..1000 w: 1..1000; g[h][w]: [.#]"}) {
    const spec::Spec truth = spec::Spec::parse(text, "truth");
    Page page;
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
      page.samples.push_back({spec::generate(truth, seed, spec::Size::kSmall)});
    const spec::Spec draft = draft_spec(page).value();
    EXPECT_FALSE(doubts_in(draft).empty());
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      EXPECT_TRUE(spec::validate(truth, spec::generate(draft, seed, spec::Size::kSmall)).valid())
          << draft.text();
    }
  }
}

TEST(Draft, AcceptsItsSamplesWhateverTheyAre) {
  std::mt19937 random(5);
  int drafts = 0;
  for (int round = 0; round < 40; ++round) {
    std::string sample(1 + random() % 14, ' ');
    for (char& c : sample) c = "0123  \n\n-a#."[random() % 12];
    const auto draft = draft_spec(
        {.samples = {{sample, ""}}, .input = "integers n, m (1 <= n <= m <= 3), all distinct"});
    if (!draft) continue;
    ++drafts;
    EXPECT_TRUE(spec::validate(*draft, sample).valid()) << sample;
  }
  EXPECT_GT(drafts, 30);
}

}  // namespace
}  // namespace judge::statement
