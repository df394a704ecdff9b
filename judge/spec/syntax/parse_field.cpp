#include "judge/spec/syntax/parse_field.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::spec {
namespace {

constexpr std::size_t kMaxFields = 500;

constexpr std::array<std::pair<std::string_view, Arrangement>, 5> kArrangements{{
    {"distinct", {true}},
    {"sorted", {false, Arrangement::Order::kRising}},
    {"increasing", {true, Arrangement::Order::kRising}},
    {"nonincreasing", {false, Arrangement::Order::kFalling}},
    {"decreasing", {true, Arrangement::Order::kFalling}},
}};

// Empty if the characters are not in pairs.
std::string bracket_pairs(const std::string& alphabet) {
  std::string pairs;
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    if (alphabet.find(pair[0]) != std::string::npos && alphabet.find(pair[1]) != std::string::npos)
      pairs += pair;
  }
  if (pairs.size() == alphabet.size()) return pairs;
  return alphabet.size() == 2 ? alphabet : "";
}

}  // namespace

Expr length_of(const Numbers& range) {
  // The usual `1..n` and `0..n-1` come to a plain name, which can count tests.
  const Expr& high = range.high;
  if (range.low == constant(1)) return high;
  if (range.low == constant(0) && high.op == Expr::Op::kSub && high.operands[1] == constant(1))
    return high.operands[0];
  return combine(Expr::Op::kAdd, high - range.low, constant(1), range.at);
}

Id FieldParser::field() {
  Field field{.at = scanner_.here()};
  field.name = scanner_.name("a name, as in 'n: 1..100'");
  std::vector<Field> indices;
  while (scanner_.accept("[")) {
    if (field.dimensions.size() == 2)
      scanner_.fail(field.at, "an array may have at most two dimensions");
    std::optional<Field> named = index(Field::Role::kElementIndex);
    if (named) field.indices.push_back({0, field.dimensions.size()});
    field.dimensions.push_back(named ? length_of(named->numbers())
                                     : count("the length of " + field.name));
    if (named) indices.push_back(std::move(*named));
    scanner_.expect("]", "after the length");
  }
  // An index is known in the array's bounds, but not in its lengths or after it.
  const std::size_t outer_names = expressions_.visible.size();
  for (std::size_t each = 0; each < indices.size(); ++each)
    field.indices[each].field = declare(std::move(indices[each]));
  if (!scanner_.accept(":")) missing_colon(field);
  if (scanner_.peek() == '[') {
    field.domain = Letters{parse_class(scanner_)};
  } else if (scanner_.peek() == '/') {
    field.domain = parse_pattern(scanner_);
  } else {
    field.domain = numbers();
  }
  expressions_.visible.resize(outer_names);
  qualities(field);
  return declare(std::move(field));
}

std::optional<Field> FieldParser::index(Field::Role role) {
  Field field{.at = scanner_.here(), .role = role};
  if (scanner_.peek_name().empty()) return std::nullopt;
  field.name = scanner_.name("an index");
  if (!scanner_.accept_name("in")) {
    scanner_.rewind(field.at);
    return std::nullopt;
  }
  field.domain = integers();
  return field;
}

Expr FieldParser::count(const std::string& counter) {
  const Offset start = scanner_.here();
  Expr count = expressions_.expression();
  const std::string low_text = scanner_.since(start);
  if (!scanner_.accept("..")) return count;
  const Offset high_at = scanner_.here();
  Numbers range{.at = start, .low = std::move(count), .low_text = low_text};
  if (!accept_open_end(range)) range.high = expressions_.expression();
  range.high_text = scanner_.since(high_at);
  return name_of(declare({.name = counter,
                          .at = start,
                          .role = Field::Role::kCounter,
                          .domain = std::move(range)}),
                 start);
}

bool FieldParser::accept_open_end(Numbers& range) {
  range.high = constant(kMaxValues, scanner_.here());
  range.high_text = "*";
  return range.is_open = scanner_.accept("*");
}

Numbers FieldParser::integers() {
  Numbers range = numbers();
  if (range.decimals > 0) scanner_.fail(range.at, "an index must be a whole number");
  return range;
}

Numbers FieldParser::numbers() {
  Numbers range{.at = scanner_.here()};
  // Gives the bound's decimals.
  const auto bound = [&](Expr& value, std::string& text) {
    const Offset start = scanner_.here();
    const bool negative = scanner_.accept("-");
    const Numeral real = base::is_digit(scanner_.peek()) ? scanner_.numeral() : Numeral{};
    if (real.decimals == 0) scanner_.rewind(start);
    value = real.decimals == 0 ? expressions_.expression()
                               : constant(negative ? -real.digits : real.digits, start);
    text = scanner_.since(start);
    return real.decimals;
  };
  const int low_decimals = bound(range.low, range.low_text);
  scanner_.expect("..", "and the upper bound");
  const int high_decimals = accept_open_end(range) ? 0 : bound(range.high, range.high_text);
  range.decimals = std::max(low_decimals, high_decimals);
  if (low_decimals == high_decimals) return range;
  Expr& coarser = low_decimals < high_decimals ? range.low : range.high;
  Wide scale = 1;
  for (int done = std::min(low_decimals, high_decimals); done < range.decimals; ++done) scale *= 10;
  coarser = coarser.is_constant() && kAnyInt.contains(coarser.constant)
                ? constant(coarser.constant * scale, coarser.at)
                : combine(Expr::Op::kMul, coarser, constant(scale), coarser.at);
  return range;
}

Id FieldParser::declare(Field field) {
  if (field.role != Field::Role::kChoice && ++names_ > kMaxFields)
    scanner_.fail(field.at, "a spec may have at most 500 names");
  field.block = expressions_.block;
  field.branch = expressions_.branch;
  field.id = syntax_.block(field.block).fields.emplace_back(syntax_.fields.size());
  if (field.role == Field::Role::kValue || field.is_index()) {
    for (const Id other : expressions_.visible) {
      if (syntax_.fields[other].name == field.name &&
          syntax_.in_input(syntax_.fields[other]) == syntax_.in_input(field)) {
        scanner_.fail(field.at, fmt::format("'{}' is already declared; rename one", field.name));
      }
    }
    expressions_.visible.push_back(field.id);
  }
  return syntax_.fields.emplace_back(std::move(field)).id;
}

void FieldParser::missing_colon(const Field& field) {
  std::vector<std::string> keywords{"repeat", "where", "output",  "call",
                                    "class",  "prime", "balanced"};
  for (const auto& [word, meaning] : kArrangements) keywords.emplace_back(word);
  if (std::ranges::find(keywords, field.name) != keywords.end()) {
    scanner_.fail(
        field.at,
        fmt::format("'{}' cannot stand here; is a ';' or '}}' missing before it?", field.name));
  }
  const std::string suggestion =
      field.name.size() > 2 ? base::did_you_mean(field.name, keywords) : "";
  if (!suggestion.empty())
    scanner_.fail(field.at, fmt::format("unknown word '{}'{}", field.name, suggestion));
  scanner_.expected(fmt::format("':' and the bounds of '{}'", field.name));
}

void FieldParser::qualities(Field& field) {
  const Offset start = scanner_.here();
  for (Offset at = start;; at = scanner_.here()) {
    const auto* word = std::ranges::find_if(
        kArrangements, [&](const auto& each) { return scanner_.accept_name(each.first); });
    if (word != kArrangements.end()) {
      field.arrangement.unique |= word->second.unique;
      if (word->second.order == Arrangement::Order::kAny) continue;
      if (field.is_ordered() && field.arrangement.order != word->second.order)
        scanner_.fail(at, "values cannot both rise and fall; keep one order");
      field.arrangement.order = word->second.order;
    } else if (scanner_.accept_name("prime")) {
      if (!field.is_number() || field.decimals() > 0)
        scanner_.fail(at, "only integers can be prime, as in 'p: 2..1e9 prime'");
      std::get<Numbers>(field.domain).prime = true;
    } else if (scanner_.accept_name("balanced")) {
      make_balanced(field, at);
    } else {
      break;
    }
  }
  if (field.is_ordered() && field.is_letter())
    std::ranges::sort(std::get<Letters>(field.domain).alphabet);
  if (field.is_arranged() && field.dimensions.empty() && !is_repeat(expressions_.block))
    scanner_.fail(start, "only an array, or a value in a repeat, can be distinct or sorted");
}

void FieldParser::make_balanced(Field& field, Offset at) {
  const bool is_row = field.is_letter() && field.dimensions.size() == 1;
  if (!is_row &&
      !(field.is_word() && field.dimensions.empty() && field.pattern().op == Pattern::Op::kClass)) {
    scanner_.fail(at,
                  "only a word of one class can be balanced, as in 's[n]: [()] balanced' or "
                  "'s: /[()]{2,50}/ balanced'");
  }
  std::string pairs = bracket_pairs(is_row ? field.alphabet() : field.pattern().alphabet);
  if (pairs.empty()) {
    scanner_.fail(at,
                  "a balanced word's class is pairs of (), [], {} and <>, or any two "
                  "characters of which the first opens");
  }
  field.rules.push_back({Balanced{std::move(pairs)}, at, "balanced"});
}

}  // namespace judge::spec
