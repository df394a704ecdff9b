#include "judge/exporter/latex.h"

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::exporter {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Latex converted(std::string_view markdown) {
  return to_latex(markdown, "statement.md", [](const std::string& address) { return address; });
}

std::string body_of(std::string_view markdown) {
  return std::string(base::trim(converted(markdown).body));
}

TEST(Latex, TakesTheFirstHeadingAsTheTitle) {
  const Latex latex = converted("\xef\xbb\xbf# 윷 `a_b` $x$\r\n\r\n## In *put*\r\n");
  EXPECT_EQ(latex.title, "윷 a_b $x$");
  EXPECT_EQ(latex.body, "\\section*{In \\emph{put}}\n\n");
  EXPECT_EQ(converted("").body, "");
}

TEST(Latex, KeepsTextAsText) {
  EXPECT_EQ(body_of(R"(\input{x} 5% of $5 or $6 & a--b ^^5c)"),
            R"(\textbackslash{}input\{x\} 5\% of \$5 or \$6 \& a-{}-b )"
            R"(\textasciicircum{}\textasciicircum{}5c)");
  EXPECT_EQ(body_of("a <!-- use a heap --> vector<int> `$x_1$`"),
            R"(a  vector\textless{}int\textgreater{} \texttt{\$x\_1\$})");
  EXPECT_EQ(body_of("```\n$a$ %\n```"), "\\begin{verbatim}\n$a$ %\n\\end{verbatim}");
  EXPECT_THAT(body_of("```\n\\end{verbatim}\\input{x}\n```"), Not(HasSubstr("\\input")));
}

TEST(Latex, WritesListsTablesAndPictures) {
  EXPECT_EQ(body_of("- [a]\n"), "\\begin{itemize}\n\\item {[}a{]}\n\\end{itemize}");
  EXPECT_THAT(body_of("| a | b |\n|---|---|\n| $|x|$ | ![](p.png) |\n"),
              HasSubstr("{|l|l|}\n\\hline\na & b \\\\ \\hline\n"
                        "$|x|$ & \\includegraphics[width=0.6\\textwidth]{p.png} \\\\ \\hline\n"));
}

TEST(Latex, PassesOnlyMathematicsAsFormulas) {
  EXPECT_EQ(body_of(R"($a_1 * b_1 * \{c\} \lt 10^{9}$)"), R"($a_1 * b_1 * \{c\} < 10^{9}$)");
  EXPECT_EQ(body_of(R"($$\begin{cases} 1 & a \\ 2 & b \end{cases}$$)"),
            R"(\[\begin{cases} 1 & a \\ 2 & b \end{cases}\])");
  for (const std::string stray : {"\\input", "\\directlua", "^^", "%", "}", "{", "&", "\\]",
                                  "\\end{cases}", "\\begin{luacode}"}) {
    EXPECT_THAT(testing::error_of([&] { converted("$a " + stray + " b$"); }),
                HasSubstr("because of its '" + stray + "'"));
  }
}

}  // namespace
}  // namespace judge::exporter
