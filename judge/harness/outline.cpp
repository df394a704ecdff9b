#include "judge/harness/outline.h"

#include <algorithm>
#include <utility>

#include "judge/harness/parameters.h"

namespace judge::harness {
namespace {

// Deeper classes are not searched, which bounds the work on any input.
constexpr std::size_t kMaxScopeDepth = 32;
constexpr std::size_t kMaxHeadTokens = 256;

struct Keywords {
  std::string_view classes;
  std::string_view namespaces;
  std::string_view function;  // Empty where a function starts with its type.
};

Keywords keywords_of(Dialect dialect) {
  switch (dialect) {
    case Dialect::kC:
      return {"struct union enum", "", ""};
    case Dialect::kCpp:
      return {"class struct union enum", "namespace", ""};
    case Dialect::kJava:
      return {"class interface enum record", "", ""};
    case Dialect::kCsharp:
      return {"class struct interface enum record", "namespace", ""};
    case Dialect::kKotlin:
      return {"class interface object typealias", "", "fun"};
    case Dialect::kJavascript:
      return {"class", "", "function"};
    case Dialect::kGo:
      return {"", "", "func"};
    case Dialect::kRust:
      return {"struct enum type impl", "mod", "fn"};
    case Dialect::kPython:
      break;
  }
  return {};
}

// Walks the declarations of a language with braces, stepping over every other bracket.
class BraceWalker {
 public:
  explicit BraceWalker(Outline& source) : source_(source), words_(keywords_of(source.dialect)) {}

  void walk() {
    read_package();
    for (head_ = index_; index_ < source_.tokens.size(); ++index_) step();
  }

 private:
  [[nodiscard]] bool is(Dialect dialect) const { return source_.dialect == dialect; }
  [[nodiscard]] const Token& at(std::size_t index) const { return source_.at(index); }
  [[nodiscard]] std::size_t closing(std::size_t open) const {
    return closing_bracket(source_.tokens, open);
  }
  [[nodiscard]] bool in_class() const { return !scopes_.empty() && scopes_.back().is_class; }
  [[nodiscard]] std::vector<Token> between(std::size_t first, std::size_t end) const {
    std::vector<Token> tokens;
    for (first = std::max(first, end - std::min(end, kMaxHeadTokens)); first < end; ++first) {
      tokens.push_back(at(first));
    }
    return tokens;
  }

  // Reads the `a.b.c` after the current token, and stops on its last word.
  std::string read_path() {
    std::string path;
    while (at(index_ + 1).is_word()) {
      path += at(++index_).text;
      if (!at(index_ + 1).is_any(". ::")) break;
      path += at(++index_).text;
    }
    return path;
  }

  void read_package() {
    if (!is(Dialect::kJava) && !is(Dialect::kKotlin) && !is(Dialect::kGo)) return;
    while (at(index_) == "@" && at(index_ + 1) == "file") {
      index_ += 2;
      read_path();
      index_ = (at(index_ + 1) == "(" ? closing(index_ + 1) : index_) + 1;
    }
    if (at(index_) == "package") {
      source_.package = read_path();
      index_ += at(index_ + 1) == ";" ? 2 : 1;
    }
    source_.after_package = index_;
  }

  void end_declaration() {
    head_ = index_ + 1;
    pending_.reset();
    assigning_ = false;
  }

  void step() {
    const Token& token = at(index_);
    if (token == "{") return open_brace();
    if (token == "}" && !scopes_.empty()) scopes_.pop_back();
    if (token == ";" && is(Dialect::kCsharp) && pending_ && !pending_->is_class &&
        scopes_.empty()) {
      scopes_.push_back({.name = pending_->name, .is_class = false, .open = index_});
    }
    if (token.is_any("; }") ||
        (token == ":" && at(index_ - 1).is_any("public private protected"))) {
      return end_declaration();
    }
    if (token.is_any("( [")) {
      index_ = closing(index_);
    } else if (token.is_any("= =>")) {
      assigning_ = at(index_ - 1) != "operator";
      pending_.reset();
    } else if (token == "," && is_c_or_cpp(source_.dialect)) {
      assigning_ = false;
    } else if (token.is_word()) {
      word();
    }
  }

  void open_brace() {
    const bool linkage = at(index_ - 2) == "extern";
    if (linkage) pending_ = Scope{.is_class = false};
    if (pending_ && scopes_.size() < kMaxScopeDepth) {
      if (pending_->is_class && is_c_or_cpp(source_.dialect)) define(pending_name_);
      pending_->open = index_;
      scopes_.push_back(*pending_);
    } else {
      index_ = closing(index_);
    }
    end_declaration();
  }

  void define(std::string_view type) {
    source_.types.insert(type);
    if (scopes_.empty()) source_.globals.insert(type);
  }

  void word() {
    const Token& token = at(index_);
    const Token& next = at(index_ + 1);
    if (!at(index_ - 1).is_any(". :: @")) {
      if (token.is_any(words_.function)) return keyword_function();
      if (is(Dialect::kGo) && token.is_any("type var const")) return define_in_go();
      if (token.is_any(words_.classes) && start_class()) return;
      if (token.is_any(words_.namespaces)) {
        pending_ = Scope{.name = read_path(), .is_class = false};
        return;
      }
      if (is(Dialect::kKotlin) && token.is_any("val var")) pending_.reset();
    }
    if (next == "(" && declares_function()) return typed_function();
    if (scopes_.empty() && !assigning_ && next.is_any("[ = ; , {"))
      source_.globals.insert(token.text);
    const bool holds_functions = is(Dialect::kJavascript) || is(Dialect::kGo) || is(Dialect::kCpp);
    if (next == "=" && holds_functions) source_.functions.push_back(function_named(index_));
  }

  // One name, or a group of them in parentheses with one to a line.
  void define_in_go() {
    if (at(index_ + 1) != "(") return define(at(index_ + 1).text);
    const std::size_t end = closing(++index_);
    for (++index_; index_ < end; ++index_) {
      if (at(index_).starts_line && at(index_).is_word()) define(at(index_).text);
      if (at(index_).is_any("( [ {")) index_ = closing(index_);
    }
  }

  bool start_class() {
    std::size_t name = index_ + 1;
    if (at(index_) == "impl") {
      name = implemented_type();
    } else if (at(index_ - 1) == "companion" && !at(name).is_word()) {
      pending_ = Scope{.name = "Companion"};
      return true;
    } else if (!at(name).is_word() || at(name).is_any(words_.classes)) {
      return false;
    } else if (!is_c_or_cpp(source_.dialect)) {  // There, `struct A` may be a mere use.
      define(at(name).text);
    }
    pending_name_ = at(name).text;
    pending_ = Scope{.name = std::string(pending_name_)};
    index_ = name;
    return true;
  }

  // The `B` of `impl<T> A for B<T> {`.
  [[nodiscard]] std::size_t implemented_type() const {
    std::size_t name = index_;
    int depth = 0;
    for (std::size_t i = index_ + 1; i < source_.tokens.size(); ++i) {
      if (at(i).is_any("{ ; where impl")) break;
      depth += static_cast<int>(at(i) == "<") - static_cast<int>(at(i) == ">");
      if (depth == 0 && at(i).is_word()) name = i;
    }
    return name;
  }

  [[nodiscard]] Function function_named(std::size_t name) const {
    return {.name = name, .scopes = scopes_, .head = between(head_, name)};
  }

  [[nodiscard]] bool declares_function() const {
    if (is(Dialect::kJavascript)) return in_class() && at(closing(index_ + 1) + 1) == "{";
    const Token& before = at(index_ - 1);
    return words_.function.empty() && !assigning_ && before != "new" &&
           (before.is_word() || before.is_any("> ] ) * & ? ::"));
  }

  void typed_function() {
    Function function = function_named(index_);
    read_parameters(source_, index_ + 1, function);
    function.result = function.head;
    const bool defined_elsewhere = at(index_ - 1) == "::";
    index_ = closing(index_ + 1);
    if (is_c_or_cpp(source_.dialect)) pending_.reset();
    const bool prototype = at(index_ + 1) == ";" && !(is(Dialect::kCpp) && in_class());
    // `vector<int> sizes(9);` looks just like one.
    if (prototype && scopes_.empty()) source_.globals.insert(source_.name_of(function));
    if (!prototype && !defined_elsewhere) source_.functions.push_back(std::move(function));
  }

  void keyword_function() {
    pending_.reset();
    std::optional<Scope> receiver;
    std::size_t name = index_ + 1;
    if (is(Dialect::kGo) && at(name) == "(") {
      name = closing(name) + 1;
      receiver = Scope{.name = std::string(at(name - 2).text)};
    }
    std::size_t open = name + 1;
    if (at(open) == "<" && is(Dialect::kRust)) {
      while (open < source_.tokens.size() && !at(open).is_any("( { ; fn")) ++open;
    }
    if (!at(name).is_word() || at(open) != "(") return;
    Function function = function_named(name);
    if (receiver) function.scopes.push_back(*receiver);
    read_parameters(source_, open, function);
    index_ = closing(open);
    for (std::size_t i = index_ + 1; i < source_.tokens.size() && !at(i).is_any("{ = ; where") &&
                                     !at(i).is_any(words_.function);
         ++i) {
      function.result.push_back(at(i));
    }
    if (is(Dialect::kJavascript) && scopes_.empty()) define(at(name).text);
    source_.functions.push_back(std::move(function));
    head_ = index_ + 1;
  }

  Outline& source_;
  Keywords words_;
  std::size_t index_ = 0;
  std::size_t head_ = 0;  // Where the current declaration starts.
  std::vector<Scope> scopes_;
  std::optional<Scope> pending_;  // What the next brace opens.
  std::string_view pending_name_;
  bool assigning_ = false;
};

// Walks Python by its indentation. The body of an `if` or a `try` belongs to the scope around it.
void walk_python(Outline& source) {
  std::vector<Scope> scopes;
  std::optional<std::size_t> function_column;
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    const Token& token = source.tokens[i];
    if (token.is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (!token.starts_line || (function_column && token.column > *function_column)) continue;
    function_column.reset();
    while (!scopes.empty() && source.at(scopes.back().open).column >= token.column) {
      scopes.pop_back();
    }
    if (token == "class" && scopes.size() < kMaxScopeDepth) {
      source.types.insert(source.at(i + 1).text);
      scopes.push_back({.name = std::string(source.at(i + 1).text), .open = i});
    } else if (token == "def" && source.at(i + 2) == "(") {
      function_column = token.column;
      Function& function = source.functions.emplace_back(Function{.name = i + 1, .scopes = scopes});
      read_parameters(source, i + 2, function);
      function.takes_self = !scopes.empty() && source.at(i - 1) != "staticmethod";
      std::vector<DeclaredParameter>& parameters = *function.parameters;
      if (function.takes_self && !parameters.empty() && !parameters[0].variadic) {
        parameters.erase(parameters.begin());
      }
    } else if (token.is_word() && source.at(i + 1) == "=") {
      source.functions.push_back({.name = i, .scopes = scopes});
    }
  }
}

}  // namespace

bool Function::has_modifier(std::string_view word) const {
  return std::find(head.begin(), head.end(), word) != head.end();
}

const Token& Outline::at(std::size_t index) const {
  static const Token kNothing;
  return index < tokens.size() ? tokens[index] : kNothing;
}

std::string_view Outline::name_of(const Function& function) const { return at(function.name).text; }

bool Outline::mentions(std::string_view word) const {
  return std::find(tokens.begin(), tokens.end(), word) != tokens.end();
}

bool Outline::lacks(std::string_view type) const { return mentions(type) && !types.contains(type); }

Outline outline(Dialect dialect, std::string_view source) {
  Outline result{.dialect = dialect};
  for (const Token& token : tokenize(dialect, source)) {
    (token.kind == Token::Kind::kDirective ? result.directives : result.tokens).push_back(token);
  }
  for (const Token& directive : result.directives) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() > 1 && words[0] == "define") result.types.insert(words[1].text);
  }
  if (dialect == Dialect::kPython) {
    walk_python(result);
  } else {
    BraceWalker(result).walk();
  }
  return result;
}

}  // namespace judge::harness
