#include "judge/spec/parse_expression.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/expression.h"

namespace judge::spec {
namespace {

constexpr int kMaxExpressionDepth = 32;
constexpr int kMaxOperators = 64;

struct ComparisonSign {
  std::string_view text;
  Comparison meaning;
  Comparison mirrored;
};

constexpr std::array<ComparisonSign, 6> kComparisonSigns{{
    {"<=", Comparison::kAtMost, Comparison::kAtLeast},
    {">=", Comparison::kAtLeast, Comparison::kAtMost},
    {"==", Comparison::kEqual, Comparison::kEqual},
    {"!=", Comparison::kUnequal, Comparison::kUnequal},
    {"<", Comparison::kLess, Comparison::kMore},
    {">", Comparison::kMore, Comparison::kLess},
}};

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
    result =
        operation(adds ? Expr::Op::kAdd : Expr::Op::kSub, std::move(result), product(depth), at);
  }
}

Expr ExpressionParser::product(int depth) {
  Expr result = factor(depth);
  while (true) {
    const Offset at = scanner_.here();
    const bool multiplies = scanner_.accept("*");
    if (!multiplies && !scanner_.accept("/")) return result;
    result = operation(multiplies ? Expr::Op::kMul : Expr::Op::kDiv, std::move(result),
                       factor(depth), at);
  }
}

Expr ExpressionParser::operation(Expr::Op op, Expr left, Expr right, Offset at) {
  if (++operators_ > kMaxOperators)
    scanner_.fail(at, "an expression may have at most 64 operators");
  if (op == Expr::Op::kDiv && right.op == Expr::Op::kConstant && right.constant == 0) {
    scanner_.fail(at, "division by zero");
  }
  const bool fixed = left.op == Expr::Op::kConstant && right.op == Expr::Op::kConstant;
  Expr result = combine(op, std::move(left), std::move(right), at);
  if (!fixed) return result;
  const Wide value = estimate(result, {syntax_}).low;
  if (!kAnyInt.contains(value)) scanner_.fail(at, "this overflows 64 bits");
  return constant(value, at);
}

Expr ExpressionParser::factor(int depth) {
  const Offset at = scanner_.here();
  if (depth > kMaxExpressionDepth) scanner_.fail(at, "an expression may nest at most 32 deep");
  if (scanner_.accept("-")) return operation(Expr::Op::kSub, constant(0), factor(depth + 1), at);
  if (scanner_.accept("(")) {
    Expr inner = sum_of_products(depth + 1);
    scanner_.expect(")", "to close the '('");
    return inner;
  }
  if (base::is_digit(scanner_.peek())) {
    const Numeral number = scanner_.numeral();
    if (number.decimals > 0) {
      scanner_.fail(at, "a real can stand only in a range of two plain numbers, as in 0.00..1.00");
    }
    return constant(number.digits, at);
  }
  if (scanner_.peek_name().empty()) scanner_.expected("a number or a name");
  return scanner_.after_name() == '(' ? function(depth + 1) : name_of(field(false), at);
}

Expr ExpressionParser::function(int depth) {
  const Offset at = scanner_.here();
  const std::string name = scanner_.name("a function");
  scanner_.accept("(");
  Expr result;
  if (name == "min" || name == "max") {
    result = sum_of_products(depth);
    scanner_.expect(",", "and a second value");
    do {
      result = operation(name == "min" ? Expr::Op::kMin : Expr::Op::kMax, std::move(result),
                         sum_of_products(depth), at);
    } while (scanner_.accept(","));
  } else if (name == "sum" || name == "count") {
    result = total(name == "count", at, depth);
  } else {
    std::vector<std::string> known{"min", "max"};
    if (part_ != nullptr)
      known.insert(known.end(), {"sum", "count", "tree", "simple", "connected", "dag"});
    const std::string suggestion = base::did_you_mean(name, known);
    scanner_.fail(at, fmt::format("unknown function '{}'{}", name,
                                  suggestion.empty() ? "; there are " + base::join(known, ", ")
                                                     : suggestion));
  }
  scanner_.expect(")", fmt::format("to close {}(", name));
  return result;
}

Id ExpressionParser::field(bool any_shape) {
  const Offset at = scanner_.here();
  const std::string name = scanner_.name("a name");
  std::vector<std::string> names;
  std::vector<Id> found;
  const auto consider = [&](Id id) {
    if (syntax_.fields[id].unwritten) return;
    if (names.emplace_back(syntax_.fields[id].name) == name) found.push_back(id);
  };
  for (const Id id : visible) {
    if (part_ == nullptr || id < first_) consider(id);
  }
  if (part_ != nullptr && (sees_rows_ || part_->body == kNone)) {
    for (Id id = first_; id < syntax_.fields.size(); ++id) consider(id);
  }
  if (found.size() > 1)
    scanner_.fail(at, fmt::format("two values are named '{}'; rename one", name));
  if (found.empty()) {
    if (std::ranges::find(syntax_.fields, name, &Field::name) != syntax_.fields.end()) {
      scanner_.fail(at, fmt::format("'{}' is known only inside its own repeat or alternative; put "
                                    "this rule there",
                                    name));
    }
    std::string hint = base::did_you_mean(name, names);
    if (hint.empty() && names.size() == 1) hint = fmt::format("; did you mean '{}'?", names[0]);
    scanner_.fail(at, fmt::format("unknown name '{}'{}", name,
                                  hint.empty() ? "; declare it before its use" : hint));
  }
  const Field& named = syntax_.fields[found[0]];
  if (named.kind == Kind::kWord || named.decimals > 0 ||
      (!any_shape && (!named.is_scalar() || named.kind != Kind::kNumber))) {
    scanner_.fail(at, fmt::format("'{}' is not a single integer, so it cannot stand here", name));
  }
  return named.id;
}

Expr ExpressionParser::total(bool counts, Offset at, int depth) {
  if (part_ == nullptr || sees_rows_) {
    scanner_.fail(at, "sum() and count() can stand only in a 'where', and not in each other");
  }
  sees_rows_ = true;
  const Offset start = scanner_.here();
  const bool bare = !scanner_.peek_name().empty() && scanner_.after_name() == (counts ? ',' : ')');
  Total total{.term = bare ? name_of(field(true), start) : sum_of_products(depth), .block = block_};
  const std::vector<Id> names = names_in(total.term);
  if (names.empty() || names.back() < first_) {
    scanner_.fail(start,
                  "a 'where' adds up values of its own part; move it to that line or repeat");
  }
  const Field& trigger = syntax_.fields[total.trigger = names.back()];
  for (const Id id : names) {
    const Field& other = syntax_.fields[id];
    if (!syntax_.is_within(trigger.block, other.block) && id >= first_) {
      scanner_.fail(start, "these names belong to different repeats");
    }
    if (other.branch != kNone && other.branch != trigger.branch) {
      scanner_.fail(start, "these names belong to different alternatives");
    }
  }
  if (counts) {
    scanner_.expect(",", "and the value to count");
    total.match = match_for(trigger, depth);
  } else if (trigger.kind != Kind::kNumber) {
    scanner_.fail(start, "characters cannot be added up; use count()");
  }
  sees_rows_ = false;
  count_terms(total);
  part_->totals.push_back(syntax_.totals.size());
  syntax_.totals.push_back(std::move(total));
  return {.op = Expr::Op::kTotal, .at = at, .id = part_->totals.back()};
}

Expr ExpressionParser::match_for(const Field& counted, int depth) {
  const Offset at = scanner_.here();
  if (counted.kind == Kind::kNumber) {
    Expr match = sum_of_products(depth);
    const std::vector<Id> names = names_in(match);
    if (!names.empty() && names.back() >= first_) {
      scanner_.fail(at, "the value to count must be known before this part");
    }
    return match;
  }
  if (scanner_.peek() != '\'' && scanner_.peek() != '"')
    scanner_.expected("a character such as 'S'");
  const std::string text = scanner_.quoted();
  const std::size_t index = counted.alphabet.find(text);
  if (text.size() != 1 || index == std::string::npos) {
    scanner_.fail(at, fmt::format("'{}' is not one of the characters of '{}'", text, counted.name));
  }
  return constant(index, at);
}

void ExpressionParser::count_terms(Total& total) const {
  const Field& trigger = syntax_.fields[total.trigger];
  total.terms = constant(1);
  const auto times = [&](const Expr& count) {
    total.terms = combine(Expr::Op::kMul, std::move(total.terms), count);
  };
  for (const Expr& dimension : trigger.dimensions) times(dimension);
  for (Id block = trigger.block; block != block_; block = syntax_.blocks[block].parent) {
    times(syntax_.blocks[block].count);
  }
  total.may_skip = trigger.branch != kNone;
  total.step = total.match ? Interval{0, 1} : estimate(total.term, {syntax_});
}

void ExpressionParser::comparison() {
  Condition condition{.at = scanner_.here(), .block = block_};
  condition.left = expression();
  condition.left_text = scanner_.since(condition.at);
  const auto* sign = std::ranges::find_if(
      kComparisonSigns, [&](const ComparisonSign& each) { return scanner_.accept(each.text); });
  if (sign == kComparisonSigns.end()) scanner_.expected("one of == != < <= > >=");
  const Offset right_at = scanner_.here();
  condition.right = expression();
  condition.right_text = scanner_.since(right_at);
  condition.text = scanner_.since(condition.at);
  condition.comparison = sign->meaning;
  if (condition.right.op == Expr::Op::kTotal || condition.left.op == Expr::Op::kConstant) {
    std::swap(condition.left, condition.right);
    std::swap(condition.left_text, condition.right_text);
    condition.comparison = sign->mirrored;
  }
  part_->conditions.push_back(syntax_.conditions.size());
  syntax_.conditions.push_back(std::move(condition));
}

bool ExpressionParser::relation() {
  const Offset at = scanner_.here();
  const std::string_view name = scanner_.peek_name();
  bool Graph::*const flag = name == "tree"        ? &Graph::tree
                            : name == "simple"    ? &Graph::simple
                            : name == "connected" ? &Graph::connected
                            : name == "dag"       ? &Graph::dag
                                                  : nullptr;
  if (flag == nullptr || scanner_.after_name() != '(') return false;
  if (part_->body == kNone) {
    scanner_.fail(
        at, fmt::format("{}() belongs after the '}}' of the repeat that lists the edges", name));
  }
  Block& body = syntax_.blocks[part_->body];
  const auto end = [&](std::string_view sign) {
    scanner_.expect(sign, fmt::format("as in {}(u, v)", name));
    const Offset start = scanner_.here();
    const Field& named = syntax_.fields[field(false)];
    if (named.block != body.id || named.branch != kNone) {
      scanner_.fail(start, fmt::format("'{}' must be in every row of this repeat", named.name));
    }
    return named.id;
  };
  scanner_.accept_name(name);
  sees_rows_ = true;
  const Id from = end("(");
  const Id to = end(",");
  sees_rows_ = false;
  scanner_.expect(")", "after the two ends of an edge");
  if (!body.graph) body.graph = Graph{from, to, at};
  if (from == to || body.graph->from != from || body.graph->to != to) {
    scanner_.fail(at,
                  "the relations of one repeat must all name the same two values, in one order");
  }
  *body.graph.*flag = true;
  return true;
}

void ExpressionParser::where(Part& part, Id block, Id first) {
  part_ = &part;
  block_ = block;
  first_ = first;
  do {
    if (!relation()) comparison();
  } while (scanner_.accept(",") || scanner_.accept_name("and") || !scanner_.at_part_end());
  part_ = nullptr;
}

}  // namespace judge::spec
