#include "judge/dialect/mutants.h"

#include <gmock/gmock.h>

#include "judge/dialect/dialect.h"

namespace judge::dialect {
namespace {

std::vector<std::string> mutated(std::string_view language, const std::string& source) {
  const Dialect& dialect = named(language);
  std::vector<std::string> sources;
  for (const Mutant& mutant : mutants_of(dialect.lexis, dialect.mistakes.value(), source))
    sources.push_back(mutant.applied_to(source));
  return sources;
}

TEST(Mutants, AreEachKindOfMistake) {
  using ::testing::Contains;
  EXPECT_THAT(mutated("cpp", "if (i < n) f();"), Contains("if (i <= n) f();"));
  EXPECT_THAT(mutated("cpp", "x = n - 1;"), Contains("x = n;"));
  EXPECT_THAT(mutated("cpp", "long long x;"), Contains("int x;"));
  EXPECT_THAT(mutated("c", "int a[200005];"),
              ::testing::ElementsAre("int a[20000];", "int a[200000];"));
  EXPECT_THAT(mutated("c", "#define INF 1e18\n"), Contains("#define INF 1e9\n"));
  EXPECT_THAT(mutated("java", "{ x = a * b % M; }"), Contains("{ x = a * b; }"));
  EXPECT_THAT(mutated("java", "{ sort(a); }"), Contains("{ ; }"));
  EXPECT_THAT(mutated("python", "a.sort()\n"), Contains("pass\n"));
  EXPECT_THAT(mutated("python", "for i in range(n): pass\n"),
              Contains("for i in range(n - 1): pass\n"));
}

TEST(Mutants, LeaveCommentsStringsTypeArgumentsAndReadingAlone) {
  EXPECT_THAT(mutated("cpp", "map<int, set<int>> m; // a < b\n{ scanf(\"%d < 5\", &n); }"),
              ::testing::IsEmpty());
  EXPECT_THAT(mutated("python", "assert n < 5\nprint('1 < 2')  # n - 1\n"), ::testing::IsEmpty());
}

}  // namespace
}  // namespace judge::dialect
