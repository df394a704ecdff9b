#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::toolchain {
namespace {

class CacheCommandTest : public ::testing::Test {
 protected:
  CacheCommandTest() {
    folder_.write("p/1.in", "");
    folder_.write("p/1.out", "1\n");
    folder_.write("a.c", "int puts(const char*);\nint main(void) { puts(\"1\"); }\n");
  }

  testing::Finished shell(const std::string& script) {
    return folder_.shell("export JUDGE_CACHE=$PWD/cache; " + script);
  }

  testing::Folder folder_;
};

TEST_F(CacheCommandTest, ShowsTheSizeAndClears) {
  EXPECT_THAT(shell("judge cache").out, ::testing::HasSubstr("0 B of 2"));
  ASSERT_EQ(shell("judge run p a.c").exit_code, 0);
  const base::Json filled = shell("judge cache size --json").json();
  EXPECT_GT(filled["size_bytes"], 10'000);
  const base::Json cleared = shell("judge cache clear --json").json();
  EXPECT_EQ(cleared["freed_bytes"], filled["size_bytes"]);
  EXPECT_EQ(cleared["size_bytes"], 0);
  EXPECT_EQ(shell("judge cache claer").exit_code, 2);
}

TEST_F(CacheCommandTest, EightJudgesShareOneCacheWhileItIsCleared) {
  const testing::Finished finished = shell(
      "for i in {1..8}; do { judge run p a.c >&2; echo $?; } & judge cache clear >&2; done; wait");
  EXPECT_EQ(finished.out, "0\n0\n0\n0\n0\n0\n0\n0\n") << finished.err;
}

TEST_F(CacheCommandTest, ADamagedOrUnwritableCacheChangesNoVerdict) {
  ASSERT_EQ(shell("judge run p a.c").exit_code, 0);
  EXPECT_EQ(shell("find cache -type f -exec truncate -s 7 {} +; judge run p a.c").exit_code, 0);
  EXPECT_EQ(shell("JUDGE_CACHE=a.c/cache judge run p a.c").exit_code, 0);
  EXPECT_EQ(shell("JUDGE_CACHE=a.c/cache judge cache --json").json()["writable"], false);
}

}  // namespace
}  // namespace judge::toolchain
