#include "judge/dialect/dialect.h"
#include "judge/search/answers.h"
#include "judge/search/constants.h"
#include "judge/testing/stress_fixture.h"

namespace judge::search {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

TEST(GatherConstants, WorksOutNumbersAndLeavesOutFormats) {
  spec::Constants constants;
  gather_constants(
      dialect::named("cpp").lexis,
      "#define N 100005\n// 42\nint m = 1e9 + 7, k = 1LL << 40, h = 0x3f, z = 9e99, w = 2'000;\n"
      "if (s == \"Yes\" || c == '#') printf(\"%d\\n\", 1);",
      constants);
  gather_constants(dialect::named("python").lexis, "m = 10 ** 18 - 1", constants);
  EXPECT_THAT(constants.numbers, IsSupersetOf<std::int64_t>({100'005, 1'000'000'007, 1LL << 40, 63,
                                                             2000, 999'999'999'999'999'999}));
  EXPECT_THAT(constants.numbers, Not(::testing::Contains(42)));
  EXPECT_THAT(constants.texts, ElementsAre("Yes", "#"));
}

TEST(AnswerCounts, SayWhenNearlyAllAreTheSame) {
  AnswerCounts counts;
  for (int turn = 0; turn < 98; ++turn) counts.add("No\n");
  counts.add("Yes\n3 4\n");
  counts.add("[12,5]\n");
  EXPECT_EQ(
      counts.text(),
      "98% 'No', 1% 'Yes ...', 1% the number 12; nearly all were the same, so little was tested");
  for (char letter = 'a'; letter <= 'z'; ++letter) EXPECT_LE(counts.add({&letter, 1}), 12U);
}

TEST(AnswerCounts, GiveTheRangeOfNumbers) {
  AnswerCounts counts;
  for (const char* answer : {"90\n", "100\n", "2.5\n", "-7\n"}) counts.add(answer);
  EXPECT_EQ(counts.text(), "75% numbers from 2.5 to 100, 25% the number -7");
  for (int turn = 0; turn < 96; ++turn) counts.add("90\n");
  EXPECT_THAT(counts.text(), HasSubstr("nearly all were the same"));
}

class GuidedSearch : public testing::StressFolder {
 protected:
  static constexpr const char* kThreeNumbers = " --spec 'a: 1..1e9 b: 1..1e9 c: 1..1e9' ";

  // Neither wanted value is written in the source, so only the comparisons can lead to them.
  GuidedSearch() {
    folder.write("zero.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }");
    folder.write("zero.py", "print(0)\n");
    folder.write("lock.c", R"(#include <stdio.h>
int main(void) {
  volatile long long key = 7919, a, b, c;
  scanf("%lld %lld %lld", &a, &b, &c);
  if (a == key * 4211) if (b + c == a + key * 977) return puts("1") < 0;
  puts("0");
})");
    folder.write("lock.py", R"(a, b, c = map(int, input().split())
key = 7919
print(int(a == key * 4211 and b + c == a + key * 977))
)");
  }
};

TEST_F(GuidedSearch, FollowsComparisonsInEitherProgramOnAnyNumberOfJobs) {
  const std::string options =
      std::string(kThreeNumbers) + "--seed 1 --iterations 5000 --shrink-time 0 --no-sanitize ";
  for (const char* programs : {"lock.c --against zero.c", "zero.py --against lock.py"}) {
    const base::Json one = stress(programs + options + "--jobs 1", 1)["counterexample"];
    const base::Json three = stress(programs + options + "--jobs 3", 1)["counterexample"];
    EXPECT_THAT(one["input"], ::testing::StartsWith("33346909 ")) << programs;
    EXPECT_EQ(one["input"], three["input"]) << programs;
    EXPECT_EQ(one["position"], three["position"]) << programs;
  }
}

TEST_F(GuidedSearch, FollowsTheComparisonsOfAFunction) {
  folder.write("zero.c", "int f(int n) { return 0; }");
  folder.write("f.c", "int f(int n) { volatile int key = 7919; return n == key * 4211; }");
  folder.write("f.py", "key = 7919\ndef f(n):\n    return int(n == key * 4211)\n");
  for (const std::string solution : {"f.c", "f.py"}) {
    const base::Json result =
        stress(solution +
                   " --against zero.c --spec 'n: 1..1e9; call f(int n) -> int' "
                   "--seed 1 --iterations 99999 --no-sanitize",
               1);
    EXPECT_EQ(input_of(result), "33346909\n") << solution;
  }
}

TEST_F(GuidedSearch, SaysWhatItCovered) {
  folder.write("a.py", R"("""No input has a zero."""
from __future__ import annotations
a, b, c = map(int, input().split())
if a == 0:
    print("Yes")
    exit()
print("No")
)");
  const base::Json result =
      stress(std::string("a.py --against a.py --seed 1 --iterations 700") + kThreeNumbers, 0);
  EXPECT_THAT(result["covered"].get<std::vector<std::string>>(),
              ElementsAre(HasSubstr("to the limits"), HasSubstr("100% 'No'; all were the same"),
                          HasSubstr("not lines 5-6,")));
}

TEST_F(GuidedSearch, TakesNoHarmFromAForgedFootprint) {
  // Only the traced program has that descriptor.
  folder.write("forger.c", R"(#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(void) {
  static char noise[1 << 16];
  int a = 0;
  scanf("%d", &a);
  memset(noise, a % 3 == 0 ? 0x80 : a, sizeof noise);
  pwrite(5, noise, sizeof noise, 0);
  puts("0");
  fflush(stdout);
  if (a % 5 == 0) ftruncate(5, 0);
})");
  const base::Json result = stress(
      std::string("forger.c --against forger.c --iterations 400 --no-sanitize") + kThreeNumbers, 0);
  EXPECT_EQ(result["compared"], 400);
}

}  // namespace
}  // namespace judge::search
