#include "judge/lang/adapt.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

// The words and punctuation of Java or Go, without comments, strings and characters.
class CodeTokens {
 public:
  explicit CodeTokens(std::string_view text) : rest_(text) {}

  // A view into the text; empty at its end.
  std::string_view next() {
    while (skip_one()) {
    }
    std::size_t length = 0;
    while (length < rest_.size() && is_word_byte(rest_[length])) ++length;
    const std::string_view token = rest_.substr(0, std::max<std::size_t>(length, 1));
    rest_.remove_prefix(token.size());
    return token;
  }

 private:
  static bool is_word_byte(char c) {
    const char lower = base::to_lower(c);
    return (lower >= 'a' && lower <= 'z') || base::is_digit(c) || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
  }

  bool skip_one() {
    if (!rest_.empty() && base::is_space(rest_.front())) {
      rest_.remove_prefix(1);
      return true;
    }
    return skip("//", "\n", false) || skip("/*", "*/", false) || skip(R"(""")", R"(""")", true) ||
           skip("\"", "\"", true) || skip("'", "'", true);
  }

  bool skip(std::string_view open, std::string_view close, bool escapes) {
    if (!rest_.starts_with(open)) return false;
    rest_.remove_prefix(open.size());
    while (!rest_.empty() && !rest_.starts_with(close)) {
      rest_.remove_prefix(escapes && rest_.size() > 1 && rest_.front() == '\\' ? 2 : 1);
    }
    rest_.remove_prefix(std::min(close.size(), rest_.size()));
    return true;
  }

  std::string_view rest_;
};

void rename_staged(Stage& stage, StagedFile& file, const std::string& new_name) {
  const std::string name = fs::path(file.name).replace_filename(new_name);
  if (stage.find(name) != nullptr) return;
  std::ranges::replace(stage.compiled, file.name, name);
  if (stage.entry == file.name) stage.entry = name;
  file.name = name;
}

// javac wants a public class in a file of its name.
void adapt_java(Stage& stage) {
  constexpr std::size_t kLongestFileName = 240;
  for (StagedFile& file : stage.files) {
    if (!file.name.ends_with(".java")) continue;
    const std::string type = public_java_type(file.text);
    if (!type.empty() && type.size() <= kLongestFileName)
      rename_staged(stage, file, type + ".java");
  }
}

// Only the package `main` can be linked.
void adapt_go(Stage& stage) {
  for (StagedFile& file : stage.files) {
    CodeTokens tokens(file.text);
    if (tokens.next() != "package") continue;
    const std::string_view name = tokens.next();
    if (name.empty() || name == "main") continue;
    stage.notes = {fmt::format("the site wants `package main`, not `package {}`", name)};
    file.text.replace(static_cast<std::size_t>(name.data() - file.text.data()), name.size(),
                      "main");
  }
}

// A solution saved as heapq.py would import itself.
void adapt_python(Stage& stage, const Variables& toolchain) {
  const auto modules = toolchain.find("module");
  if (modules == toolchain.end()) return;
  StagedFile& file = stage.files.front();
  const std::string stem = fs::path(file.name).stem();
  if (std::ranges::find(modules->second, stem) == modules->second.end()) return;
  rename_staged(stage, file, stem + "_.py");
}

// mcs splits a file's name at commas and semicolons, and reads it as a pattern.
void adapt_csharp(Stage& stage) {
  for (StagedFile& file : stage.files) {
    std::string name = fs::path(file.name).filename();
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(",;*?\"\\").find(c) != std::string::npos; },
        '_');
    rename_staged(stage, file, name);
  }
}

}  // namespace

std::string public_java_type(std::string_view text) {
  CodeTokens tokens(text);
  int depth = 0;
  bool is_public = false;
  for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
    if (token == "{" || token == "(") ++depth;
    if (token == "}" || token == ")") --depth;
    if (depth != 0) continue;
    if (token == "public") is_public = true;
    if (token == "}" || token == ";") is_public = false;
    if (is_public &&
        (token == "class" || token == "interface" || token == "enum" || token == "record")) {
      const std::string_view name = tokens.next();
      return name == "/" || name == "." ? "" : std::string(name);
    }
  }
  return "";
}

void adapt_to_dialect(Stage& stage, const std::string& dialect, const Variables& toolchain) {
  if (dialect == "java") adapt_java(stage);
  if (dialect == "go") adapt_go(stage);
  if (dialect == "python") adapt_python(stage, toolchain);
  if (dialect == "csharp") adapt_csharp(stage);
}

}  // namespace judge::lang
