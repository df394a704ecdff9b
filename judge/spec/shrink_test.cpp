#include "judge/spec/shrink.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/spec/generate.h"

namespace judge::spec {
namespace {

using Numbers = std::vector<std::int64_t>;

Numbers numbers_in(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
  std::istringstream stream(text);
  Numbers numbers;
  for (std::int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

// Shrinks the first few generated inputs that fail.
std::vector<Shrunk> shrink_failures(const std::string& text, std::int64_t cap,
                                    const std::function<bool(const Numbers&)>& fails) {
  const Spec spec = Spec::parse(text, "io.spec");
  const auto still_fails = [&](const std::string& input) { return fails(numbers_in(input)); };
  std::vector<Shrunk> results;
  for (std::uint64_t seed = 1; results.size() < 4 && seed < 5000; ++seed) {
    const std::string input = generate_up_to(spec, seed, cap);
    if (still_fails(input)) results.push_back(shrink(spec, input, still_fails));
  }
  EXPECT_EQ(results.size(), 4);
  return results;
}

constexpr const char* kArraySpec = "n: 1..2e5; a[n]: -1e9..1e9";

TEST(Shrink, LeavesOneNegativeElement) {
  const auto all_negative = [](const Numbers& a) {
    return *std::max_element(a.begin() + 1, a.end()) < 0;
  };
  for (const Shrunk& shrunk : shrink_failures(kArraySpec, 100, all_negative))
    EXPECT_EQ(shrunk.input, "1\n-1\n");
}

TEST(Shrink, LeavesThreeElementsThatOverflow) {
  const auto sum = [](const Numbers& a) {
    return std::accumulate(a.begin() + 1, a.end(), std::int64_t{0});
  };
  for (const Shrunk& shrunk :
       shrink_failures(kArraySpec, 300, [&](const Numbers& a) { return sum(a) > INT32_MAX; })) {
    EXPECT_EQ(numbers_in(shrunk.input)[0], 3);
    EXPECT_EQ(sum(numbers_in(shrunk.input)), INT32_MAX + 1LL);
  }
}

TEST(Shrink, MovesEqualValuesTogether) {
  const auto has_pair = [](const Numbers& a) {
    return std::adjacent_find(a.begin() + 1, a.end(),
                              [](auto x, auto y) { return x == y && x > 5; }) != a.end();
  };
  for (const Shrunk& shrunk : shrink_failures(kArraySpec, 50, has_pair))
    EXPECT_EQ(shrunk.input, "2\n6 6\n");
}

TEST(Shrink, LeavesAFewVertices) {
  const auto has_fork = [](std::size_t first) {
    return [first](const Numbers& numbers) {
      std::map<std::int64_t, int> degrees;
      return std::any_of(numbers.begin() + static_cast<int>(first), numbers.end(),
                         [&](std::int64_t vertex) { return ++degrees[vertex] == 3; });
    };
  };
  for (const Shrunk& shrunk : shrink_failures(
           "n: 2..2e5; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)", 100, has_fork(1))) {
    EXPECT_THAT(shrunk.input, ::testing::StartsWith("4\n"));
  }
  for (const Shrunk& shrunk : shrink_failures("n: 2..99 m: n-1..min(200, n*(n-1)/2); repeat m { u: "
                                              "1..n v: 1..n } where simple(u, v) connected(u, v)",
                                              40, has_fork(2))) {
    EXPECT_THAT(shrunk.input, ::testing::StartsWith("4 3\n"));
  }
}

TEST(Shrink, DropsTestsAndQueries) {
  const auto has_seven = [](const Numbers& numbers) {
    return std::ranges::count(numbers, 107) > 0;
  };
  for (
      const Shrunk& shrunk : shrink_failures(
          R"(t: 1..9; repeat t { n: 1..50 q: 1..50; repeat q { "1" l: 1..n r: l..n | "2" x: 100..109 } })",
          40, has_seven)) {
    EXPECT_EQ(shrunk.input, "1\n1 1\n2 107\n");
  }
}

TEST(Shrink, DropsAnIndexFromBothArgumentsAtOnce) {
  const auto winner = [](const Numbers& pins, std::size_t memory) {
    std::int64_t lead = 0;
    const std::size_t turns = pins.size() / 2;
    for (std::size_t at = 0; at < pins.size(); ++at) {
      const bool doubled = (at % turns >= 1 && pins[at - 1] == 10) ||
                           (memory == 2 && at % turns >= 2 && pins[at - 2] == 10);
      lead += pins[at] * (doubled ? 2 : 1) * (at < turns ? 1 : -1);
    }
    return std::clamp<std::int64_t>(lead, -1, 1);
  };
  for (const Shrunk& shrunk : shrink_failures(
           "n: 1..1000; a[n]: 0..10; b[n]: 0..10; call isWinner(int[] a, int[] b) -> int", 30,
           [&](const Numbers& pins) { return winner(pins, 1) != winner(pins, 2); })) {
    EXPECT_LE(numbers_in(shrunk.input).size(), 8) << shrunk.input;
  }
}

TEST(Shrink, DropsCalls) {
  const Spec spec = Spec::parse(
      R"(repeat 1..99 { "get" | "put" x: 0..99 }; class C { get() -> int; put(int x) })",
      "io.spec");
  const auto gets_after_put = [](const std::string& input) {
    return input.find("get", input.find("put")) != std::string::npos;
  };
  EXPECT_EQ(shrink(spec, generate(spec, 1, Size::kMax), gets_after_put).input,
            "[\"C\",\"put\",\"get\"]\n[[],[0],[]]\n");
}

TEST(Shrink, KeepsTheShapeOfATreeThatMatters) {
  const Spec spec =
      Spec::parse("n: 0..99; t[n]: 0..999 increasing; call f(TreeNode t) -> int", "io.spec");
  const auto root_has_two_children = [](const std::string& input) {
    const std::string before_a_gap = input.substr(0, input.find(",null"));
    return std::ranges::count(before_a_gap, ',') >= 2;
  };
  EXPECT_EQ(shrink(spec, generate_at(spec, 1, 99, "binary"), root_has_two_children).input,
            "[1,0,2]\n");
}

TEST(Shrink, RenumbersParents) {
  const auto is_deep = [](const Numbers& parents) {
    std::vector<int> depths(parents.size() + 1);
    for (std::size_t child = 2; child < depths.size(); ++child)
      depths[child] = depths[static_cast<std::size_t>(parents[child - 1])] + 1;
    return std::ranges::max(depths) >= 4;
  };
  for (const Shrunk& shrunk : shrink_failures("n: 1..99; p[i in 2..n]: 1..i-1", 60, is_deep))
    EXPECT_EQ(shrunk.input, "5\n1 2 3 4\n");
}

TEST(Shrink, ShortensWords) {
  const Spec spec = Spec::parse("s: /[a-z]{1,999}/", "io.spec");
  const auto has_both = [](const std::string& s) {
    return s.find('q') != std::string::npos && s.find('z', s.find('q')) != std::string::npos;
  };
  EXPECT_EQ(shrink(spec, generate(spec, 1, Size::kMax), has_both).input, "qz\n");
}

TEST(Shrink, FindsASizeThresholdInFewCalls) {
  const Spec spec = Spec::parse("n: 1..2000; a[n]: 1..1e9", "io.spec");
  const auto too_long = [](const std::string& input) { return std::stoi(input) > 1005; };
  const Shrunk early = shrink(spec, generate(spec, 1, Size::kMax), too_long, {.max_calls = 16});
  EXPECT_EQ(std::stoi(early.input), 1006);
  EXPECT_EQ(early.calls, 16);
  EXPECT_FALSE(early.minimal);
}

TEST(SlowFailure, ComesWithinTwiceItsThresholdAtTheFirstFailingTry) {
  const Spec spec = Spec::parse("n: 1..5000; a[n]: 0..9", "");
  std::stop_source stop;
  const auto hangs = [&](const std::string& input) {
    return std::stoi(input) > 100 && stop.request_stop();
  };
  const Shrunk shrunk = shrink(spec, generate(spec, 1, Size::kMax), hangs,
                               {.stop = stop.get_token(), .failures_are_slow = true});
  EXPECT_EQ(std::stoi(shrunk.input), 128);
}

}  // namespace
}  // namespace judge::spec
