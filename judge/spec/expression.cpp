#include "judge/spec/expression.h"

#include <algorithm>
#include <utility>

namespace judge::spec {
namespace {

constexpr Interval kUnbounded{-kHuge, kHuge};

Wide saturated_product(Wide left, Wide right) {
  Wide product = 0;
  if (__builtin_mul_overflow(left, right, &product))
    return (left < 0) == (right < 0) ? kHuge : -kHuge;
  return kUnbounded.clamp(product);
}

template <typename Operation>
Interval over_corners(Interval left, Interval right, Operation operation) {
  const auto extremes =
      std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                   operation(left.high, right.low), operation(left.high, right.high)});
  return {extremes.first, extremes.second};
}

Interval divide(Interval left, Interval right) {
  if (right.low == 0 && right.high > 0) right.low = 1;
  if (!right.contains(0)) return over_corners(left, right, [](Wide a, Wide b) { return a / b; });
  const Wide largest = std::max(-left.low, left.high);
  return {-largest, largest};
}

// An open field's bounds are followed `depth` steps back, which keeps the cost small.
Interval estimate_within(const Expr& expr, const Outlook& outlook, int depth) {
  if (expr.op == Expr::Op::kConstant) return {expr.constant, expr.constant};
  if (expr.op == Expr::Op::kName) {
    const Field& field = outlook.syntax.fields[expr.id];
    if (outlook.state != nullptr && field.is_scalar()) {
      const Int known = outlook.state->values[expr.id].number;
      if (expr.id < outlook.field) return {known, known};
      if (expr.id == outlook.field) return outlook.value;
    }
    if (outlook.state == nullptr || depth == 0) return {field.bounds.low, field.bounds.high};
    const Wide low = estimate_within(field.low, outlook, depth - 1).low;
    return {low, std::max(low, estimate_within(field.high, outlook, depth - 1).high)};
  }
  if (expr.op == Expr::Op::kTotal) {
    const Total& total = outlook.syntax.totals[expr.id];
    Interval terms = estimate_within(total.terms, outlook, depth);
    terms.low = total.may_skip ? 0 : std::max<Wide>(terms.low, 0);
    return multiply(terms, total.match ? total.step : estimate_within(total.term, outlook, depth));
  }
  const Interval left = estimate_within(expr.operands[0], outlook, depth);
  const Interval right = estimate_within(expr.operands[1], outlook, depth);
  switch (expr.op) {
    case Expr::Op::kAdd:
      return {kUnbounded.clamp(left.low + right.low), kUnbounded.clamp(left.high + right.high)};
    case Expr::Op::kSub:
      return {kUnbounded.clamp(left.low - right.high), kUnbounded.clamp(left.high - right.low)};
    case Expr::Op::kMul:
      return multiply(left, right);
    case Expr::Op::kDiv:
      return divide(left, right);
    case Expr::Op::kMin:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    default:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
  }
}

void collect_names(const Expr& expr, std::vector<Id>& names) {
  if (expr.op == Expr::Op::kName) names.push_back(expr.id);
  for (const Expr& operand : expr.operands) collect_names(operand, names);
}

}  // namespace

Expr constant(Wide value, Offset at) { return {.at = at, .constant = value}; }
Expr name_of(Id field, Offset at) { return {.op = Expr::Op::kName, .at = at, .id = field}; }

Expr combine(Expr::Op op, Expr left, Expr right, Offset at) {
  Expr both{.op = op, .at = at};
  both.operands.push_back(std::move(left));
  both.operands.push_back(std::move(right));
  return both;
}

std::vector<Id> names_in(const Expr& expr) {
  std::vector<Id> names;
  collect_names(expr, names);
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

bool mentions(const Expr& expr, Id field) {
  return (expr.op == Expr::Op::kName && expr.id == field) ||
         std::ranges::any_of(expr.operands,
                             [&](const Expr& part) { return mentions(part, field); });
}

Wide evaluate(const Expr& expr, const State& state) {
  if (expr.op == Expr::Op::kConstant) return expr.constant;
  if (expr.op == Expr::Op::kName) return state.values[expr.id].number;
  if (expr.op == Expr::Op::kTotal) return state.totals[expr.id];
  const Wide left = evaluate(expr.operands[0], state);
  const Wide right = evaluate(expr.operands[1], state);
  Wide result = 0;
  bool overflow = false;
  switch (expr.op) {
    case Expr::Op::kAdd:
      overflow = __builtin_add_overflow(left, right, &result);
      break;
    case Expr::Op::kSub:
      overflow = __builtin_sub_overflow(left, right, &result);
      break;
    case Expr::Op::kMul:
      overflow = __builtin_mul_overflow(left, right, &result);
      break;
    case Expr::Op::kDiv:
      if (right == 0) state.syntax.fail(expr.at, "division by zero; keep the divisor from being 0");
      overflow = right == -1 ? __builtin_sub_overflow(Wide{0}, left, &result) : false;
      if (right != -1) result = left / right;
      break;
    default:
      result = expr.op == Expr::Op::kMin ? std::min(left, right) : std::max(left, right);
  }
  if (overflow) state.syntax.fail(expr.at, "this overflows; use smaller bounds");
  return result;
}

Int evaluate_to_64_bits(const Expr& expr, const State& state) {
  const Wide value = evaluate(expr, state);
  if (!kAnyInt.contains(value)) {
    state.syntax.fail(expr.at, "this overflows 64 bits; limit it with min() or max()");
  }
  return static_cast<Int>(value);
}

Interval multiply(Interval left, Interval right) {
  return over_corners(left, right, saturated_product);
}

Interval estimate(const Expr& expr, const Outlook& outlook) {
  return estimate_within(expr, outlook, 2);
}

Interval allowed_by(Comparison comparison, Interval right) {
  switch (comparison) {
    case Comparison::kLess:
      return {-kHuge, right.high - 1};
    case Comparison::kAtMost:
      return {-kHuge, right.high};
    case Comparison::kEqual:
      return right;
    case Comparison::kAtLeast:
      return {right.low, kHuge};
    case Comparison::kMore:
      return {right.low + 1, kHuge};
    default:
      return kUnbounded;
  }
}

bool may_hold(Interval left, Comparison comparison, Interval right) {
  if (comparison == Comparison::kUnequal) return left.low != right.high || left.high != right.low;
  return left.meets(allowed_by(comparison, right));
}

bool may_hold(const Condition& condition, const Outlook& outlook) {
  return may_hold(estimate(condition.left, outlook), condition.comparison,
                  estimate(condition.right, outlook));
}

}  // namespace judge::spec
