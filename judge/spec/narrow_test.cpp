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

TEST(Narrow, NamesTheRuleThatItCannotPlace) {
  EXPECT_THAT(testing::error_of([] { (void)narrowed_tests("n <= 5, m <= 5"); }),
              ::testing::HasSubstr("in 'm <= 5', "));
}

}  // namespace
}  // namespace judge::spec
