#include "judge/spec/analysis/estimate.h"

#include <algorithm>
#include <utility>

namespace judge::spec {
namespace {

Wide saturated_product(Wide left, Wide right) {
  Wide product = 0;
  if (__builtin_mul_overflow(left, right, &product))
    return (left < 0) == (right < 0) ? kHuge : -kHuge;
  return kUnbounded.clamp(product);
}

Wide saturated_power(Wide base, Wide exponent) {
  const Wide overflow = base < 0 && exponent % 2 == 1 ? -kHuge : kHuge;
  return kUnbounded.clamp(calculate(Expr::Op::kPow, base, exponent).value_or(overflow));
}

template <typename Operation>
Interval over_corners(Interval left, Interval right, Operation operation) {
  const auto extremes =
      std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                   operation(left.high, right.low), operation(left.high, right.high)});
  return {extremes.first, extremes.second};
}

// Whether it is one value, and not one that stands for all beyond it.
bool is_exact(Interval values) {
  return values.low == values.high && magnitude(values.low) < kHuge;
}

Interval add(Interval left, Interval right) {
  return {kUnbounded.clamp(left.low + right.low), kUnbounded.clamp(left.high + right.high)};
}

Interval magnitudes(Interval values) {
  return {magnitude(values.clamp(0)), std::max(-values.low, values.high)};
}

Interval divide(Interval left, Interval right) {
  if (right.low == 0 && right.high > 0) right.low = 1;
  if (!right.contains(0)) return over_corners(left, right, [](Wide a, Wide b) { return a / b; });
  return {-magnitudes(left).high, magnitudes(left).high};
}

Interval modulo(Interval left, Interval divisor) {
  if (left.low >= 0 && left.high < divisor.low) return left;
  if (is_exact(divisor) && divisor.low > 0 && magnitudes(left).high < kHuge) {
    const Wide low = remainder_of(left.low, divisor.low);
    if (low + left.width() <= divisor.low) return {low, low + left.width() - 1};
  }
  return {0, std::max<Wide>(divisor.high - 1, 0)};
}

Interval raise(Interval base, Interval exponent) {
  exponent = {std::max<Wide>(exponent.low, 0), std::max<Wide>(exponent.high, 0)};
  if (is_exact(exponent) && exponent.low % 2 == 0) base = magnitudes(base);
  if (base.low >= 0 || is_exact(exponent)) return over_corners(base, exponent, saturated_power);
  const Wide largest = saturated_power(magnitudes(base).high, exponent.high);
  return {-largest, largest};
}

Interval operate(Expr::Op op, Interval left, Interval right) {
  switch (op) {
    case Expr::Op::kAdd:
      return add(left, right);
    case Expr::Op::kSub:
      return add(left, {-right.high, -right.low});
    case Expr::Op::kMul:
      return multiply(left, right);
    case Expr::Op::kDiv:
      return divide(left, right);
    case Expr::Op::kMod:
      return modulo(left, magnitudes(right));
    case Expr::Op::kPow:
      return raise(left, right);
    case Expr::Op::kMin:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    case Expr::Op::kMax:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
    case Expr::Op::kDistance:
      return magnitudes(add(left, {-right.high, -right.low}));
    case Expr::Op::kLess:
      return {Wide{left.high < right.low}, Wide{left.low < right.high}};
    case Expr::Op::kEqual:
      return {Wide{is_exact(left) && is_exact(right) && left.meets(right)},
              Wide{left.meets(right)}};
    default:
      if (!is_exact(left) || !is_exact(right))
        return {0, std::max(magnitudes(left).high, magnitudes(right).high)};
      const Wide divisor = calculate(op, left.low, right.low).value_or(0);
      return {divisor, divisor};
  }
}

Interval estimate_within(const Expr& expr, const Outlook& outlook, int depth);

bool is_known(const Field& field, const Outlook& outlook) {
  if (field.id >= outlook.known || !field.dimensions.empty()) return false;
  // An array's index has a value only while an element is being chosen.
  return field.role != Field::Role::kElementIndex ||
         (outlook.field && !outlook.model.fields[*outlook.field].dimensions.empty());
}

Interval estimate_name(Id id, const Outlook& outlook, int depth) {
  const FieldFacts& facts = outlook.model.field_facts[id];
  Interval values{facts.bounds.low, facts.bounds.high};
  if (outlook.state == nullptr) return values;
  if (id == outlook.field) return outlook.value;
  if (is_known(outlook.model.fields[id], outlook))
    return {outlook.state->values[id].number, outlook.state->values[id].number};
  if (depth > 0) {
    values = {estimate_within(facts.low, outlook, depth - 1).low,
              estimate_within(facts.high, outlook, depth - 1).high};
  }
  for (const auto& [raised, floor] : outlook.floors) {
    if (raised == id) values.low = std::max<Wide>(values.low, floor);
  }
  return {values.low, std::max(values.low, values.high)};
}

Interval estimate_terms(Id id, Id block, const Outlook& outlook, bool may_be_fewer, int depth) {
  const Total& total = outlook.model.totals[id];
  const auto& levels = outlook.model.total_facts[id].levels;
  const Expr& count = std::ranges::find(levels, block, &TotalFacts::Level::block)->terms;
  Interval terms = estimate_within(count, outlook, depth);
  const Field& trigger = outlook.model.fields[total.trigger];
  const bool may_skip =
      trigger.branch && (!outlook.field || outlook.known != *outlook.field ||
                         outlook.model.fields[*outlook.field].branch != trigger.branch);
  terms = {may_be_fewer || may_skip ? 0 : std::max<Wide>(terms.low, 0),
           std::max<Wide>(terms.high, 0)};
  if (total.is_count()) return {0, terms.high};
  Interval term = estimate_within(total.term, outlook, depth);
  // The cells of a border or a diagonal may lie outside the grid's range.
  const auto include = [&](const Expr& value) {
    const Interval cells = estimate_within(value, outlook, 0);
    term = {std::min(term.low, cells.low), std::max(term.high, cells.high)};
  };
  if (const auto* border = trigger.rule<Border>()) include(border->value);
  if (const auto* diagonal = trigger.rule<Diagonal>()) include(diagonal->value);
  if (total.is_extreme()) {
    if (terms.low == 0 && outlook.state != nullptr)
      include(constant(outlook.model.total_facts[id].start));
    return term;
  }
  const bool are_distinct =
      trigger.is_unique() && trigger.is_number() && total.term.is_name(trigger.id) &&
      block == (trigger.is_scalar() ? outlook.model.repeat(trigger.block).parent : trigger.block);
  if (!are_distinct || term.low < 0) return multiply(terms, term);
  const Interval all = multiply(terms, term);
  const Wide ranks = saturated_product(terms.low, std::max<Wide>(terms.low - 1, 0)) / 2;
  return {kUnbounded.clamp(all.low + ranks), std::max(all.high, kUnbounded.clamp(all.low + ranks))};
}

Outlook before_rows(Id block, const Outlook& outlook) {
  return {outlook.model, outlook.state, outlook.model.block_facts[block].first_field};
}

Interval estimate_total(const Expr& expr, const Outlook& outlook, int depth) {
  const Total& total = outlook.model.totals[expr.id];
  const auto& levels = outlook.model.total_facts[expr.id].levels;
  const auto unstarted = [&](const Outlook& from) {
    return estimate_terms(expr.id, total.block, from, false, depth);
  };
  if (outlook.state == nullptr) return unstarted(outlook);
  const Interval so_far{outlook.state->totals[expr.id], outlook.state->totals[expr.id]};
  if (levels.size() == 1) {
    const bool is_done = outlook.known > total.trigger ||
                         (outlook.known == total.trigger && expr.id < outlook.tallied);
    return is_done ? so_far : unstarted(outlook);
  }
  const Id rows = levels[levels.size() - 2].block;
  const BlockFacts& span = outlook.model.block_facts[rows];
  const bool has_begun =
      outlook.known > span.first_field || (outlook.known == span.first_field && outlook.field);
  if (!has_begun) return unstarted(outlook);
  const Outlook open = before_rows(rows, outlook);
  if (expr.op == Expr::Op::kSoFar) {
    // A later line of the row will find one more.
    return {so_far.low, so_far.high + Wide{outlook.known < total.trigger}};
  }
  if (outlook.known > span.last_field) return so_far;
  if (total.is_extreme())
    return operate(total.op(), so_far, estimate_terms(expr.id, rows, open, true, depth));
  const Progress& progress = outlook.state->progress[rows];
  const Wide later = progress.rows - progress.row - 1;
  return add(add(so_far, estimate_terms(expr.id, rows, open, true, depth)),
             multiply({later, later}, estimate_terms(expr.id, rows, open, false, depth)));
}

// Saves a call for the two kinds of operand that rules are mostly made of.
[[gnu::always_inline]] inline Interval estimate_quickly(const Expr& expr, const Outlook& outlook,
                                                        int depth) {
  if (expr.op == Expr::Op::kConstant) return {expr.constant, expr.constant};
  if (expr.op == Expr::Op::kName && expr.id == outlook.field) return outlook.value;
  return estimate_within(expr, outlook, depth);
}

Interval estimate_within(const Expr& expr, const Outlook& outlook, int depth) {
  if (expr.op == Expr::Op::kConstant) return {expr.constant, expr.constant};
  if (expr.op == Expr::Op::kName) return estimate_name(expr.id, outlook, depth);
  if (expr.operands.empty()) return estimate_total(expr, outlook, depth);
  return operate(expr.op, estimate_quickly(expr.operands[0], outlook, depth),
                 estimate_quickly(expr.operands[1], outlook, depth));
}

// Also where operands have changed places, or one sum is written twice.
bool is_same_value(const Model& model, const Expr& one, const Expr& other) {
  if (one.op != other.op) return false;
  if (one.op == Expr::Op::kTotal) {
    const Total& first = model.totals[one.id];
    const Total& second = model.totals[other.id];
    return first.term == second.term && first.match == second.match && first.block == second.block;
  }
  return one == other ||
         ((one.op == Expr::Op::kAdd || one.op == Expr::Op::kMul) &&
          one.operands[0] == other.operands[1] && one.operands[1] == other.operands[0]);
}

Interval estimate_under_rules(const Expr& expr, const Field& field, const Model& model, int depth) {
  const auto of = [&](const Expr& part, int left) {
    return estimate_under_rules(part, field, model, left);
  };
  Interval values = expr.operands.empty() ? estimate_within(expr, {model}, 0)
                                          : operate(expr.op, of(expr.operands[0], depth),
                                                    of(expr.operands[1], depth));
  if (expr.op == Expr::Op::kName && depth > 0) {
    const FieldFacts& facts = model.field_facts[expr.id];
    values = {values.clamp(of(facts.low, depth - 1).low),
              values.clamp(of(facts.high, depth - 1).high)};
  }
  for (const Condition& rule : model.conditions) {
    const bool on_left = is_same_value(model, rule.left, expr);
    if ((!on_left && !is_same_value(model, rule.right, expr)) ||
        !model.is_within(field.block, rule.block) || (rule.branch && rule.branch != field.branch) ||
        rule.array.value_or(field.id) != field.id)
      continue;
    const Interval allowed =
        allowed_by(on_left ? rule.comparison : mirrored(rule.comparison),
                   estimate_within(on_left ? rule.right : rule.left, {model}, 0));
    values = {values.clamp(allowed.low), values.clamp(allowed.high)};
  }
  return values;
}

}  // namespace

Interval values_under_rules(const Field& field, const Model& model) {
  return estimate_under_rules(name_of(field.id), field, model, kEstimateDepth);
}

Interval multiply(Interval left, Interval right) {
  return over_corners(left, right, saturated_product);
}

Interval estimate(const Expr& expr, const Outlook& outlook) {
  return estimate_within(expr, outlook, kEstimateDepth);
}

Interval estimate_row(Id total, Id block, const Outlook& outlook, bool any_row) {
  return estimate_terms(total, block, any_row ? before_rows(block, outlook) : outlook, false,
                        kEstimateDepth);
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

bool may_hold(const Predicate& rule, const Outlook& outlook) {
  return may_hold(estimate_quickly(rule.left, outlook, kEstimateDepth), rule.comparison,
                  estimate_quickly(rule.right, outlook, kEstimateDepth));
}

}  // namespace judge::spec
