// Finds the fields that decide how large an input is, and which of them compete.
#include <algorithm>
#include <vector>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {
namespace {

// What an expression can do as one of its names rises.
struct Trend {
  bool rises = false;
  bool falls = false;

  [[nodiscard]] Trend flipped() const { return {falls, rises}; }
  Trend operator|(Trend other) const { return {rises || other.rises, falls || other.falls}; }
};

class SizeFinder {
 public:
  explicit SizeFinder(Model& model) : model_(model), facts_(model.field_facts) {}

  void run() {
    for (const Field& field : model_.fields) {
      if (!model_.in_input(field) || field.is_index()) continue;
      for (const Id id : names_in(facts_[field.id].high)) facts_[id].limits_others = true;
      for (const Expr& dimension : field.dimensions) mark_length(dimension);
    }
    for (const Repeat& repeat : model_.repeats) {
      if (!model_.is_within(repeat.id, kInputBlock)) continue;
      mark_length(repeat.count);
      if (repeat.graph) mark_sizes(facts_[repeat.graph->from].high);
    }
    // What bounds a size is a size too. Bounds name only earlier fields.
    for (Id id = facts_.size(); id-- > 0;) {
      if (facts_[id].is_size) mark_sizes(facts_[id].high);
    }
    for (const Field& field : model_.fields) check_open_end(field);
    for (const Field& field : model_.fields) find_position(field);
    for (const Repeat& repeat : model_.repeats) find_what_it_counts(repeat);
    for (const Field& field : model_.fields) find_shared_lengths(field);
    for (const Condition& condition : model_.conditions) find_rivals(condition);
    for (const Field& field : model_.fields) find_rivals(field);
    for (const Field& field : model_.fields) {
      const FieldFacts& facts = facts_[field.id];
      const bool counts_inner_tests = facts.counts == Counts::kTests && is_repeat(field.block);
      if (is_rival_[field.id] || facts.shortens || counts_inner_tests)
        model_.contenders.push_back(field.id);
    }
  }

 private:
  [[nodiscard]] Trend trend_of(const Expr& expr, Id field) const {
    if (expr.op == Expr::Op::kTotal) {
      const Total& total = model_.totals[expr.id];
      return total.is_count() ? Trend{} : trend_of(total.term, field);
    }
    if (expr.operands.empty()) return {expr.is_name(field)};
    const Trend left = trend_of(expr.operands[0], field);
    const Trend right = trend_of(expr.operands[1], field);
    const auto scaled = [&](Trend trend, const Expr& factor) {
      if (!trend.rises && !trend.falls) return trend;
      const Interval values = estimate(factor, {model_});
      return (values.high > 0 ? trend : Trend{}) | (values.low < 0 ? trend.flipped() : Trend{});
    };
    switch (expr.op) {
      case Expr::Op::kSub:
        return left | right.flipped();
      case Expr::Op::kMul:
        return scaled(left, expr.operands[1]) | scaled(right, expr.operands[0]);
      case Expr::Op::kDiv:
        return scaled(left, expr.operands[1]) | scaled(right.flipped(), expr.operands[0]);
      case Expr::Op::kMod:
      case Expr::Op::kGcd:
      case Expr::Op::kLess:
      case Expr::Op::kEqual:
        return {};
      default:
        return left | right;
    }
  }

  void mark_sizes(const Expr& expr) {
    for (const Id id : model_.fields_behind(expr)) {
      const Trend trend = trend_of(expr, id);
      facts_[id].is_size |= trend.rises || trend.falls;
    }
  }

  void mark_length(const Expr& length) {
    // One as short as in `k[2-t]` makes a value optional, and is no size.
    const Wide longest = estimate(length, {model_}).high;
    if (longest <= (length.op == Expr::Op::kName ? 1 : 2)) return;
    mark_sizes(length);
    for (const Id id : names_in(length)) {
      const Trend trend = trend_of(length, id);
      facts_[id].shortens |= trend.falls && !trend.rises && !model_.fields[id].is_index();
    }
  }

  void check_open_end(const Field& field) const {
    if (!field.is_number() || !field.is_open() || field.role == Field::Role::kCounter ||
        (facts_[field.id].is_size && !field.is_index()))
      return;
    model_.fail(
        field.numbers().high.at,
        "only a count or a length of the input can be left open; give a bound, such as 1e18");
  }

  void find_position(const Field& field) {
    FieldFacts& facts = facts_[field.id];
    const auto measures = [&](Id id) {
      return facts_[id].is_size || facts_[id].is_position || model_.fields[id].is_word();
    };
    facts.is_position = !facts.is_size && facts.bounds.high <= kMaxValues &&
                        std::ranges::any_of(names_in(facts.high), measures);
  }

  [[nodiscard]] bool has_limited_sum(const FieldFacts& facts) const {
    return std::ranges::any_of(facts.totals, [&](Id id) {
      return model_.totals[id].is_sum() && model_.total_facts[id].levels.size() > 1;
    });
  }

  void find_what_it_counts(const Repeat& repeat) {
    if (repeat.count.op != Expr::Op::kName || !model_.is_within(repeat.id, kInputBlock)) return;
    FieldFacts& count = facts_[repeat.count.id];
    if (count.limits_others || !count.is_size || model_.fields[repeat.count.id].is_word()) return;
    for (const Field& field : model_.fields) {
      if (!model_.is_within(field.block, repeat.id) || field.is_index()) continue;
      const FieldFacts& inner = facts_[field.id];
      const Int size = field.is_word() ? field.pattern().largest_repetition()
                       : inner.is_size ? inner.bounds.high
                                       : 0;
      // Rows of short words are a list.
      constexpr Int kLongestListed = 1000;
      const bool is_long = inner.is_size || size > kLongestListed;
      if ((is_long && size >= count.bounds.high) || (inner.is_size && has_limited_sum(inner)) ||
          (inner.is_size && Wide{size} * count.bounds.high > kMaxValues)) {
        count.counts = Counts::kTests;
      } else if (has_limited_sum(inner) && count.counts == Counts::kElements) {
        count.counts = Counts::kShares;
      }
    }
  }

  // As in `w[n]: /[a-z]{1,1e5}/ where sum(len(w)) <= 1e5`.
  void find_shared_lengths(const Field& field) {
    const auto is_sum = [&](Id id) { return model_.totals[id].is_sum(); };
    if (!field.is_word() || field.dimensions.size() != 1 ||
        field.dimensions[0].op != Expr::Op::kName ||
        std::ranges::none_of(facts_[field.id].totals, is_sum))
      return;
    FieldFacts& count = facts_[field.dimensions[0].id];
    if (!count.limits_others && count.counts == Counts::kElements) count.counts = Counts::kShares;
  }

  [[nodiscard]] bool can_contend(Id id) const {
    const Field& field = model_.fields[id];
    return model_.in_input(field) && field.dimensions.empty() && !field.is_index() &&
           !field.is_letter() && facts_[id].counts != Counts::kTests;
  }

  void add_rival(Id earlier, Id later) {
    is_rival_[earlier] = is_rival_[later] = true;
    std::vector<Id>& rivals = facts_[earlier].rivals;
    if (std::ranges::count(rivals, later) == 0) rivals.push_back(later);
  }

  // As in `h*w <= 1e6`: the names that all push one side towards the other.
  void find_rivals(const Condition& rule) {
    if (rule.comparison == Comparison::kUnequal || estimate(truth_of(rule), {model_}).low == 1)
      return;
    const Expr excess = rule.left - rule.right;
    // With `or`, any of the names may keep another down.
    for (const Id id : names_in(excess))
      is_rival_[id] = is_rival_[id] || (rule.left_text.empty() && can_contend(id));
    for (const bool upwards : {true, false}) {
      if (upwards ? rule.comparison > Comparison::kEqual : rule.comparison < Comparison::kEqual)
        continue;
      std::vector<Id> pushing;
      for (const Id id : model_.fields_behind(excess)) {
        const Trend trend = trend_of(excess, id);
        if (!can_contend(id) || !(upwards ? trend.rises : trend.falls)) continue;
        for (const Id earlier : pushing) add_rival(earlier, id);
        pushing.push_back(id);
      }
    }
  }

  // As in `r: 1..n-d`.
  void find_rivals(const Field& field) {
    if (!can_contend(field.id)) return;
    const Expr& high = facts_[field.id].high;
    for (const Id id : names_in(high)) {
      const Trend trend = trend_of(high, id);
      if (trend.falls && can_contend(id)) add_rival(id, field.id);
    }
  }

  Model& model_;
  std::vector<FieldFacts>& facts_;
  std::vector<bool> is_rival_ = std::vector<bool>(facts_.size());
};

}  // namespace

void find_sizes(Model& model) { SizeFinder(model).run(); }

}  // namespace judge::spec
