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

TEST_F(UndefinedBehaviour, HarmlessHabitsAreNotReported) {
  folder.write("a.cpp", R"(#include <cstdio>
#include <cstring>
#include <vector>
int main() {
  int n, value;
  std::scanf("%d", &n);
  volatile long long hash = 0, sum = 0, bits = (n - n + 1) << 31 | (n - n - 1) << 3;
  int none[n - n], *leaked = new int[n];
  delete new int[2];
  for (int i = 0; i < n; ++i) {
    std::scanf("%d", &value);
    sum = sum + value;
    hash = hash * 911382323911 + value;
  }
  std::vector<int> all(n);
  std::printf("%lld\n", sum);
  if (n == 1) std::memset(&all[0], 0, &all[0] == nullptr), std::printf("%.0s", (char*)(&all[n]));
})");
  const base::Json result = stress(std::string("a.cpp --against sum.c") + kSmall, 0);
  EXPECT_THAT(result["notes"].dump(), HasSubstr("overflows on line 13"));
}

TEST_F(UndefinedBehaviour, TheAddressOfAVectorsEndIsNamedAsWhereCheckingStopped) {
  folder.write("a.cpp", R"(#include <cstdio>
#include <vector>
#define all(v) &v[0], &v[v.size()]
struct { std::vector<int> v = std::vector<int>(3); } box;
void use(int*, int*) {}
int main() {
  int n;
  std::scanf("%d", &n);
  if (n == 1) use(&box.v[0], &box.v[3]);
  if (n == 2) use(all(box.v));
  if (n == 3) use(nullptr,
                  &box.v[3]);
})");
  EXPECT_THAT(stress("a.cpp --spec 'n: 1..3' --seed 1 --iterations 50", 0)["notes"].dump(),
              HasSubstr("was not checked for undefined behaviour"));
}

TEST_F(UndefinedBehaviour, ABuildWithoutSanitizersCostsANote) {
  folder.write("a.c", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\n" + folder.read("sum.c"));
  EXPECT_THAT(stress(std::string("a.c --against sum.c") + kSmall, 0)["notes"].dump(),
              HasSubstr("undefined behaviour was not looked for"));
}

}  // namespace
}  // namespace judge::search
