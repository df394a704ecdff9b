#include "judge/cli/parse.h"

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::cli {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Request parse_line(const std::string& line) {
  bool json = false;
  return parse_arguments(base::split_words(line), json);
}

template <typename Value>
Value parsed_value(const std::string& line, const std::string& name) {
  const Request request = parse_line(line);
  const std::vector<Option> options = request.command->options();
  return *std::get<Value*>(std::ranges::find(options, name, &Option::name)->target);
}

TEST(Parse, NamesEachMistake) {
  for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
           {"gen --bogus=", "unknown option '--bogus'"},
           {"gen --sead 1", "did you mean '--seed'?"},
           {"gen --seed= 1", "--seed needs a value"},
           {"gen --seed", "--seed"},
           {"gen --spec=", "--spec needs a value"},
           {"grade a --csv --json", "--csv needs a value"},
           {"run a --samples=", "--samples"},
           {"gen --seed -1", "takes a whole number"},
           {"gen --seed 0x10", "takes a whole number"},
           {"gen --seed 18446744073709551616", "takes a whole number"},
           {"run a --time-limit nan", "takes a number (SECONDS)"},
           {"run a --sandbox ful", "did you mean 'full'?"},
           {"new a run", "'run' is one argument too many"},
           {"new a -- --json", "'--json' is one argument too many"},
           {"rnu new", "did you mean 'run'?"},
           {"--jobs 2 run a", "options go after the command"},
           {"new https://codeforces.com/contest/1878/problem/A", "run `judge listen`"},
           {"run HTTP://acmicpc.net/problem/1000 a.c", "is a web address"},
           {"validate www.acmicpc.net/problem/1000", "is a web address"}}) {
    const std::string& typed = line;
    EXPECT_THAT(testing::error_of([&] { parse_line(typed); }), HasSubstr(message)) << line;
  }
}

TEST(Parse, KeepsValuesAsTheyWereTyped) {
  using Words = std::vector<std::string>;
  const auto words = [](const std::string& line) {
    return parsed_value<Words>(line, "[PROBLEM] SOLUTION");
  };
  EXPECT_THAT(words("run [a,b] ++ --case x help run"), ElementsAre("[a,b]", "++", "help", "run"));
  EXPECT_THAT(words("run p --flags= a -- -h --"), ElementsAre("p", "a", "-h", "--"));
  EXPECT_THAT(parsed_value<Words>("run --case=[a,b] --case [c] a", "--case"),
              ElementsAre("[a,b]", "[c]"));
  EXPECT_THAT(parsed_value<Words>("run --flags -O0 --flags=-DA=1 a", "--flags"),
              ElementsAre("-O0", "-DA=1"));
  EXPECT_EQ(parsed_value<std::string>("run --sandbox none --sandbox BASIC", "--sandbox"), "basic");
  using Whole = std::optional<std::uint64_t>;
  EXPECT_EQ(parsed_value<Whole>("run -j010", "--jobs"), 10U);
  EXPECT_EQ(parsed_value<Whole>("gen --seed 00", "--seed"), 0U);
  EXPECT_EQ(parsed_value<Whole>("gen --seed 18446744073709551615", "--seed"), UINT64_MAX);
}

TEST(Parse, GivesHelpWhereverItIsAskedFor) {
  for (const char* line : {"help run", "-h run", "run --help", "run --bogus --jobs x -h"}) {
    const Request request = parse_line(line);
    EXPECT_EQ(request.action, Request::Action::kHelp) << line;
    EXPECT_EQ(request.command->help().name, "run") << line;
  }
}

TEST(Parse, KnowsOfJsonDespiteAMistake) {
  for (const char* line :
       {"--json rnu", "rnu --json", "gen --seed x --json", "gen --json --seed"}) {
    bool json = false;
    EXPECT_NE(testing::error_of([&] { (void)parse_arguments(base::split_words(line), json); }),
              "no error");
    EXPECT_TRUE(json) << line;
  }
}

}  // namespace
}  // namespace judge::cli
