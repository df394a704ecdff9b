#include "judge/spec/enumerate.h"

#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/spec/validate.h"

namespace judge::spec {
namespace {

std::vector<std::string> all_inputs(const Spec& spec) {
  std::vector<std::string> inputs;
  Enumerator enumerator(spec);
  for (std::string input; enumerator.next(input);) inputs.push_back(input);
  return inputs;
}

// Tries every text of up to `length` characters and a line break.
void collect_valid(const Spec& spec, const std::string& text, std::size_t length,
                   std::set<std::string>& valid) {
  if (validate(spec, text + "\n", true).valid()) valid.insert(text + "\n");
  for (const char c : std::string(text.size() < length ? "12 \n" : ""))
    collect_valid(spec, text + c, length, valid);
}

TEST(Enumerator, AgreesWithTryingEveryText) {
  for (const char* text : {"n: 1..2; a[n]: 1..2 sorted", "w: /(1|12|2){1,2}2?/",
                           R"("1" a: 1..2 b: a..2 | "2")", R"(repeat 0..2 { a: 1..2 } until "2")",
                           "t: 1..2; repeat t { n: 1..2 } where sum(n) <= 3"}) {
    const Spec spec = Spec::parse(text, "io.spec");
    std::set<std::string> valid;
    collect_valid(spec, "", 5, valid);
    EXPECT_THAT(all_inputs(spec), ::testing::UnorderedElementsAreArray(valid)) << text;
  }
}

TEST(Enumerator, MatchesKnownCounts) {
  const std::vector<std::pair<std::string, std::size_t>> counts{
      {"n: 1..4; p[n]: 1..n distinct", 1 + 2 + 6 + 24},
      {"n: 0..2; p[n]: 1..n distinct", 1 + 1 + 2},
      {"k: 0..2 n: 0..1; a[n]: 2..k distinct", 3 + 1},
      {"a[3]: -2..2 increasing", 10},
      {"w[2]: /[ab]{1,2}/ sorted", 21},
      {"n: 1..4; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)", 1 + 2 + 3 * 2 * 4 + 16 * 6 * 8},
      {"repeat 2 { u: 1..3 v: 1..3 } where simple(u, v)", 6 * 4},
      {"m[2][2]: [.#SE] where count(m, 'S') == 1 count(m, 'E') == 1", 12 * 4},
      {"a: 1..1e9 b: 1..1e9 where a + b <= 4", 6},
      {"a[3]: 0..1e9 where sum(a) == 3", 10},
      {"repeat 3 { x: 1..4 distinct }", 24},
      {"x: -0.10..0.10", 21},
      {"x: -3..-1", 3},
      {R"(repeat 1..1 { repeat 2 { a: 0..1 } } until "0")", 2},
      {"l: -2..2 r: -2..l", 15},
      {"h: 0..1 w: 1..2; g[h][w]: 0..1; call f(int[][] g) -> int", 1 + 2 + 4},
  };
  for (const auto& [text, count] : counts) {
    const Spec spec = Spec::parse(text, "io.spec");
    const std::vector<std::string> inputs = all_inputs(spec);
    EXPECT_EQ(inputs.size(), count) << text;
    EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), count) << text;
    EXPECT_EQ(count_inputs(spec).text(), std::to_string(count)) << text;
    for (const std::string& input : inputs)
      ASSERT_TRUE(validate(spec, input, true).valid()) << input;
  }
}

TEST(Enumerator, StartsWithTheSmallest) {
  EXPECT_THAT(all_inputs(Spec::parse("x: -3..1", "io.spec")),
              ::testing::ElementsAre("0\n", "1\n", "-1\n", "-2\n", "-3\n"));
  EXPECT_THAT(all_inputs(Spec::parse("w: /b|aa?/", "io.spec")),
              ::testing::ElementsAre("a\n", "b\n", "aa\n"));
}

TEST(CountInputs, SizesLargeDomainsWithoutListingThem) {
  const auto count = [](const std::string& text) {
    return count_inputs(Spec::parse(text, "io.spec")).text();
  };
  EXPECT_EQ(count("dice[10]: 1..5"), "9,765,625");
  EXPECT_EQ(count("darts: /((10|[0-9])[SDT][*#]?){3}/; call solution(string darts) -> int"),
            "970,299");
  EXPECT_EQ(count("a[1e9]: 1..9"), "more than 1e30");
  EXPECT_EQ(count("a[20]: 1..1000"), "about 1e60");
  EXPECT_EQ(count("n: 1..2e5; a[n]: -1e9..1e9"), "more than 1e4900");
  EXPECT_EQ(count("s: /[a-z]{1,100000}/"), "more than 1e4900");
  EXPECT_EQ(count("n: 2..2e5; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)"), "more than 1e30");
}

}  // namespace
}  // namespace judge::spec
