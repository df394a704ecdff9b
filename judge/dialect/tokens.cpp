#include "judge/dialect/tokens.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/dialect/branches.h"

namespace judge::dialect {
namespace {

constexpr int kMaxStringNesting = 32;

class Lexer {
 public:
  Lexer(const Lexis& lexis, std::string_view source) : lexis_(lexis), source_(source) {}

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
  [[nodiscard]] char peek() const { return at_end() ? '\0' : source_[at_]; }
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
      if (!lexis_.has_preprocessor || !take_line_splice()) ++at_;
    }
  }

  void skip_block_comment() {
    for (int depth = 1; depth > 0 && !at_end();) {
      if (take("*/")) {
        --depth;
      } else if (lexis_.nests_comments && take("/*")) {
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
      } else if (take(lexis_.line_comment)) {
        skip_line();
      } else if (lexis_.line_comment == "//" && take("/*")) {
        skip_block_comment();
      } else if (!take_line_splice()) {
        return;
      }
    }
  }

  Token::Kind scan() {
    if (peek() == '#' && on_new_line_ && lexis_.has_directives) {
      skip_directive();
      return Token::Kind::kDirective;
    }
    if (base::is_digit(peek())) {
      while (is_word_byte(peek()) || (peek() == '\'' && lexis_.quotes_in_numbers)) ++at_;
      return Token::Kind::kLiteral;
    }
    if (lexis_.irregular_token) {
      const Token token =
          lexis_.irregular_token(source_.substr(0, at_), source_.substr(at_), previous_);
      at_ += token.text.size();
      if (!token.text.empty()) return token.kind;
    }
    for (const Quote& quote : lexis_.quotes) {
      if (take_quoted(quote)) return quote.kind;
    }
    if (take_quoted({"\""}) || take_quoted({"'"})) return Token::Kind::kLiteral;
    if (is_word_byte(peek())) {
      while (is_word_byte(peek())) ++at_;
      return Token::Kind::kWord;
    }
    if (!take("::") && !take("->") && !take("=>") && !take("==") && !take("...")) ++at_;
    return Token::Kind::kSymbol;
  }

  void skip_directive() {
    if (!lexis_.has_preprocessor) return skip_line();
    while (!at_line_end()) {
      if (take("//")) {
        skip_line();
      } else if (take("/*")) {
        skip_block_comment();
      } else if (!take_quoted({"\""}) && !take_line_splice()) {
        ++at_;
      }
    }
  }

  bool take_quoted(const Quote& quote) {
    if (!take(quote.opener)) return false;
    while (!(quote.multiline ? at_end() : at_line_end())) {
      if (!quote.doubled.empty() && take(quote.doubled)) continue;
      if (take(quote.closer)) break;
      if (!quote.hole.empty() && nesting_ < kMaxStringNesting && take(quote.hole)) {
        skip_hole();
      } else if (!quote.escapes || !take_line_splice()) {
        at_ += quote.escapes && peek() == '\\' ? 2 : 1;
      }
    }
    return true;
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

  const Lexis& lexis_;
  std::string_view source_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  bool on_new_line_ = true;
  int nesting_ = 0;
  Token previous_;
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

Scan::Scan(const Lexis& lexis, std::string_view text, Branching branching) {
  Lexer lexer(lexis, text);
  Branches branches(lexis, branching);
  for (Token token = lexer.next(); !token.text.empty(); token = lexer.next()) {
    const bool is_directive = token.kind == Token::Kind::kDirective;
    if (is_directive) branches.follow(token);
    if (branches.active()) (is_directive ? directives : tokens).push_back(token);
  }
}

const Token& Scan::operator[](std::size_t index) const {
  static constexpr Token kNothing{.starts_line = true};
  return index < size() ? tokens[index] : kNothing;
}

std::string Scan::text(std::size_t index) const { return std::string((*this)[index].text); }

std::size_t Scan::end_of(std::size_t index) const {
  return (*this)[index].is_any("( [ {") ? closing_bracket(tokens, index) : index;
}

std::string Scan::string_at(std::size_t index) const {
  const std::string_view text = (*this)[index].text;
  const std::size_t open = text.find_first_of("\"'`");
  const std::size_t close = text.find_last_of("\"'`");
  return open < close ? std::string(text.substr(open + 1, close - open - 1)) : "";
}

bool Scan::mentions(std::string_view words) const {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is_any(words); });
}

bool is_word_byte(char c) {
  const char lower = base::to_lower(c);
  return (lower >= 'a' && lower <= 'z') || base::is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

Token literal_until(std::string_view rest, std::size_t from, std::string_view closer) {
  const std::size_t end = std::min(rest.find(closer, from), rest.size());
  return {Token::Kind::kLiteral, rest.substr(0, end + closer.size())};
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
  return Scan({}, directive.text.substr(1)).tokens;
}

}  // namespace judge::dialect
