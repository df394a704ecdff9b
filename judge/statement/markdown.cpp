#include "judge/statement/markdown.h"

#include <gumbo.h>

#include <algorithm>
#include <map>
#include <memory_resource>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

constexpr int kDeepestElement = 400;
constexpr std::size_t kMostTreeBytes = 256 * base::kMiB;

[[noreturn]] void refuse_nesting(const std::string& file) {
  throw base::UserError(fmt::format("this page has too many elements, or nests them more than {} "
                                    "deep; copy the problem's text instead",
                                    kDeepestElement),
                        {file});
}

// The parser takes quadratic time on deep nesting, so that is looked for first.
void check_nesting(std::string_view html, const std::string& file) {
  static const std::string kTag =
      R"((?is)<(script|style)\b.*?</\1(*SKIP)(*F)|<(/?)(?!(?:p|li|t[dhr]|option|[bh]r|img|input|link|meta|path)\b)([a-z][\w-]*))";
  std::map<std::string, int> open;
  int depth = 0;
  for (auto tag = find(kTag, html); tag; tag = find(kTag, html, tag->end)) {
    int& count = open[base::to_lower((*tag)[3])];
    const int step = (*tag)[2].empty() ? 1 : count > 0 ? -1 : 0;
    count += step;
    depth += step;
    if (depth > 4 * kDeepestElement) refuse_nesting(file);
  }
}

std::span<const GumboNode* const> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

std::string attribute_of(const GumboNode& node, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&node.v.element.attributes, name);
  return found != nullptr ? found->value : "";
}

std::string tag_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return "";
  if (node.v.element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(node.v.element.tag);
  const std::string_view written(node.v.element.original_tag.data,
                                 node.v.element.original_tag.length);
  return written.empty() ? ""
                         : base::to_lower(written.substr(1, written.find_first_of(" \t\n/>") - 1));
}

bool is_among(std::string_view word, std::string_view words) {
  return !word.empty() &&
         fmt::format(" {} ", words).find(fmt::format(" {} ", word)) != std::string::npos;
}

std::string fence(std::string_view text, std::string_view info = "") {
  std::string bar = "```";
  if (text.find(bar) != std::string_view::npos) bar = "~~~~~~";
  return fmt::format("\n\n{}{}\n{}{}{}\n\n", bar, info, text,
                     text.empty() || text.ends_with('\n') ? "" : "\n", bar);
}

class MarkdownWriter {
 public:
  // kLoose is the Markdown between a fragment's elements, whose lines count.
  enum class Mode : std::uint8_t { kLoose, kFlow, kFormula, kVerbatim };

  MarkdownWriter(std::string file, bool has_english)
      : file_(std::move(file)), has_english_(has_english) {}

  std::string inside(const GumboNode& node, Mode mode) {
    if (++depth_ > kDeepestElement) refuse_nesting(file_);
    std::string text;
    for (const GumboNode* child : children_of(node)) {
      const bool is_line = mode == Mode::kVerbatim && is_among(tag_of(*child), "div li p");
      if (is_line && !text.empty() && !text.ends_with('\n')) text += '\n';
      std::string piece = written(*child, mode);
      if (mode == Mode::kFlow && piece.starts_with(' ') && !text.empty() &&
          base::is_space(text.back())) {
        piece.erase(0, 1);
      }
      text += piece;
      if (is_line && !piece.ends_with('\n')) text += '\n';
    }
    --depth_;
    return text;
  }

 private:
  std::string one_line(const GumboNode& node, Mode mode = Mode::kFlow) {
    return base::join(base::split_words(inside(node, mode)), " ");
  }

  std::string written(const GumboNode& node, Mode mode) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      std::string text = base::replace_all(node.v.text.text, "\u00a0", " ");
      if (mode == Mode::kVerbatim) return text;
      text = base::replace_all(text, "\u200b", "");
      // What the page showed as text must not become a tag when this is shown.
      return replace(R"(<(?=[/!]?[A-Za-z][^<>]{0,200}>))", R"(\<)",
                     mode == Mode::kLoose ? text : replace(R"(\s+)", " ", text));
    }
    if (node.type != GUMBO_NODE_ELEMENT) return "";
    const std::string tag = tag_of(node), classes = attribute_of(node, "class");
    if (tag == "script") return script(node);
    if (is_among(tag, "style nav footer button select svg noscript title") ||
        has(R"(btn-copy|copier|\bMathJax(?:_Preview|_Display|_CHTML|_SVG)?\b|katex-html|sr-only)",
            tag == "mjx-container" ? "" : classes) ||
        (has_english_ && is_among("lang-ja", classes))) {
      return "";
    }
    if (tag == "br") return "\n";
    if (tag == "sup" || tag == "sub") {
      const std::string script = one_line(node);
      return script.empty() ? " " : (tag == "sup" ? "^{" : "_{") + script + "}";
    }
    if (tag == "math" || mode == Mode::kFormula) return formula(node, tag);
    if (tag == "mjx-container") {
      const GumboNode* source = descendant(node, "math");
      return source != nullptr ? formula(*source, "math") : "";
    }
    if (mode == Mode::kVerbatim) return inside(node, mode);
    if (tag == "pre" || tag == "textarea" || is_among("view-lines", classes)) {
      return fence(inside(node, Mode::kVerbatim),
                   replace(R"(\W.*)", "", attribute_of(node, "data-fence")));
    }
    if (tag == "table") return table(node);
    if (tag == "q") return '"' + one_line(node) + '"';
    if (tag == "var") return "$" + replace(R"(\$)", "", one_line(node)) + "$";
    if (tag == "code" || tag == "tt" || is_among("tex-font-style-tt", classes)) {
      return "`" + one_line(node) + "`";
    }
    if (has("^h[1-6]$", tag) || is_among("section-title", classes)) {
      return fmt::format("\n\n{} {}\n\n", tag == "h1" ? "#" : "##", one_line(node));
    }
    if (tag == "li") return fmt::format("\n- {}\n", base::trim(inside(node, Mode::kFlow)));
    if (tag == "p") return fmt::format("\n\n{}\n\n", base::trim(inside(node, Mode::kFlow)));
    const bool is_block = is_among(tag, "div section article ul ol dl dt dd blockquote center hr");
    return is_block ? "\n\n" + inside(node, mode) + "\n\n" : inside(node, mode);
  }

  // Scripts hold MathJax's formulas, and LeetCode's starter code.
  std::string script(const GumboNode& node) {
    const std::string text = inside(node, Mode::kVerbatim);
    if (attribute_of(node, "type").starts_with("math/tex")) return "$" + text + "$";
    const auto code =
        find(R"re("codeSnippets":[^\]]{0,200}?"code":("(?:[^"\\]++|\\.)*+"))re", text);
    const auto value = nlohmann::json::parse(code ? (*code)[1] : "", nullptr, false);
    return value.is_string() ? fence(value.get<std::string>()) : "";
  }

  std::string formula(const GumboNode& node, const std::string& tag) {
    if (tag == "math") {
      const GumboNode* source = descendant(node, "annotation");
      return "$" + one_line(source != nullptr ? *source : node, Mode::kFormula) + "$";
    }
    if (tag == "mspace") return "";
    if (!is_among(tag, "msup msub msubsup mfrac")) return inside(node, Mode::kFormula);
    std::vector<std::string> parts;
    if (++depth_ > kDeepestElement) refuse_nesting(file_);
    for (const GumboNode* child : children_of(node)) {
      if (child->type == GUMBO_NODE_ELEMENT) parts.push_back(written(*child, Mode::kFormula));
    }
    --depth_;
    parts.resize(3);
    if (tag == "mfrac") return fmt::format("\\frac{{{}}}{{{}}}", parts[0], parts[1]);
    return fmt::format("{}{}{{{}}}{}", parts[0], tag == "msup" ? '^' : '_', parts[1],
                       tag == "msubsup" ? "^{" + parts[2] + "}" : "");
  }

  // Where the cells hold samples, each follows the heading of its column.
  std::string table(const GumboNode& node) {
    const bool holds_samples = descendant(node, "pre") != nullptr;
    std::string text = "\n\n";
    std::vector<std::string> headings;
    for (const GumboNode* group : children_of(node)) {
      for (const GumboNode* row : children_of(*group)) {
        std::vector<std::string> cells;
        for (const GumboNode* cell : children_of(*row)) {
          if (cell->type != GUMBO_NODE_ELEMENT) continue;
          cells.push_back(holds_samples ? inside(*cell, Mode::kFlow)
                                        : base::replace_all(one_line(*cell), "|", "\\|"));
        }
        if (cells.empty()) continue;
        const bool is_first = headings.empty() && descendant(*row, "pre") == nullptr;
        if (is_first) headings = cells;
        if (!holds_samples) {
          text += fmt::format("| {} |\n", fmt::join(cells, " | "));
          if (is_first)
            text += fmt::format("|{}\n",
                                base::join(std::vector<std::string>(cells.size(), "---|"), ""));
        }
        for (std::size_t i = 0; holds_samples && !is_first && i < cells.size(); ++i) {
          if (i < headings.size())
            text += "\n\n## " + base::abbreviate(base::trim(headings[i]), 80);
          text += "\n" + cells[i];
        }
      }
    }
    return text + "\n";
  }

  static const GumboNode* descendant(const GumboNode& node, std::string_view tag, int levels = 8) {
    for (const GumboNode* child :
         levels > 0 ? children_of(node) : std::span<const GumboNode* const>()) {
      if (tag_of(*child) == tag) return child;
      if (const GumboNode* found = descendant(*child, tag, levels - 1)) return found;
    }
    return nullptr;
  }

  std::string file_;
  bool has_english_;  // AtCoder gives a statement twice.
  int depth_ = 0;
};

// Markdown as HTML in which only real tags are tags: `1<N` and a fenced `vector<int>` are none.
std::string fragment_as_html(std::string_view markdown, const std::string& file) {
  std::string html;
  for (const Block& block : blocks_of(markdown, file)) {
    if (!block.fenced) {
      html += block.text + "\n";
      continue;
    }
    html +=
        fmt::format("<pre data-fence=\"{}\">\n{}</pre>\n", replace(R"(\W.*)", "", block.info),
                    base::replace_all(base::replace_all(block.text, "&", "&amp;"), "<", "&lt;"));
  }
  return replace(R"(\\<|<(?!/?[a-z][\w-]*+(?:\s*+/?>|\s[^<>=]{0,200}=\s*["'\w])|!--))", "&lt;",
                 html);
}

std::string html_to_markdown(const std::string& html, bool is_whole, const std::string& file) {
  check_nesting(html, file);
  struct Arena {
    std::pmr::monotonic_buffer_resource memory;
    std::size_t used = 0;
    std::string file;
  } arena{.file = file};
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  options.userdata = &arena;
  options.deallocator = [](void*, void*) {};
  options.allocator = [](void* given, std::size_t size) {
    Arena& own = *static_cast<Arena*>(given);
    own.used += size;
    if (own.used > kMostTreeBytes) refuse_nesting(own.file);
    return own.memory.allocate(size + 1);
  };
  const GumboOutput* tree = gumbo_parse_with_options(&options, html.data(), html.size());
  using Mode = MarkdownWriter::Mode;
  const std::string text = MarkdownWriter(file, html.find("class=\"lang-en\"") != std::string::npos)
                               .inside(*tree->root, is_whole ? Mode::kFlow : Mode::kLoose);
  std::string tidy;
  for (const Block& block : blocks_of(text, file)) {
    const bool follows_gap = tidy.empty() || tidy.ends_with("\n\n");
    if (block.fenced) {
      tidy += base::trim(fence(block.text, block.info));
      tidy += '\n';
    } else if (!base::trim(block.text).empty() || !follows_gap) {
      tidy.append(base::trim(block.text)).push_back('\n');
    }
  }
  return tidy;
}

}  // namespace

std::vector<Block> blocks_of(std::string_view markdown, const std::string& file) {
  std::vector<Block> blocks;
  std::string bar;
  for (const std::string_view line : base::split_lines(markdown)) {
    const std::string_view bare = base::trim(line);
    const bool may_be_fence = bare.starts_with("```") || bare.starts_with("~~~~~~");
    if (!bar.empty() && bare.starts_with(bar)) {
      bar.clear();
    } else if (!bar.empty()) {
      blocks.back().text.append(line).push_back('\n');
    } else if (const auto opening =
                   may_be_fence ? match_whole("(`{3,}+|~{6})([^`~]*)", bare) : std::nullopt) {
      bar = (*opening)[1];
      blocks.push_back({.fenced = true, .info = (*opening)[2]});
    } else {
      blocks.push_back({.text = std::string(line)});
    }
  }
  if (bar.empty()) return blocks;
  throw base::UserError("this page is cut short inside a fenced block; copy all of it", {file});
}

std::string to_markdown(std::string_view page, const std::string& file) {
  if (base::has_utf16_mark(page)) throw base::UserError(base::kUtf16Complaint, {file});
  std::string text = base::clean_text(page);
  if (base::utf8_length(text) != text.size() || has(R"(^(?:From: <Saved|%PDF)|\x00)", text)) {
    throw base::UserError(
        "this is not text in UTF-8, or is cut short; save the page as HTML, or copy its text",
        {file});
  }
  const bool is_whole = has(R"((?is)^\s*+(?:<!--.{0,2000}?-->\s*)*<(?:!doctype|html))", text);
  const std::size_t last_block = text.rfind("<pre");
  if (is_whole ? !has("(?i)</(?:body|html)", text)
               : last_block != std::string::npos &&
                     text.find("</pre", last_block) == std::string::npos &&
                     has(R"(^<pre[ >])", text.substr(last_block))) {
    throw base::UserError("this page is cut short: its HTML has no end; save it again", {file});
  }
  if (is_whole) return html_to_markdown(text, is_whole, file);
  if (!has(R"((?<!\\)</(?:p|div|pre|li|td|sup|code|h\d)>|&(?:le|lt|nbsp);)", text)) return text;
  return html_to_markdown(fragment_as_html(text, file), is_whole, file);
}

}  // namespace judge::statement
