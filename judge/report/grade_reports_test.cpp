// The gradebook's files, read by the programs that read them in use where those are at hand.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/report/csv.h"
#include "judge/report/github.h"
#include "judge/report/html.h"
#include "judge/report/html_feedback.h"
#include "judge/report/junit.h"
#include "judge/testing/support.h"

namespace judge::report {
namespace {

constexpr const char* kHostileText =
    "</pre></script><img src=x onerror=\"document.title='owned'\">]]>&amp;\x1b[2J\xff\xef\xbf\xbf"
    "%0A\r\n::error::a ##[error]b |`[x](y)";

grading::Entry graded_entry(const std::string& author, const std::string& problem, double score) {
  const problem::Verdict verdict =
      score == 100 ? problem::Verdict::kAccepted : problem::Verdict::kWrongAnswer;
  return {author,
          {.problem = problem,
           .solution = author + "/" + problem + ".c",
           .verdict = verdict,
           .score = score,
           .time_limit = std::chrono::seconds(2),
           .cases = {{.name = "sample/1",
                      .sample = true,
                      .verdict = verdict,
                      .cpu = std::chrono::milliseconds(500)}}}};
}

grading::Gradebook arranged_book(std::vector<grading::Entry> entries) {
  grading::Gradebook book{.entries = std::move(entries)};
  book.arrange();
  return book;
}

grading::Gradebook hostile_book() {
  grading::Entry entry = graded_entry(kHostileText, kHostileText, 0);
  entry.run.notes = {kHostileText};
  entry.sources = {{kHostileText, kHostileText}};
  entry.run.explanation = {.file = kHostileText, .text = kHostileText};
  entry.run.groups = {{.name = kHostileText}};
  exam::CaseResult& result = entry.run.cases[0];
  result.name = result.message = kHostileText;
  result.evidence.actual = {
      .lines = {kHostileText, kHostileText}, .marked_line = 2, .marked_offset = 3};
  result.evidence.hints = {kHostileText};
  grading::Gradebook book = arranged_book(
      {entry,
       {"kim", {.verdict = problem::Verdict::kCompileError, .score = 0, .message = kHostileText}}});
  book.ignored = {{kHostileText, kHostileText}};
  return book;
}

std::string xpath_in(const std::string& xml, const std::string& query) {
  const testing::Finished xmllint =
      testing::Folder().shell("xmllint --xpath " + base::shell_quote(query) + " -", xml);
  return std::string(base::trim(xmllint.out)) + xmllint.err;
}

// Loads the page in Chromium, and returns the value of the script `expression`.
std::string evaluate_in_page(const std::string& page, const std::string& expression) {
  const testing::Folder folder;
  folder.write(
      "page.html",
      page +
          "<script>const all = (query) => "
          "[...document.querySelectorAll(query)]; const value = " +
          expression +
          "; document.documentElement.innerHTML = '<output>' + value + '</output>';</script>");
  const testing::Finished chromium = folder.shell(
      "((EUID == 0)) && as_root=--no-sandbox\n"
      "HOME=$PWD chromium --headless $as_root --disable-gpu --disable-quic --no-first-run "
      "--disable-background-networking --disable-component-update --disable-sync "
      "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile --dump-dom "
      "\"file://$PWD/page.html\"");
  const std::size_t start = chromium.out.find("<body><output>");
  if (start == std::string::npos) return "the script did not run: " + chromium.err;
  return chromium.out.substr(start + 14, chromium.out.find("</output>") - start - 14);
}

TEST(GradebookCsv, HasAnAuthorARowAndAProblemAColumn) {
  const grading::Gradebook book = arranged_book({graded_entry("김철수", "p10", 100),
                                                 graded_entry("김철수", "p2", 200.0 / 3),
                                                 graded_entry("김철수", "p2", 10),
                                                 {"Lee, \"J\"", {.problem = "p10"}}});
  EXPECT_EQ(gradebook_csv(book),
            "\xEF\xBB\xBF\"author\",\"p2\",\"p10\",\"total\"\r\n"
            "\"Lee, \"\"J\"\"\",,SKIP,\r\n"
            "\"김철수\",66.67,100,166.67\r\n");
}

TEST(Scoreboards, HaveNoFinalTotalWhileAnUnjudgedFileMightScoreMore) {
  const grading::Gradebook book = arranged_book({{"kim", {.problem = "p", .solution = "a.kt"}},
                                                 graded_entry("kim", "p", 40),
                                                 graded_entry("lee", "p", 30)});
  EXPECT_THAT(gradebook_csv(book), ::testing::EndsWith("\"kim\",40,\r\n\"lee\",30,30\r\n"));
  EXPECT_THAT(github_summary(book, base::kMiB), ::testing::HasSubstr("| 40 so far |\n"));
  EXPECT_THAT(gradebook_html(book), ::testing::HasSubstr("<b>40</b> <small>so far</small>"));
}

TEST(GradebookCsv, NoNameIsAFormula) {
  for (const std::string name : {"=1+1", "+1", "-1", "@A1", "＝1", "＋1", "－1", "＠1", " =1"}) {
    EXPECT_EQ(gradebook_csv(arranged_book({graded_entry(name, name, -5)})),
              fmt::format("\xEF\xBB\xBF\"author\",\"'{0}\",\"total\"\r\n\"'{0}\",-5,-5\r\n", name));
  }
  EXPECT_THAT(gradebook_csv(arranged_book({graded_entry("\t\r\n=1", "p", 0)})),
              ::testing::HasSubstr(R"("\t\r\n=1")"));
}

TEST(GradebookJunit, HasATestForEachCaseUnderAUniqueName) {
  grading::Gradebook book =
      arranged_book({graded_entry("a.b", "sum", 100),
                     graded_entry("a_b", "sum", 0),
                     {"c", {.solution = "c.kt"}},
                     {"d", {.solution = "d.c", .verdict = problem::Verdict::kJudgeError}}});
  book.entries[1].run.cases[0].message = "expected 3, got 4";
  EXPECT_EQ(xpath_in(gradebook_junit(book),
                     "concat((//testcase)[1]/@classname, '|', //failure/../@classname, '|', "
                     "//failure/../@name, '|', //failure/../@time, '|', //failure/@message, '|', "
                     "//failure, '|', //skipped/../@file, '|', //error/../@file, '|', "
                     "sum(//@tests), sum(//@failures), sum(//@errors), sum(//@skipped))"),
            "sum.a_b/sum_c|sum.a_b/sum_c (2)|sample/1|0.500|WA: Wrong answer|expected 3, got 4|"
            "c.kt|d.c|4111");
}

TEST(GradebookJunit, ATooLargeReportHasATestForEachSubmission) {
  grading::Gradebook book = arranged_book({graded_entry("kim", "sum", 0)});
  book.entries[0].run.cases.resize(100);
  const std::string query = "concat(count(//testcase), ' ', count(//failure))";
  EXPECT_EQ(xpath_in(gradebook_junit(book), query), "100 1");
  EXPECT_EQ(xpath_in(gradebook_junit(book, 2000), query), "1 1");
}

TEST(GradebookJunit, HostileTextStaysText) {
  EXPECT_THAT(
      xpath_in(gradebook_junit(hostile_book()), "concat(count(//*), //failure)"),
      ::testing::StartsWith("10</pre></script><img src=x onerror=\"document.title='owned'\">"
                            "]]>&amp;\\x1b[2J\\xff\\uffff%0A\\r\n"));
}

TEST(GithubAnnotations, MarkTheFilesThatFailAndCount) {
  grading::Entry broken{"lee",
                        {.problem = "sum",
                         .solution = "/w/a,b.c",
                         .verdict = problem::Verdict::kCompileError,
                         .score = 0,
                         .message = "a,b.c: In function 'main':\na,b.c:12:3: error: 100%"}};
  const grading::Gradebook book =
      arranged_book({graded_entry("kim", "sum", 100), graded_entry("kim", "sum", 0), broken});
  EXPECT_EQ(github_annotations(book, "/w"),
            "::error file=a%2Cb.c,line=12,title=sum%3A Compile error::"
            "a,b.c: In function 'main':%0Aa,b.c:12:3: error: 100%25\n");
}

TEST(GithubAnnotations, HostileTextMakesNoCommand) {
  const std::string commands = github_annotations(hostile_book(), "");
  EXPECT_THAT(base::split_lines(commands), ::testing::SizeIs(3));
  for (const char* sign : {"##[", "\r", "\x1b"}) EXPECT_EQ(commands.find(sign), std::string::npos);
}

TEST(GithubAnnotations, SayWhenSomeAreLeftOut) {
  const std::string commands =
      github_annotations({.ignored = std::vector<grading::Ignored>(30)}, "");
  EXPECT_THAT(base::split_lines(commands), ::testing::SizeIs(11));
  EXPECT_THAT(commands, ::testing::HasSubstr("::notice::Only 10"));
}

TEST(GithubSummary, IsATableInWhichHostileTextStaysText) {
  EXPECT_THAT(github_summary(arranged_book({graded_entry("김|_", "sum", 50)}), base::kMiB),
              ::testing::HasSubstr("| Author | <code>sum</code> | Total |\n|---|--:|--:|\n"
                                   "| <code>김&#124;&#95;</code> | 50 ❌ | 50 |\n"));
  const std::string summary = github_summary(hostile_book(), base::kMiB);
  for (const char* sign : {"<img", "`", "[x]", "\r", "\x1b"}) {
    EXPECT_EQ(summary.find(sign), std::string::npos) << sign;
  }
}

TEST(GithubSummary, StaysUnderTheSizeThatGithubDrops) {
  const testing::Folder folder;
  const std::string earlier(base::kMiB - 1000, 'x');
  append_github_summary({.ignored = std::vector<grading::Ignored>(100)},
                        folder.write("step", earlier));
  const std::string summary = folder.read("step");
  EXPECT_LE(summary.size(), base::kMiB);
  EXPECT_TRUE(summary.starts_with(earlier));
  EXPECT_TRUE(summary.ends_with("The rest does not fit in a step summary.\n"));
}

class GradebookPage : public ::testing::Test {
 protected:
  void SetUp() override {
    if (testing::Folder().shell("command -v chromium").exit_code != 0) {
      GTEST_SKIP() << "chromium is not on PATH";
    }
  }
};

TEST_F(GradebookPage, SortsByAColumnAndUnfoldsASubmission) {
  const grading::Gradebook book =
      arranged_book({graded_entry("s1", "mul", 100), graded_entry("s2", "sum", 9),
                     graded_entry("s3", "sum", 100), graded_entry("s10", "sum", 20)});
  EXPECT_EQ(evaluate_in_page(gradebook_html(book), R"([3, 3, 0].map((column) => {
      all('#scoreboard button')[column].click();
      return all('#scoreboard tbody th').map((cell) => cell.textContent).join(' ');
    }).concat([all('#scoreboard a')[1]].map((link) => {
      link.click();
      const time = all('[open] .cases tbody .number')[0].textContent;
      return all('[open] summary b').map((name) => name.textContent) + ' ' + time;
    })))"),
            "s3 s10 s2 s1,s2 s10 s3 s1,s1 s2 s3 s10,s2 500 ms of 2 s");
}

TEST_F(GradebookPage, HostileTextStaysText) {
  EXPECT_EQ(evaluate_in_page(gradebook_html(hostile_book()),
                             R"([document.title, all('[src], link').length,
      all('script').length, all('details').length,
      ...['#scoreboard tbody th', '.differs', '#ignored td', 'details > div > pre'].map(
          (query) => all(query)[0].textContent.startsWith('<\/pre><\/script><img src=x on'))])"),
            "Gradebook,0,2,2,true,true,true,true");
}

TEST_F(GradebookPage, HostileTextStaysTextInFeedback) {
  const grading::Gradebook book = hostile_book();
  EXPECT_EQ(evaluate_in_page(feedback_html(grading::scoreboard_of(book).rows[0], false),
                             R"([document.title, all('[src], link').length, all('script').length,
      ...['h1', '.source figcaption', '.source pre', 'p.over'].map(
          (query) => all(query)[0].textContent.includes('<\/pre><\/script><img src=x on'))])"),
            "Feedback,0,1,true,true,true,true");
}

TEST(Feedback, NoAuthorsNameLeadsOutOfTheFolderOrOntoAnothersPage) {
  const grading::Gradebook book = arranged_book(
      {graded_entry("../a", "p", 0), graded_entry("a/b", "p", 0), graded_entry("A_b", "p", 0)});
  EXPECT_THAT(feedback_names(grading::scoreboard_of(book)),
              ::testing::ElementsAre("_.._a.html", "a_b.html", "A_b (2).html"));
}

TEST(GradebookHtml, ListsTheCasesThatMostFailed) {
  EXPECT_THAT(gradebook_html(arranged_book({graded_entry("a", "p", 0), graded_entry("b", "p", 0),
                                            graded_entry("c", "p", 100)})),
              ::testing::HasSubstr("<td>p: sample/1<td>2 of 3"));
}

TEST(MarksCsv, QuotesOnlyWhatItMustAndHasNoFormula) {
  EXPECT_EQ(
      marks_csv({{',', {{"Student", "Feedback comments", "x"}, {"=A1, \"b\"", "- ok", "-"}}}}),
      "\xEF\xBB\xBFStudent,Feedback comments,x\r\n\"'=A1, \"\"b\"\"\",- ok,-\r\n");
}

}  // namespace
}  // namespace judge::report
