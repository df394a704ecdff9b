// Outlines a language whose blocks are in braces.
#include <algorithm>
#include <utility>

#include "judge/dialect/dialect.h"

namespace judge::dialect {
namespace {

// Without a semicolon in sight, every name would have all the file before it for its head.
constexpr std::size_t kMaxHeadTokens = 256;

// Walks the declarations of a language with braces, stepping over every other bracket.
class BraceWalker {
 public:
  explicit BraceWalker(Outline& source) : source_(source), grammar_(source.dialect.grammar) {}

  void walk() {
    if (grammar_.has_packages) read_package();
    for (head_ = index_; index_ < source_.size(); ++index_) step();
  }

 private:
  [[nodiscard]] const Token& at(std::size_t index) const { return source_[index]; }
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
    while (at(index_) == "@" && at(index_ + 1) == "file") {
      index_ += 2;
      read_path();
      index_ = (at(index_ + 1) == "(" ? source_.end_of(index_ + 1) : index_) + 1;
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
    if (token == ";" && grammar_.has_namespace_lines && pending_ && !pending_->is_class &&
        !scope_) {
      enter_pending();
    }
    if (token.is_any("; }") ||
        (token == ":" && at(index_ - 1).is_any("public private protected"))) {
      return end_declaration();
    }
    if (pending_ && token.is_any(": extends")) pending_->inherits = true;
    if (token.is_any("( [")) {
      index_ = source_.end_of(index_);
    } else if (token.is_any("= =>")) {
      assigning_ = at(index_ - 1) != "operator";
      pending_.reset();
    } else if (token == "," && grammar_.is_like_c) {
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
      if (pending_->is_class && grammar_.is_like_c) define(pending_name_);
      enter_pending();
    } else {
      index_ = source_.end_of(index_);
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
      if (token.is_any(grammar_.function)) return keyword_function();
      if (token.is_any(grammar_.classes) && start_class()) return;
      if (token.is_any(grammar_.namespaces)) {
        pending_ = Scope{.name = read_path(), .is_class = false};
        return;
      }
      if (token.is_any(grammar_.variables)) pending_.reset();
    }
    if (next == "(" && declares_function()) return typed_function();
    if (!scope_ && !assigning_ && next.is_any("[ = ; , {")) source_.globals.insert(token.text);
    if (next == "=" && grammar_.starts_function)
      source_.functions.push_back(function_named(index_));
  }

  bool start_class() {
    std::size_t name = index_ + 1;
    if (at(index_) == "impl") {
      name = implemented_type();
    } else if (at(index_ - 1) == "companion" && !at(name).is_word()) {
      pending_ = Scope{.name = "Companion"};
      return true;
    } else if (!at(name).is_word() || at(name).is_any(grammar_.classes)) {
      return false;
    } else if (!grammar_.is_like_c) {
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
    for (std::size_t i = index_ + 1; i < source_.size(); ++i) {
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
    if (grammar_.is_untyped) return in_class() && at(source_.end_of(index_ + 1) + 1) == "{";
    const Token& before = at(index_ - 1);
    const bool is_constructor = in_class() && at(index_) == scope_->name && before != "~";
    return grammar_.function.empty() && !assigning_ && before != "new" &&
           (is_constructor || before.is_word() || before.is_any("> ] ) * & ? ::"));
  }

  void typed_function() {
    Function function = function_named(index_);
    read_parameters(source_, index_ + 1, function);
    function.result = function.head;
    const bool defined_elsewhere = at(index_ - 1) == "::";
    index_ = source_.end_of(index_ + 1);
    if (grammar_.is_like_c) pending_.reset();
    const bool prototype = at(index_ + 1) == ";" && !(grammar_.is_like_c && in_class());
    // `vector<int> sizes(9);` looks just like one.
    if (prototype && !scope_) source_.globals.insert(source_.name_of(function));
    if (!prototype && !defined_elsewhere) source_.functions.push_back(std::move(function));
  }

  void keyword_function() {
    pending_.reset();
    std::optional<Scope> receiver;
    std::size_t name = index_ + 1;
    if (at(name) == "(") {
      name = source_.end_of(name) + 1;
      receiver = Scope{.name = std::string(at(name - 2).text)};
    }
    std::size_t open = name + 1;
    if (at(open) == "<") {
      while (open < source_.size() && !at(open).is_any("( { ; .") &&
             !at(open).is_any(grammar_.function))
        ++open;
    }
    if (!at(name).is_word() || at(open) != "(") return;
    Function function = function_named(name);
    if (receiver) function.scope = source_.add_scope(*receiver, scope_);
    read_parameters(source_, open, function);
    index_ = source_.end_of(open);
    std::size_t end = index_ + 1;
    while (end < source_.size() && !at(end).is_any("{ = ; where") &&
           !at(end).is_any(grammar_.function)) {
      ++end;
    }
    function.result = between(index_ + 1, end);
    function.has_block = at(end) == "{";
    source_.functions.push_back(std::move(function));
    head_ = index_ + 1;
  }

  Outline& source_;
  const Grammar& grammar_;
  std::size_t index_ = 0;
  std::size_t head_ = 0;  // Where the current declaration starts.
  const Scope* scope_ = nullptr;
  std::optional<Scope> pending_;  // What the next brace opens.
  std::string_view pending_name_;
  bool assigning_ = false;
};

}  // namespace

void walk_braces(Outline& source) { BraceWalker(source).walk(); }

}  // namespace judge::dialect
