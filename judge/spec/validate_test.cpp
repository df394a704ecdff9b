#include "judge/spec/validate.h"

#include <array>
#include <string>
#include <vector>

#include <gmock/gmock.h>

namespace judge::spec {
namespace {

std::string fault_of(const Validation& result) {
  return result.fault ? std::to_string(result.fault->line) + ": " + result.fault->message : "valid";
}

TEST(Validate, NamesTheLineTheVariableAndTheRule) {
  const std::string array = "n: 1..5; a[n]: 1..n distinct";
  const std::string edges = "n: 2..9 m: 1..9; repeat m { u: 1..n v: 1..n } where ";
  const std::string call = "n: 1..3; a[n]: 0..9; b[n]: 0..9; call f(int[] a, int[] b) -> int";
  const std::vector<std::array<std::string, 3>> cases{
      {array, "2\n1 3\n", "2: a[1] = 3 is outside 1..n (here 1..2)"},
      {array, "2\n1 1\n", "2: a[1] = 1 repeats an earlier value, but must be distinct"},
      {array, "2\n1\n2\n", "2: expected a[1], but the line ends"},
      {array, "2\n", "2: expected a[0], but the text ends"},
      {array, "1\n1 2\n", "2: the line should end after a, but '2' follows"},
      {array, "1\n1\n7\n", "3: the spec ends here, but '7' follows"},
      {array, "1x\n", "1: n = '1x' is not an integer"},
      {array, "99999999999999999999\n", "1: n = '99999999999999999999' is outside 1..5"},
      {"g[2][2]: 0..1", "0 2\n0 0\n", "1: g[0][1] = 2 is outside 0..1"},
      {"g[2][2]: [.#]", "..\n.x\n", "2: g[1][1] = 'x' is not one of [.#]"},
      {"w: /(a|ab){2}/", "abb\n", "1: w = 'abb' does not match /(a|ab){2}/"},
      {"x: -1.00..1.00", "0.125\n", "1: x = '0.125' has more than 2 decimals"},
      {"x: -1.00..1.00", "-1.01\n", "1: x = -1.01 is outside -1.00..1.00"},
      {edges + "tree(u, v)", "3 2\n1 2\n2 1\n",
       "3: the edge (u, v) = (2, 1) closes a cycle, but the edges must form a tree"},
      {edges + "connected(u, v)", "3 2\n1 2\n2 1\n", "3: the graph is not connected"},
      {edges + "simple(u, v)", "3 2\n1 2\n2 1\n",
       "3: the edge (u, v) = (2, 1) is given twice, but the graph must be simple"},
      {edges + "dag(u, v)", "3 3\n1 2\n2 3\n3 1\n",
       "4: the edges have a cycle, but must form a dag"},
      {edges + "dag(u, v)", "3 3\n1 2\n2 3\n1 3\n", "valid"},
      {"repeat 3 { n: 1..9 } where sum(n) <= 9", "5\n5\n1\n",
       "2: 'sum(n) <= 9' does not hold: sum(n) is 10"},
      {R"("add" x: 1..9 | "pop")", "del\n", "1: expected 'add' or 'pop', found 'del'"},
      {R"(repeat 1..1 { a: 1..9 } until "0")", "1\n2\n0\n", "2: there are more than 1 rows"},
      {R"(repeat 1..2 { a: 1..9 } until "0")", "1\n", "2: expected '0', but the text ends"},
      {call, "[1,2]\n[1]\n", "2: b has length 1, but must have length 2"},
      {call, "a = [], b = []", "1: n = 0 is outside 1..3"},
      {call, "Input: a = [1], b = [9]", "valid"},
  };
  for (const auto& [text, input, fault] : cases)
    EXPECT_EQ(fault_of(validate(Spec::parse(text, "io.spec"), input)), fault) << text;
}

TEST(Validate, NotesWhatOnlyAStrictCheckRefuses) {
  const Spec spec = Spec::parse("n: 1..5; a[n]: 1..9", "io.spec");
  for (const char* input : {"2\r\n1 2\r\n", "\uFEFF2\n1 2\n", "2 \n1 2\n", "2\n1\t2\n",
                            "2\n\n1 2\n", "2\n1 2\n\n", "2\n1 2", "2\n01 2\n"}) {
    EXPECT_EQ(fault_of(validate(spec, input)), "valid");
    EXPECT_EQ(validate(spec, input).notes.size(), 1) << input;
    EXPECT_FALSE(validate(spec, input, true).valid()) << input;
  }
}

TEST(Validate, ReadsLineEndsOfCrAloneAsARunDoes) {
  const Spec spec = Spec::parse("n: 1..5; a[n]: 1..9", "io.spec");
  EXPECT_EQ(fault_of(validate(spec, "2\r1 2\r")), "valid");
  EXPECT_EQ(validate(spec, "2\r1 2\r").notes,
            std::vector<std::string>{"has line ends of CR alone"});
  EXPECT_EQ(fault_of(validate(spec, "2\r1 2\r", true)), "1: the text has line ends of CR alone");
  EXPECT_EQ(fault_of(validate(spec, "2\r\n1 2\r")), "valid");
}

TEST(Validate, FindsTheLineAmongManyRows) {
  const Spec spec =
      Spec::parse("repeat 999 { u: 0..999 v: 0..999 where u <= v } where tree(u, v)", "io.spec");
  const auto with_row = [&](int place, const std::string& row) {
    std::string input;
    for (int line = 1; line <= 999; ++line)
      input += line == place ? row : "0 " + std::to_string(line) + "\n";
    return validate(spec, input);
  };
  EXPECT_EQ(fault_of(with_row(300, "0 1000\n")), "300: v = 1000 is outside 0..999");
  EXPECT_EQ(fault_of(with_row(2, "2 1\n")), "2: 'u <= v' does not hold: u is 2 and v is 1");
  EXPECT_THAT(fault_of(with_row(998, "1 2\n")),
              ::testing::StartsWith("998: the edge (u, v) = (1, 2) closes"));
  EXPECT_EQ(fault_of(with_row(500, "0\n")), "500: expected v, but the line ends");
  EXPECT_THAT(with_row(500, "-0 500\n").notes,
              ::testing::ElementsAre(::testing::EndsWith("(line 500)")));
}

TEST(Validate, TakesSpacesAsPartOfALineOnlyWhereTheyFit) {
  const Spec spec = Spec::parse(R"(""; t: /a( a)?/; s[3]: [ #])", "io.spec");
  EXPECT_EQ(fault_of(validate(spec, "\na a\n # \n", true)), "valid");
  for (const char* input : {"\r\na a\r\n # \r\n", "\n a a \n # \n", "\na\n  #  \n", "a\n   \n"}) {
    EXPECT_EQ(fault_of(validate(spec, input)), "valid") << input;
    EXPECT_EQ(validate(spec, input).notes.size(), 1) << input;
  }
}

TEST(Validate, TakesAnEmptyArrayWithOrWithoutItsLine) {
  const Spec spec = Spec::parse("n: 0..5; a[n]: 1..9; k: 1..9", "io.spec");
  EXPECT_TRUE(validate(spec, "0\n\n3\n", true).valid());
  EXPECT_TRUE(validate(spec, "0\n3\n", true).valid());
}

TEST(Validate, ChecksAnAnswerWithTheNamesOfItsInput) {
  const Spec text = Spec::parse(R"(n: 1..9; output { "NO" | k: 1..n })", "io.spec");
  EXPECT_EQ(fault_of(validate_answer(text, "3\n", "NO\n")), "valid");
  EXPECT_EQ(fault_of(validate_answer(text, "3\n", "4\n")), "1: k = 4 is outside 1..n (here 1..3)");
  const Spec call =
      Spec::parse("n: 1..9; call f(int n) -> int[]; output { k: 0..n; a[k]: 0..1 }", "io.spec");
  EXPECT_EQ(fault_of(validate_answer(call, "2\n", "[0,1]\n")), "valid");
  EXPECT_EQ(fault_of(validate_answer(call, "1\n", "[0,1]\n")),
            "1: k = 2 is outside 0..n (here 0..1)");
}

TEST(Coverage, ListsTheBoundsThatNoValidInputReaches) {
  const Spec spec = Spec::parse("t: 1..2; repeat t { n: 1..2e1 } where sum(n) <= 30", "io.spec");
  Coverage coverage(spec);
  coverage.add("1\n1\n");
  coverage.add("2\n20\n20\n");
  EXPECT_THAT(coverage.unreached(), ::testing::ElementsAre("t = 2", "n = 2e1", "sum(n) = 30"));
  Coverage other(spec);
  other.add("2\n20\n10\n");
  coverage.merge(other);
  EXPECT_THAT(coverage.unreached(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace judge::spec
