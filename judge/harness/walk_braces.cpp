#include "judge/harness/walk_braces.h"

#include <algorithm>
#include <utility>

#include "judge/harness/parameters.h"

namespace judge::harness {
namespace {

// Without a semicolon in sight, every name would have all the file before it for its head.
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
  [[nodiscard]] bool in_class() const { return scope_ && scope_->is_class; }
  [[nodiscard]] Tokens between(std::size_t first, std::size_t end) const {
    return first < end ? Tokens(source_.tokens).subspan(first, end - first) : Tokens();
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
    if (token == "}" && scope_) scope_ = scope_->outer;
    if (token == ";" && is(Dialect::kCsharp) && pending_ && !pending_->is_class && !scope_) {
      enter_pending();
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

  void enter_pending() {
    pending_->open = index_;
    scope_ = source_.add_scope(std::move(*pending_), scope_);
  }

  void open_brace() {
    const bool linkage = at(index_ - 2) == "extern";
    if (linkage) pending_ = Scope{.is_class = false};
    if (pending_) {
      if (pending_->is_class && is_c_or_cpp(source_.dialect)) define(pending_name_);
      enter_pending();
    } else {
      index_ = closing(index_);
    }
    end_declaration();
  }

  void define(std::string_view type) {
    source_.types.insert(type);
    if (!scope_) source_.globals.insert(type);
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
    if (!scope_ && !assigning_ && next.is_any("[ = ; , {")) source_.globals.insert(token.text);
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
    const std::size_t first = std::max(head_, name - std::min(name, kMaxHeadTokens));
    return {.name = name, .scope = scope_, .head = between(first, name)};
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
    if (prototype && !scope_) source_.globals.insert(source_.name_of(function));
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
    if (receiver) function.scope = source_.add_scope(*receiver, scope_);
    read_parameters(source_, open, function);
    index_ = closing(open);
    std::size_t end = index_ + 1;
    while (end < source_.tokens.size() && !at(end).is_any("{ = ; where") &&
           !at(end).is_any(words_.function)) {
      ++end;
    }
    function.result = between(index_ + 1, end);
    function.has_block = at(end) == "{";
    if (is(Dialect::kJavascript) && !scope_) define(at(name).text);
    source_.functions.push_back(std::move(function));
    head_ = index_ + 1;
  }

  Outline& source_;
  Keywords words_;
  std::size_t index_ = 0;
  std::size_t head_ = 0;  // Where the current declaration starts.
  const Scope* scope_ = nullptr;
  std::optional<Scope> pending_;  // What the next brace opens.
  std::string_view pending_name_;
  bool assigning_ = false;
};

}  // namespace

void walk_braces(Outline& source) { BraceWalker(source).walk(); }

}  // namespace judge::harness
