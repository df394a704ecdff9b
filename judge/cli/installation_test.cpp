// What `cmake --install` leaves must work on its own, wherever it is put.
#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::cli {
namespace {

using ::testing::HasSubstr;

TEST(Installation, CanBeMovedAndFindsItsOwnProblems) {
  const testing::Folder folder;
  const std::filesystem::path build = testing::judge_program().parent_path().parent_path();
  const testing::Finished installed =
      folder.shell("cmake --install " + base::shell_quote(build.native()) +
                   " --prefix first && mv first '새 곳'");
  ASSERT_EQ(installed.exit_code, 0) << installed.err;
  const std::string judge = "'새 곳'/bin/judge ";

  EXPECT_THAT(folder.shell(judge + "--version").out, ::testing::MatchesRegex("judge [0-9.]+\n"));
  EXPECT_THAT(folder.shell(judge + "list --json").out,
              HasSubstr("새 곳/share/judge/problems/yut17825"));
  const testing::Finished run =
      folder.shell(judge + "run yut17825 '새 곳'/share/judge/solutions/yut17825/reference.cpp");
  EXPECT_THAT(run.out, HasSubstr("AC Accepted")) << run.err;

  EXPECT_THAT(folder.read("새 곳/share/man/man1/judge.1"), HasSubstr("judge stress"));
  for (const char* file : {"lib/judge/http_server.so", "share/bash-completion/completions/judge",
                           "share/zsh/site-functions/_judge", "share/doc/judge/LICENSE"}) {
    EXPECT_TRUE(std::filesystem::is_regular_file(folder / "새 곳" / file)) << file;
  }
}

}  // namespace
}  // namespace judge::cli
