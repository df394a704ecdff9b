#include "judge/dialect/branches.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

namespace judge::dialect {
namespace {

// The value of a condition, as far as comparisons and logic give it. Other operators are skipped.
class Condition {
 public:
  Condition(Tokens words, const Branches::Macros& macros) : words_(words), macros_(macros) {}

  double value(std::size_t level = 0) {
    if (level == kOperators.size()) return operand();
    double left = value(level + 1);
    for (std::string symbol; !(symbol = take_operator(kOperators[level])).empty();) {
      left = static_cast<double>(holds(left, symbol, value(level + 1)));
    }
    return left;
  }

 private:
  static constexpr std::array<std::string_view, 3> kOperators = {"||", "&&", "== != < <= > >="};
  static constexpr int kMaxNesting = 64;

  static bool holds(double left, std::string_view symbol, double right) {
    if (symbol == "||") return left != 0 || right != 0;
    if (symbol == "&&") return left != 0 && right != 0;
    if (left == right) return symbol.ends_with('=') && symbol != "!=";
    return symbol == "!=" || symbol[0] == (left < right ? '<' : '>');
  }

  // The lexer gives most operators a character at a time.
  std::string take_operator(std::string_view choices) {
    for (const std::size_t count : {2, 1}) {
      if (words_.size() < count) continue;
      std::string symbol;
      for (const Token& word : words_.first(count)) symbol += word.text;
      if (!Token{.text = symbol}.is_any(choices)) continue;
      words_ = words_.subspan(count);
      return symbol;
    }
    return "";
  }

  Token take() {
    if (words_.empty()) return {};
    const Token word = words_.front();
    words_ = words_.subspan(1);
    return word;
  }

  double operand() {
    const Token word = take();
    if (word.is_any("! (") && nesting_ < kMaxNesting) {
      ++nesting_;
      const double inner = word == "!" ? static_cast<double>(operand() == 0) : value();
      --nesting_;
      if (word == "(") take();
      return inner;
    }
    if (word == "defined") {
      const bool in_parentheses = !take_operator("(").empty();
      const bool known = macros_.contains(take().text);
      if (in_parentheses) take();
      return static_cast<double>(known);
    }
    if (!word.is_word()) return std::strtod(std::string(word.text).c_str(), nullptr);
    if (!words_.empty() && words_.front() == "(") {  // Such as __has_include().
      words_ = words_.subspan(closing_bracket(words_, 0) + 1);
      return 1;
    }
    const auto macro = macros_.find(word.text);
    return macro == macros_.end() ? 0 : macro->second;
  }

  Tokens words_;
  const Branches::Macros& macros_;
  int nesting_ = 0;
};

}  // namespace

Branches::State Branches::state_for(Tokens words) const {
  const Tokens condition = words.subspan(1);
  bool holds = true;
  if (branching_ == Branching::kPossible) {
    holds = condition.size() != 1 || !condition[0].is_any("0 false");
  } else if (words[0].is_any("ifdef ifndef") && !condition.empty()) {
    holds = macros_.contains(condition[0].text) == (words[0] == "ifdef");
  } else if (words[0] != "else") {
    holds = Condition(condition, macros_).value() != 0;
  }
  return holds ? State::kTaking : State::kWaiting;
}

void Branches::follow(const Token& directive) {
  const std::vector<Token> words = directive_tokens(directive);
  if (words.empty()) return;
  if (macros_.empty()) {
    macros_ = {{"ONLINE_JUDGE", 1}, {"BOJ", 1}, {"__GNUC__", 12}, {"__linux__", 1}, {"true", 1}};
    macros_.insert(lexis_.version_macro);
  }
  if (words[0].is_any("if ifdef ifndef")) {
    open_.push_back(active() ? state_for(words) : State::kDone);
  } else if (words[0].is_any("elif else") && !open_.empty()) {
    State& state = open_.back();
    const bool may_take =
        state == State::kWaiting || (state == State::kTaking && branching_ == Branching::kPossible);
    state = may_take ? state_for(words) : State::kDone;
  } else if (words[0] == "endif" && !open_.empty()) {
    open_.pop_back();
  } else if (words[0] == "define" && words.size() > 1 && active()) {
    const double value =
        words.size() == 2 ? 1 : Condition(Tokens(words).subspan(2), macros_).value();
    macros_[words[1].text] = value;
  } else if (words[0] == "undef" && words.size() > 1 && active()) {
    macros_.erase(words[1].text);
  }
}

}  // namespace judge::dialect
