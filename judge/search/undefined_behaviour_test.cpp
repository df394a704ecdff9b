#include "judge/testing/stress_fixture.h"

namespace judge::search {
namespace {

using ::testing::HasSubstr;

class UndefinedBehaviour : public testing::StressFolder {
 protected:
  static constexpr const char* kSmall =
      " --spec 'n: 1..50; a[n]: 1..1e9' --seed 1 --iterations 30 ";

  // A program in which `body` works out `answer` from `n` and `a`. The body starts on line 7.
  void write_program(const std::string& name, const std::string& body) const {
    folder.write(name,
                 "#include <stdio.h>\n#include <string.h>\nint n, a[50];\nint main(void) {\n"
                 "  long long answer = 0;\n"
                 "  for (int i = 0 * scanf(\"%d\", &n); i < n; ++i) scanf(\"%d\", &a[i]);\n" +
                     body + "\n  printf(\"%lld\\n\", answer);\n}\n");
  }
};

TEST_F(UndefinedBehaviour, IsTheResultWhereThePlainBuildPasses) {
  write_program("a.c", "for (int i = 0; i < n; ++i) answer += a[i] + (a[i - 1] == -7);");
  const std::string search = std::string("a.c --against sum.c") + kSmall;
  const base::Json result = stress(search, 1);
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_EQ(input_of(result), "1\n1\n");
  EXPECT_EQ(result["counterexample"]["expected"], "1\n");
  EXPECT_EQ(result.at("explanation")["line"], 7);
  EXPECT_THAT(result["message"], HasSubstr("the plain build passes here"));
  EXPECT_THAT(says(result["counterexample"]["replay"], 1), HasSubstr("7 | for (int i"));
  stress(search + "--no-sanitize", 0);
}

TEST_F(UndefinedBehaviour, GivesWayToAPlainFailure) {
  write_program("a.c", "for (int i = 0; i < n; ++i) answer += a[i] + (a[i - 1] == -7) + (n > 2);");
  EXPECT_EQ(stress(std::string("a.c --against sum.c") + kSmall, 1)["verdict"], "WA");
}

TEST_F(UndefinedBehaviour, ShowsInMemoryThatWasNeverSet) {
  write_program("a.c",
                "volatile char seen[90000];\n"
                "for (int i = 0; i < n; ++i) answer += a[i] + seen[0];");
  const std::string search = std::string("a.c --against sum.c") + kSmall;
  EXPECT_EQ(stress(search, 1).at("explanation")["kind"], "uninitialised");
  write_program("a.c",
                "int count;\nfor (int i = 0; i < n; ++i) answer += a[i], count += a[i] > 0;\n"
                "answer += count - n == (int)0xFEFEFEFE;");
  EXPECT_THAT(stress(search, 1).at("explanation")["line"].get<int>(), ::testing::AnyOf(8, 9));
}

TEST_F(UndefinedBehaviour, AnOverflowCountsWhereNoReferenceCanExcuseIt) {
  write_program("a.c", "int sum = 0;\nfor (int i = 0; i < n; ++i) answer = sum += a[i];");
  const base::Json result = stress(std::string("a.c") + kSmall, 1);
  EXPECT_EQ(result.at("explanation")["kind"], "signed-overflow");
  EXPECT_EQ(result.at("explanation")["line"], 8);
  EXPECT_THAT(input_of(result), ::testing::StartsWith("3\n"));
}

TEST_F(UndefinedBehaviour, AHashOrARandomGeneratorMayWrapWithoutAReference) {
  const std::string hashes =
      "static long long h[51], p[51] = {1}; volatile int x = 1; enum { kBase = 131 };\n"
      "for (int i = 0; i < n; ++i) h[i + 1] = h[i] * kBase + a[i], p[i + 1] = p[i] * kBase;\n"
      "answer = h[n] - h[n / 2] * p[n - n / 2] == 0;\n";
  write_program("a.c",
                hashes + "for (int i = 0; i < n; ++i) x = (x * 1103515245 + 12345) % 32768;");
  EXPECT_THAT(stress(std::string("a.c") + kSmall, 0)["notes"].dump(),
              HasSubstr("overflows on lines 8, 9, 10"));
  write_program("a.c", hashes + "for (int i = 0; i < n; ++i) x = x * kBase % 1000000007;");
  EXPECT_EQ(stress(std::string("a.c --shrink-time 0") + kSmall, 1).at("explanation")["line"], 10);
}

TEST_F(UndefinedBehaviour, HarmlessHabitsAreNotReportedAndHideNothing) {
  folder.write("a.cpp", R"(#include <cstdio>
#include <vector>
#define all(v) &v[0], &v[v.size()]
int rows[4][3];
__attribute__((noipa)) void use(int*, int*) {}
int main() {
  int n;
  std::scanf("%d", &n);
  volatile long long sum = 1LL << 62, bits = (n - n + 1) << 31 | (n - n - 1) << 3;
  sum = sum + sum;
  int none[n - n], *leaked = new int[n];
  delete new int[2];
  std::vector<int> some(n), empty;
  use(all(some)), use(all(empty));
  for (int i = 0; i < 12 / n; ++i) rows[0][i] = i;
  use(&rows[0][0], &rows[3 + (n > 0)][0]);
  some.push_back(0), some.pop_back();
  if (n == 2) bits = some[n];
  if (n == 3) bits = rows[n - 2][n];
  std::puts("");
})");
  folder.write("none.c", "int main(void) {}");
  const auto search = [&](const std::string& n, int exit_code) {
    return stress("a.cpp --against none.c --exhaustive --spec 'n: " + n + "'", exit_code);
  };
  EXPECT_THAT(search("1..1", 0)["notes"].dump(), HasSubstr("overflows on line 10"));
  EXPECT_EQ(search("1..2", 1).at("explanation")["line"], 18);
  EXPECT_EQ(search("3..3", 1).at("explanation")["line"], 19);
}

TEST_F(UndefinedBehaviour, OutputThatDependsOnAddressesIsNotUninitialised) {
  write_program("a.c",
                "void* malloc(size_t);\n"
                "char *large = malloc(5000), *small = malloc(8);\nanswer = large < small;");
  stress("a.c --exhaustive --spec 'n: 1..1; a[n]: 1..3'", 0);
}

TEST_F(UndefinedBehaviour, AnEnumerationSanitizesASmallDomainAndEarlierCounterexamples) {
  write_program("a.c", "answer = a[0] + (a[a[0] * a[0] == 591361 ? -n : 0] == -7);");
  const std::string search = "a.c --against sum.c --exhaustive --shrink-time 0 ";
  EXPECT_EQ(input_of(stress(search + "--spec 'n: 1..1; a[n]: 640..770'", 1)), "1\n769\n");
  EXPECT_EQ(input_of(stress(search + "--spec 'n: 1..1; a[n]: 1..2001'", 1)), "1\n769\n");
}

TEST_F(UndefinedBehaviour, ABuildWithoutSanitizersCostsANote) {
  folder.write("a.c", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\n" + folder.read("sum.c"));
  EXPECT_THAT(stress(std::string("a.c --against sum.c") + kSmall, 0)["notes"].dump(),
              HasSubstr("undefined behaviour was not looked for"));
}

}  // namespace
}  // namespace judge::search
