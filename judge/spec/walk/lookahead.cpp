#include "judge/spec/walk/lookahead.h"

#include <algorithm>
#include <numeric>

namespace judge::spec {
namespace {

constexpr int kMostSearchSteps = 300;

Interval common(Interval one, Interval other) {
  return {std::max(one.low, other.low), std::min(one.high, other.high)};
}

// The values of a total for which `expr`, which names it, may lie in `target`.
Interval solve(const Expr& expr, Id total, Interval target, const Outlook& outlook) {
  if (expr.op == Expr::Op::kTotal) return target;
  const bool on_left = mentions(expr.operands[0], total, Expr::Op::kTotal);
  const Interval other = estimate(expr.operands[on_left ? 1 : 0], outlook);
  if (expr.op == Expr::Op::kAdd) {
    target = {target.low - other.high, target.high - other.low};
  } else if (expr.op == Expr::Op::kSub) {
    target = on_left ? Interval{target.low + other.low, target.high + other.high}
                     : Interval{other.low - target.high, other.high - target.low};
  } else if (expr.op == Expr::Op::kMul && other.low == other.high && other.low > 0) {
    target = {-floor_quotient(-target.low, other.low), floor_quotient(target.high, other.low)};
  } else {
    return kUnbounded;
  }
  return solve(expr.operands[on_left ? 0 : 1], total, common(target, kUnbounded), outlook);
}

}  // namespace

Lookahead::Lookahead(const State& state, const Field& field, bool fair)
    : state_(state),
      field_(field),
      facts_(state.model.of(field)),
      outlook_{state.model, &state, field.id, field.id, {facts_.bounds.low, facts_.bounds.high}},
      fair_(fair) {}

void Lookahead::forget_row() {
  outlook_.known = state_.model.block_facts[field_.block].first_field;
}

Interval Lookahead::allowance(Id id, Id tallied) const {
  const Model& model = state_.model;
  const Total& total = model.totals[id];
  Outlook outlook = outlook_;
  outlook.tallied = tallied;
  Interval left = kUnbounded;
  for (const Id each : model.total_facts[id].constraints) {
    const Constraint& rule = model.constraints[each];
    const bool on_left = mentions(rule.left, id, Expr::Op::kTotal);
    const Interval target = allowed_by(on_left ? rule.comparison : mirrored(rule.comparison),
                                       estimate(on_left ? rule.right : rule.left, outlook));
    left = common(left, solve(on_left ? rule.left : rule.right, id, target, outlook));
  }
  if (field_.block == total.block) return left;
  if (total.is_extreme()) {
    // No row may pass the limit, and the last must reach it if none has.
    bool is_last = true;
    for (Id block = field_.block; block != total.block; block = model.repeat(block).parent)
      is_last &= state_.progress[block].row + 1 == state_.progress[block].rows;
    if (is_last && !left.contains(state_.totals[id])) return left;
    return total.op() == Expr::Op::kMax ? Interval{-kHuge, left.high} : Interval{left.low, kHuge};
  }
  left = {left.low - state_.totals[id], left.high - state_.totals[id]};

  Interval allowed = left;
  Wide shares = 1;  // Later rows are taken to have as many inner rows as this one.
  Wide inner_rows = 1;
  bool only_grows = total.is_sum();
  for (Id block = field_.block; block != total.block; block = model.repeat(block).parent) {
    const Progress& progress = state_.progress[block];
    const Wide rows = progress.rows - progress.row - 1;
    const Interval each = estimate_row(id, block, outlook, true);
    const Interval later = multiply({rows, rows}, each);
    allowed = {allowed.low - later.high, allowed.high - later.low};
    only_grows &= each.low >= 0;
    shares += rows * inner_rows;
    inner_rows = kAnyInt.clamp(inner_rows * progress.rows);
  }
  if (fair_ && only_grows)
    allowed.high = std::min(allowed.high, std::max(allowed.low, left.high / shares));
  return allowed;
}

Interval Lookahead::added_by(Id id) const {
  const Total& total = state_.model.totals[id];
  if (total.trigger != field_.id || !total.is_count() || (field_.is_word() && total.letters()))
    return estimate_row(id, field_.block, outlook_, false);
  if (const Expr* counted = total.number()) {
    const Interval term = estimate(total.term, outlook_);
    const Interval match = estimate(*counted, outlook_);
    return {Wide{!may_hold(term, Comparison::kUnequal, match)}, Wide{term.meets(match)}};
  }
  Wide matches = 0;
  for (const char c : *total.letters())
    matches += Wide{outlook_.value.contains(field_.alphabet().find(c))};
  return {Wide{matches == outlook_.value.width()}, Wide{matches > 0}};
}

bool Lookahead::may_suit(Interval candidates) {
  outlook_.value = candidates;
  const auto may_be_met = [&](Id id) { return may_hold(state_.model.constraints[id], outlook_); };
  const auto may_reach = [&](std::pair<Id, Int> floor) {
    return floor.second <= estimate(state_.model.field_facts[floor.first].high, outlook_).high;
  };
  const auto may_fit = [&](Id id) {
    const Interval allowed = allowance(id);
    return !allowed.empty() && added_by(id).meets(allowed);
  };
  return std::ranges::all_of(facts_.guards, may_be_met) &&
         std::ranges::all_of(outlook_.floors, may_reach) &&
         (!field_.dimensions.empty() || std::ranges::all_of(facts_.totals, may_fit));
}

bool Lookahead::allows(Int value) {
  return (!field_.is_prime() || state_.is_prime(value)) && may_suit({value, value});
}

// Halves the candidates, skipping each half in which some rule cannot hold.
std::optional<Int> Lookahead::search(Int start, Int end, int& steps_left) {
  // Intervals can be too coarse to exclude anything.
  if (steps_left-- <= 0) {
    gave_up_ = true;
    return start;
  }
  if (!may_suit({std::min(start, end), std::max(start, end)})) return std::nullopt;
  if (start == end) return start;
  const Int middle = std::midpoint(start, end);
  const std::optional<Int> near = search(start, middle, steps_left);
  return near ? near : search(middle + (start < end ? 1 : -1), end, steps_left);
}

std::optional<Int> Lookahead::first(Int start, Int end) {
  const Int step = start <= end ? 1 : -1;
  Interval open{std::min(start, end), std::max(start, end)};
  if (field_.is_prime()) open.low = std::max<Wide>(open.low, 2);
  // A row's plain term has bounds that need no search.
  for (const Id id : facts_.totals) {
    const Total& total = state_.model.totals[id];
    if (!total.is_count() && total.term.is_name(field_.id) && field_.dimensions.empty())
      open = common(open, allowance(id));
  }
  Wide& near = step > 0 ? open.low : open.high;
  const Wide& far = step > 0 ? open.high : open.low;
  int steps_left = kMostSearchSteps;
  // Most rules exclude only a value or two at a time.
  for (int misses = 0; !open.empty(); near += step) {
    const auto value = static_cast<Int>(near);
    if (field_.is_prime() && !state_.is_prime(value)) continue;
    if (may_suit({value, value})) return value;
    if (++misses < 2) continue;
    const std::optional<Int> found = search(value, static_cast<Int>(far), steps_left);
    if (!found || !field_.is_prime() || steps_left <= 0) return found;
    near = Wide{*found} - step;
  }
  return std::nullopt;
}

std::optional<Int> Lookahead::nearest(Int wish, Range range) {
  if (range.empty()) return std::nullopt;
  wish = range.clamp(wish);
  const std::optional<Int> below = first(wish, range.low);
  return below ? below : first(wish, range.high);
}

}  // namespace judge::spec
