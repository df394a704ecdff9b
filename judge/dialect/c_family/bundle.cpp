// Puts a program's own headers where it includes them.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

class HeaderInliner {
 public:
  HeaderInliner(const Dialect& dialect, std::span<const SourceText> files)
      : dialect_(dialect), files_(files) {}

  std::string bundle() {
    write(files_.front());
    return text_;
  }

 private:
  static constexpr std::size_t kDeepest = 200;
  static constexpr std::size_t kMostBytes = 16 * base::kMiB;

  // Beside the file that includes it, or else in a search folder.
  [[nodiscard]] const SourceText* included_by(const SourceText& file, std::string_view line) const {
    const std::vector<std::string> names = included_names(line);
    if (names.empty()) return nullptr;
    const std::string name = names[0].substr(1);
    std::error_code ignored;
    auto found = std::ranges::find_if(files_, [&](const SourceText& other) {
      return names[0].starts_with('"') &&
             equivalent(file.path.parent_path() / name, other.path, ignored);
    });
    if (found == files_.end()) {
      found = std::ranges::find_if(files_, [&](const SourceText& other) {
        return other.path.native().ends_with("/" + name);
      });
    }
    return found != files_.end() ? &*found : nullptr;
  }

  void write(const SourceText& file) {
    const Outline outline(dialect_, file.text, Branching::kPossible);
    std::set<const char*> directives;  // A line of a comment or a string may look like one.
    for (const Token& directive : outline.directives) directives.insert(directive.text.data());
    const std::vector<std::string_view> lines = base::split_lines(file.text);
    std::vector<std::vector<std::string>> words;
    for (const std::string_view line : lines) {
      const std::string_view bare = base::trim(line);
      words.push_back(bare.starts_with('#') ? base::split_words(bare.substr(1))
                                            : std::vector<std::string>());
      words.back().resize(2);
    }
    const auto first = std::ranges::find_if(words, [](const auto& own) { return !own[0].empty(); });
    const bool has_guard = words.end() - first > 1 && (*first)[0] == "ifndef" &&
                           first[1][0] == "define" && first[1][1] == (*first)[1] &&
                           (outline.tokens.empty() ||
                            outline.tokens[0].text.data() > lines[first - words.begin()].data());
    const bool has_pragma =
        std::ranges::count(words, std::vector<std::string>{"pragma", "once"}) > 0;
    if ((has_guard || has_pragma) && !is_first_use(file)) return;
    if (++depth_ > kDeepest || text_.size() > kMostBytes) {
      throw base::UserError("this header is included without end; give it #pragma once",
                            {file.path});
    }
    // The same header may stand in two branches, of which the compiler could take both.
    const bool needs_guard = has_pragma && depth_ > 1;
    if (needs_guard)
      text_ += fmt::format("#ifndef BUNDLED_{0}\n#define BUNDLED_{0}\n", &file - files_.data());
    const std::size_t outer = branches_.size();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string& word = words[i][0];
      const bool is_real =
          directives.contains(lines[i].data()) || directives.contains(base::trim(lines[i]).data());
      if (branches_.size() > outer && (word.starts_with("el") || word.starts_with("endif")))
        branches_.pop_back();
      if ((word.starts_with("if") && !(has_guard && &words[i] == &*first)) ||
          word.starts_with("el"))
        branches_.push_back(++branch_count_);
      if (const SourceText* header =
              is_real && word.starts_with("include") ? included_by(file, lines[i]) : nullptr) {
        write(*header);
      } else if (word != "pragma" || words[i][1] != "once") {
        text_.append(lines[i]).push_back('\n');
      }
    }
    branches_.resize(outer);
    if (needs_guard) text_ += "#endif\n";
    --depth_;
  }

  // False if it is already written at a place that the compiler cannot have passed over.
  bool is_first_use(const SourceText& file) {
    std::vector<std::size_t>& uses = innermost_branches_[&file];
    if (std::ranges::find_first_of(uses, branches_) != uses.end()) return false;
    uses.push_back(branches_.back());
    return true;
  }

  const Dialect& dialect_;
  std::span<const SourceText> files_;
  std::string text_;
  std::size_t depth_ = 0;
  std::vector<std::size_t> branches_{0};  // The open ones of `#if`, each with a number of its own.
  std::size_t branch_count_ = 0;
  std::map<const SourceText*, std::vector<std::size_t>> innermost_branches_;
};

}  // namespace

std::string inline_headers(const Dialect& dialect, std::span<const SourceText> files) {
  for (const SourceText& file : files.subspan(1)) {
    const auto includes_it = [&](const SourceText& other) {
      return std::ranges::any_of(included_names(other.text), [&](const std::string& name) {
        return std::filesystem::path(name.substr(1)).filename() == file.path.filename();
      });
    };
    if (std::ranges::any_of(files, includes_it)) continue;
    throw base::UserError(
        "the program needs this source, which nothing includes; #include it to bundle it",
        {file.path});
  }
  return HeaderInliner(dialect, files).bundle();
}

}  // namespace judge::dialect
