#include "judge/dialect/mutants.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::dialect {
namespace {

constexpr std::string_view kComparison = "comparison", kOffByOne = "off by one",
                           kNarrowerType = "narrower type", kSmallerConstant = "smaller constant",
                           kDroppedStatement = "dropped statement",
                           kDroppedModulus = "dropped modulus";

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> kConfusedSigns{
    {{"<", "<="},
     {"<=", "<"},
     {">", ">="},
     {">=", ">"},
     {"==", "<="},
     {"!=", ">"},
     {"&&", "||"},
     {"||", "&&"},
     {"and", "or"},
     {"or", "and"},
     {"min", "max"},
     {"max", "min"},
     {"while", "if"}}};
constexpr std::string_view kLongSigns =
    "<= >= != << >> && || ++ -- += -= *= /= %= |= &= ^= ** // <<= >>= //= >>>";
constexpr std::string_view kAssignments = "= += -= *= /= %= |= &= ^= <<= >>= //= ++ --";
constexpr std::string_view kStatementWords =
    "if elif for while switch return do else case default try catch throw def class import from";

bool is_number_token(const Token& token) {
  return !token.text.empty() && base::is_digit(token.text[0]);
}

// Joins what the scanner leaves in pieces: signs such as `<=`, and numbers such as `1.5e-9`.
std::vector<Token> whole_tokens(Tokens tokens) {
  std::vector<Token> whole;
  for (const Token& token : tokens) {
    if (!whole.empty() && whole.back().text.end() == token.text.begin()) {
      Token& last = whole.back();
      const Token joined{.text = {last.text.begin(), token.text.end()}};
      const bool goes_on = token == "." || is_number_token(token) ||
                           (last.text.ends_with('e') && token.is_any("+ -"));
      if (joined.is_any(kLongSigns) || (is_number_token(last) && goes_on)) {
        last.text = joined.text;
        continue;
      }
    }
    whole.push_back(token);
  }
  return whole;
}

struct WholeNumber {
  double value = 0;
  bool has_exponent = false;
  std::string suffix;
};

// Nothing unless it is a whole number.
std::optional<WholeNumber> whole_number_of(const Token& token) {
  if (!is_number_token(token)) return std::nullopt;
  std::string digits(token.text);
  std::erase_if(digits, [](char c) { return c == '\'' || c == '_'; });
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  const bool is_hex = base::to_lower(digits).starts_with("0x");
  const bool has_exponent = !is_hex && digits.find_first_of("eE") != std::string::npos;
  if (value != std::floor(value) || (!has_exponent && digits.find('.') != std::string::npos))
    return std::nullopt;
  return WholeNumber{value, has_exponent, end};
}

class MutantFinder {
 public:
  MutantFinder(const Mistakes& mistakes, std::string_view source, Tokens tokens,
               std::vector<Mutant>& found)
      : mistakes_(mistakes), source_(source), tokens_(whole_tokens(tokens)), found_(found) {}

  void run() {
    std::string brackets;  // Those that are open.
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const Token& token = tokens_[at];
      const bool among_statements =
          goes_by_lines() ? brackets.empty() : !brackets.empty() && brackets.back() == '{';
      if (token.is_any(mistakes_.idle)) {
        at = std::max(at, end_of_statement(at).value_or(at + 1) - 1);
        continue;
      }
      if (among_statements && starts_statement(at)) drop_statement(at);
      if (token.is_any("if elif") && (token.starts_line || !goes_by_lines())) drop_branch(at);
      if (token == "<" && !goes_by_lines()) mark_type_arguments(at);
      if (!type_brackets_.contains(at)) confuse_sign(at);
      narrow_type(at);
      change_number(at);
      drop_modulus(at);
      if (token.is_any(mistakes_.range) && get(at + 1) == "(") {
        const std::size_t close = closing_bracket(tokens_, at + 1);
        if (!get(close - 1).is_any("1")) add(kOffByOne, close, close, " - 1)");
      }
      if (token.is_any("( [ {")) brackets += token.text;
      if (token.is_any(") ] }") && !brackets.empty()) brackets.pop_back();
      if (token.is_word()) names_.insert(token.text);
    }
  }

 private:
  [[nodiscard]] bool goes_by_lines() const { return !mistakes_.empty_statement.empty(); }

  [[nodiscard]] const Token& get(std::size_t at) const {
    static constexpr Token kNothing{.starts_line = true};
    return at < tokens_.size() ? tokens_[at] : kNothing;
  }

  [[nodiscard]] bool ends_value(std::size_t at) const {
    const Token& token = get(at);
    return (token.is_word() && !token.is_any(kStatementWords)) || is_number_token(token) ||
           token.is_any(") ]");
  }

  // In place of the tokens from `first` to `last`.
  void add(std::string_view kind, std::size_t first, std::size_t last, std::string_view text) {
    if (last < first || last >= tokens_.size()) return;
    const char* start = tokens_[first].text.begin();
    const char* const end = tokens_[last].text.end();
    const bool follows_value = text.empty() && ends_value(first - 1) && !tokens_[first].starts_line;
    if (follows_value) start = tokens_[first - 1].text.end();
    if (std::find(start, end, '\n') != end) return;
    found_.push_back({kind, static_cast<std::size_t>(start - source_.data()),
                      static_cast<std::size_t>(end - start), std::string(text)});
  }

  // The token that ends it: a semicolon, or the first of the next line.
  [[nodiscard]] std::optional<std::size_t> end_of_statement(std::size_t at) const {
    constexpr std::size_t kLongest = 200;  // In tokens. It keeps the whole pass linear.
    int depth = 0;
    for (std::size_t end = at; end <= tokens_.size() && end < at + kLongest; ++end) {
      const Token& token = get(end);
      if (depth == 0 && (token == ";" || (goes_by_lines() && end > at && token.starts_line)))
        return end;
      if (depth == 0 && token.is_any(goes_by_lines() ? ":" : "{")) break;
      depth += token.is_any("( [ {") ? 1 : token.is_any(") ] }") ? -1 : 0;
      if (depth < 0) break;
    }
    return std::nullopt;
  }

  // The one statement of an `if` is dropped with its branch.
  [[nodiscard]] bool starts_statement(std::size_t at) const {
    if (branch_starts_.contains(at)) return false;
    return goes_by_lines() ? get(at).starts_line || get(at - 1).is_any("; :")
                           : get(at - 1).is_any("; { } ) else");
  }

  void drop_statement(std::size_t at) {
    std::size_t after_name = at + 1;
    while (get(after_name) == "::") after_name += 2;
    const Token& first = get(at);
    const Token& next = get(after_name);
    // Nothing runs without the assignment that makes a name.
    const bool acts =
        next.is_any("( [ . ->") || (next.is_any(kAssignments) && names_.contains(first.text));
    if (!first.is_any("break continue ++ --") &&
        (!first.is_word() || first.is_any(kStatementWords) || !acts))
      return;
    const std::optional<std::size_t> end = end_of_statement(at);
    const auto is_essential = [&](const Token& token) { return token.is_any(mistakes_.essential); };
    if (!end || std::ranges::any_of(Tokens(tokens_).subspan(at, *end - at), is_essential)) return;
    add(kDroppedStatement, at, *end - 1, mistakes_.empty_statement);
  }

  void drop_branch(std::size_t at) {
    std::size_t end = at + 1;
    if (!goes_by_lines()) {
      if (get(end) != "(") return;
      end = closing_bracket(tokens_, end);
    }
    for (; goes_by_lines() && get(end) != ":" && !get(end).starts_line; ++end) {
      if (get(end).is_any("( [ {")) end = closing_bracket(tokens_, end);
    }
    const auto is_essential = [&](const Token& token) { return token.is_any(mistakes_.essential); };
    if (!goes_by_lines() || !get(end + 1).starts_line) branch_starts_.insert(end + 1);
    if (std::ranges::any_of(Tokens(tokens_).subspan(at, end - at), is_essential)) return;
    add(kDroppedStatement, at + (goes_by_lines() ? 1 : 2), end - 1, mistakes_.never);
  }

  // As in `map<int, vector<int>>`.
  void mark_type_arguments(std::size_t open) {
    constexpr std::size_t kLongest = 60;
    int depth = 0, parentheses = 0;
    for (std::size_t at = open; at < open + kLongest && parentheses >= 0; ++at) {
      const Token& token = get(at);
      if (token.is_any("; { && || and or == != <= >=") || token.text.empty()) return;
      parentheses += token == "(" ? 1 : token == ")" ? -1 : 0;
      depth += token == "<"               ? 1
               : token.is_any("> >> >>>") ? -static_cast<int>(token.text.size())
                                          : 0;
      if (depth > 0) continue;
      if (depth == 0 || token != ">") type_brackets_.insert({open, at});
      return;
    }
  }

  void confuse_sign(std::size_t at) {
    const Token& token = get(at);
    if (get(at - 1) == "operator" || (token.is_any("min max") && !get(at + 1).is_any("( <")))
      return;
    for (const auto& [sign, other] : kConfusedSigns) {
      if (token == sign) add(kComparison, at, at, other);
    }
  }

  void narrow_type(std::size_t at) {
    if (at < narrowed_until_) return;
    for (const auto& [wide, narrow] : mistakes_.narrower) {
      std::string text;
      std::size_t end = at;
      while (end < tokens_.size() && text.size() < wide.size() && wide.starts_with(text)) {
        if (end > at && get(end).is_word() && get(end - 1).is_word()) text += ' ';
        text += tokens_[end++].text;
      }
      if (text != wide) continue;
      add(kNarrowerType, at, end - 1, narrow);
      narrowed_until_ = end;
      return;
    }
  }

  void change_number(std::size_t at) {
    const std::optional<WholeNumber> number = whole_number_of(get(at));
    if (!number) return;
    const double value = number->value;
    const auto put = [&](std::string_view kind, double other) {
      const std::string digits =
          !number->has_exponent
              ? fmt::format("{:.0f}", std::floor(other))
              : base::replace_all(base::replace_all(fmt::format("{:.0e}", other), "+0", "+"), "+",
                                  "");
      add(kind, at, at, digits + number->suffix);
    };
    const Token& before = get(at - 1);
    if (value == 1 && before.is_any("+ -") && ends_value(at - 2) &&
        !get(at + 1).is_any("* / << **")) {
      add(kOffByOne, at - 1, at, "");
    } else if (value <= 1) {
      if (before.is_any("= == [ return")) put(kOffByOne, 1 - value);
    } else if (before.is_any("<< **") && value >= 10) {
      put(kSmallerConstant, value / 2);
    } else if (value < 100) {
      if (get(at + 1) != "**") put(kOffByOne, value - 1);
    } else if (value > 0x1p32) {
      put(kSmallerConstant, 1e9);
    } else {
      put(kSmallerConstant, value / 10);
      // An array of 200,005 loses its spare room, and one of 200,000 its last element.
      const double round = value - std::fmod(value, 100);
      if (!number->has_exponent && value < 1e8) put(kOffByOne, round < value ? round : value - 1);
    }
  }

  void drop_modulus(std::size_t at) {
    if (get(at) != "%" || !ends_value(at - 1)) return;
    const std::size_t last = get(at + 1) == "(" ? closing_bracket(tokens_, at + 1) : at + 1;
    if (!get(last + 1).is_any("( [ . :: -> **")) add(kDroppedModulus, at, last, "");
  }

  const Mistakes& mistakes_;
  const std::string_view source_;
  const std::vector<Token> tokens_;
  std::vector<Mutant>& found_;
  std::set<std::string_view> names_;  // Those met so far.
  std::set<std::size_t> type_brackets_, branch_starts_;
  std::size_t narrowed_until_ = 0;
};

}  // namespace

std::vector<Mutant> mutants_of(const Lexis& lexis, const Mistakes& mistakes,
                               std::string_view source) {
  std::vector<Mutant> found;
  const Scan scan(lexis, source);
  MutantFinder(mistakes, source, scan.tokens, found).run();
  for (const Token& directive : scan.directives) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() > 2 && words[0] == "define")
      MutantFinder(mistakes, source, Tokens(words).subspan(2), found).run();
  }
  std::ranges::stable_sort(found, {}, &Mutant::offset);
  return found;
}

}  // namespace judge::dialect
