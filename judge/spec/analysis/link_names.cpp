// Finds each field's bounds, and which rules and totals need its value.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {
namespace {

class Linker {
 public:
  explicit Linker(Model& model) : model_(model), facts_(model.field_facts) {}

  void run() {
    for (const Field& field : model_.fields) place(field);
    for (const Repeat& repeat : model_.repeats) link_repeat(repeat);
    for (Id id = 0; id < model_.totals.size(); ++id) link_total(id);
    for (const Field& field : model_.fields) link_field(field);
    for (const Repeat& repeat : model_.repeats)
      model_.block_facts[repeat.id].is_table = is_table(repeat);
    for (Id id = 0; id < model_.totals.size(); ++id) bound_total(id);
    for (Id id = 0; id < model_.conditions.size(); ++id) link_condition(id);
    for (Id id = 0; id < model_.distinct_rows.size(); ++id) {
      const std::vector<Id>& fields = model_.distinct_rows[id].fields;
      for (const Id field : fields) facts_[field].is_used = true;
      facts_[fields.back()].row_sets.push_back(id);
      facts_[fields.back()].heeds_rows = facts_[fields.back()].spans_rows = true;
    }
  }

 private:
  void use(const Expr& expr) {
    for (const Id id : names_in(expr)) facts_[id].is_used = true;
  }

  void place(const Field& field) {
    facts_[field.id].slot = model_.block_facts[field.block].slots++;
    for (Id block = field.block; is_repeat(block); block = model_.repeat(block).parent) {
      BlockFacts& rows = model_.block_facts[block];
      if (field.id == 0 || !model_.is_within(model_.fields[field.id - 1].block, block))
        rows.first_field = field.id;
      rows.last_field = field.id;
    }
  }

  void link_repeat(const Repeat& repeat) {
    model_.block_facts[repeat.id].slot = model_.block_facts[repeat.parent].slots++;
    if (model_.is_within(repeat.id, kInputBlock)) use(repeat.count);
    if (std::holds_alternative<Repeat::UntilEof>(repeat.ending)) {
      const Id* last = std::get_if<Id>(&model_.block(repeat.parent).parts.back());
      if (is_repeat(repeat.parent) || last == nullptr || *last != repeat.id)
        model_.fail(repeat.at, "nothing can follow a repeat that ends with 'until eof'");
    }
    if (!repeat.graph) return;
    facts_[repeat.graph->from].is_used = facts_[repeat.graph->to].is_used = true;
    facts_[std::max(repeat.graph->from, repeat.graph->to)].spans_rows = true;
  }

  void link_total(Id id) {
    const Total& total = model_.totals[id];
    const Field& trigger = model_.fields[total.trigger];
    std::vector<TotalFacts::Level>& levels = model_.total_facts[id].levels;
    levels = {{trigger.block, element_count(trigger)}};
    if (trigger.is_word() && total.letters() != nullptr)
      levels[0].terms = levels[0].terms * name_of(trigger.id);
    while (levels.back().block != total.block) {
      const Repeat& rows = model_.repeat(levels.back().block);
      levels.push_back({rows.parent, levels.back().terms * rows.count});
      if (rows.parent == total.block) model_.block_facts[rows.id].totals.push_back(id);
    }
    use(total.term);
    if (const Expr* match = total.number()) use(*match);
    facts_[trigger.id].tallies.push_back(id);
    facts_[trigger.id].spans_rows |= levels.size() > 1;
  }

  void link_field(const Field& field) {
    FieldFacts& facts = facts_[field.id];
    find_bounds(field, facts);
    facts.is_steady = is_steady(facts.low, field) && is_steady(facts.high, field);
    facts.heeds_rows =
        field.dimensions.empty() && (field.is_arranged() || field.rule<Forest>() != nullptr);
    facts.spans_rows |= facts.heeds_rows;
    if (!model_.in_input(field)) return;
    use(facts.low - facts.high + element_count(field));
    if (const auto* border = field.rule<Border>()) use(border->value);
    if (const auto* diagonal = field.rule<Diagonal>()) use(diagonal->value);
    if (const auto* copy = field.rule<Rearranges>()) facts_[copy->other].is_used = true;
    for (const ArrayRule& rule : field.rules) {
      if (const auto* differs = std::get_if<Differs>(&rule.kind))
        facts_[differs->other].is_used = true;
    }
  }

  [[nodiscard]] bool is_steady(const Expr& bound, const Field& field) const {
    if (bound.op == Expr::Op::kName) return model_.fields[bound.id].block != field.block;
    if (bound.op == Expr::Op::kTotal) return model_.totals[bound.id].block != field.block;
    return bound.op != Expr::Op::kSoFar &&
           std::ranges::all_of(bound.operands,
                               [&](const Expr& operand) { return is_steady(operand, field); });
  }

  [[nodiscard]] bool is_table(const Repeat& repeat) const {
    const Line* line = repeat.parts.size() == 1 ? std::get_if<Line>(repeat.parts.data()) : nullptr;
    if (line == nullptr || !repeat.is_counted() || repeat.fields.empty() ||
        line->forms[0].items.size() != repeat.fields.size())
      return false;
    return std::ranges::all_of(repeat.fields, [&](Id id) {
      const Field& field = model_.fields[id];
      const auto is_of_this_line = [&](Id total) {
        return model_.totals[total].block == repeat.id;
      };
      return field.role == Field::Role::kValue && field.is_scalar() && field.is_number() &&
             field.decimals() == 0 && !field.is_prime() && facts_[id].is_steady &&
             std::ranges::none_of(facts_[id].tallies, is_of_this_line);
    });
  }

  void find_bounds(const Field& field, FieldFacts& facts) const {
    if (field.is_number()) {
      facts.low = field.numbers().low;
      facts.high = field.numbers().high;
    } else if (field.is_word()) {
      facts.low = constant(field.pattern().shortest);
      facts.high = constant(field.pattern().longest);
    } else {
      facts.high = constant(field.alphabet().size() - 1);
    }
    const auto within_64_bits = [&](const Expr& bound) {
      const Interval values = estimate(bound, {model_});
      if (!values.meets({kAnyInt.low, kAnyInt.high}))
        model_.fail(bound.at, "this overflows 64 bits");
      return values;
    };
    const Wide low = within_64_bits(facts.low).low;
    const Wide high = within_64_bits(facts.high).high;
    if (low > high) {
      model_.fail(field.numbers().at,
                  fmt::format("the range {} is empty; the lower bound comes first",
                              field.numbers().text()));
    }
    facts.bounds = {kAnyInt.clamp(low), kAnyInt.clamp(high)};
  }

  // The least that `high - low` can be in the trigger's row, if a range or a rule says so.
  [[nodiscard]] std::optional<Wide> least_gap(Id high, Id low, const Field& trigger) const {
    const auto offset_from = [](const Expr& bound, Id name) -> std::optional<Wide> {
      if (bound.is_name(name)) return 0;
      if ((bound.op != Expr::Op::kAdd && bound.op != Expr::Op::kSub) ||
          !bound.operands[0].is_name(name) || !bound.operands[1].is_constant())
        return std::nullopt;
      return calculate(bound.op, 0, bound.operands[1].constant);
    };
    if (const std::optional<Wide> gap = offset_from(facts_[high].low, low)) return gap;
    if (const std::optional<Wide> gap = offset_from(facts_[low].high, high)) return -*gap;
    for (const Condition& rule : model_.conditions) {
      if (rule.block != trigger.block || (rule.branch && rule.branch != trigger.branch)) continue;
      const bool rises = rule.left.is_name(low) && rule.right.is_name(high);
      if (!rises && !(rule.left.is_name(high) && rule.right.is_name(low))) continue;
      const Comparison order = rises ? rule.comparison : mirrored(rule.comparison);
      if (order <= Comparison::kEqual) return Wide{order == Comparison::kLess};
    }
    return std::nullopt;
  }

  // Intervals alone take `r - l` to be as often negative as not, so no limit would steer its sum.
  void floor_differences(Expr& term, const Field& trigger) const {
    for (Expr& operand : term.operands) floor_differences(operand, trigger);
    if (term.op != Expr::Op::kSub || term.operands[0].op != Expr::Op::kName ||
        term.operands[1].op != Expr::Op::kName)
      return;
    if (const auto gap = least_gap(term.operands[0].id, term.operands[1].id, trigger))
      term = combine(Expr::Op::kMax, term, constant(*gap), term.at);
  }

  void bound_total(Id id) {
    Total& total = model_.totals[id];
    floor_differences(total.term, model_.fields[total.trigger]);
    if (!total.is_extreme()) return;
    const Interval values = estimate({.op = Expr::Op::kTotal, .id = id}, {model_});
    model_.total_facts[id].start = total.op() == Expr::Op::kMax ? values.low : values.high;
  }

  void link_condition(Id id) {
    const Condition& condition = model_.conditions[id];
    use(condition.left - condition.right);
    if (condition.left.op != Expr::Op::kTotal || condition.branch || condition.array) return;
    const Total& total = model_.totals[condition.left.id];
    const std::vector<Id> names = model_.fields_behind(condition.right);
    const auto is_early = [&](Id name) {
      return name < total.trigger && model_.is_within(total.block, model_.fields[name].block);
    };
    if (condition.block != total.block || !std::ranges::all_of(names, is_early)) return;
    TotalFacts& facts = model_.total_facts[condition.left.id];
    if (!facts.limit || condition.comparison < Comparison::kUnequal) facts.limit = id;
    facts.only_grows =
        total.is_sum() ? estimate(total.term, {model_}).low >= 0 : total.op() != Expr::Op::kMin;
  }

  Model& model_;
  std::vector<FieldFacts>& facts_;
};

}  // namespace

void link_names(Model& model) { Linker(model).run(); }

}  // namespace judge::spec
