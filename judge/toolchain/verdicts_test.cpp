// Every language, really run at each sandbox level. Each dialect has its program `act`.
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/exec/level.h"
#include "judge/testing/test_programs.h"
#include "judge/toolchain/language_table.h"

namespace judge::toolchain {
namespace {

struct Actor {
  std::string language;
  std::filesystem::path program;
  bool names_the_line = true;  // Its trace does, without a sanitized build.
};

std::ostream& operator<<(std::ostream& out, const Actor& actor) { return out << actor.language; }

std::vector<Actor> actors() {
  const LanguageTable table("");
  std::vector<Actor> all;
  for (const std::string& name : table.main_names()) {
    const dialect::Dialect& dialect = *table.find(name).dialect;
    all.push_back({name, testing::test_program(dialect.name, "act"), !dialect.sanitizers});
  }
  return all;
}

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
  const std::string file_ = "내 풀이 [1]" + actor_.program.extension().string();
  const std::string text_ = base::read_file(actor_.program);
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
  EXPECT_THAT(shown, ::testing::ContainsRegex(fmt::format(
                         R"(내 풀이 \[1\]\{}(:|", line |:line ){})",
                         actor_.program.extension().string(), base::split(before, '\n').size())));
  EXPECT_THAT(shown, ::testing::Not(::testing::HasSubstr("judge-src")));
}

INSTANTIATE_TEST_SUITE_P(Languages, EachLanguage,
                         ::testing::Combine(::testing::ValuesIn(actors()),
                                            ::testing::Values(exec::Level::kFull,
                                                              exec::Level::kBasic)),
                         [](const auto& test) {
                           return fmt::format("{}_{}", std::get<Actor>(test.param).language,
                                              exec::name_of(std::get<exec::Level>(test.param)));
                         });

TEST(KattisFiles, AreInTheWorkingFoldersOfSolutionsAndValidators) {
  const testing::Folder folder;
  folder.write("p/problem.yaml", "name: double\nvalidation: custom\n");
  folder.write("p/data/secret/1.in", "21\n");
  folder.write("p/data/secret/1.ans", "\n");
  folder.write("p/include/python3/factor.txt", "2");
  folder.write("p/include/python3/kit/load.py", "factor = int(open('factor.txt').read())");
  folder.write("p/output_validators/v/data/right.txt", "42");
  folder.write("p/output_validators/v/v.py",
               "exit(42 if input() == open('data/right.txt').read() else 43)");
  folder.write("mine/a.py", "from kit.load import factor\nprint(factor * int(input()))");
  for (const char* solution : {"mine", "mine/a.py"}) {
    const testing::Finished run =
        folder.shell(fmt::format("judge run p {} --time-limit 20", solution));
    EXPECT_EQ(run.exit_code, 0) << run.out;
  }
}

}  // namespace
}  // namespace judge::toolchain
