// That starters run once filled in is tested in functions_test.cpp.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::dialect {
namespace {

TEST(StarterCommand, PrintsEachSitesOwnStyle) {
  const testing::Folder folder;
  EXPECT_EQ(folder.judge({"starter", "bowling2660", "--lang", "c++"}).out,
            "class Solution {\npublic:\n"
            "    int isWinner(vector<int>& player1, vector<int>& player2) {\n\n    }\n};\n");
  folder.write("io.spec", "call solution(int[][] board, string moves) -> long");
  EXPECT_THAT(folder.judge({"starter", "--lang", "cs"}).out,
              ::testing::HasSubstr("public long solution(int[,] board, string moves) {"));
}

TEST(StarterCommand, WritesJson) {
  const std::string call = "isValidBST(TreeNode root) -> bool";
  const base::Json json =
      testing::Folder()
          .judge({"starter", "--spec", "call " + call, "--lang", "rs", "--json"})
          .json();
  EXPECT_EQ(json.at("language"), "rust");
  EXPECT_EQ(json.at("call"), call);
  EXPECT_THAT(json.at("starter").get<std::string>(),
              ::testing::HasSubstr("fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool"));
}

TEST(StarterCommand, SaysWhatIsMissing) {
  const testing::Folder folder;
  for (const auto& [command, message] : {
           std::pair("judge starter bowling2660", "--lang cpp"),
           {"judge starter bowling2660 --lang jaba", "'java'"},
           {"judge starter yut17825 --lang c", "yut17825 has no `call` line"},
           {"judge starter yut17825 --spec 'call f() -> int' --lang c", "not both"},
       }) {
    const testing::Finished finished = folder.shell(command);
    EXPECT_EQ(finished.exit_code, 2) << command;
    EXPECT_THAT(finished.err, ::testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::dialect
