// Every language, really run at each sandbox level. testdata/languages has the programs.
#include <map>
#include <string>
#include <tuple>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/exec/level.h"
#include "judge/testing/support.h"

namespace judge::cli {
namespace {

struct Actor {
  std::string language;
  std::string extension;
  bool names_the_line = true;  // Its trace does, without a sanitized build.
};

std::ostream& operator<<(std::ostream& out, const Actor& actor) { return out << actor.language; }

class EachLanguage : public ::testing::TestWithParam<std::tuple<Actor, exec::Level>> {
 protected:
  void SetUp() override {
    if (const auto obstacle = exec::obstacle_to(level_)) GTEST_SKIP() << *obstacle;
    folder_.write(file_, text_);
  }

  void add_case(const std::string& problem, const std::string& word, const std::string& answer) {
    folder_.write(fmt::format("{}/{}.in", problem, word), word + "\n");
    folder_.write(fmt::format("{}/{}.out", problem, word), answer + "\n");
  }

  testing::Finished run(const std::string& problem, const std::string& options) {
    return folder_.shell(fmt::format("LC_ALL=C judge run {} {} --lang {} --sandbox {} {}", problem,
                                     base::shell_quote(file_), actor_.language,
                                     exec::name_of(level_), options));
  }

  // From each case's word to its verdict.
  std::map<std::string, std::string> verdicts(const std::string& problem,
                                              const std::string& limits) {
    const testing::Finished finished = run(problem, "--all --json " + limits);
    const base::Json result = finished.json();
    if (!result.contains("cases") || result["cases"].empty()) return {{"failure", finished.out}};
    std::map<std::string, std::string> found;
    for (const base::Json& test : result["cases"]) {
      const std::string name = test["name"];
      found[std::string(base::split(name, '/').back())] = test["verdict"];
    }
    return found;
  }

  const Actor actor_ = std::get<Actor>(GetParam());
  const exec::Level level_ = std::get<exec::Level>(GetParam());
  const std::string file_ = "내 풀이 [1]" + actor_.extension;
  const std::string text_ =
      base::read_file(testing::source_path("testdata/languages/act" + actor_.extension));
  testing::Folder folder_;
};

TEST_P(EachLanguage, GetsTheRightVerdicts) {
  using Verdicts = std::map<std::string, std::string>;
  add_case("roomy", "한글", "한글 2");
  add_case("roomy", "deep", "200000");
  add_case("roomy", "thread", "done");
  EXPECT_EQ(verdicts("roomy", "--time-limit 20 --memory-limit 768"),
            (Verdicts{{"한글", "AC"}, {"deep", "AC"}, {"thread", "AC"}}));

  for (const char* word : {"churn", "hoard", "grab", "crash"}) add_case("tight", word, "done");
  EXPECT_EQ(verdicts("tight", "--time-limit 20 --memory-limit 192"),
            (Verdicts{{"churn", "AC"}, {"hoard", "MLE"}, {"grab", "MLE"}, {"crash", "RE"}}));

  add_case("quick", "spin", "");
  EXPECT_EQ(verdicts("quick", "--time-limit 0.4"), (Verdicts{{"spin", "TLE"}}));

  if (!actor_.names_the_line) return;
  add_case("crash", "crash", "");
  const std::string before = text_.substr(0, text_.find("the crash"));
  const std::string shown = run("crash", "--time-limit 20").out;
  EXPECT_THAT(shown, ::testing::ContainsRegex(
                         fmt::format(R"(내 풀이 \[1\]\{}(:|", line |:line ){})", actor_.extension,
                                     base::split(before, '\n').size())));
  EXPECT_THAT(shown, ::testing::Not(::testing::HasSubstr("judge-src")));
}

INSTANTIATE_TEST_SUITE_P(
    Languages, EachLanguage,
    ::testing::Combine(::testing::Values(Actor{"c", ".c", false}, Actor{"cpp", ".cpp", false},
                                         Actor{"java", ".java"}, Actor{"kotlin", ".kt"},
                                         Actor{"python", ".py"}, Actor{"pypy", ".py"},
                                         Actor{"javascript", ".js"}, Actor{"csharp", ".cs"},
                                         Actor{"go", ".go"}, Actor{"rust", ".rs"}),
                       ::testing::Values(exec::Level::kFull, exec::Level::kBasic)),
    [](const auto& test) {
      return fmt::format("{}_{}", std::get<Actor>(test.param).language,
                         exec::name_of(std::get<exec::Level>(test.param)));
    });

}  // namespace
}  // namespace judge::cli
