#include "judge/spec/syntax/expression.h"

#include <utility>

namespace judge::spec {
namespace {

void collect_ids(const Expr& expr, Expr::Op op, std::vector<Id>& ids) {
  if (expr.op == op) ids.push_back(expr.id);
  for (const Expr& operand : expr.operands) collect_ids(operand, op, ids);
}

std::vector<Id> ids_in(const Expr& expr, Expr::Op op) {
  std::vector<Id> ids;
  collect_ids(expr, op, ids);
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

std::optional<Wide> power_of(Wide base, Wide exponent) {
  if (exponent < 0) return std::nullopt;
  if (exponent > 2 && Interval{-1, 1}.contains(base)) exponent = 2 - exponent % 2;
  Wide power = 1;
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(power, base, &power)) return std::nullopt;
  }
  return power;
}

}  // namespace

bool Expr::operator==(const Expr& other) const {
  return op == other.op && constant == other.constant && id == other.id &&
         operands == other.operands;
}

Expr constant(Wide value, Offset at) { return {.at = at, .constant = value}; }
Expr name_of(Id field, Offset at) { return {.op = Expr::Op::kName, .at = at, .id = field}; }

Expr combine(Expr::Op op, Expr left, Expr right, Offset at) {
  Expr both{.op = op, .at = at};
  both.operands.push_back(std::move(left));
  both.operands.push_back(std::move(right));
  return both;
}

Expr operator+(Expr left, Expr right) {
  return combine(Expr::Op::kAdd, std::move(left), std::move(right));
}
Expr operator-(Expr left, Expr right) {
  return combine(Expr::Op::kSub, std::move(left), std::move(right));
}
Expr operator*(Expr left, Expr right) {
  return combine(Expr::Op::kMul, std::move(left), std::move(right));
}

std::optional<Wide> calculate(Expr::Op op, Wide left, Wide right) {
  Wide result = 0;
  switch (op) {
    case Expr::Op::kAdd:
      if (__builtin_add_overflow(left, right, &result)) return std::nullopt;
      break;
    case Expr::Op::kSub:
      if (__builtin_sub_overflow(left, right, &result)) return std::nullopt;
      break;
    case Expr::Op::kMul:
      if (__builtin_mul_overflow(left, right, &result)) return std::nullopt;
      break;
    case Expr::Op::kDiv:
      return right == 0 ? std::nullopt : std::optional(left / right);
    case Expr::Op::kMod:
      return right == 0 ? std::nullopt : std::optional(remainder_of(left, magnitude(right)));
    case Expr::Op::kPow:
      if (const std::optional<Wide> power = power_of(left, right)) {
        result = *power;
        break;
      }
      return std::nullopt;
    case Expr::Op::kMin:
      return std::min(left, right);
    case Expr::Op::kMax:
      return std::max(left, right);
    case Expr::Op::kGcd:
      while (right != 0) left = std::exchange(right, remainder_of(left, magnitude(right)));
      return magnitude(left);
    case Expr::Op::kDistance:
      return calculate(Expr::Op::kSub, std::max(left, right), std::min(left, right));
    default:
      return op == Expr::Op::kLess ? left < right : left == right;
  }
  // The least value is left out, so that every result can be negated.
  return result == Wide{-1} << 127 ? std::nullopt : std::optional(result);
}

Wide floor_quotient(Wide dividend, Wide positive_divisor) {
  return (dividend - remainder_of(dividend, positive_divisor)) / positive_divisor;
}

std::vector<Id> names_in(const Expr& expr) { return ids_in(expr, Expr::Op::kName); }
std::vector<Id> totals_in(const Expr& expr) { return ids_in(expr, Expr::Op::kTotal); }

bool mentions(const Expr& expr, Id id, Expr::Op as) {
  return (expr.op == as && expr.id == id) ||
         std::ranges::any_of(expr.operands,
                             [&](const Expr& part) { return mentions(part, id, as); });
}

int count_operators(const Expr& expr) {
  if (expr.operands.empty()) return 0;
  return 1 + count_operators(expr.operands[0]) + count_operators(expr.operands[1]);
}

Expr substitute(Expr expr, Id field, const Expr& value) {
  if (expr.is_name(field)) return value;
  for (Expr& operand : expr.operands) operand = substitute(std::move(operand), field, value);
  return expr;
}

Comparison mirrored(Comparison comparison) {
  if (comparison == Comparison::kEqual || comparison == Comparison::kUnequal) return comparison;
  return static_cast<Comparison>(static_cast<int>(Comparison::kMore) -
                                 static_cast<int>(comparison));
}

Expr truth_of(const Predicate& predicate) {
  const auto& [left, comparison, right] = predicate;
  switch (comparison) {
    case Comparison::kLess:
      return combine(Expr::Op::kLess, left, right);
    case Comparison::kAtLeast:
      return constant(1) - combine(Expr::Op::kLess, left, right);
    case Comparison::kEqual:
      return combine(Expr::Op::kEqual, left, right);
    case Comparison::kUnequal:
      return constant(1) - combine(Expr::Op::kEqual, left, right);
    default:
      return truth_of({right, mirrored(comparison), left});
  }
}

Predicate either(const Predicate& one, const Predicate& other) {
  return {combine(Expr::Op::kMax, truth_of(one), truth_of(other)), Comparison::kEqual, constant(1)};
}

}  // namespace judge::spec
