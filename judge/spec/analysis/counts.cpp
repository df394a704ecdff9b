#include "judge/spec/analysis/counts.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace judge::spec {
namespace {

bool cover_all_elements(const Model& model, Id first, Id second) {
  const Total& one = model.totals[first];
  const Total& other = model.totals[second];
  const Field& field = model.fields[one.trigger];
  const std::size_t levels = model.total_facts[first].levels.size();
  const bool has_known_length = levels == 1 ? !field.is_word() || field.dimensions.empty()
                                            : levels == 2 && field.is_scalar() && !field.branch;
  if (!has_known_length || !one.term.is_name(field.id) || other.term != one.term ||
      other.block != one.block)
    return false;
  if (one.letters() != nullptr && other.letters() != nullptr) {
    const std::size_t all =
        field.is_word() ? field.pattern().characters().count() : field.alphabet().size();
    return one.letters()->size() + other.letters()->size() == all &&
           one.letters()->find_first_of(*other.letters()) == std::string::npos;
  }
  const Range bounds = model.of(field).bounds;
  const auto is_value = [&](const Expr* match) {
    return match != nullptr && match->is_constant() && bounds.contains(match->constant);
  };
  return bounds.width() == 2 && field.rules.empty() && !field.is_word() && is_value(one.number()) &&
         is_value(other.number()) && *one.number() != *other.number();
}

// What `expr` gains for each one that the total does, if that is a constant.
std::optional<Wide> slope_of(const Expr& expr, Id total) {
  if (!mentions(expr, total, Expr::Op::kTotal)) return 0;
  if (expr.operands.empty()) return 1;
  const std::optional<Wide> left = slope_of(expr.operands[0], total);
  const std::optional<Wide> right = slope_of(expr.operands[1], total);
  if (!left || !right) return std::nullopt;
  if (expr.op == Expr::Op::kAdd || expr.op == Expr::Op::kSub)
    return calculate(expr.op, *left, *right);
  if (expr.op != Expr::Op::kMul) return std::nullopt;
  if (expr.operands[0].is_constant()) return calculate(expr.op, expr.operands[0].constant, *right);
  if (expr.operands[1].is_constant()) return calculate(expr.op, *left, expr.operands[1].constant);
  return std::nullopt;
}

Expr with_total_as(Expr expr, Id total, const Expr& value) {
  if (expr.op == Expr::Op::kTotal && expr.id == total) return value;
  for (Expr& operand : expr.operands) operand = with_total_as(std::move(operand), total, value);
  return expr;
}

}  // namespace

std::vector<Predicate> with_one_count(const Model& model, const Predicate& rule) {
  const Expr both = rule.left - rule.right;
  const std::vector<Id> totals = totals_in(both);
  if (totals.size() != 2 || !cover_all_elements(model, totals[0], totals[1])) return {rule};
  const Expr first{.op = Expr::Op::kTotal, .id = totals[0]};
  const Expr excess =
      with_total_as(both, totals[1], model.total_facts[totals[0]].levels.back().terms - first);
  const Wide slope = slope_of(excess, first.id).value_or(0);
  if (slope == 0 || !kAnyInt.contains(slope)) return {rule};
  const Expr step = constant(magnitude(slope));
  const Expr rest = with_total_as(excess, first.id, constant(0));
  const Expr target = slope > 0 ? constant(0) - rest : rest;
  std::vector<Predicate> rules{
      {step * first, slope > 0 ? rule.comparison : mirrored(rule.comparison), target}};
  if (rule.comparison == Comparison::kEqual)
    rules.push_back({combine(Expr::Op::kMod, target, step), Comparison::kEqual, constant(0)});
  return rules;
}

}  // namespace judge::spec
