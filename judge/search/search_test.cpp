#include <algorithm>

#include "judge/testing/stress_fixture.h"

namespace judge::search {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class StressCommandTest : public testing::StressFolder {
 protected:
  // sum.c with a mistake, against sum.c without one.
  static std::string mistake(const std::string& name) {
    return "sum.c --flags=-D" + name + " --against sum.c --seed 1 --shrink-time 300 ";
  }
};

TEST_F(StressCommandTest, ShrinksAllNegativeArraysToOneElement) {
  const base::Json result =
      stress(std::string("max_subarray.c --flags=-DEMPTY --against max_subarray.c --iterations 999 "
                         "--shrink-time 300") +
                 kArray,
             1);
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_EQ(input_of(result), "1\n-1\n");
  EXPECT_EQ(result["counterexample"]["expected"], "-1\n");
  EXPECT_EQ(result["counterexample"]["actual"], "0\n");
  EXPECT_EQ(base::read_file(result["counterexample"]["file"].get<std::string>()), "1\n-1\n");
}

TEST_F(StressCommandTest, ShrinksAnOverflowToThreeValuesOnAnyNumberOfJobs) {
  const std::string search = mistake("OVERFLOWS") + kArray + "--iterations 999 ";
  const base::Json one = stress(search + "--jobs 1", 1);
  EXPECT_THAT(input_of(one), StartsWith("3\n"));
  for (const char* other : {"--jobs 5", "--jobs 2 --fresh"}) {
    const base::Json result = stress(search + other, 1);
    EXPECT_EQ(input_of(result), input_of(one)) << other;
    EXPECT_EQ(result["counterexample"]["position"], one["counterexample"]["position"]) << other;
  }
}

TEST_F(StressCommandTest, ClaimsNoMoreThanItTried) {
  const std::string search = "judge stress sum.c --against sum.c --seed 1 ";
  EXPECT_THAT(says(search + kArray + "--iterations 2 --no-sanitize", 0),
              HasSubstr("only up to size 4 of 200,000"));
  EXPECT_THAT(says(search + "--exhaustive --spec 'n: 1..9 where n*2 == 7'", 2), HasSubstr("error"));
}

TEST_F(StressCommandTest, GoesOnUntilItHasComparedEnough) {
  const std::string search = "sum.c --against sum.c --seed 1 --duration 0 --no-sanitize ";
  EXPECT_GE(stress(search + kOneNumber, 0)["compared"], 50);
  EXPECT_EQ(stress(search + "--spec 'n: 1..1; a[n]: 1..3'", 0)["compared"], 3);
}

TEST_F(StressCommandTest, TriesAllOfASmallDomainAndCallsThatAProof) {
  const std::string search = std::string("sum.c --against sum.c --duration 600") + kOneNumber;
  const base::Json result = stress(search, 0);
  EXPECT_EQ(result["exhaustive"], true);
  EXPECT_EQ(result["tried"], 100);
  EXPECT_THAT(says("judge stress --no-sanitize " + search, 0), HasSubstr("this is a proof"));
}

TEST_F(StressCommandTest, ClaimsNoProofOfARandomProgramOrForReals) {
  folder.write("none.c", "int main(void) {}");
  folder.write("random.c", "int rand(void);\nint main(void) { return rand() < 0; }");
  for (const char* search : {"random.c --spec 'n: 1..9'", "none.c --spec 'x: 0.0..0.9'"}) {
    const base::Json result =
        stress(search + std::string(" --against none.c --iterations 60 --no-sanitize"), 0);
    EXPECT_EQ(result["exhaustive"], false) << search;
    EXPECT_THAT(result["covered"][0], HasSubstr("which is no proof")) << search;
  }
}

TEST_F(StressCommandTest, GivesNoOvertimeToAReferenceThatNeverAnswers) {
  folder.write("hangs.c", "#include <unistd.h>\nint main(void) { sleep(60); }");
  folder.write("aborts.c", "#define SMALL_ARRAY\n" + folder.read("sum.c"));
  // Overtime would reach the large inputs, on which this solution crashes.
  EXPECT_THAT(says(std::string("judge stress aborts.c --against hangs.c --duration 1") + kArray, 3),
              HasSubstr("the reference ran out of time"));
}

TEST_F(StressCommandTest, TriesEarlierCounterexamplesFirstWhileTheyAreValid) {
  const std::string search = "sum.c --against sum.c --no-sanitize --flags=-DRARE ";
  EXPECT_EQ(input_of(stress(search + kOneNumber + "--seed 1", 1)), "1\n777\n");
  EXPECT_EQ(input_of(stress(search + kOneNumber + "--seed 2 --iterations 1", 1)), "1\n777\n");
  stress(search + "--spec 'n: 1..1; a[n]: 1..9' --seed 3", 0);
  // The first search, repeated, goes as it went.
  stress(search + kOneNumber + "--seed 1 --iterations 1", 0);
}

TEST_F(StressCommandTest, ComparesSmallValuesWhenLargeOnesAreSlow) {
  folder.write("slow.py", "import time\nn = int(input())\ntime.sleep(60 * (n > 999))\nprint(n)\n");
  folder.write("a.py", "n = int(input())\nprint(n % 97)\n");
  EXPECT_EQ(input_of(stress("a.py --against slow.py --spec 'n: 1..1e9' --seed 1", 1)), "97\n");
}

TEST_F(StressCommandTest, IsInconclusiveIfNearlyEveryInputIsInvalid) {
  add_problem("n: 1..1; a[n]: 0..9");
  const std::string search =
      "sums sum.c --spec 'n: 1..1; a[n]: 8..99' --exhaustive --iterations 40";
  EXPECT_EQ(stress(search, 2)["verdict"], "SKIP");
  EXPECT_THAT(says("judge stress " + search, 2),
              HasSubstr("Inconclusive: only 2 inputs were compared"));
}

TEST_F(StressCommandTest, ShrinksAMemoryFaultToWellPastTheLimit) {
  folder.write("hungry.c", R"(#include <stdio.h>
volatile char pages[64][1 << 18];
int main(void) {
  int n = 0;
  for (scanf("%d", &n); n-- > 0;) for (int at = 0; at < 1 << 18; at += 4096) pages[n][at] = 1;
})");
  folder.write("most.py", "print(64)\n");
  const base::Json result =
      stress("hungry.c --spec 'n: 1..64' --memory-limit 8 --gen most.py --shrink-time 300", 1);
  EXPECT_EQ(result["verdict"], "MLE");
  EXPECT_THAT(std::stoi(input_of(result)), ::testing::AllOf(::testing::Ge(33), ::testing::Le(42)));
}

TEST_F(StressCommandTest, ShrinksATree) {
  const base::Json result = stress(
      "leaves.c --flags=-DBINARY --against leaves.c --seed 1 --iterations 999 --shrink-time 300 "
      "--spec 'n: 2..2e5; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)'",
      1);
  EXPECT_THAT(input_of(result), StartsWith("5\n"));
}

TEST_F(StressCommandTest, TheReplayCommandFailsInTheSameWay) {
  add_problem("n: 1..9; a[n]: 0..1e9");
  folder.write("내 풀이's\x1b[1m\n.c", folder.read("sum.c"));
  const std::string solution =
      R"("내 풀이's"$'\e[1m\n.c' --flags='-DOVERFLOWS -O2' --time-limit 1.5 --iterations 999)";
  for (const std::string& search :
       {"sums " + solution,
        solution + " --against sum.c --spec $'n: 1..9 # size\\na[n]: 0..1e9'"}) {
    const base::Json example = stress(search, 1)["counterexample"];
    const std::string replay = example["replay"];
    EXPECT_EQ(replay.find_first_of("\x1b\n"), std::string::npos);
    EXPECT_THAT(says(replay, 1),
                HasSubstr("got " + std::string(base::trim(example["actual"].get<std::string>()))));
  }
}

TEST_F(StressCommandTest, FindsACrashAtTheLimitsWithoutAReference) {
  const base::Json result = stress(
      std::string("sum.c --flags=-DSMALL_ARRAY --iterations 99 --shrink-time 1") + kArray, 1);
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_GT(std::stoi(input_of(result)), 5000);
  EXPECT_TRUE(result["counterexample"]["expected"].is_null());
  EXPECT_THAT(says(std::string("judge stress sum.c --iterations 3") + kArray, 0),
              HasSubstr("3 inputs; outputs were not checked"));
}

TEST_F(StressCommandTest, ShrinksATimeoutAndKeepsItsLimitInTheMessage) {
  const base::Json result = stress(
      mistake("HANGS") + "--time-limit 0.05 --iterations 99 --spec 'n: 1..9; a[n]: 0..0'", 1);
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_EQ(input_of(result), "3\n0 0 0\n");
  EXPECT_THAT(result["message"], HasSubstr("50 ms"));
}

TEST_F(StressCommandTest, ShrinksATimeoutThatOutlastsTheTimeForShrinking) {
  folder.write("blocks.c", "#include <unistd.h>\nint main(void) { sleep(60); }");
  const base::Json result = stress(
      "blocks.c --gen generator.c --spec 'n: 1..50; a[n]: 0..1e9' --seed 1 --iterations 1 "
      "--time-limit 0.2 --shrink-time 1",
      1);
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_THAT(input_of(result), StartsWith("1\n"));
}

TEST_F(StressCommandTest, WarmProcessesKeepToTheLimits) {
  const base::Json memory =
      stress(mistake("HOARDS") + kOneNumber + "--exhaustive --memory-limit 64", 1);
  EXPECT_EQ(memory["verdict"], "MLE");
  EXPECT_EQ(input_of(memory), "1\n777\n");
  add_problem("n: 1..1; a[n]: 700..799", R"(, "output_limit": 1)");
  EXPECT_EQ(stress("sums " + mistake("FLOODS") + "--exhaustive", 1)["verdict"], "OLE");
}

TEST_F(StressCommandTest, StaysWithTheSizesThatASlowReferenceCanDo) {
  const base::Json result = stress(
      std::string("sum.c --against slow_sum.c --iterations 200 --jobs 1 --seed 1") + kArray, 0);
  EXPECT_EQ(result["tried"], 200);
  EXPECT_GT(result["compared"], 150);
  EXPECT_LT(result["compared"], 200);
  EXPECT_THAT(result["notes"][0], HasSubstr("up to size 32; the solution ran alone at the limits"));
}

TEST_F(StressCommandTest, BlamesACrashingReference) {
  folder.write("brute.c", "#define SMALL_ARRAY\n" + folder.read("sum.c"));
  // The solution crashes on the same inputs.
  for (const char* solution : {"sum.c", "brute.c"}) {
    const base::Json result = stress(
        solution + std::string(" --against brute.c --iterations 99 --shrink-time 0") + kArray, 3);
    EXPECT_EQ(result["verdict"], "JE");
    EXPECT_THAT(result["message"], StartsWith("the reference brute.c failed: aborted"));
    EXPECT_EQ(result["counterexample"]["original_bytes"], input_of(result).size());
  }
}

TEST_F(StressCommandTest, ReportsACompileError) {
  folder.write("broken.c", "int main(void) { return missing; }");
  const base::Json result = stress(std::string("broken.c") + kArray, 1);
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_THAT(result["message"], HasSubstr("missing"));
}

TEST_F(StressCommandTest, KeepsTheSmallestFailureOfAGenerator) {
  const base::Json result = stress(mistake("OVERFLOWS") + "--gen generator.c --iterations 50", 1);
  EXPECT_EQ(input_of(result), "3\n1000000000 1000000000 1000000000\n");
  EXPECT_EQ(result["counterexample"]["reduction"], "smallest met");
}

TEST_F(StressCommandTest, AValidatorFiltersSearchingAndShrinking) {
  add_problem("n: 1..9; a[n]: 0..1e9", R"(, "validator": "even_count.c")");
  const base::Json result = stress("sums " + mistake("OVERFLOWS") + "--iterations 999", 1);
  EXPECT_EQ(std::stoi(input_of(result)) % 2, 0);
  EXPECT_THAT(result["notes"][0], HasSubstr("n is odd"));
  EXPECT_THAT(says("judge stress sums sum.c --iterations 5 --spec 'n: 3..3; a[n]: 0..9'", 2),
              HasSubstr("no input was valid for this problem"));
}

TEST_F(StressCommandTest, SavesANewCaseWithoutOverwriting) {
  add_problem("n: 1..1; a[n]: 770..779");
  folder.write("sums/cases/secret/stress-1.in", "1\n770\n");
  for (int round = 0; round < 2; ++round) {
    const base::Json result = stress("sums " + mistake("RARE") + "--exhaustive --save", 1);
    EXPECT_EQ(result["counterexample"]["saved"], "sums/cases/secret/stress-2.in");
  }
  EXPECT_EQ(folder.read("sums/cases/secret/stress-1.in"), "1\n770\n");
  EXPECT_EQ(folder.read("sums/cases/secret/stress-2.out"), "777\n");
  EXPECT_THAT(says("judge run sums sum.c --flags=-DRARE", 1), HasSubstr("on secret/stress-2"));
  EXPECT_THAT(says(std::string("judge stress sum.c --save") + kArray, 2),
              HasSubstr("--save needs a problem"));
}

TEST_F(StressCommandTest, SaysThatAllAgreeOnlyAfterTheLastInput) {
  const std::string search =
      std::string("judge stress sum.c --against sum.c --exhaustive") + kOneNumber;
  EXPECT_THAT(says(search, 0), HasSubstr("all 100 inputs agree"));
  EXPECT_THAT(says(search + "--iterations 99", 0), HasSubstr("99 inputs; stopped before the last"));
  EXPECT_THAT(says(search + "--shard 2/3", 0),
              HasSubstr("no difference in 33 inputs of shard 2/3"));
  EXPECT_THAT(says("judge stress sum.c --exhaustive --spec 'a[4]: 1..1000'", 2),
              HasSubstr("there are 1,000,000,000,000 valid inputs"));
}

TEST_F(StressCommandTest, UsesTheProblemsCheckerOrInteractor) {
  const std::string solutions = base::shell_quote(testing::source_path("solutions").native());
  EXPECT_EQ(stress("tightrope " + solutions + "/tightrope/accepted/bit_sets.py --iterations 20",
                   0)["compared"],
            20);
  EXPECT_EQ(stress("leaks " + solutions + "/leaks/reference.cpp --iterations 20", 0)["compared"],
            20);
  EXPECT_EQ(stress("leaks " + solutions +
                       "/leaks/wrong_answer/neighbours.py --iterations 99 --seed 1 --shrink-time 1",
                   1)["verdict"],
            "WA");
}

TEST_F(StressCommandTest, RefusesOptionsThatConflict) {
  EXPECT_THAT(says("judge stress yut17825 sum.c --shard 1/2", 2),
              HasSubstr("goes with --exhaustive"));
  EXPECT_THAT(says("judge stress yut17825 sum.c --exhaustive --gen generator.c", 2),
              HasSubstr("give only one"));
  EXPECT_THAT(says("judge stress yut17825 sum.c --against none.c", 2), HasSubstr("none.c"));
}

TEST_F(StressCommandTest, FindsTheOneWrongInputInEachWarmLanguage) {
  for (const std::string solution : {"sum.c --flags=-DRARE", "sum.py", "Sum.java"}) {
    const base::Json result =
        stress(solution + " --against sum.c --exhaustive --spec 'n: 1..1; a[n]: 750..799'", 1);
    EXPECT_EQ(input_of(result), "1\n777\n") << solution;
    EXPECT_THAT(result["notes"].dump(), Not(HasSubstr("reused process"))) << solution;
  }
}

TEST_F(StressCommandTest, StartsAgainWithFreshProcessesIfAWarmOneDiffers) {
  // Only the warm interpreter freezes its objects.
  folder.write("a.py", "import gc\ninput()\nprint(int(input()) + gc.get_freeze_count())\n");
  const base::Json result =
      stress("a.py --against sum.c --exhaustive --spec 'n: 1..1; a[n]: 1..40'", 0);
  EXPECT_EQ(result["exhaustive"], true);
  EXPECT_EQ(result["tried"], 40);
  EXPECT_THAT(result["notes"].dump(), HasSubstr("reused process"));
}

class StressFunctionTest : public testing::StressFolder {
 protected:
  StressFunctionTest() {
    folder.write("twice/io.spec", "x: 1..1e6; call twice(int x) -> int");
    folder.write("twice/solutions/reference.c", "int twice(int x) { return 2 * x; }");
  }
};

TEST_F(StressFunctionTest, FindsOneWrongCallAmongThousandsInANarrowedDomain) {
  folder.write("a.py", "def twice(x):\n    print(x)\n    return 2 * x + (x == 2999)\n");
  const base::Json result = stress("twice a.py --exhaustive --spec 'x: 1..3000'", 1);
  EXPECT_EQ(input_of(result), "2999\n");
  EXPECT_EQ(result["counterexample"]["actual"], "5999\n");
}

TEST_F(StressFunctionTest, FindsACrashInTheMiddleOfABatch) {
  folder.write("a.c", "int twice(int x) { if (x == 777) __builtin_trap(); return 2 * x; }");
  const base::Json result = stress("twice a.c --exhaustive --spec 'x: 1..3000'", 1);
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_EQ(input_of(result), "777\n");
}

TEST_F(StressFunctionTest, StateThatOutlivesACallIsNeverAFailure) {
  folder.write("a.c", "int total;\nint twice(int x) { return total += 2 * x; }");
  for (const char* programs : {"twice a.c", "twice twice/solutions/reference.c --against a.c"}) {
    const base::Json result = stress(programs + std::string(" --exhaustive --spec 'x: 1..100'"), 0);
    EXPECT_EQ(result["exhaustive"], true);
    EXPECT_EQ(result["tried"], 100);
    EXPECT_THAT(result["notes"].dump(), Not(HasSubstr("reused process")));
  }
}

TEST_F(StressFunctionTest, StateThatOutlivesACallHidesNoFailure) {
  folder.write("a.c",
               "int m[5001];\nint twice(int x) { return m[x] = x < 4990 ? 2 * x : m[x - 1] + 2; }");
  EXPECT_EQ(input_of(stress("twice a.c --exhaustive --spec 'x: 1..5000'", 1)), "4990\n");
}

TEST_F(StressFunctionTest, AReferenceThatReturnsAnotherTypeIsBlamed) {
  folder.write("none.py", "def twice(x):\n    pass\n");
  EXPECT_EQ(
      stress("twice twice/solutions/reference.c --against none.py --shrink-time 0", 3)["verdict"],
      "JE");
}

TEST_F(StressFunctionTest, ShrinksTheArgumentsOfABowlingBug) {
  const std::string wrong =
      testing::source_path("solutions/bowling2660/wrong_answer/one_turn_bonus.py");
  const base::Json result = stress(
      "bowling2660 " + base::shell_quote(wrong) + " --seed 1 --iterations 99999 --shrink-time 300",
      1);
  const std::string input = input_of(result);
  EXPECT_LE(std::ranges::count(input, ',') + 2, 8) << input;
}

}  // namespace
}  // namespace judge::search
