#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::cli {
namespace {

using ::testing::HasSubstr;

TEST(RunCommand, JudgesABundledProblemAndOneInput) {
  const testing::Folder folder;
  const std::string wrong = testing::source_path("solutions/yut17825/wrong_answer/one_26.cpp");
  EXPECT_EQ(folder.judge({"run", "YUT17825", wrong, "--samples"}).exit_code, 0);
  EXPECT_EQ(folder.judge({"run", "yut17825", wrong}).exit_code, 1);
  const std::vector<std::string> one_input{"run", "yut17825", wrong, "--input", "-"};
  EXPECT_THAT(folder.judge(one_input, "4 4 5 4 5 5 1 3 4 3").out,
              HasSubstr("expected 234, got 232"));
  EXPECT_THAT(folder.judge(one_input, "1 1 1 1 1 1 1 1 1 1").out, HasSubstr("actual\n    1 | 133"));
  EXPECT_THAT(folder.judge(one_input, "1 1 1 1 1 1 1 1 1 0").err, HasSubstr("outside the spec"));
}

TEST(RunCommand, RefusesBadInputWithOneMessage) {
  const testing::Folder folder;
  folder.write("a.c", "int main(void) {}");
  folder.write("a.xyz", "");
  folder.write("empty/problem.json", R"({"format": 1})");
  folder.write("unanswered/1.in", "1");
  folder.write("wide/1.in", std::string("\xFF\xFE"
                                        "1\0",
                                        4));
  folder.write("wide/1.out", "");
  for (const auto& [command, message] : std::vector<std::pair<std::string, std::string>>{
           {"run yut17852 a.c", "did you mean 'yut17825'?"},
           {"run yut17825 b.c", "b.c: error: no such file"},
           {"run yut17825 a.xyz", ".xyz"},
           {"run empty a.c", "has no cases"},
           {"run unanswered a.c", "has no answer"},
           {"run wide a.c", "UTF-16"},
           {"run yut17825 a.c --case sample/9", "has no case 'sample/9'"},
           {"run yut17825 a.c --time-limit 2s", "with no unit"},
           {"run yut17825 a.c --jobs 0", "from 1 to"},
           {"run yut17825 a.c --sampels", "did you mean '--samples'?"},
           {"run yut17825 a.c --checker line", "did you mean 'lines'?"},
           {"rnu", "did you mean 'run'?"}}) {
    const testing::Finished finished = folder.shell("judge " + command + " --json");
    EXPECT_EQ(finished.exit_code, 2) << command;
    EXPECT_THAT(finished.err, HasSubstr(message)) << command;
    EXPECT_TRUE(finished.json()["error"]["message"].is_string()) << command;
  }
}

TEST(RunCommand, RefusesAZipWhoseManifestLeadsOutside) {
  const testing::Folder folder;
  const std::string outside = folder.write("a.c", "int main(void) {}");
  folder.write("p/problem.json", R"({"format": 1, "checker": ")" + outside + "\"}");
  const testing::Finished finished = folder.shell("zip -qr p.zip p && judge run p.zip a.c");
  EXPECT_EQ(finished.exit_code, 2);
  EXPECT_THAT(finished.err, HasSubstr("outside the archive"));
}

TEST(RunCommand, WorksUnderAKoreanPathInAnyLocale) {
  const testing::Folder folder;
  folder.write("문제 [1]/하나.in", "say 윷\n");
  folder.write("문제 [1]/하나.out", "놀이\n");
  folder.write("풀이 (1).c",
               base::read_file(testing::source_path("testdata/programs/misbehave.c")));
  const testing::Finished finished = folder.shell("LC_ALL=C judge run '문제 [1]' '풀이 (1).c'");
  EXPECT_THAT(finished.out, HasSubstr("하나: line 1, token 1: expected 놀이, got 윷"));
}

TEST(ShowCommand, PrintsTheStatementInEitherLanguage) {
  const testing::Folder folder;
  EXPECT_THAT(folder.judge({"show", "yut17825"}).out, HasSubstr("sample/1 output\n  190\n"));
  EXPECT_THAT(folder.judge({"show", "yut17825", "--lang", "ko"}).out, HasSubstr("주사위"));
  EXPECT_THAT(folder.judge({"list", "--json"}).out, HasSubstr(R"("id":"yut17825")"));
}

TEST(ShowCommand, KeepsAnInteractorsInputToItself) {
  const testing::Folder folder;
  EXPECT_THAT(folder.judge({"show", "leaks"}).out, ::testing::Not(HasSubstr("sample/1")));
}

}  // namespace
}  // namespace judge::cli
