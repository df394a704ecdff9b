#include "judge/testing/stress_fixture.h"

namespace judge::inputs {
namespace {

using ::testing::HasSubstr;
using GenCommandTest = testing::StressFolder;

TEST_F(GenCommandTest, PrintsTheSameValidInputForTheSameSeed) {
  const std::string input = says("judge gen yut17825 --seed 7 | tee 7.in", 0);
  EXPECT_EQ(says("judge gen yut17825 --seed 7", 0), input);
  EXPECT_NE(says("judge gen yut17825 --seed 8", 0), input);
  EXPECT_EQ(says("judge validate yut17825 7.in --strict", 0), "1 input valid");
}

TEST_F(GenCommandTest, ReachesBothEndsWithoutAProblem) {
  EXPECT_EQ(says("judge gen --spec 'n: 2..5; a[n]: 7..7' --size min", 0), "2 7 7");
  EXPECT_EQ(says("judge gen --spec 'n: 2..5; a[n]: 7..7' --size max", 0), "5 7 7 7 7 7");
}

TEST_F(GenCommandTest, ARecipeNamesItsShapeAndValuesOrItsGeneratorsArguments) {
  folder.write("p/io.spec", "n: 2..500; repeat n-1 { u: 1..n v: 1..n w: 1..9 } where tree(u, v)");
  folder.write("p/edge.py", "import sys\nprint(2)\nprint(*sys.argv[1:])");
  folder.write("p/problem.json", R"({"format": 1, "recipes": [
      {"name": "path", "shape": "path", "values": "highest"},
      {"name": "star", "shape": "star", "values": "lowest", "where": "n <= 40"},
      {"name": "edge", "generator": "edge.py", "arguments": [2, "7"]}]})");
  // It prints the highest degree and the whole weight.
  folder.write("p/solutions/reference.py", R"(import sys
rows = sys.stdin.read().split()[1:]
ends = rows[0::3] + rows[1::3]
print(max(map(ends.count, ends)), sum(map(int, rows[2::3])))
)");
  folder.write("known.py", R"(print({500: "2 4491", 40: "39 39", 2: "1 7"}[int(input())]))");
  EXPECT_THAT(says("judge run ./p known.py", 0), HasSubstr("3 of 3 cases passed"));
  folder.write("p/problem.json", R"({"format": 1, "recipes": [{"shape": "line"}]})");
  EXPECT_THAT(says("judge run ./p known.py", 2), HasSubstr("caterpillar"));
}

TEST_F(GenCommandTest, SaysHowFarItGot) {
  EXPECT_THAT(says("judge gen --spec 'n: 1..9; a[n]: 1..6 distinct where a % 3 == 0' --size max "
                   "--seed 1 2>&1 >/dev/null",
                   0),
              HasSubstr("note: with seed 1, n reached only 2 of 6"));
}

TEST_F(GenCommandTest, WritesFilesAndOverwritesNone) {
  EXPECT_EQ(says("judge gen yut17825 --seed 4 --count 2 --out in; ls in", 0),
            "wrote 2 inputs to in 4.in 5.in");
  EXPECT_EQ(folder.read("in/5.in"), folder.shell("judge gen yut17825 --seed 5").out);
  folder.write("in/6.in", "mine");
  EXPECT_THAT(says("judge gen yut17825 --seed 4 --count 3 --out in", 2), HasSubstr("6.in"));
  EXPECT_EQ(folder.read("in/6.in"), "mine");
  EXPECT_THAT(says("judge gen yut17825 --count 2", 2), HasSubstr("needs --out"));
}

TEST_F(GenCommandTest, UsesTheProblemsGeneratorAndValidator) {
  add_problem("", R"(, "generator": "generator.c", "validator": "even_count.c")");
  std::filesystem::remove(folder / "sums/io.spec");
  EXPECT_EQ(says("judge gen sums --seed 1 | head -n 1", 0), "38");
  // This seed's own n is 25.
  EXPECT_EQ(std::stoi(says("judge gen sums --seed 2", 0)) % 2, 0);
}

TEST_F(GenCommandTest, ANarrowerSpecMayLeaveOutTheCall) {
  EXPECT_EQ(says("judge gen dart17682 --spec 'dartResult: /1S2D3T/'", 0), "\"1S2D3T\"");
}

}  // namespace
}  // namespace judge::inputs
