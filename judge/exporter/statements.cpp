// problem_statement/: each language's statement in LaTeX, and the pictures.
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/exporter/latex.h"
#include "judge/exporter/package.h"
#include "judge/statement/regex.h"

namespace judge::exporter {
namespace {

// The format's own fonts have no Korean, Japanese or Chinese, and leave such text out of a PDF.
constexpr const char* kEastAsianText = R"([\xe3-\xed][\x80-\xbf]{2})";
constexpr const char* kEastAsianFont =
    "\\ifplastex\\else\n"
    "\\IfFontExistsTF{Noto Sans CJK KR}{\\def\\eastasian{Noto Sans CJK KR}}{%\n"
    "\\IfFontExistsTF{NanumGothic}{\\def\\eastasian{NanumGothic}}{}}\n"
    "\\ifdefined\\eastasian\\fontspec{\\eastasian}\\edef\\sfdefault{\\csname f@family\\endcsname}"
    "\\fi\n\\fi\n";

std::string percent_decoded(std::string address) {
  std::size_t from = 0;
  while (const auto code = statement::find("%([[:xdigit:]]{2})", address, from)) {
    address.replace(code->begin, 3, 1, static_cast<char>(std::stoi((*code)[1], nullptr, 16)));
    from = code->begin + 1;
  }
  return address;
}

// A picture of a kind that the format lacks may have a copy of the same name beside it.
fs::path find_picture(const problem::Problem& problem, const fs::path& statement,
                      const std::string& address) {
  const std::string what = "the picture " + base::abbreviate(address, 60);
  fs::path named = statement.parent_path() / percent_decoded(address);
  if (!base::is_file(named) || !base::is_inside(named, problem.folder)) {
    refuse(statement, what, "it is no file in the problem's folder; save it there");
  }
  const auto kinds = {".png", ".jpg", ".jpeg", ".pdf"};
  if (std::ranges::count(kinds, base::extension_of(named)) > 0) return named;
  for (const char* kind : kinds) {
    fs::path copy = fs::path(named).replace_extension(kind);
    if (base::is_file(copy) && base::is_inside(copy, problem.folder)) return copy;
  }
  refuse(statement, what,
         fmt::format("the format takes only PNG, JPEG and PDF; save a copy beside it as {}.png",
                     named.stem().native()));
}

std::string language_code(std::string language, const fs::path& statement) {
  if (!statement::match_whole("[a-z]{2,3}|[a-z]{2}-[a-zA-Z]{2}", language)) {
    refuse(statement, "this statement", "its name needs a language's code, as in statement.ko.md");
  }
  for (std::size_t at = 3; at < language.size(); ++at) {
    language[at] = static_cast<char>(base::to_lower(language[at]) - 'a' + 'A');
  }
  return language;
}

}  // namespace

void write_statements(Package& package) {
  const problem::Problem& problem = package.problem;
  const auto write = [&](const std::string& language, const Latex& latex) {
    const std::string& usual = problem.title.empty() ? problem.id : problem.title;
    const std::string title = base::printable_line(latex.title.empty() ? usual : latex.title);
    package.write(
        fmt::format("problem_statement/problem.{}.tex", language),
        fmt::format("%% plainproblemname: {}\n{}\\problemname{{{}}}\n\n{}", title,
                    statement::has(kEastAsianText, title + latex.body) ? kEastAsianFont : "",
                    latex_text(title), latex.body));
  };
  if (problem.statements.empty()) {
    package.exported.warnings.emplace_back(
        "there is no statement.md, so the package's statement is only its title");
    return write("en", {});
  }
  std::map<fs::path, std::string> pictures;
  for (const auto& entry : problem.statements) {
    const fs::path& file = entry.second;
    if (base::extension_of(file) != ".md") refuse(file, "this statement", "it is not in Markdown");
    const std::string markdown = base::clean_text(base::read_file(file));
    if (base::utf8_length(markdown) < markdown.size()) {
      refuse(file, "this statement", "it is not in UTF-8; save it so");
    }
    const auto name_of_picture = [&](const std::string& address) {
      const fs::path picture = find_picture(problem, file, address);
      const auto [place, is_new] = pictures.emplace(
          picture, fmt::format("picture{}{}", pictures.size() + 1, base::extension_of(picture)));
      if (is_new) package.write("problem_statement/" + place->second, base::read_file(picture));
      return place->second;
    };
    write(language_code(entry.first, file), to_latex(markdown, file, name_of_picture));
    // DOMjudge reads no LaTeX. It shows this until there is a problem.pdf.
    if (entry.first == "en" || !problem.statements.contains("en")) {
      package.write("problem.txt", statement::replace("(?s)<!--.*?-->", "", markdown));
    }
  }
}

}  // namespace judge::exporter
