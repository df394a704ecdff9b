#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST(Wrap, ImportsJavasDequeIntoKotlinOnlyIfItIsUsedAsOne) {
  const auto imports = [](const std::string& body) {
    return program_of("kotlin", "fun isWinner(a: IntArray, k: Long): Int {\n" + body + "\n}")
               .find("import java.util.ArrayDeque") != std::string::npos;
  };
  EXPECT_FALSE(
      imports("val d = ArrayDeque<Int>()\nval q = PriorityQueue<Int>()\nreturn d[0] + q.poll()"));
  EXPECT_TRUE(imports("val d = ArrayDeque<Int>()\nreturn d.poll()"));
  EXPECT_TRUE(imports("val d = Array(2) { ArrayDeque<Int>() }\nreturn d[0].pop()"));
  EXPECT_TRUE(imports("val d: Queue<Int> = ArrayDeque()\nreturn d.size"));
}

TEST_F(Building, SeveralFilesOfKotlin) {
  folder.write("Main.kt",
               "import kit.*\nfun main() { val n = 1; print(n.twice() + Box(limit).n) }");
  folder.write("Box.kt", "data class Box(val n: Int)");
  folder.write("limits.kt", "const val limit = 3");
  folder.write("kit/tools.kt", "package kit\nfun <T : Number> T.twice() = 2 * toInt()");
  folder.write("old.kt", "val limit = 4\nfun main() {}");
  folder.write("leet.kt", "val n = broken");
  EXPECT_THAT(names_of("Main.kt"), ElementsAre("Main.kt", "Box.kt", "limits.kt", "kit/tools.kt"));
}

INSTANTIATE_TEST_SUITE_P(Kotlin, Functions,
                         ::testing::Values(FunctionLanguage{
                             "kotlin",
                             "if (tie) head!!.next!!.next!!.next = head; return head!!.next"}));

}  // namespace
}  // namespace judge::dialect
