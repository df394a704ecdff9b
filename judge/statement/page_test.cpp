// Pages written in each site's manner, and what is read from them.
#include "judge/statement/page.h"

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/statement/draft.h"
#include "judge/testing/support.h"

namespace judge::statement {
namespace {

using ::testing::HasSubstr;

Page page_named(const std::string& name) {
  return read_page(base::read_file(testing::source_path("testdata/pages/" + name)), name);
}

std::string summary_of(const Page& page) {
  std::string text;
  for (const Sample& sample : page.samples) text += sample.input + "->" + sample.answer;
  const std::optional<spec::Spec> draft = draft_spec(page);
  return text + (draft ? draft->text() : "no draft");
}

TEST(ReadPage, ReadsEachSiteTheSameWithAnyLineEndsAndFromItsOwnMarkdown) {
  const std::string call = "  # guessed: " + std::string(kGuessedCall) + "\n";
  for (const auto& [name, expected] : std::vector<std::pair<std::string, std::string>>{
           {"atcoder.html",
            "3\n1 2\n2 3\n->2\nN: 2..2e5\nrepeat N-1 { u: 1..N v: 1..N } where tree(u, v)\n"},
           {"atcoder_copied.txt",
            "2 3\n.#.\n...\n->5\nH: 1..1000 W: 1..1000\nrepeat H { S[W]: [#.] }\n"},
           {"codeforces.html",
            "2\n3 2\n5 1 4\n1 1\n7\n->YES\nNO\nt: 1..1e4\nrepeat t {\n  n: 1..2e5 k: 1..n\n"
            "  a[n]: 1..1e9\n} where sum(n) <= 2e5\n"},
           {"codeforces_copied.txt", "3\n5 1 4\n->10\nn: 1..1e5\na[n]: 1..1e9\n"},
           {"baekjoon.html", "3 10\n4\n7\n5\n->9\nN: 1..1e5 K: 1..1e6\nrepeat N { W: 1..1000 }\n"},
           {"kattis.html",
            "2\n0 0\n3 4\n->5.000000\nn: 2..1000\nrepeat n { x: -1e4..1e4 y: -1e4..1e4 } where "
            "distinct(x, y)\n"},
           {"cses.md", "4\n2 1 4 3\n->2\nn: 1..2e5\np[n]: 1..n distinct\n"},
           {"leetcode_copied.txt",
            "nums = [1,2,3], k = 1\n->[3,1,2]\nnums = [7], k = 0\n->[7]\nk: 0..1e5\nnums_size: "
            "1..1e5\n"
            "nums[nums_size]: -2147483648..2147483647\ncall turnTheRow(int[] nums, int k) -> "
            "int[]" +
                call},
           {"programmers.md",
            "word = \"abc\", n = 2\n->\"ab\"\nword_size: 1..1000\nword[word_size]: [a-z]\nn: "
            "1..word_size\n"
            "call solution(string word, int n) -> string" +
                call}}) {
    SCOPED_TRACE(name);
    const Page page = page_named(name);
    EXPECT_EQ(summary_of(page), expected);
    EXPECT_EQ(summary_of(read_page(page.markdown, name)), expected);
    const std::string bytes = base::read_file(testing::source_path("testdata/pages/" + name));
    EXPECT_EQ(summary_of(read_page("\xEF\xBB\xBF" + base::replace_all(bytes, "\n", "\r\n"), name)),
              expected);
  }
}

TEST(ReadPage, TakesLimitsAndHowToCompare) {
  const Page atcoder = page_named("atcoder.html"), codeforces = page_named("codeforces.html");
  EXPECT_EQ(atcoder.seconds, 2.5);
  EXPECT_EQ(atcoder.mebibytes, 1024);
  EXPECT_EQ(atcoder.source, "https://atcoder.jp/contests/xyz001/tasks/xyz001_c");
  EXPECT_FALSE(atcoder.any_case || atcoder.any_order || atcoder.several_answers ||
               atcoder.tolerance);
  EXPECT_EQ(codeforces.title, "B. Lamps");
  EXPECT_TRUE(codeforces.any_case);
  EXPECT_EQ(page_named("baekjoon.html").seconds, 0.5);
  EXPECT_EQ(page_named("baekjoon.html").mebibytes, 128);
  EXPECT_EQ(page_named("kattis.html").tolerance, 1e-6);
  const auto saying = [](const std::string& words) {
    return read_page("Output\n" + words, "page");
  };
  EXPECT_TRUE(saying("If there are several answers, print any of them.").several_answers);
  EXPECT_TRUE(saying("답이 여러 가지라면 아무거나 출력한다.").several_answers);
  EXPECT_TRUE(saying("どれを出力しても正解となる。").several_answers);
  EXPECT_FALSE(saying("If there are several answers, print the smallest.").several_answers);
  EXPECT_TRUE(saying("Print the pairs in any order.").any_order);
  EXPECT_TRUE(saying("This is an interactive problem.").interactive);
}

TEST(ReadPage, SaysWhatIsWrongWithAPage) {
  std::string deep = "<html><body>";
  for (int i = 0; i < 100'000; ++i) deep += "<div>";
  for (const auto& [page, message] : std::vector<std::pair<std::string, std::string>>{
           {"Sample Input 1\n1 2\n", "sample 1 has an input but no output"},
           {"Sample Input 1\n1 2\nSample Output 1\n", "sample 1 has an input but no output"},
           {"Sample Input 1\n```\n1 2\n", "cut short"},
           {"<!DOCTYPE html><body><h3>Sample Input 1</h3><pre>1", "cut short"},
           {"Example 1:\nInput: a = [1,2]\nOutput: [1,", "example 1 is not"},
           {"Sample Input 1\tSample Output 1\n1\n2\n3\n", "where a sample's input ends"},
           {"\xff\xfeS", "UTF-16"},
           {"%PDF-1.4", "not text"},
           {deep + "</body>", "400 deep"},
           {std::string(kMostPageBytes + 1, 'x'), "larger than 4 MiB"}}) {
    EXPECT_THAT(testing::error_of([&, &own = page] { (void)read_page(own, "page"); }),
                HasSubstr(message));
  }
}

TEST(ReadPage, TakesABareWordInATableAsAString) {
  const Page page = read_page("입출력 예\ns\tresult\nabc\tTrue\n", "page");
  EXPECT_EQ(page.samples.at(0).input + page.samples.at(0).answer, "s = \"abc\"\ntrue\n");
}

TEST(ReadPage, KeepsWhatAPageShowsAsText) {
  const Page page = read_page("<p>Print &lt;script&gt;go()&lt;/script&gt; if 1<N.</p>", "page");
  EXPECT_EQ(base::trim(page.markdown), R"(Print \<script>go()\</script> if 1<N.)");
}

}  // namespace
}  // namespace judge::statement
