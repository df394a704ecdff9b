// The value of an expression: exact once its names are known, and as an interval before.
#pragma once

#include <string>
#include <vector>

#include "judge/spec/state.h"
#include "judge/spec/syntax.h"

namespace judge::spec {

[[nodiscard]] Expr constant(Wide value, Offset at = 0);
[[nodiscard]] Expr name_of(Id field, Offset at = 0);
[[nodiscard]] Expr combine(Expr::Op op, Expr left, Expr right, Offset at = 0);

// The fields that `expr` names, in order. What a total adds up is left out.
[[nodiscard]] std::vector<Id> names_in(const Expr& expr);
[[nodiscard]] bool mentions(const Expr& expr, Id field);

// Both throw UserError on overflow and on division by zero.
[[nodiscard]] Wide evaluate(const Expr& expr, const State& state);
[[nodiscard]] Int evaluate_to_64_bits(const Expr& expr, const State& state);

// Inline, since it runs twice for every value and nearly every bound is a name or a constant.
[[nodiscard]] inline Int evaluate_bound(const Expr& expr, const State& state) {
  if (expr.op == Expr::Op::kName) return state.values[expr.id].number;
  if (expr.op == Expr::Op::kConstant && kAnyInt.contains(expr.constant)) {
    return static_cast<Int>(expr.constant);
  }
  return evaluate_to_64_bits(expr, state);
}

// A moment in a walk: fields before `field` are known, it lies in `value`, and the rest are open.
// Without a state, all are open.
struct Outlook {
  const Syntax& syntax;
  const State* state = nullptr;
  Id field = 0;
  Interval value;
};

// Holds every value that `expr` can still take, and perhaps more.
[[nodiscard]] Interval estimate(const Expr& expr, const Outlook& outlook);
[[nodiscard]] Interval multiply(Interval left, Interval right);

// The values on the left of `comparison` that suit some value in `right`.
[[nodiscard]] Interval allowed_by(Comparison comparison, Interval right);
[[nodiscard]] bool may_hold(Interval left, Comparison comparison, Interval right);
[[nodiscard]] bool may_hold(const Condition& condition, const Outlook& outlook);

}  // namespace judge::spec
