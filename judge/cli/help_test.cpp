// What is made from the commands' declarations: help and completion.
#include "judge/cli/help.h"

#include <gmock/gmock.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::cli {
namespace {

using ::testing::StartsWith;

TEST(Help, LeadsWithAnExampleAndFitsEightyColumns) {
  const testing::Folder folder;
  for (const std::unique_ptr<Command>& command : all_commands()) {
    const std::string name = command->help().name;
    const std::string help = folder.judge({name, "--help"}).out;
    EXPECT_THAT(help, StartsWith("Example")) << name;
    for (const std::string_view line : base::split_lines(help)) {
      EXPECT_LE(base::display_width(line), 80U) << line;
    }
  }
}

TEST(Completion, OffersCommandsFlagsAndProblemsInBash) {
  const testing::Folder folder;
  folder.write("yut.cpp", "");
  const auto complete = [&](const std::string& words) {
    return folder
        .shell("source <(judge completion bash); COMP_WORDS=(judge " + words +
               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _judge; echo -n ${COMPREPLY[*]}")
        .out;
  };
  EXPECT_EQ(complete("ru"), "run");
  EXPECT_EQ(complete("run --sa"), "--samples --sanitize --sandbox");
  EXPECT_EQ(complete("run --jobs 2 yu"), "yut17825 yut.cpp");
  EXPECT_EQ(complete("run yut17825 yu"), "yut.cpp");
  EXPECT_EQ(complete("run --sandbox = b"), "basic");
}

TEST(Completion, OffersProblemsInZsh) {
  const testing::Folder folder;
  folder.write("test.zsh",
               R"sh(compdef() { :; }; compadd() { print -n -- "${@:2}"; }; _files() { :; }
source <(judge completion zsh); words=(judge show yu); CURRENT=3; _judge)sh");
  EXPECT_EQ(folder.shell("zsh -f test.zsh").out, "yut17825");
}

}  // namespace
}  // namespace judge::cli
