#include "judge/spec/generate.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/spec/shrink.h"
#include "judge/spec/validate.h"
#include "judge/testing/support.h"

namespace judge::spec {
namespace {

std::vector<Spec> example_specs() {
  std::vector<Spec> specs;
  for (const auto& file : base::list_folder(testing::source_path("testdata/specs")))
    specs.push_back(Spec::parse(base::read_file(file), file));
  return specs;
}

void expect_strictly_valid(const Spec& spec, const std::string& input) {
  const Validation result = validate(spec, input, true);
  EXPECT_TRUE(result.valid()) << result.fault.value().message << "\n"
                              << spec.text() << input.substr(0, 200);
}

TEST(Examples, TakeTheInputsInTheirComments) {
  EXPECT_GE(example_specs().size(), 25);
  for (const Spec& spec : example_specs()) {
    std::string input;
    for (const std::string_view line : base::split_lines(spec.text())) {
      if (line.starts_with("#> ")) input += std::string(line.substr(3)) + "\n";
    }
    expect_strictly_valid(spec, input);
  }
}

TEST(Examples, GenerateAndShrinkToValidInputs) {
  for (const Spec& spec : example_specs()) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      expect_strictly_valid(spec, generate(spec, seed, Size::kMin));
      expect_strictly_valid(spec, generate(spec, seed, Size::kSmall));
      expect_strictly_valid(spec, generate_up_to(spec, seed, 30));
    }
    for (const std::string& shape : shapes(spec))
      expect_strictly_valid(spec, generate_at(spec, 1, 50, shape));
    const auto arbitrary = [&](const std::string& input) {
      expect_strictly_valid(spec, input);
      return std::hash<std::string>()(input) % 4 == 0;
    };
    expect_strictly_valid(
        spec, shrink(spec, generate_at(spec, 1, 8, "random"), arbitrary, {.max_calls = 100}).input);
  }
}

TEST(Generate, MeetsTightRules) {
  for (
      const char* text :
      {"a: 1..1e18 b: 1..1e18 where a*b <= 1e18", "n: 1..99; a[n]: 0..9 where sum(a) == 100",
       "t: 1..99; repeat t { n: 3..99 } where sum(n) == 50",
       "n: 2..9; repeat 500 { l: 1..n r: l+1..n }",
       "n: 2..9; repeat 500 { u: 1..n v: 1..n where u != v }", "n: 1..99; a[n]: 1..5 distinct",
       R"(repeat 50..99 { a: 0..1 b: 0..1 } until "0 0")",
       R"(repeat 5..9 { repeat 2 { a: 0..1 } } until "0")",
       R"(repeat 5..9 { g[2][1]: 0..1 } until "0")",
       R"(n: 0..1; repeat 5..9 { a[n]: 0..1; b: 0..1 } until "0")",
       R"(repeat 5..9 { repeat 0..2 { a: 1..2 } until "0" } until "0")",
       "n: 0..3; a[n]: 1..n; g[n][n]: [ab]; s: /a{0,2}/",
       "x: -9223372036854775808..9223372036854775807 y: -0.05..0.05",
       "n: 1..30; repeat n { w: /[ab]{1,4}/ distinct }",
       "n: 1..9; repeat n*(n-1)/2 { u: 1..n v: 1..n } where simple(u, v)",
       "t: 1..9; repeat t { q: 1..9; repeat q { k: 1..9 } } where sum(k) <= 20",
       R"(n: 0..3; s[n]: [a "\\]; b[n]: 0..1; x: 0.0..9.9; call f(string s, bool[] b, double x) -> int)"}) {
    const Spec spec = Spec::parse(text, "io.spec");
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      for (const Size size : {Size::kMin, Size::kSmall, Size::kAny, Size::kMax})
        expect_strictly_valid(spec, generate(spec, seed, size));
    }
  }
}

TEST(Generate, ReachesEveryBoundWithAFewSeeds) {
  for (const char* text :
       {"t: 1..100; repeat t { n: 1..2000; a[n]: -1e9..1e9 } where sum(n) <= 2000",
        "h: 1..500 w: 1..500 where h*w <= 500; g[h][w]: [.#]", "n: 1..1e9", "s: /[a-z]{1,99}/",
        "n: 2..99 m: 1..200; repeat m { u: 1..n v: 1..n } where simple(u, v) connected(u, v)"}) {
    const Spec spec = Spec::parse(text, "io.spec");
    Coverage coverage(spec);
    coverage.add(generate(spec, 1, Size::kMin));
    for (std::uint64_t seed = 1; seed <= 7; ++seed) coverage.add(generate(spec, seed, Size::kMax));
    EXPECT_THAT(coverage.unreached(), ::testing::IsEmpty()) << text;
  }
}

TEST(Generate, SpendsASharedLimitOnOneHugeTestAndOnManyTinyOnes) {
  const Spec spec =
      Spec::parse("t: 1..100; repeat t { n: 1..300; a[n]: 7..7 } where sum(n) <= 300", "io.spec");
  EXPECT_THAT(generate(spec, 1, Size::kMax), ::testing::StartsWith("1\n300\n"));
  EXPECT_THAT(generate(spec, 2, Size::kMax), ::testing::StartsWith("100\n3\n7 7 7\n3\n"));
  EXPECT_EQ(largest_size(spec), 300);
  EXPECT_EQ(largest_size(Spec::parse("dice[10]: 1..5", "io.spec")), std::nullopt);
}

TEST(Generate, GivesTreesTheirShapes) {
  const Spec spec =
      Spec::parse("n: 2..99; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)", "io.spec");
  const auto highest_degree = [](const std::string& input) {
    const std::vector<std::string> words = base::split_words(input);
    std::ptrdiff_t highest = 0;
    for (const std::string& word : words)
      highest = std::max(highest, std::count(words.begin() + 1, words.end(), word));
    return highest;
  };
  EXPECT_EQ(highest_degree(generate_at(spec, 1, 50, "path")), 2);
  EXPECT_EQ(highest_degree(generate_at(spec, 1, 50, "binary")), 3);
  EXPECT_EQ(highest_degree(generate_at(spec, 1, 50, "star")), 49);
  EXPECT_EQ(highest_degree(generate(spec, 2, Size::kMax)), 2);
  EXPECT_EQ(highest_degree(generate(spec, 3, Size::kMax)), 98);
}

TEST(Generate, GivesBinaryTreesTheirShapes) {
  const Spec spec =
      Spec::parse("n: 0..6; t[n]: 1..n increasing; call f(TreeNode t) -> int", "io.spec");
  EXPECT_EQ(generate_at(spec, 1, 6, "binary"), "[4,2,6,1,3,5]\n");
  EXPECT_THAT(generate_at(spec, 1, 3, "path"),
              ::testing::AnyOf("[1,null,2,null,3]\n", "[3,2,null,1]\n", "[1,null,3,2]\n",
                               "[3,1,null,null,2]\n"));
}

// Recipes store only seeds, so a change here changes the cases of every problem.
TEST(Generate, GivesTheSameBytesEverywhere) {
  const Spec spec = Spec::parse(
      "n: 1..4; a[n]: -1e9..1e9; w: /[a-z]{1,5}/; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)",
      "io.spec");
  EXPECT_EQ(generate(spec, 1, Size::kMax),
            "4\n-263620969 887128462 -909486005 554873837\nfuqge\n4 3\n2 3\n1 2\n");
  EXPECT_EQ(generate(spec, 2, Size::kSmall),
            "4\n-556963253 938845278 -521609370 -849550124\ndlma\n4 1\n1 3\n4 2\n");
  EXPECT_EQ(generate(spec, 3, Size::kAny),
            "4\n440962960 -766078725 -465177184 532799207\nr\n1 3\n2 1\n4 3\n");
}

}  // namespace
}  // namespace judge::spec
