#include "judge/spec/guess.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/spec/validate.h"
#include "judge/testing/support.h"

namespace judge::spec {
namespace {

using Values = std::vector<std::int64_t>;

Spec spec_from(const std::string& text) { return Spec::parse(text, "io.spec"); }

Values integers_of(const std::string& input) {
  Values numbers;
  for (const std::string& word : base::split_words(input)) numbers.push_back(std::stoll(word));
  return numbers;
}

std::vector<Spec> specs_to_guess() {
  std::vector<Spec> specs;
  for (const auto& file : base::list_folder(testing::source_path("testdata/specs")))
    specs.push_back(Spec::parse(base::read_file(file), file));
  for (const char* text :
       {R"(x: -9223372036854775808..9223372036854775807
           a[0..9]: -9223372036854775808..9223372036854775807)",
        "a: 1..1e18 b: 1..1e18 where a*b <= 1e18", "n: 1..99; a[n]: 0..9 where sum(a) == 100",
        "n: 0..3; a[n]: 1..n; g[n][n]: [ab]; s: /a{0,2}/",
        "n: 1..30; repeat n { w: /[ab]{1,4}/ distinct }",
        "n: 1..9; a[n]: -99..-90 distinct; b[n]: -99..0 where rearranges(b, a)", "\"fixed\""})
    specs.push_back(spec_from(text));
  return specs;
}

void expect_valid_guess(const Spec& spec, const std::string& input) {
  const Validation result = validate(spec, input, true);
  EXPECT_TRUE(result.valid()) << result.fault.value().message << "\n"
                              << spec.text() << input.substr(0, 200);
}

// In how many of 1,000 guesses it holds.
int guesses_with(const std::string& text, const Caps& caps, const Constants& constants,
                 const std::function<bool(const std::string&)>& holds) {
  const Spec spec = spec_from(text);
  int count = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed)
    count += holds(guess(spec, seed, caps, constants)) ? 1 : 0;
  return count;
}

TEST(Guess, AndItsMutationsAreValidAndRepeatable) {
  const Constants constants{{0, 7, 1'000'000'007, kNoCap, -kNoCap - 1},
                            {"", "ab", "(", "%d\n", "é"}};
  for (const Spec& spec : specs_to_guess()) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
      const Caps caps{2 << seed % 4, seed % 3 == 0 ? kNoCap : 4, seed % 5 == 0};
      std::string input = guess(spec, seed, caps, constants);
      expect_valid_guess(spec, input);
      EXPECT_EQ(input, guess(spec, seed, caps, constants));
      for (const auto& wanted : {std::optional<Operands>(), std::optional<Operands>({1, 'b'}),
                                 std::optional<Operands>({kNoCap, -kNoCap})}) {
        input = mutate(spec, input, seed, caps, constants, wanted);
        expect_valid_guess(spec, input);
      }
    }
  }
}

TEST(Guess, KeepsToItsCaps) {
  const std::string text =
      "n: 1..1e5 k: -1e9..1e9; a[n]: 1..1e9; repeat n { x: 0..1e18 y: x..1e18 }";
  const Spec spec = spec_from(text);
  EXPECT_EQ(largest_value(spec), 1'000'000'000'000'000'000);
  EXPECT_EQ(largest_value(spec_from("n: 1..99; p[n]: 1..n; x: 0.00..7.00")), 7);
  const auto is_beyond = [](const std::string& input) {
    const Values numbers = integers_of(input);
    // A y may be as far above its x as the cap.
    return numbers[0] > 5 || std::ranges::max(numbers) > 200 || std::ranges::min(numbers) < -100;
  };
  EXPECT_EQ(guesses_with(text, {5, 100}, {},
                         [&](const std::string& input) {
                           return is_beyond(input) || is_beyond(mutate(spec, input, input.size(),
                                                                       {5, 100}, {{5000}, {}}));
                         }),
            0);
  EXPECT_EQ(guesses_with("n: 1..1e5 k: 1..1e9; a[n]: 1..9", {20, 1000, true}, {},
                         [](const std::string& input) {
                           const Values numbers = integers_of(input);
                           return numbers[0] == 20 && numbers[1] >= 750 && numbers[1] <= 1000;
                         }),
            1000);
}

TEST(Guess, HitsWhatUniformValuesNeverWould) {
  EXPECT_GE(guesses_with("x: 1..1e18", {}, {},
                         [](const std::string& input) {
                           const std::int64_t above = std::stoll(input) + 1;
                           const std::int64_t root =
                               std::llround(std::sqrt(static_cast<double>(above)));
                           return root > 100'000'000 && root * root == above;
                         }),
            3);
  EXPECT_GE(guesses_with("x: -1e9..1e9", {}, {{123'456}, {}},
                         [](const std::string& input) { return input == "-123457\n"; }),
            3);
  EXPECT_GE(guesses_with("x: 1..3e9; a[3]: 1..1e9", {}, {},
                         [](const std::string& input) {
                           const Values n = integers_of(input);
                           return std::set(n.begin(), n.end()).size() == 4 && n[0] > 1000 &&
                                  n[0] == n[1] + n[2] + n[3];
                         }),
            1);
  EXPECT_GE(guesses_with("s[20]: [a-z]", {}, {},
                         [](const std::string& input) {
                           return std::set(input.begin(), input.end() - 1).size() == 2;
                         }),
            100);
  EXPECT_GE(guesses_with(
                "s: /[a-z]{9,20}/", {}, {{}, {"dream"}},
                [](const std::string& input) { return input.find("dream") != std::string::npos; }),
            50);
  EXPECT_GE(guesses_with("text[200]: [a-z]; repeat 20 { word[8]: [a-z] }", {}, {},
                         [](const std::string& input) {
                           const std::vector<std::string> words = base::split_words(input);
                           const std::string& text = words[0];
                           const auto occurs = [&](const std::string& word) {
                             return text.find(word) != std::string::npos;
                           };
                           return std::set(text.begin(), text.end()).size() > 10 &&
                                  std::ranges::count_if(words, occurs) > 6;
                         }),
            30);
  EXPECT_GE(guesses_with("a[9]: 1..1e9", {}, {},
                         [](const std::string& input) {
                           const Values n = integers_of(input);
                           return n[0] != n[1] && std::equal(n.begin(), n.end(), n.rbegin());
                         }),
            10);
  EXPECT_GE(
      guesses_with(R"(repeat 40 { "a" | "b" | "c" })", {}, {},
                   [](const std::string& input) { return input.find('b') == std::string::npos; }),
      20);
  EXPECT_GE(guesses_with("n: 2..9 m: 1..36; repeat m { u: 1..n v: 1..n } where simple(u, v)",
                         {.reached = true}, {},
                         [](const std::string& input) { return integers_of(input)[1] < 18; }),
            100);
}

TEST(Mutate, MakesComparedNumbersEqual) {
  const auto results = [](const std::string& text, const std::string& input, Operands wanted) {
    std::set<std::string> all;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
      all.insert(mutate(spec_from(text), input, seed, {}, {}, wanted));
    return all;
  };
  using ::testing::Contains;
  EXPECT_THAT(results("a[3]: 1..1e9", "5 70 9\n", {70, 31'337}), Contains("5 31337 9\n"));
  EXPECT_THAT(results("a[2]: 1..100", "5 70\n", {75, 200}), Contains("100 100\n"));
  EXPECT_THAT(results("s[3]: [a-z]", "abc\n", {'b', 'q'}), Contains("aqc\n"));
  EXPECT_THAT(results("s: /[a-z]{1,9}/", "abc\n", {'q', 'b'}), Contains("aqc\n"));
}

TEST(Mutate, MakesAWordOverlapItselfInAnother) {
  const Spec spec = spec_from("text: /[a-z]{1,99}/; word: /[a-z]{1,99}/");
  int overlaps = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const std::string text = base::split_words(mutate(spec, "q\nabca\n", seed, {24}, {}))[0];
    overlaps += text.find("abcabca") != std::string::npos ? 1 : 0;
  }
  EXPECT_GE(overlaps, 3);
}

TEST(Mutate, GrowsAndCutsATree) {
  const Spec spec = spec_from("n: 2..99; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)");
  std::set<std::string> all;
  for (std::uint64_t seed = 0; seed < 100; ++seed)
    all.insert(mutate(spec, "3\n1 2\n2 3\n", seed, {.size = 4}, {}));
  EXPECT_THAT(all, ::testing::IsSupersetOf({"2\n1 2\n", "4\n1 2\n2 3\n2 4\n"}));
}

TEST(Enlarge, TilesStretchesOrScales) {
  const Spec spec = spec_from("n: 1..6; a[n]: 0..60; s: /[a-z]{1,4}/");
  EXPECT_EQ(enlarge(spec, "2\n9 7\nxy\n", 0), "6\n9 7 9 7 9 7\nxyxy\n");
  EXPECT_EQ(enlarge(spec, "2\n9 7\nxy\n", 1), "6\n9 9 9 7 7 7\nxxyy\n");
  EXPECT_EQ(enlarge(spec, "2\n9 7\nxy\n", 2), "6\n60 50 40 30 20 10\nxxyy\n");
}

// The limits are lowered to the least that every attack fits, which keeps this quick.
TEST(Attack, AndEnlargedInputsAreValid) {
  std::set<std::string_view> tried;
  std::uint64_t seed = 0;
  for (const Spec& example : specs_to_guess()) {
    std::string text = example.text();
    for (const char* limit : {"1e5", "2e5", "3e5", "5e5"})
      text = base::replace_all(text, limit, "1e4");
    for (const char* size : {"n", "h", "w"}) {
      text =
          base::replace_all(text, std::string(size) + ": 1..1e6", std::string(size) + ": 1..1e4");
      text =
          base::replace_all(text, std::string(size) + ": 1..1000", std::string(size) + ": 1..100");
    }
    const Spec spec = spec_from(text);
    for (std::size_t index = 0; const std::string_view name : attack_names(spec)) {
      expect_valid_guess(spec, attack(spec, index++, ++seed));
      tried.insert(name);
    }
    ++seed;
    expect_valid_guess(spec, enlarge(spec, guess(spec, seed, {.size = 4}, {}), seed));
  }
  EXPECT_GE(tried.size(), 10);
}

TEST(Attack, IsOfferedOnlyWhereItFits) {
  EXPECT_EQ(attack_count(spec_from("n: 1..100; a[n]: 1..1e9; s[n]: [a-z]")), 0);
  EXPECT_EQ(attack_count(spec_from("n: 1..2e5; a[n]: 1..100")), 0);
  EXPECT_THAT(attack_names(spec_from("n: 1..2e5; a[n]: 1..1e9 increasing")),
              ::testing::ElementsAre("anti-unordered-map"));
}

}  // namespace
}  // namespace judge::spec
