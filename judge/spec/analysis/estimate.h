// The value of an expression: exact once its names are known, and as an interval before.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include "judge/spec/analysis/state.h"

namespace judge::spec {

// These throw UserError on overflow and on division by zero.
[[nodiscard]] Wide evaluate(const Expr& expr, const State& state);
[[nodiscard]] Int evaluate_to_64_bits(const Expr& expr, const State& state);
[[nodiscard]] bool holds(const Predicate& rule, const State& state);
// What the trigger's latest value adds to a total.
[[nodiscard]] Wide evaluate_terms(Id total, const State& state);

// Inline, since it runs twice for every value and nearly every bound is a name or a constant.
[[nodiscard]] inline Int evaluate_bound(const Expr& expr, const State& state) {
  if (expr.op == Expr::Op::kName) return state.values[expr.id].number;
  if (expr.op == Expr::Op::kConstant && kAnyInt.contains(expr.constant)) {
    return static_cast<Int>(expr.constant);
  }
  return evaluate_to_64_bits(expr, state);
}

[[nodiscard]] inline Range evaluate_range(const FieldFacts& field, const State& state) {
  return {evaluate_bound(field.low, state), evaluate_bound(field.high, state)};
}

// A moment in a walk. Without a state, every field is open.
struct Outlook {
  const Model& model;
  const State* state = nullptr;
  Id known = 0;             // The fields before this one have their values.
  std::optional<Id> field;  // One that is being chosen, and lies in `value`.
  Interval value;
  Id tallied = 0;  // The totals before this one over the array `known` are in the state.
  std::span<const std::pair<Id, Int>> floors;  // Open fields, and the least that each is to be.
};

// An open field's bounds are followed this many steps back, which keeps the cost small.
inline constexpr int kEstimateDepth = 2;

// Each holds every value that can still come, and perhaps more.
[[nodiscard]] Interval estimate(const Expr& expr, const Outlook& outlook);
// What the current row of `block` adds to a total, or with `any_row`, what a later one may.
[[nodiscard]] Interval estimate_row(Id total, Id block, const Outlook& outlook, bool any_row);
// A field's bounds over all inputs, less what a `where` plainly rules out.
[[nodiscard]] Interval values_under_rules(const Field& field, const Model& model);
[[nodiscard]] Interval multiply(Interval left, Interval right);

// The values on the left of `comparison` that suit some value in `right`.
[[nodiscard]] Interval allowed_by(Comparison comparison, Interval right);
[[nodiscard]] bool may_hold(Interval left, Comparison comparison, Interval right);
[[nodiscard]] bool may_hold(const Predicate& rule, const Outlook& outlook);

}  // namespace judge::spec
