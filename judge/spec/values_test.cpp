#include "judge/spec/values.h"

#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/spec/spec.h"
#include "judge/testing/support.h"

namespace judge::spec {
namespace {

Call call_of(const std::string& signature) {
  return Spec::parse("call " + signature, "io.spec").call().value();
}

TEST(ReadArguments, TakesCasesAsTheSitesShowThem) {
  const Call call = call_of("f(int[] a, string s) -> int");
  for (const char* text :
       {"[1,2]\n\"x, ]\"\n", "\xEF\xBB\xBF[1,2] \r\n\r\n\"x, ]\"\r\n", R"([1, 2], "x, ]")",
        "[1, 2]\t\"x, ]\"", R"(Input: a = [1,2], s = "x, ]")", R"(s = "x, ]", a = [1,2])",
        "입력값 〉\t[1, 2], \"x, ]\"", R"(입력: nums = [1,2], word = "x, ]")",
        "Input\na =\n[1,\n2]\ns =\n\"x, ]\""}) {
    EXPECT_EQ(read_arguments(call, text, "1.in").dump(), R"([[1,2],"x, ]"])") << text;
  }
  EXPECT_EQ(read_result(call, "Output: 4\n", "1.out"), 4);
  EXPECT_EQ(read_result(call, "기댓값 〉\t-4", "1.out"), -4);
}

TEST(ReadArguments, SaysWhatIsWrong) {
  const auto error = [](const std::string& signature, const std::string& text) {
    return testing::error_of(
        [&] { (void)read_arguments(call_of(signature + " -> int"), text, "1.in"); });
  };
  EXPECT_EQ(error("f(int a, int b)", "1\n"), "1.in:1: f takes 2 arguments, but 'b' is missing");
  EXPECT_EQ(error("f(int a)", "1\n2\n"),
            "1.in:2: f takes 1 argument, but '2' follows; give one case at a time");
  EXPECT_EQ(error("f(int[][] a)", "[[1],[3000000000]]"),
            "1.in:1: a[1][0] must be a 32-bit integer, not 3000000000");
  EXPECT_EQ(error("f(TreeNode t)", "[1,null,null,2]"), "1.in:1: t[3] has no parent in the tree");
  EXPECT_EQ(error("f(TreeNode t, char c)", R"([1,null,2,3], "가")"), "no error");
  EXPECT_THAT(error("f(string s)", "1S2D"), ::testing::HasSubstr("text in double quotes"));
  EXPECT_THAT(error("f(int[] a)", std::string(100'000, '[')), ::testing::HasSubstr("nest at most"));
}

TEST(ReadResult, TakesAPrefixAsTheSiteShowsIt) {
  const Call call = Spec::parse("call f(int[] a) -> a[:k]", "io.spec").call().value();
  EXPECT_EQ(to_string(call), "f(int[] a) -> a[:k]");
  for (const char* const text : {"[1,2]", "Output: 2, nums = [1,2,_,_]\r\n", "2\n[1, 2, _]"}) {
    EXPECT_EQ(read_result(call, text, "1.out").dump(), "[1,2]") << text;
  }
  EXPECT_EQ(read_result(call, "0, nums = [_]", "1.out").dump(), "[]");
  EXPECT_EQ(testing::error_of([&] { (void)read_result(call, "3, a = [1,_]", "1.out"); }),
            "1.out:1: the count is 3, but the array has 1 element");
}

TEST(ReadArguments, WantsANodesValueToBeInItsTree) {
  const std::string text = "f(TreeNode root, TreeNode.val p) -> TreeNode.val";
  const Call call = Spec::parse("call " + text, "io.spec").call().value();
  EXPECT_EQ(to_string(call), text);
  EXPECT_EQ(read_arguments(call, "[1,null,2], 2", "1.in").dump(), "[[1,null,2],2]");
  EXPECT_EQ(read_result(call, "null", "1.out").dump(), "null");
  EXPECT_EQ(testing::error_of([&] { (void)read_arguments(call, "[1], 2", "1.in"); }),
            "1.in:1: p = 2 is not a value in root");
  EXPECT_THAT(
      testing::error_of([] { (void)Spec::parse("call f(TreeNode.val p) -> int", "io.spec"); }),
      ::testing::HasSubstr("put a TreeNode parameter before it"));
}

TEST(ReadArguments, TakesTheTwoArraysOfAClass) {
  const std::string text = "class Cache(int size) { get(int key) -> int; put(int key); clear() }";
  const Call call = Spec::parse(text, "io.spec").call().value();
  EXPECT_EQ(to_string(call), text);
  const base::Json arguments =
      read_arguments(call, "Input\n[\"Cache\", \"get\", \"clear\"]\n[[2], [1], [null]]\n", "1.in");
  EXPECT_EQ(arguments.dump(), R"([["Cache","get","clear"],[[2],[1],[]]])");
  EXPECT_EQ(read_result(call, "Output\n[null, -1, null]", "1.out").dump(), "[null,-1,null]");

  const auto error = [&](const std::string& input) {
    return testing::error_of([&] { (void)read_arguments(call, input, "1.in"); });
  };
  EXPECT_EQ(error(R"(["get"] [[1]])"), R"(1.in:1: calls[0] must be the constructor, "Cache")");
  EXPECT_THAT(error(R"(["Cache","pop"] [[1],[]])"), ::testing::HasSubstr("is not a method"));
  EXPECT_EQ(error("[\"Cache\",\"put\"]\n[[1],[]]"),
            "1.in:2: arguments[1] must hold the arguments of put(int key) in [ ]");
  EXPECT_EQ(testing::error_of([&] { (void)read_result(call, "[null,1,1]", "1.out", &arguments); }),
            "1.out:1: the result[2] must be null, since clear returns nothing");
}

}  // namespace
}  // namespace judge::spec
