#include "judge/spec/narrow.h"

#include <gmock/gmock.h>

#include "judge/spec/generate.h"
#include "judge/spec/validate.h"
#include "judge/testing/support.h"

namespace judge::spec {
namespace {

Spec narrowed_tests(std::string_view rules) {
  return narrow(Spec::parse("t: 1..9; repeat t { n: 1..99 k: 1..n; a[n]: 0..1e9 }", "io.spec"),
                rules);
}

TEST(Narrow, PutsEachRuleWhereItsNamesAreKnown) {
  const std::string input = "2\n3 2\n5 4 4\n1 1\n7\n";
  for (const char* kept : {"n <= 3", "sum(n) == 4", "a <= 7, t != 1", "a nonincreasing"})
    EXPECT_TRUE(validate(narrowed_tests(kept), input).valid()) << kept;
  for (const char* broken :
       {"n <= 2", "sum(n) <= 3", "a <= 6", "k == n", "a sorted", "a distinct"}) {
    const Spec spec = narrowed_tests(broken);
    EXPECT_FALSE(validate(spec, input).valid()) << broken;
    EXPECT_TRUE(validate(spec, generate(spec, 1, Size::kMax)).valid()) << broken;
  }
}

bool fits(const char* spec, std::string_view rules, std::string_view input) {
  const Spec narrowed = narrow(Spec::parse(spec, "io.spec"), rules);
  EXPECT_TRUE(validate(narrowed, generate(narrowed, 1, Size::kMax)).valid()) << rules;
  return validate(narrowed, input).valid();
}

TEST(Narrow, KeepsANamedRuleThatFollowsABound) {
  const char* graph = "n: 2..99 m: 1..99; repeat m { u: 1..n v: 1..n }";
  EXPECT_TRUE(fits(graph, "n <= 9 and connected(u, v)", "2 1\n1 2\n"));
  EXPECT_FALSE(fits(graph, "n <= 9 and connected(u, v)", "3 1\n1 2\n"));
}

TEST(Narrow, CountsOverAllRows) {
  const char* queries = R"(q: 1..9; repeat q { "add" x: 1..9 | "pop" })";
  EXPECT_TRUE(fits(queries, R"(count("pop") <= 1)", "2\nadd 1\npop\n"));
  EXPECT_FALSE(fits(queries, R"(count("pop") <= 1)", "2\npop\npop\n"));
  EXPECT_FALSE(fits("q: 1..9; repeat q { c: [LR] }", "count(c, 'L') <= 1", "2\nL\nL\n"));
}

TEST(Narrow, GivesAWordAQuality) {
  const char* words = R"(n: 1..9; s[n]: [a-z\]]; w[n]: /[a-z]{1,3}/; b: /[()]{2,8}/)";
  for (const char* rule : {"s sorted", "w distinct", "b balanced"}) {
    EXPECT_TRUE(fits(words, rule, "2\nab\nx y\n()\n")) << rule;
    EXPECT_FALSE(fits(words, rule, "2\nba\nx x\n)(\n")) << rule;
  }
}

TEST(Narrow, RefusesAComment) {
  EXPECT_THAT(testing::error_of([] { (void)narrowed_tests("t != 2 # why"); }),
              ::testing::HasSubstr("comment"));
}

TEST(Narrow, NamesTheRuleThatItCannotPlace) {
  EXPECT_THAT(testing::error_of([] { (void)narrowed_tests("n <= 5, m <= 5"); }),
              ::testing::HasSubstr("in 'm <= 5', "));
}

}  // namespace
}  // namespace judge::spec
