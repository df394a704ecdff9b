// What people who learn with Visual Studio or Dev-C++ write, put as GCC on Linux takes it.
#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

// No beginner writes more, and brackets that never close would take quadratic time.
constexpr std::size_t kLargestAdapted = 100'000;

struct WindowsCall {
  std::string_view names;
  std::string_view meaning;  // Each `@` is an argument. A bare name takes any arguments.
};

constexpr std::array kWindowsCalls{
    WindowsCall{"scanf_s", "scanf"},
    WindowsCall{"sscanf_s", "sscanf"},
    WindowsCall{"fscanf_s", "fscanf"},
    WindowsCall{"printf_s", "printf"},
    WindowsCall{"fprintf_s", "fprintf"},
    WindowsCall{"sprintf_s", "snprintf"},
    WindowsCall{"strtok_s", "strtok_r"},
    WindowsCall{"_strdup", "strdup"},
    WindowsCall{"stricmp _stricmp strcmpi _strcmpi", "strcasecmp"},
    WindowsCall{"strcpy_s", "(strcpy(@, @), 0)"},
    WindowsCall{"strcpy_s", "(strcpy(@, ((void)(@), @)), 0)"},
    WindowsCall{"strcat_s", "(strcat(@, @), 0)"},
    WindowsCall{"strcat_s", "(strcat(@, ((void)(@), @)), 0)"},
    WindowsCall{"fopen_s", "(!(*(@) = fopen(@, @)))"},
    WindowsCall{"gets gets_s",
                "({ char* s_ = fgets(@, 1 << 30, stdin); "
                "if (s_) s_[__builtin_strcspn(s_, \"\\r\\n\")] = 0; s_; })"},
    WindowsCall{"gets_s",
                "({ char* s_ = fgets(@, @, stdin); if (s_) { "
                "char* e_ = s_ + __builtin_strcspn(s_, \"\\r\\n\"); "
                "if (!*e_) getchar(); *e_ = 0; } s_; })"},
    WindowsCall{"strrev _strrev",
                "({ char *s_ = (@), *a_ = s_, *b_ = s_ + __builtin_strlen(s_), c_; "
                "while (b_ - a_ > 1) c_ = *a_, *a_++ = *--b_, *b_ = c_; s_; })"},
    WindowsCall{"getch _getch getche _getche", "getchar"},
    WindowsCall{"Sleep SetConsoleOutputCP SetConsoleCP", "((void)(@))"},
};

// fflush(stdin) is there to throw away the end of the line that scanf() left.
constexpr std::string_view kSkipLineEnd =
    "({ int c_ = getchar(); if (c_ != '\\n' && c_ != EOF) ungetc(c_, stdin); 0; })";

// For each value that a format reads, whether scanf_s() wants its size too.
std::vector<bool> sized_conversions(std::string_view format) {
  std::vector<bool> sized;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    const bool is_stored = !format.substr(at + 1).starts_with('*');
    at = format.find_first_not_of("*0123456789hlLzjtI", at + 1);
    if (at == std::string_view::npos) break;
    if (is_stored && format[at] != '%') {
      sized.push_back(format[at] == 's' || format[at] == 'c' || format[at] == '[');
    }
  }
  return sized;
}

class WindowsHabits {
 public:
  explicit WindowsHabits(const File& file) : tokens_(c_lexis(file), file.text), edits_(file) {}

  void adapt(Adaptation& file) {
    for (const Token& directive : tokens_.directives) read_directive(directive);
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (is_declared_at(at)) own_.insert(tokens_[at].text);
    }
    for (std::size_t at = 0; at < tokens_.size(); ++at) read_token(at);
    if (found_.empty()) return;
    file.note =
        fmt::format("read as on Windows, which a site may not do: {}", fmt::join(found_, ", "));
    file.text = edits_.result().text;
  }

 private:
  static const Lexis& c_lexis(const File& file) {
    return named(file.name.ends_with(".c") ? "c" : "cpp").lexis;
  }

  void replace(const Token& token, std::string text, std::string_view habit) {
    edits_.replace(token.text, std::move(text));
    found_.emplace(habit);
  }

  void read_directive(const Token& directive) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() > 1 && words[0] == "define") own_.insert(words[1].text);
    if (words.empty() || words[0] != "include") return;
    const std::string line = base::to_lower(directive.text);
    for (const std::string header : {"conio.h", "windows.h", "tchar.h", "stdafx.h"}) {
      const std::size_t at = line.find(header);
      if (at == std::string::npos || (line[at - 1] != '<' && line[at - 1] != '"')) continue;
      edits_.replace(directive.text.substr(at - 1, header.size() + 2),
                     header == "windows.h" ? "<stdlib.h>" : "<stdio.h>");
      found_.insert(header);
    }
  }

  // "char* strrev(" or "long __int64;": the program brings its own.
  [[nodiscard]] bool is_declared_at(std::size_t at) const {
    const Token& before = tokens_[at - 1];
    if (tokens_[at] == "__int64") return before.is_word() && tokens_[at + 1] == ";";
    return tokens_[at + 1] == "(" &&
           (before == "*" || (before.is_word() && !before.is_any("return else do")));
  }

  void read_token(std::size_t at) {
    const Token& token = tokens_[at];
    if (token.kind == Token::Kind::kLiteral && token.text.find("%I64") != std::string_view::npos) {
      replace(token, base::replace_all(token.text, "%I64", "%ll"), "%I64d");
    }
    if (!token.is_word() || tokens_[at - 1].is_any(". ->")) return;
    if (token == "_tmain") replace(token, "main", token.text);
    if (token.is_any("main _tmain") && tokens_[at - 1] == "void") read_void_main(at);
    if (own_.contains(token.text)) return;
    if (token == "__int64") replace(token, "long long", token.text);
    if (token == "_TCHAR") replace(token, "char", token.text);
    if (tokens_[at + 1] == "(" && !read_console_call(at) && tokens_[at - 1] != "::") read_call(at);
  }

  void read_void_main(std::size_t name) {
    if (tokens_[name + 1] != "(" || tokens_[name - 2] == "static" || found_.contains("void main")) {
      return;
    }
    const std::size_t body = tokens_.end_of(name + 1) + 1;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < name; ++at) {
      depth += tokens_[at] == "{" ? 1 : 0;
      depth -= tokens_[at] == "}" ? 1 : 0;
    }
    if (depth != 0 || tokens_[body] != "{") return;
    replace(tokens_[name - 1], "int", "void main");
    for (std::size_t at = body, end = tokens_.end_of(body); at < end; ++at) {
      // A lambda's `return` is its own.
      if (tokens_[at] == "[" && tokens_[at - 1].is_any("= ( ,")) {
        while (at < end && !tokens_[at].is_any("{ ;")) ++at;
        at = tokens_.end_of(at);
      }
      if (tokens_[at] == "return" && tokens_[at + 1] == ";") edits_.insert_after(tokens_[at], " 0");
    }
  }

  // What only holds or clears the console's window.
  bool read_console_call(std::size_t name) {
    const Token& callee = tokens_[name];
    if (!callee.is_any("system fflush getch _getch getche _getche clrscr")) return false;
    const std::size_t first =
        tokens_[name - 1] == "::" && tokens_[name - 2] == "std" ? name - 2 : name;
    const std::size_t close = tokens_.end_of(name + 1);
    if (tokens_[close + 1] != ";" || !tokens_[first - 1].is_any("; { } ) : else")) return false;
    std::string meaning = "0";
    if (callee == "fflush") {
      if (tokens_[name + 2] != "stdin") return false;
      meaning = kSkipLineEnd;
    } else if (callee == "system") {
      const std::string command = base::to_lower(tokens_.string_at(name + 2));
      if (!Token{.text = std::string_view(command).substr(0, command.find_first_of(" >"))}.is_any(
              "pause cls color title chcp mode")) {
        return false;
      }
    }
    edits_.insert_before(tokens_[first], meaning);
    edits_.blank(tokens_[first], tokens_[close]);
    found_.emplace(callee == "fflush" ? "fflush(stdin)" : callee.text);
    return true;
  }

  // The call's brackets, and the commas between its arguments.
  [[nodiscard]] std::vector<std::size_t> separators_of(std::size_t name) const {
    std::vector<std::size_t> separators{name + 1};
    const std::size_t close = tokens_.end_of(name + 1);
    for (std::size_t at = name + 2; at < close; at = tokens_.end_of(at) + 1) {
      if (tokens_[at] == ",") separators.push_back(at);
    }
    separators.push_back(close);
    return separators;
  }

  void read_call(std::size_t name) {
    const Token& callee = tokens_[name];
    for (const auto& [names, meaning] : kWindowsCalls) {
      if (names.find(callee.text) == std::string_view::npos || !callee.is_any(names)) continue;
      const std::vector<std::size_t> separators = separators_of(name);
      const std::vector<std::string_view> pieces = base::split(meaning, '@');
      if (pieces.size() == 1) {
        // In C++, sprintf_s() may take the size from the array's type.
        const bool lacks_size =
            meaning == "snprintf" && tokens_[separators[1] + 1].text.starts_with('"');
        replace(callee, lacks_size ? "sprintf" : std::string(meaning), callee.text);
        if (meaning.ends_with("scanf")) drop_sizes(separators, meaning == "scanf" ? 0 : 1);
      } else if (pieces.size() == separators.size()) {
        replace(callee, "", callee.text);
        for (std::size_t at = 0; at < pieces.size(); ++at) {
          edits_.replace(tokens_[separators[at]].text, std::string(pieces[at]));
        }
      }
    }
  }

  // `name, 20` becomes `name + 0 * (20)`. Beginners also leave the sizes out.
  void drop_sizes(const std::vector<std::size_t>& separators, std::size_t format) {
    const std::vector<bool> sized = sized_conversions(tokens_.string_at(separators[format] + 1));
    const auto sizes = static_cast<std::size_t>(std::ranges::count(sized, true));
    if (separators.size() != format + 2 + sized.size() + sizes) return;
    std::size_t comma = format + 1;
    for (const bool has_size : sized) {
      ++comma;
      if (!has_size) continue;
      edits_.replace(tokens_[separators[comma++]].text, " + 0 * (");
      edits_.insert_before(tokens_[separators[comma]], ")");
    }
  }

  const Scan tokens_;
  Edits edits_;
  std::set<std::string_view> own_;
  std::set<std::string> found_;
};

}  // namespace

void adapt_windows_habits(Adaptation& file) {
  if (file.text.size() > kLargestAdapted) return;
  const File source{file.name, file.text};
  WindowsHabits(source).adapt(file);
}

}  // namespace judge::dialect
