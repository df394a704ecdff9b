#include "judge/exporter/latex.h"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/exporter/formula.h"
#include "judge/statement/regex.h"

namespace judge::exporter {
namespace {

// As in Pandoc, the dollars of "$5 or $6" make none.
constexpr const char* kFormulaPattern =
    R"((?<!\\)(?:\$\$((?:(?!\n\s*\n)[^`])+?)\$\$|\$(?!\s)((?:\\.|(?!\n\s*\n)[^`$\\])+)(?<!\s)\$(?!\d)))";
// Stands on both sides of a formula's number while Markdown is parsed. No printable text has it.
constexpr char kFormulaMark = '\x1f';

std::vector<cmark_node*> children_of(cmark_node* node) {
  std::vector<cmark_node*> children;
  for (auto* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    children.push_back(child);
  return children;
}

std::string monospaced(std::string_view text) {
  return "\\texttt{" + base::replace_all(latex_text(text), "  ", "~~") + "}";
}

std::string environment(std::string_view name, std::string_view body) {
  return fmt::format("\\begin{{{0}}}\n{1}\n\\end{{{0}}}\n\n", name,
                     body.substr(0, body.find_last_not_of('\n') + 1));
}

class LatexWriter {
 public:
  LatexWriter(const std::string& file, const PictureName& picture_name)
      : file_(file), picture_name_(picture_name) {}

  Latex convert(const std::string& markdown) {
    formulas_ = statement::find_all(kFormulaPattern, markdown);
    std::string marked;
    std::size_t copied = 0;
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
      marked +=
          fmt::format("{0}{1}{2}{1}", markdown.substr(copied, formulas_[index].begin - copied),
                      kFormulaMark, index);
      copied = formulas_[index].end;
    }
    marked += markdown.substr(copied);

    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    for (const char* name : {"table", "strikethrough"}) {
      cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser.get(), marked.data(), marked.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(cmark_parser_finish(parser.get()),
                                                                  cmark_node_free);
    refuse_deep_nesting(root.get(), 0);
    Latex latex;
    if (cmark_node* first = cmark_node_first_child(root.get());
        cmark_node_get_heading_level(first) == 1) {
      latex.title = plain(first);
      cmark_node_free(first);
    }
    latex.body = inside(root.get());
    return latex;
  }

 private:
  void refuse_deep_nesting(cmark_node* node, int depth) const {
    if (depth > 32) throw base::UserError("this text is nested too deeply for LaTeX", {file_});
    for (cmark_node* child : children_of(node)) refuse_deep_nesting(child, depth + 1);
  }

  // With its formulas put back: as LaTeX, or as they were typed.
  std::string restored(std::string_view text, bool as_latex) const {
    std::string result;
    for (const statement::Match& piece :
         statement::find_all(R"((?s)\x1f(\d{1,9})\x1f|.[^\x1f]*)", text)) {
      const std::size_t index = piece[1].empty() ? formulas_.size() : std::stoul(piece[1]);
      if (index >= formulas_.size()) {
        result += as_latex ? latex_text(piece[0]) : piece[0];
      } else {
        result += as_latex ? mathematics(formulas_[index]) : formulas_[index][0];
      }
    }
    return result;
  }

  std::string mathematics(const statement::Match& formula) const {
    // LaTeX lacks these two of MathJax's.
    std::string tex = statement::replace(R"(\\lt\b)", "<", formula[1] + formula[2]);
    tex = statement::replace(R"(\\gt\b)", ">", tex);
    if (const auto stray = stray_in_formula(tex)) {
      throw base::UserError(
          fmt::format("the formula {} cannot be exported because of its '{}'; write it in plain "
                      "mathematics, or write \\$ for a dollar sign",
                      base::abbreviate(formula[0], 60), *stray),
          {file_});
    }
    return formula[1].empty() ? "$" + tex + "$" : "\\[" + tex + "\\]";
  }

  std::string plain(cmark_node* node) const {
    const char* literal = cmark_node_get_literal(node);
    std::string text = literal != nullptr ? restored(literal, false) : "";
    for (cmark_node* child : children_of(node)) text += plain(child);
    return text;
  }

  std::string inside(cmark_node* node) const {
    std::string text;
    for (cmark_node* child : children_of(node)) text += render(child);
    return text;
  }

  static std::string code_block(const std::string& code) {
    if (code.find("verbatim") == std::string::npos) return environment("verbatim", code);
    std::string lines;
    for (const std::string_view line : base::split_lines(code))
      lines += "\\mbox{" + monospaced(line) + "}\\\\\n";
    return environment("flushleft", lines);
  }

  std::string html(const std::string& code) const {
    if (statement::has("(?i)<img\\b", code)) {
      throw base::UserError("an <img> tag cannot be exported; write ![words](file.png)", {file_});
    }
    if (statement::match_whole("(?i)<br ?/?>", code)) return "\\mbox{}\\newline{}";
    return latex_text(statement::replace("(?s)<!--.*?(-->|$)", "", code));
  }

  std::string list(cmark_node* node) const {
    const bool is_numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    const int start = cmark_node_get_list_start(node);
    std::string items;
    for (int number = start; cmark_node * item : children_of(node)) {
      items += is_numbered && start != 1 ? fmt::format("\\item[{}.] ", number++) : "\\item ";
      items += inside(item);
    }
    return environment(is_numbered ? "enumerate" : "itemize", items);
  }

  std::string table(cmark_node* node) const {
    constexpr std::size_t kWidestLine = 80, kNarrowestColumn = 8;
    std::vector<std::size_t> widths(cmark_gfm_extensions_get_table_columns(node), kNarrowestColumn);
    std::string rows = "\\hline\n";
    for (cmark_node* row : children_of(node)) {
      std::vector<std::string> cells;
      for (cmark_node* cell : children_of(row)) {
        std::size_t& width = widths.at(cells.size());
        width = std::max(width, std::min(kWidestLine, base::display_width(plain(cell))));
        cells.push_back(inside(cell));
      }
      rows += base::join(cells, " & ") + " \\\\ \\hline\n";
    }
    const std::size_t total = std::reduce(widths.begin(), widths.end());
    std::string columns = "|";
    for (const std::size_t width : widths) {
      const double share = 0.85 * static_cast<double>(width) / static_cast<double>(total);
      columns += total <= kWidestLine ? "l|" : fmt::format("p{{{:.2f}\\textwidth}}|", share);
    }
    return environment("center",
                       fmt::format("\\begin{{tabular}}{{{}}}\n{}\\end{{tabular}}", columns, rows));
  }

  std::string render(cmark_node* node) const {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT:
        return restored(cmark_node_get_literal(node), true);
      case CMARK_NODE_SOFTBREAK:
        return "\n";
      case CMARK_NODE_LINEBREAK:
        return html("<br>");
      case CMARK_NODE_CODE:
        return monospaced(plain(node));
      case CMARK_NODE_EMPH:
        return "\\emph{" + inside(node) + "}";
      case CMARK_NODE_STRONG:
        return "\\textbf{" + inside(node) + "}";
      case CMARK_NODE_LINK: {
        const std::string address = restored(cmark_node_get_url(node), false);
        return inside(node) + (address == plain(node) ? "" : " (" + monospaced(address) + ")");
      }
      case CMARK_NODE_IMAGE:
        return fmt::format("\\includegraphics[width=0.6\\textwidth]{{{}}}",
                           picture_name_(restored(cmark_node_get_url(node), false)));
      case CMARK_NODE_HTML_INLINE:
        return html(plain(node));
      case CMARK_NODE_HTML_BLOCK:
        return html(plain(node)) + "\n\n";
      case CMARK_NODE_PARAGRAPH:
        return inside(node) + "\n\n";
      case CMARK_NODE_HEADING:
        return fmt::format("\\{}section*{{{}}}\n\n",
                           cmark_node_get_heading_level(node) > 2 ? "sub" : "", inside(node));
      case CMARK_NODE_CODE_BLOCK:
        return code_block(plain(node));
      case CMARK_NODE_BLOCK_QUOTE:
        return environment("quote", inside(node));
      case CMARK_NODE_LIST:
        return list(node);
      case CMARK_NODE_THEMATIC_BREAK:
        return "\\bigskip\n\n";
      default:
        return std::string_view(cmark_node_get_type_string(node)) == "table"
                   ? table(node)
                   : "\\sout{" + inside(node) + "}";
    }
  }

  const std::string& file_;
  const PictureName& picture_name_;
  std::vector<statement::Match> formulas_;
};

}  // namespace

Latex to_latex(std::string_view markdown, const std::string& file,
               const PictureName& picture_name) {
  return LatexWriter(file, picture_name).convert(base::printable(base::clean_text(markdown)));
}

std::string latex_text(std::string_view text) {
  static const std::map<char, std::string_view> spellings = {{'\\', "\\textbackslash{}"},
                                                             {'^', "\\textasciicircum{}"},
                                                             {'~', "\\textasciitilde{}"},
                                                             {'<', "\\textless{}"},
                                                             {'>', "\\textgreater{}"},
                                                             {'[', "{[}"},
                                                             {']', "{]}"},
                                                             {'`', "{`}"}};
  std::string latex;
  for (const char c : base::printable(text)) {
    if (std::string_view("{}$&#%_").find(c) != std::string_view::npos) latex += '\\';
    if ((c == '-' || c == '\'') && latex.ends_with(c)) latex += "{}";  // Or TeX joins the two.
    latex += spellings.contains(c) ? spellings.at(c) : std::string_view(&c, 1);
  }
  return latex;
}

}  // namespace judge::exporter
