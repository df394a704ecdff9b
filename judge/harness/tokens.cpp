#include "judge/harness/tokens.h"

#include <algorithm>
#include <set>
#include <string>

#include "judge/base/text.h"

namespace judge::harness {
namespace {

constexpr int kMaxStringNesting = 32;
constexpr std::size_t kMaxRawDelimiter = 16;  // C++'s own limit.

bool is_word_byte(char c) {
  const char lower = base::to_lower(c);
  return (lower >= 'a' && lower <= 'z') || base::is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

// How one kind of string literal ends.
struct Quoting {
  std::string closer;
  bool escapes = true;
  bool multiline = false;
  std::string_view hole;  // What opens code inside it, up to a matching brace.
};

class Lexer {
 public:
  Lexer(Dialect dialect, std::string_view source) : dialect_(dialect), source_(source) {}

  // A token with no text at the end.
  Token next() {
    skip_blanks();
    Token token{.starts_line = on_new_line_, .column = at_ - line_start_};
    const std::size_t start = at_;
    if (at_ < source_.size()) token.kind = scan();
    at_ = std::min(at_, source_.size());
    token.text = source_.substr(start, at_ - start);
    on_new_line_ = false;
    previous_ = token;
    return token;
  }

 private:
  [[nodiscard]] bool is(Dialect dialect) const { return dialect_ == dialect; }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool at_end() const { return at_ >= source_.size(); }
  [[nodiscard]] bool at_line_end() const { return at_end() || peek() == '\n' || peek() == '\r'; }
  bool take(std::string_view text) {
    if (at_end() || source_[at_] != text[0] || !source_.substr(at_).starts_with(text)) return false;
    at_ += text.size();
    return true;
  }
  bool take_line_splice() { return take("\\\n") || take("\\\r\n"); }

  void skip_line() {
    while (!at_line_end()) {
      if (!is_c_or_cpp(dialect_) || !take_line_splice()) ++at_;
    }
  }

  void skip_block_comment() {
    const bool nests = is(Dialect::kKotlin) || is(Dialect::kRust);
    for (int depth = 1; depth > 0 && !at_end();) {
      if (take("*/")) {
        --depth;
      } else if (nests && take("/*")) {
        ++depth;
      } else {
        ++at_;
      }
    }
  }

  void skip_blanks() {
    while (!at_end()) {
      if (take("\n") || take("\r")) {
        on_new_line_ = true;
        line_start_ = at_;
      } else if (base::is_space(peek())) {
        ++at_;
      } else if (take(is(Dialect::kPython) ? "#" : "//")) {
        skip_line();
      } else if (!is(Dialect::kPython) && take("/*")) {
        skip_block_comment();
      } else if (!take_line_splice()) {
        return;
      }
    }
  }

  Token::Kind scan() {
    if (peek() == '#' && on_new_line_ && (is_c_or_cpp(dialect_) || is(Dialect::kCsharp))) {
      skip_directive();
      return Token::Kind::kDirective;
    }
    if (base::is_digit(peek())) {
      while (is_word_byte(peek()) || (peek() == '\'' && is(Dialect::kCpp))) ++at_;
      return Token::Kind::kLiteral;
    }
    if (take_string() || take_regex()) return Token::Kind::kLiteral;
    if (is(Dialect::kKotlin) && take("`")) {
      skip_quoted({.closer = "`"});
      return Token::Kind::kWord;
    }
    if (is_word_byte(peek())) {
      while (is_word_byte(peek())) ++at_;
      return Token::Kind::kWord;
    }
    if (!take("::") && !take("->") && !take("=>") && !take("==") && !take("...")) ++at_;
    return Token::Kind::kSymbol;
  }

  void skip_directive() {
    if (is(Dialect::kCsharp)) return skip_line();
    while (!at_line_end()) {
      if (take("//")) {
        skip_line();
      } else if (take("/*")) {
        skip_block_comment();
      } else if (take("\"")) {
        skip_quoted({.closer = "\""});
      } else if (!take_line_splice()) {
        ++at_;
      }
    }
  }

  bool take_string() {
    Quoting quoting;
    if (!open_raw_string(quoting) && !open_string(quoting)) return false;
    skip_quoted(quoting);
    return true;
  }

  bool open_raw_string(Quoting& quoting) {
    quoting = {.closer = "\"", .escapes = false, .multiline = true};
    if (is(Dialect::kCpp) && (take("R\"") || take("LR\"") || take("u8R\""))) {
      quoting.closer = ")";
      while (!at_line_end() && peek() != '(' && quoting.closer.size() <= kMaxRawDelimiter) {
        quoting.closer += source_[at_++];
      }
      quoting.closer += '"';
      return true;
    }
    if (is(Dialect::kRust) && (peek() == 'r' || (peek() == 'b' && peek(1) == 'r'))) {
      std::size_t ahead = peek() == 'b' ? 2 : 1;
      for (; peek(ahead) == '#'; ++ahead) quoting.closer += '#';
      if (peek(ahead) != '"') return false;
      at_ += ahead + 1;
      return true;
    }
    if (is(Dialect::kCsharp) && (take("@\"") || take("$@\"") || take("@$\""))) {
      do {  // A doubled quote stands for one.
        while (!at_end() && peek() != '"') ++at_;
      } while (take("\"\""));
      return true;
    }
    quoting.closer = "`";
    return is(Dialect::kGo) && take("`");
  }

  bool open_string(Quoting& quoting) {
    quoting = {.hole = is(Dialect::kKotlin) ? "${" : ""};
    if (is(Dialect::kJavascript) && take("`")) {
      quoting = {.closer = "`", .multiline = true, .hole = "${"};
      return true;
    }
    if (is(Dialect::kCsharp) && peek() == '$' && peek(1) == '"') {
      ++at_;
      quoting.hole = "{";
    }
    if (peek() != '"' && peek() != '\'') return false;
    // In Rust, 'a is a lifetime unless a quote closes it.
    const bool may_be_lifetime = peek() == '\'' && is_word_byte(peek(1)) && peek(2) != '\'';
    if (is(Dialect::kRust) && may_be_lifetime && static_cast<unsigned char>(peek(1)) < 0x80) {
      return false;
    }
    const bool has_triples =
        is(Dialect::kPython) || is(Dialect::kJava) || is(Dialect::kKotlin) || is(Dialect::kCsharp);
    quoting.closer.assign(3, peek());
    if (has_triples && take(quoting.closer)) {
      quoting.multiline = true;
      quoting.escapes = is(Dialect::kPython) || is(Dialect::kJava);
    } else {
      quoting.closer.assign(1, source_[at_++]);
      quoting.multiline = is(Dialect::kRust);
    }
    return true;
  }

  void skip_quoted(const Quoting& quoting) {
    while (!(quoting.multiline ? at_end() : at_line_end()) && !take(quoting.closer)) {
      if (quoting.hole == "{" && take("{{")) continue;
      if (!quoting.hole.empty() && nesting_ < kMaxStringNesting && take(quoting.hole)) {
        skip_hole();
      } else if (!quoting.escapes || !take_line_splice()) {
        at_ += quoting.escapes && peek() == '\\' ? 2 : 1;
      }
    }
  }

  void skip_hole() {
    ++nesting_;
    previous_ = {};
    for (int depth = 1; depth > 0 && !at_end();) {
      const Token token = next();
      if (token == "{") ++depth;
      if (token == "}") --depth;
    }
    --nesting_;
  }

  // A slash starts a regular expression wherever a value may start.
  bool take_regex() {
    if (!is(Dialect::kJavascript) || peek() != '/') return false;
    const bool after_value = previous_.kind == Token::Kind::kSymbol
                                 ? previous_.is_any(") ] }")
                                 : !previous_.is_any("return typeof case of in");
    const std::string_view before = source_.substr(0, at_).substr(at_ < 3 ? 0 : at_ - 3);
    const bool after_step =
        base::trim(before).ends_with("++") || base::trim(before).ends_with("--");
    if (after_value || after_step) return false;
    ++at_;
    for (bool in_class = false; !at_line_end() && (in_class || !take("/"));) {
      if (peek() == '[' || peek() == ']') in_class = peek() == '[';
      at_ += peek() == '\\' ? 2 : 1;
    }
    return true;
  }

  Dialect dialect_;
  std::string_view source_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  bool on_new_line_ = true;
  int nesting_ = 0;
  Token previous_;
};

// Follows `#if` and its kin. A condition that is more than one name or number counts as true.
class Branches {
 public:
  [[nodiscard]] bool active() const { return open_.empty() || open_.back() == State::kTaking; }

  void follow(const Token& directive) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.empty()) return;
    if (words[0].is_any("if ifdef ifndef")) {
      open_.push_back(!active() ? State::kDone : holds(words) ? State::kTaking : State::kWaiting);
    } else if (words[0].is_any("elif else") && !open_.empty()) {
      State& state = open_.back();
      state = state != State::kWaiting ? State::kDone : holds(words) ? State::kTaking : state;
    } else if (words[0] == "endif" && !open_.empty()) {
      open_.pop_back();
    } else if (words[0] == "define" && words.size() > 1 && active()) {
      defined_.insert(words[1].text);
    }
  }

 private:
  enum class State : std::uint8_t { kWaiting, kTaking, kDone };

  [[nodiscard]] bool holds(std::vector<Token> words) const {
    const bool negated = words[0] == "ifndef" || (words.size() > 1 && words[1] == "!");
    std::erase_if(words, [](const Token& word) { return word.is_any("! ( ) defined"); });
    if (words.size() != 2) return true;
    const Token& name = words[1];
    const bool set = name.is_word() ? defined_.contains(name.text) : name != "0";
    return set != negated;
  }

  std::vector<State> open_;
  std::set<std::string_view> defined_ = {"ONLINE_JUDGE", "BOJ",       "__GNUC__",
                                         "__cplusplus",  "__linux__", "true"};
};

}  // namespace

bool Token::is_any(std::string_view words) const {
  if (text.empty()) return false;
  for (std::size_t at = words.find(text); at != std::string_view::npos;
       at = words.find(text, at + 1)) {
    const std::size_t end = at + text.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::vector<Token> tokenize(Dialect dialect, std::string_view source) {
  Lexer lexer(dialect, source);
  Branches branches;
  std::vector<Token> tokens;
  for (Token token = lexer.next(); !token.text.empty(); token = lexer.next()) {
    if (token.kind == Token::Kind::kDirective) branches.follow(token);
    if (branches.active()) tokens.push_back(token);
  }
  return tokens;
}

std::size_t closing_bracket(Tokens tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    // Only a symbol starts with a bracket, and every body in a source passes through here.
    const char first = tokens[i].text[0];
    if (first == '(' || first == '[' || first == '{') ++depth;
    if ((first == ')' || first == ']' || first == '}') && --depth == 0) return i;
  }
  return tokens.size() - 1;
}

std::vector<Token> directive_tokens(const Token& directive) {
  // Java's tokens are C's without directives.
  return tokenize(Dialect::kJava, directive.text.substr(1));
}

}  // namespace judge::harness
