#include "judge/testing/stress_fixture.h"

namespace judge::search {
namespace {

using ::testing::HasSubstr;

class InvalidInputs : public testing::StressFolder {
 protected:
  // The reference takes even numbers alone.
  InvalidInputs() {
    folder.write("p/io.spec", "n: 1..1000\n");
    folder.write("p/solutions/reference.py",
                 "n = int(input())\nif n % 2:\n    raise SystemExit(77)\nprint(n // 2)\n");
  }
};

TEST_F(InvalidInputs, AreNeitherComparedNorBlamedForACrash) {
  folder.write("a.py", "n = int(input())\nassert n % 2 == 0\nprint(n // 2)\n");
  const base::Json result = stress("p a.py --spec 'n: 1..20' --exhaustive", 0);
  EXPECT_EQ(result["compared"], 10);
  EXPECT_EQ(result["discarded"], 10);
  EXPECT_EQ(stress("p a.py --spec 'n: 2..1000' --iterations 40 --seed 1", 0)["verdict"], "AC");
}

TEST_F(InvalidInputs, AreNotWhatAFailureShrinksTo) {
  folder.write("a.py", "n = int(input())\nassert n < 7\nprint(n // 2)\n");
  EXPECT_EQ(stress("p a.py --seed 1", 1)["counterexample"]["input"], "8\n");
}

TEST_F(InvalidInputs, AreNotGeneratedAndDoNotValidate) {
  folder.write("p/problem.json",
               R"({"format": 1, "recipes": [{"spec": "n: 1..2", "seed": 1, "count": 4}]})");
  EXPECT_EQ(says("for s in 1 2 3; do judge gen p --spec 'n: 3..5' --seed $s; done", 0), "4 4 4");
  EXPECT_THAT(says("echo 3 | judge validate p -", 1), HasSubstr("declares it invalid"));
  folder.write("a.py", "print(1)\n");
  EXPECT_THAT(says("judge run p a.py", 0), HasSubstr("4 of 4"));
  EXPECT_THAT(says("echo 3 | judge run p a.py --input -", 2), HasSubstr("declares it invalid"));
}

TEST_F(InvalidInputs, AFunctionExitsTooOrReturnsWhatDoesNotFit) {
  folder.write("right.py", "def f(n):\n    if n == 0:\n        exit(77)\n    return 2**n\n");
  folder.write("a.c", "int f(int n) { return n ? (int)(1u << n % 32) : -1; }\n");
  const base::Json result =
      stress("a.c --against right.py --spec 'n: 0..400; call f(int n) -> int' --exhaustive", 0);
  EXPECT_EQ(result["compared"], 30);
  EXPECT_THAT(result["notes"].dump(), HasSubstr("nearly all inputs were invalid"));
  EXPECT_THAT(result["notes"].dump(), HasSubstr("n = 400"));
}

}  // namespace
}  // namespace judge::search
