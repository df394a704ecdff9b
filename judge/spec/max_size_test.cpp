// `max` is as large as the spec allows.
#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/enumerate.h"
#include "judge/spec/generate.h"
#include "judge/spec/walk/random.h"
#include "judge/spec/walk/text/reader.h"

namespace judge::spec {
namespace {

using Highest = std::map<std::string, Int>;  // By name; of a word, its length.

class HighestSink : public Sink {
 public:
  HighestSink(const State& state, Highest& highest) : state_(state), highest_(highest) {}

  void line(const Line& /*line*/, const Form& form) override {
    for (const Id id : form.fields) {
      const Field& field = state_.model.fields[id];
      if (!field.dimensions.empty()) continue;
      const Int value = state_.values[id].number;
      Int& highest = highest_.emplace(field.name, value).first->second;
      highest = std::max(highest, value);
    }
  }

 private:
  const State& state_;
  Highest& highest_;
};

void raise_by(const Spec& spec, const std::string& input, Highest& highest) {
  State state(spec.model());
  HighestSink sink(state, highest);
  ASSERT_TRUE(read(state, {input, kInputBlock, true, {&sink}}).valid()) << spec.text() << input;
}

Highest highest_at_max(const Spec& spec, std::uint64_t seeds) {
  Highest highest;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed)
    raise_by(spec, generate(spec, seed, Size::kMax), highest);
  return highest;
}

TEST(Max, ReachesEachLimitWithinAFewSeeds) {
  const std::vector<std::pair<std::string, Highest>> limits{
      {"n: 2..500; repeat n-1 { u: 1..n v: 1..n distinct } where tree(u, v)", {{"n", 500}}},
      {"n: 2..500; repeat n-1 { u: 1..n distinct v: 1..n distinct } where tree(u, v)",
       {{"n", 500}}},
      {"n: 2..500; repeat n-1 { u: 1..n increasing v: 1..u } where tree(u, v)", {{"n", 500}}},
      {"n: 1..1e9; s: /a{1,3}/", {{"n", 1'000'000'000}}},
      {"n: 2..1e5; d: 0..n-1; r: 1..n-d", {{"n", 100'000}, {"d", 99'999}, {"r", 100'000}}},
      {"t: 1..100; repeat t { n: 1..2e5 } where sum(n) <= 2e5", {{"t", 100}, {"n", 200'000}}},
      {"t: 1..50; repeat t { n: 1..99; repeat n { k: 1..500; a[k]: 0..0 } } where sum(k) <= 500",
       {{"t", 50}, {"n", 99}, {"k", 500}}},
      {"t: 1..9; repeat t { n: 1..300 m: 1..300; a[n+m]: 0..0 } where sum(n) + sum(m) <= 301",
       {{"t", 9}, {"n", 300}, {"m", 300}}},
      {"a: 0..500 b: 0..500 c: 0..500 where a + b + c <= 500; repeat a+b+c { x: 0..0 }",
       {{"a", 500}, {"b", 500}, {"c", 500}}},
      {"n: 1..99; c[n]: 0..9; m: sum(c)..sum(c); repeat m { x: 0..0 }", {{"m", 891}}},
      {"n: 1..500 k: 0..n; m: n-k..n-k; a[m]: 0..0", {{"k", 500}, {"m", 500}}},
  };
  for (const auto& [text, wanted] : limits)
    EXPECT_THAT(highest_at_max(Spec::parse(text, "io.spec"), 9), ::testing::IsSupersetOf(wanted))
        << text;
}

TEST(Max, SharesALimitAlikeAtTheFirstSeed) {
  const auto first = [](const std::string& text) {
    return generate(Spec::parse(text, "io.spec"), 1, Size::kMax);
  };
  EXPECT_EQ(first("n: 2..1e5; d: 0..n-1; r: 1..n-d"), "100000\n50000\n50000\n");
  EXPECT_EQ(first("n: 1..2; repeat n { s: /a{1,3}/ }"), "2\naaa\naaa\n");
  EXPECT_EQ(first("h: 1..1e6 w: 1..1e6 where h*w <= 1e6"), "1000 1000\n");
}

TEST(Max, MixesRowsWithAndWithoutAnOptionalValue) {
  const Spec spec = Spec::parse("q: 1..99; repeat q { t: 1..2 k[2-t]: 7..7 }", "io.spec");
  EXPECT_THAT(base::split_lines(generate(spec, 1, Size::kMax)),
              ::testing::IsSupersetOf({"99", "1 7", "2"}));
}

TEST(Max, SaysHowFarItGotWhenAllLimitsTogetherAreTooLarge) {
  const Spec spec = Spec::parse("t: 1..1e5; repeat t { n: 1..1e5; s[n]: [a] }", "io.spec");
  std::vector<Shortfall> shortfalls;
  EXPECT_THAT(generate(spec, 1, Size::kMax, &shortfalls), ::testing::StartsWith("1\n100000\n"));
  EXPECT_TRUE(shortfalls.empty());
  EXPECT_THAT(generate(spec, 2, Size::kMax, &shortfalls).substr(0, 10), "100000\n24\n");
  ASSERT_EQ(shortfalls.size(), 1);
  EXPECT_THAT(shortfalls[0].text(), ::testing::StartsWith("n reached only 24 of 100,000, since"));
}

TEST(Max, SaysHowFarItGotWhenARuleIsInTheWay) {
  const Spec spec = Spec::parse(
      "n: 1..99; a[n]: 1..60 distinct where a % 3 == 0; q: 1..999; b[q]: 0..0", "io.spec");
  std::vector<Shortfall> shortfalls;
  Highest highest;
  raise_by(spec, generate(spec, 1, Size::kMax, &shortfalls), highest);
  EXPECT_EQ(highest, (Highest{{"n", 20}, {"q", 999}}));
  ASSERT_EQ(shortfalls.size(), 1);
  EXPECT_EQ(shortfalls[0].reached, 20);
}

TEST(Generate, GivesAWideRangeEveryNumberOfDigits) {
  const Spec spec = Spec::parse("k: 1..1e18", "io.spec");
  std::set<std::size_t> lengths;
  for (std::uint64_t seed = 1; seed <= 400; ++seed)
    lengths.insert(generate(spec, seed, Size::kAny).size() - 1);
  EXPECT_EQ(lengths.size(), 19);
}

// Specs with few enough inputs to list. Each size's name starts with 'n'.
class RandomSpecs {
 public:
  explicit RandomSpecs(std::uint64_t seed) : random_(seed) {}

  std::string next() {
    names_.clear();
    std::string text = sizes();
    if (!random_.one_in(3)) return text;
    return fmt::format("nt: 1..2; repeat nt {{ {} }} where sum({}) <= {}", text, name(),
                       small() + 2);
  }

 private:
  Int small() { return random_.within({1, 4}); }
  std::string name() { return names_[random_.below(names_.size())]; }

  // Each $ becomes one earlier name, each @ another, and each # a small number.
  std::string pick(const std::vector<std::string>& templates) {
    std::string text =
        base::replace_all(templates[random_.below(templates.size())], "#", std::to_string(small()));
    if (names_.empty()) return text;
    text = base::replace_all(text, "$", name());
    return base::replace_all(text, "@", name());
  }

  std::string sizes() {
    std::string text;
    for (Int count = random_.within({1, 3}); count > 0; --count) {
      const std::string range =
          names_.empty()
              ? pick({"0..#+1", "1..#+2", "2..#+2 prime"})
              : pick({"0..#", "1..#+1", "1..$", "$..5", "0..5-$", "1..6/max($, 1)", "0..$-1"});
      text += fmt::format("{}: {} ", names_.emplace_back(fmt::format("n{}", names_.size())), range);
    }
    text += pick({"", "", "where $ + @ <= #+2", "where $ * @ <= #+3", "where $ % 2 == 0",
                  "where $ != #", "where $ + @ == #+1", "where $ == 1 or @ == 2"});
    for (const std::string& size : names_) text += fmt::format("; all_{0}[{0}]: 0..0", size);
    return text +
           pick({"", "; a[$]: 1..# increasing", "; s[$]: [()] balanced", "; p[i in 2..$]: i-1..#",
                 "; g[$][@]: 0..0 where symmetric(g)",
                 "; repeat $ { x: 1..1 y: 1..min(#, 3) } where distinct(x, y)",
                 "; repeat $ { u: 1..2 v: 1..2 } where simple(u, v)",
                 "; b[$]: 1..2 where sum(b) == #", "; nw: /a{1,5}/ where len(nw) + $ <= #+2"});
  }

  Random random_;
  std::vector<std::string> names_;
};

TEST(Max, ReachesWhatSomeValidInputDoesInRandomSpecs) {
  RandomSpecs specs(1);
  int compared = 0;
  int left_to_chance = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string text = specs.next();
    std::optional<Spec> spec;
    try {
      spec = Spec::parse(text, "io.spec");
    } catch (const base::UserError&) {
      continue;  // Its rules contradict each other.
    }
    Highest possible;
    std::set<std::string> all;
    Enumerator enumerator(*spec);
    for (std::string input; enumerator.next(input); all.insert(input))
      raise_by(*spec, input, possible);
    if (all.empty()) continue;
    std::erase_if(possible, [](const auto& entry) { return entry.first[0] != 'n'; });
    // Only a chain of several rules is left to chance, and needs more than one turn of the seeds.
    Highest reached = highest_at_max(*spec, 15);
    if (!std::ranges::includes(reached, possible)) {
      reached = highest_at_max(*spec, 200);
      ++left_to_chance;
    }
    EXPECT_THAT(reached, ::testing::IsSupersetOf(possible)) << text;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      for (const Size size : {Size::kMin, Size::kSmall, Size::kAny})
        EXPECT_TRUE(all.contains(generate(*spec, seed, size))) << text;
    }
    ++compared;
  }
  EXPECT_GT(compared, 150);
  EXPECT_LE(left_to_chance, 2);
}

}  // namespace
}  // namespace judge::spec
