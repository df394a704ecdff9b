// Each attack breaks a program in testdata/attacks that random input does not, and not its twin.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/spec/generate.h"
#include "judge/spec/guess.h"
#include "judge/spec/validate.h"
#include "judge/testing/support.h"

namespace judge::spec {
namespace {

class Victim {
 public:
  Victim(const std::string& file, std::string mended_way) : mended_way_(std::move(mended_way)) {
    const std::string source = testing::source_path("testdata/attacks/" + file);
    if (file.ends_with(".py")) {
      command_ = fmt::format("python3 '{}'", source);
      return;
    }
    const testing::Finished built = folder_.shell(
        fmt::format("{} -o victim '{}'", file.ends_with(".c") ? "gcc" : "g++", source));
    EXPECT_EQ(built.exit_code, 0) << built.err;
  }

  void expect_broken(const std::string& text, std::string_view name, const std::string& way) const {
    SCOPED_TRACE(fmt::format("{} on {}", name, way));
    const Spec spec = Spec::parse(text, "io.spec");
    const std::vector<std::string_view> names = attack_names(spec);
    ASSERT_THAT(names, ::testing::Contains(name));
    const std::string input =
        attack(spec, static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()), 1);
    EXPECT_TRUE(validate(spec, input, true).valid());
    const std::string answer = run(mended_way_, input);
    EXPECT_THAT(answer, ::testing::MatchesRegex("[0-9]+\n"));
    EXPECT_NE(run(way, input), answer);
    const std::string random = generate(spec, 1, Size::kMax);
    EXPECT_EQ(run(way, random), run(mended_way_, random));
  }

 private:
  [[nodiscard]] std::string run(const std::string& way, const std::string& input) const {
    const testing::Finished finished = folder_.shell(command_ + " " + way, input);
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return finished.out;
  }

  testing::Folder folder_;
  std::string command_ = "./victim";
  std::string mended_way_;
};

TEST(Attack, FillsOneBucketOfAnUnorderedMap) {
  const Victim victim("distinct.cpp", "scrambled");
  for (const char* text : {"n: 1..2e4; a[n]: -1e9..1e9", "n: 1..2e4; a[n]: 1..1e6",
                           "n: 1..2e4; repeat n { x: 1..1e9 increasing }"})
    victim.expect_broken(text, "anti-unordered-map", "plain");
}

TEST(Attack, FillsTheProbesOfADict) {
  Victim("distinct.py", "scrambled").expect_broken("n: 1..1e5; a[n]: 1..1e9", "anti-dict", "plain");
}

TEST(Attack, KillsQuicksort) {
  const Victim victim("quicksort.c", "random");
  for (const char* text : {"n: 1..2e4; a[n]: -1e9..1e9", "n: 1..19999; a[n]: 1..n distinct"}) {
    victim.expect_broken(text, "anti-middle-pivot", "middle");
    victim.expect_broken(text, "anti-median-of-three", "median");
  }
}

TEST(Attack, CollidesAHashThatWraps) {
  const Victim victim("occurrences.c", "prime");
  for (const char* text : {"s: /[a-z]{1024,5000}/", "s[2048]: [01]"})
    victim.expect_broken(text, "thue-morse", "wrapping");
}

TEST(Attack, SlowsShortestPaths) {
  const Victim victim("distances.c", "dijkstra");
  const std::string edges = "n: 2..2e4 m: n-1..3e4; repeat m { u: 1..n v: 1..n w: 1..1e9 }";
  const std::string graph = edges + " where simple(u, v) connected(u, v)";
  for (const char* way : {"stale", "spfa", "small_first", "large_last"})
    victim.expect_broken(graph, "hub", way);
  victim.expect_broken(graph, "shortcuts", "spfa");
  victim.expect_broken(edges, "shortcuts", "spfa");
  victim.expect_broken(graph, "narrow-grid", "spfa");
  victim.expect_broken(graph, "diamonds", "ties");
  victim.expect_broken(graph, "heavy-path", "low_infinity");
}

TEST(Attack, DeepensAUnionFindWithoutRanks) {
  const Victim victim("components.c", "by_size");
  const std::string text = "n: 2..2e4 m: 1..8000; repeat m { u: 1..n v: 1..n }";
  victim.expect_broken(text, "rising-chain", "first_under");
  victim.expect_broken(text, "falling-chain", "second_under");
}

TEST(Attack, AsksAcrossADeepTree) {
  const Victim victim("ancestors.c", "enough_levels");
  for (const char* way : {"recursive", "few_levels"}) {
    victim.expect_broken(
        R"("1" n: 2..17000; repeat n-1 { u: 1..n v: 1..n } where tree(u, v); a: 1..n b: 1..n)",
        "rising-chain", way);
    victim.expect_broken(R"("0" n: 2..17000; boss[i in 2..n]: 1..i-1; a: 1..n b: 1..n)",
                         "parent-chain", way);
  }
}

TEST(Attack, FillsAContainerBeforeAskingOfIt) {
  Victim("queue_sums.c", "running")
      .expect_broken(
          R"(q: 1..2e4; repeat q { "1" where count("1") < count("2") | "2" x: 0..9 | "3" })",
          "build-up", "each_element");
}

TEST(Attack, AsksTheWidestRanges) {
  Victim("range_sums.c", "prefixes")
      .expect_broken("n: 1..1e4; a[n]: 0..9; q: 1..800; repeat q { l: 1..n r: l..n }",
                     "widest-queries", "each_element");
}

}  // namespace
}  // namespace judge::spec
