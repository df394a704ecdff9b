#include "judge/spec/syntax/parse_expression.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::spec {
namespace {

constexpr int kMaxExpressionDepth = 32;
constexpr int kMaxOperators = 64;

// Of the call whose '(' has been read. A quote or a class is in a count(), which no total may hold.
bool has_one_argument(const Scanner& scanner) {
  for (std::size_t ahead = 0, depth = 0;; ++ahead) {
    const char c = scanner.peek_raw(ahead);
    if (c == '(') ++depth;
    if (c == ')' && depth-- == 0) return true;
    if ((c == ',' && depth == 0) || c == '\0' ||
        std::string_view("\n'\"[").find(c) != std::string_view::npos)
      return false;
  }
}

}  // namespace

Expr ExpressionParser::expression() {
  operators_ = 0;
  return sum_of_products(0);
}

Expr ExpressionParser::sum_of_products(int depth) {
  Expr result = product(depth);
  while (true) {
    const Offset at = scanner_.here();
    const bool adds = scanner_.accept("+");
    if (!adds && !scanner_.accept("-")) return result;
    Expr next = product(depth);
    if (adds && merge_sums(result, next)) {
      spend_operators(1, at);
      continue;
    }
    result =
        operation(adds ? Expr::Op::kAdd : Expr::Op::kSub, std::move(result), std::move(next), at);
  }
}

Expr ExpressionParser::product(int depth) {
  Expr result = factor(depth);
  while (true) {
    const Offset at = scanner_.here();
    Expr::Op op = Expr::Op::kMul;
    if (scanner_.accept("/")) {
      op = Expr::Op::kDiv;
    } else if (scanner_.accept("%")) {
      op = Expr::Op::kMod;
    } else if (!scanner_.accept("*")) {
      return result;
    }
    result = operation(op, std::move(result), factor(depth), at);
  }
}

Expr ExpressionParser::factor(int depth) {
  const Offset start = scanner_.here();
  if (depth > kMaxExpressionDepth) scanner_.fail(start, "an expression may nest at most 32 deep");
  if (scanner_.accept("-")) return operation(Expr::Op::kSub, constant(0), factor(depth + 1), start);
  Expr result = atom(depth);
  const Offset at = scanner_.here();
  if (!scanner_.accept("^")) return result;
  return operation(Expr::Op::kPow, std::move(result), factor(depth + 1), at);
}

Expr ExpressionParser::atom(int depth) {
  const Offset at = scanner_.here();
  if (scanner_.accept("(")) {
    Expr inner = sum_of_products(depth + 1);
    scanner_.expect(")", "to close the '('");
    return inner;
  }
  if (base::is_digit(scanner_.peek())) {
    const Numeral number = scanner_.numeral();
    if (number.decimals > 0)
      scanner_.fail(at, "a real can stand only as a whole bound of a range, as in 0.00..1.00");
    return constant(number.digits, at);
  }
  if (scanner_.peek_name().empty()) scanner_.expected("a number or a name");
  if (scanner_.after_name() == '(') return function(depth + 1);
  const Field& named = field(in_total_);
  if (!named.is_number() || named.decimals() > 0) {
    scanner_.fail(at, fmt::format("'{}' is not a single integer, so it cannot stand here{}",
                                  named.name, named.is_number() ? "" : "; use len() or count()"));
  }
  if (scanner_.peek_raw() == '[' && !named.dimensions.empty()) {
    scanner_.fail(at, fmt::format("one element cannot be looked up; a rule on '{}' itself holds "
                                  "for each element",
                                  named.name));
  }
  return operand(named, at);
}

Expr ExpressionParser::operation(Expr::Op op, Expr left, Expr right, Offset at) {
  spend_operators(1, at);
  if ((op == Expr::Op::kDiv || op == Expr::Op::kMod) && right == constant(0))
    scanner_.fail(at, "division by zero");
  if (op == Expr::Op::kPow && right.is_constant() && right.constant < 0)
    scanner_.fail(at, "a power cannot be negative; write a real as 0.001");
  if (!left.is_constant() || !right.is_constant())
    return combine(op, std::move(left), std::move(right), at);
  const Wide value = calculate(op, left.constant, right.constant).value_or(kHuge);
  // 2^63 is let through for the sake of 2^63-1 and -2^63.
  if (!kAnyInt.contains(value) && !(op == Expr::Op::kPow && value == Wide{1} << 63))
    scanner_.fail(at, "this overflows 64 bits");
  return constant(value, at);
}

void ExpressionParser::spend_operators(int count, Offset at) {
  operators_ += count;
  if (operators_ > kMaxOperators) scanner_.fail(at, "an expression may have at most 64 operators");
}

Expr ExpressionParser::function(int depth) {
  const Offset at = scanner_.here();
  const std::string name = scanner_.name("a function");
  scanner_.accept("(");
  Expr result;
  const Expr::Op op = name == "min"   ? Expr::Op::kMin
                      : name == "max" ? Expr::Op::kMax
                      : name == "gcd" ? Expr::Op::kGcd
                                      : Expr::Op::kAdd;
  if (name == "sum" || name == "count" ||
      ((name == "min" || name == "max") && has_one_argument(scanner_))) {
    result = total(name == "count", op, at, depth);
  } else if (op != Expr::Op::kAdd) {
    result = sum_of_products(depth);
    scanner_.expect(",", "and a second value");
    do {
      result = operation(op, std::move(result), sum_of_products(depth), at);
    } while (scanner_.accept(","));
  } else if (name == "abs") {
    result = operation(Expr::Op::kDistance, sum_of_products(depth), constant(0), at);
  } else if (name == "len") {
    result = length();
  } else {
    std::vector<std::string> known{"min", "max", "abs", "gcd", "len", "sum", "count"};
    if (ruled) {
      known.insert(known.end(), {"distinct", "tree", "simple", "connected", "dag", "rooted",
                                 "forest", "border", "diagonal", "symmetric", "rearranges"});
    }
    if (std::ranges::find(known, name) != known.end())
      scanner_.fail(at, fmt::format("{}() is a rule of its own; put a ',' before it", name));
    const std::string suggestion = base::did_you_mean(name, known);
    scanner_.fail(at, fmt::format("unknown function '{}'{}", name,
                                  suggestion.empty() ? "; there are " + base::join(known, ", ")
                                                     : suggestion));
  }
  scanner_.expect(")", fmt::format("to close {}(", name));
  return result;
}

bool ExpressionParser::is_visible(Id field) const {
  return std::ranges::find(visible, field) != visible.end();
}

const Field& ExpressionParser::field(bool in_rows) {
  const Offset at = scanner_.here();
  const std::string name = scanner_.name("a name");
  std::vector<std::string> names;
  std::vector<Id> found;
  std::vector<Id> hidden;
  for (const Field& each : syntax_.fields) {
    if (each.role == Field::Role::kCounter || each.role == Field::Role::kChoice) continue;
    const bool is_own = ruled && each.id >= ruled->first && (in_rows || ruled->repeat == nullptr);
    const bool in_sight = is_own || is_visible(each.id);
    if (in_sight) names.push_back(each.name);
    if (each.name == name) (in_sight ? found : hidden).push_back(each.id);
  }
  if (found.empty() && in_rows) {
    std::ranges::copy_if(hidden, std::back_inserter(found), [&](Id id) {
      const Field& each = syntax_.fields[id];
      return block_around(each.block) != each.block && syntax_.in_input(each);
    });
  }
  if (found.size() > 1)
    scanner_.fail(at, fmt::format("two values are named '{}'; rename one", name));
  if (!found.empty()) return syntax_.fields[found[0]];
  if (!hidden.empty()) {
    scanner_.fail(at, fmt::format("'{}' is known only inside its own repeat or alternative; put "
                                  "this rule there",
                                  name));
  }
  std::string hint = base::did_you_mean(name, names);
  if (hint.empty() && names.size() == 1) hint = fmt::format("; did you mean '{}'?", names[0]);
  scanner_.fail(at, fmt::format("unknown name '{}'{}", name,
                                hint.empty() ? "; declare it before its use" : hint));
}

// An array, or its index, stands for each element in a rule of the array's own line.
Expr ExpressionParser::operand(const Field& named, Offset at) {
  const bool is_past_index = named.role == Field::Role::kElementIndex && !is_visible(named.id);
  if (in_total_ || (named.dimensions.empty() && !is_past_index)) return name_of(named.id, at);
  Id array = named.id;
  while (syntax_.fields[array].is_index()) ++array;
  if (!ruled || ruled->repeat != nullptr || array < ruled->first ||
      named_array.value_or(array) != array) {
    scanner_.fail(at, fmt::format("'{}' is not a single integer, so it cannot stand here; a rule "
                                  "for each element names one array, of its own line",
                                  named.name));
  }
  named_array = array;
  return name_of(named.id, at);
}

Expr ExpressionParser::length() {
  const Offset at = scanner_.here();
  const Field& named = field(in_total_);
  if (named.is_word()) return operand(named, at);
  if (named.dimensions.size() != 1)
    scanner_.fail(at,
                  fmt::format("len() takes a word or an array, and '{}' is neither", named.name));
  spend_operators(count_operators(named.dimensions[0]), at);
  return named.dimensions[0];
}

std::optional<Predicate> ExpressionParser::character_test() {
  const Offset at = scanner_.here();
  if (scanner_.peek_name().empty() || scanner_.after_name() == '(') return std::nullopt;
  const Field& named = field();
  const bool is_equal = scanner_.accept("==");
  if (named.is_letter() && (is_equal || scanner_.accept("!=")))
    return Predicate{operand(named, at), is_equal ? Comparison::kEqual : Comparison::kUnequal,
                     character_of(named)};
  scanner_.rewind(at);
  return std::nullopt;
}

Expr ExpressionParser::character_of(const Field& field) {
  const Offset at = scanner_.here();
  const std::string letters = letters_of(field);
  if (letters.size() != 1) scanner_.fail(at, "give one character, such as '#'");
  return constant(field.alphabet().find(letters), at);
}

std::string ExpressionParser::letters_of(const Field& field) {
  const Offset at = scanner_.here();
  const bool is_class = scanner_.peek() == '[';
  if (!is_class && scanner_.peek() != '\'' && scanner_.peek() != '"')
    scanner_.expected("a character such as 'S'");
  std::string letters = is_class ? parse_class(scanner_) : scanner_.quoted();
  const auto is_known = [&](unsigned char c) {
    return field.is_word() ? field.pattern().characters()[c]
                           : field.alphabet().find(static_cast<char>(c)) != std::string::npos;
  };
  if ((!is_class && letters.size() != 1) || !std::ranges::all_of(letters, is_known)) {
    scanner_.fail(at, fmt::format("'{}' is not {} of the characters of '{}'", letters,
                                  is_class ? "made" : "one", field.name));
  }
  return letters;
}

}  // namespace judge::spec
