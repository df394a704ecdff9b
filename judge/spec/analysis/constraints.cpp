// Finds what every valid input must meet, to steer by, and refuses a spec that none can.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/spec/analysis/counts.h"
#include "judge/spec/analysis/estimate.h"
#include "judge/spec/analysis/primes.h"

namespace judge::spec {
namespace {

// Putting an index's bounds in its place makes a rule longer, and indices nest.
constexpr int kLongestSubstituted = 40;

Expr at_least_zero(Expr value) { return combine(Expr::Op::kMax, std::move(value), constant(0)); }
Predicate is_empty(const Expr& count) { return {count, Comparison::kLess, constant(1)}; }

bool is_linear_in(const Expr& expr, Id field) {
  if (expr.operands.empty() || !mentions(expr, field)) return true;
  return (expr.op == Expr::Op::kAdd || expr.op == Expr::Op::kSub) &&
         is_linear_in(expr.operands[0], field) && is_linear_in(expr.operands[1], field);
}

class ConstraintFinder {
 public:
  explicit ConstraintFinder(Model& model) : model_(model), facts_(model.field_facts) {}

  void run() {
    for (const Condition& condition : model_.conditions) add_condition(condition);
    for (const Field& field : model_.fields) {
      if (model_.in_input(field) && !field.is_index()) imply_for_field(field);
    }
    for (const Repeat& repeat : model_.repeats) {
      if (model_.is_within(repeat.id, kInputBlock))
        imply_length(repeat.count, repeat.parent, std::nullopt);
      if (repeat.graph) imply_for_graph(repeat, *repeat.graph);
    }
    for (const DistinctRows& rule : model_.distinct_rows) imply_for_rows(rule);
    for (Id id = 0; id < model_.totals.size(); ++id) steer_by_total(id);
    for (const Field& field : model_.fields) {
      FieldFacts& facts = facts_[field.id];
      facts.is_steered = field.is_prime() || !facts.guards.empty() || !facts.totals.empty();
    }
  }

 private:
  // Refuses the spec if the rule can never hold, and otherwise keeps it to steer by.
  void imply(const Constraint& rule, Offset at, const std::string& complaint) {
    if (!may_hold(rule, {model_})) model_.fail(at, complaint);
    add(rule);
  }

  [[nodiscard]] bool always_holds(const Predicate& rule) const {
    // As in `l: 1..n r: l..n`.
    if (rule.comparison == Comparison::kAtMost && rule.left.op == Expr::Op::kName &&
        facts_[rule.left.id].high == rule.right)
      return true;
    return estimate(truth_of(rule), {model_}).low == 1;
  }

  // A constraint steers the fields beside it. For the others it is restated with an excuse: an
  // alternative may not be taken, and a repeat may have no rows.
  void add(const Constraint& rule, bool restate = true) {
    if (always_holds(rule)) return;
    const Id id = model_.constraints.size();
    model_.constraints.push_back(rule);
    const Expr both = rule.left - rule.right;
    bool reaches_out = false;
    for (const Id name : fields_near(both)) {
      const Field& field = model_.fields[name];
      reaches_out |= !model_.is_within(field.block, rule.block);
      if (field.block == rule.block && field.branch == rule.branch && field.dimensions.empty() &&
          !field.is_index())
        facts_[name].guards.push_back(id);
    }
    for (const Id total : totals_in(both)) {
      const Total& added = model_.totals[total];
      if (added.block == rule.block &&
          (!rule.branch || rule.branch == model_.fields[added.trigger].branch))
        model_.total_facts[total].constraints.push_back(id);
    }
    if (rule.branch) {
      const Predicate is_other{name_of(rule.branch->choice), Comparison::kUnequal,
                               constant(rule.branch->form)};
      add({either(is_other, rule), rule.block}, false);
    } else if (restate && reaches_out && is_repeat(rule.block)) {
      const Repeat& rows = model_.repeat(rule.block);
      for (const Predicate& each :
           rows.index ? at_both_ends(rule, *rows.index) : std::vector<Predicate>{rule})
        add({unless_empty(rows.count, each), rows.parent});
    }
  }

  [[nodiscard]] Predicate unless_empty(const Expr& count, const Predicate& rule) const {
    return may_hold(is_empty(count), {model_}) ? either(is_empty(count), rule) : rule;
  }

  // Those that estimate() would look at.
  [[nodiscard]] std::vector<Id> fields_near(const Expr& expr) const {
    std::vector<Id> names = model_.fields_behind(expr);
    for (int step = 0; step < kEstimateDepth; ++step) {
      for (const Id name : std::vector(names)) {
        const std::vector<Id> more = names_in(facts_[name].low - facts_[name].high);
        names.insert(names.end(), more.begin(), more.end());
      }
      std::ranges::sort(names);
      names.erase(std::unique(names.begin(), names.end()), names.end());
    }
    return names;
  }

  // What holds for every index holds for the first and the last.
  [[nodiscard]] std::vector<Predicate> at_both_ends(const Predicate& rule, Id index) const {
    const Expr both = rule.left - rule.right;
    if (!mentions(both, index) || count_operators(both) > kLongestSubstituted) return {rule};
    std::vector<Predicate> ends;
    for (const Expr& end : {facts_[index].low, facts_[index].high}) {
      ends.push_back(
          {substitute(rule.left, index, end), rule.comparison, substitute(rule.right, index, end)});
    }
    return ends;
  }

  void imply_for_elements(const Field& array, const Predicate& rule, Offset at,
                          const std::string& complaint) {
    for (const Predicate& each :
         array.indices.empty() ? std::vector{rule} : at_both_ends(rule, array.indices[0].field))
      imply({unless_empty(element_count(array), each), array.block, array.branch}, at, complaint);
  }

  void add_condition(const Condition& condition) {
    const Constraint rule{Predicate(condition), condition.block, condition.branch};
    const std::string complaint =
        fmt::format("'{}' can never hold within the bounds given", condition.text);
    if (!condition.array) {
      for (const Predicate& each : with_one_count(model_, rule))
        imply({each, rule.block, rule.branch}, condition.at, complaint);
      return;
    }
    if (!may_hold(rule, {model_})) model_.fail(condition.at, complaint);
    facts_[*condition.array].guards.push_back(model_.constraints.size());
    model_.constraints.push_back(rule);
    // The cells of a border or a diagonal are free of the rule.
    const Field& array = model_.fields[*condition.array];
    if (array.rules.empty()) imply_for_elements(array, rule, condition.at, complaint);
  }

  void imply_length(const Expr& length, Id block, std::optional<Branch> branch) {
    imply({{constant(0), Comparison::kAtMost, length}, block, branch}, length.at,
          "this count is negative");
  }

  [[nodiscard]] Expr width_of(Id field) const {
    return facts_[field].high - facts_[field].low + constant(1);
  }

  // How many different values one element can have, at most.
  [[nodiscard]] Expr choices_of(const Field& field) const {
    if (field.is_word())
      return constant(static_cast<Int>(std::min(std::round(field.pattern().ways()), 1e18L)));
    Expr width = at_least_zero(width_of(field.id));
    const Range bounds = facts_[field.id].bounds;
    if (!field.is_prime() || !field.is_unique()) return width;
    return combine(Expr::Op::kMin, std::move(width), constant(most_primes_in(bounds)));
  }

  void imply_for_field(const Field& field) {
    const FieldFacts& facts = facts_[field.id];
    for (const Expr& dimension : field.dimensions)
      imply_length(dimension, field.block, field.branch);
    imply_for_elements(field, {facts.low, Comparison::kAtMost, facts.high}, field.at,
                       "this range is empty");
    if (field.is_prime() && !has_prime(facts.bounds)) {
      model_.fail(field.numbers().at,
                  fmt::format("there is no prime in {}; widen it", field.numbers().text()));
    }
    for (const ArrayRule& rule : field.rules) imply_for_rule(field, rule);
    if (!field.is_unique()) return;
    Constraint enough{
        {element_count(field), Comparison::kAtMost, choices_of(field)}, field.block, field.branch};
    if (field.dimensions.empty()) {
      if (!facts.is_steady || field.branch) return;
      enough.left = model_.repeat(field.block).count;
      enough.block = model_.repeat(field.block).parent;
    } else if (!field.indices.empty()) {
      return;
    }
    imply(
        enough, field.at,
        fmt::format("'{}' has too few values for all to be distinct; widen its range or shorten it",
                    field.name));
  }

  void imply_for_rule(const Field& field, const ArrayRule& rule) {
    const auto need = [&](Expr left, Expr right, const std::string& complaint) {
      imply({{std::move(left), Comparison::kEqual, std::move(right)}, field.block, field.branch},
            rule.at, complaint);
    };
    const auto length = [](const Field& each) {
      return each.dimensions.empty() ? name_of(each.id) : element_count(each);
    };
    if (std::holds_alternative<Symmetric>(rule.kind)) {
      if (field.dimensions[0] != field.dimensions[1])
        need(field.dimensions[0], field.dimensions[1], "a symmetric grid must be square");
    } else if (std::holds_alternative<Balanced>(rule.kind)) {
      need(combine(Expr::Op::kMod, length(field), constant(2)), constant(0),
           "a balanced word must have an even length");
    } else if (const auto* copy = std::get_if<Rearranges>(&rule.kind)) {
      const Field& other = model_.fields[copy->other];
      if (length(field) != length(other)) {
        need(length(field), length(other),
             fmt::format("'{}' and '{}' must have the same length", field.name, other.name));
      }
    }
  }

  void imply_for_graph(const Repeat& repeat, const Graph& graph) {
    const FieldFacts& from = facts_[graph.from];
    if (!from.is_steady) {
      model_.fail(graph.at,
                  fmt::format("the range of '{}' is the set of vertices, so it must be the same "
                              "in every row",
                              model_.fields[graph.from].name));
    }
    model_.block_facts[repeat.id].direction = direction_of(graph);
    const Expr one_fewer = from.high - from.low;
    const auto need = [&](Predicate rule, const char* complaint) {
      imply({std::move(rule), repeat.parent}, graph.at, complaint);
    };
    if (graph.tree)
      need({repeat.count, Comparison::kEqual, one_fewer},
           "a tree has one edge fewer than it has vertices");
    if (graph.connected)
      need({one_fewer, Comparison::kAtMost, repeat.count},
           "there are too few edges to connect the vertices");
    if (graph.dag)
      need(unless_empty(repeat.count, {from.low, Comparison::kLess, from.high}),
           "an edge of a dag needs two vertices");
    if (has_simple_edges(model_, repeat)) {
      need({repeat.count * constant(2), Comparison::kAtMost, width_of(graph.from) * one_fewer},
           "there are too many edges for a simple graph");
    }
  }

  [[nodiscard]] int direction_of(const Graph& graph) const {
    if (mentions(facts_[graph.to].low, graph.from)) return 1;
    if (mentions(facts_[graph.to].high, graph.from)) return -1;
    for (const Condition& rule : model_.conditions) {
      const int side = rule.comparison < Comparison::kEqual     ? 1
                       : rule.comparison > Comparison::kUnequal ? -1
                                                                : 0;
      if (side == 0) continue;
      if (mentions(rule.left, graph.from) && mentions(rule.right, graph.to)) return side;
      if (mentions(rule.left, graph.to) && mentions(rule.right, graph.from)) return -side;
    }
    return 0;
  }

  // How many different pairs two single values can make, at most.
  [[nodiscard]] Expr pairs_of(Id one, Id other) const {
    const FieldFacts& first = facts_[one];
    const Expr width = at_least_zero(width_of(one));
    const auto half = [](Expr even) {
      return combine(Expr::Op::kDiv, std::move(even), constant(2));
    };
    if (first.low == facts_[other].low && first.high == facts_[other].high) {
      for (const Condition& rule : model_.conditions) {
        if (!(rule.left.is_name(one) && rule.right.is_name(other)) &&
            !(rule.left.is_name(other) && rule.right.is_name(one)))
          continue;
        if (rule.comparison == Comparison::kUnequal) return width * (width - constant(1));
        const bool strict =
            rule.comparison == Comparison::kLess || rule.comparison == Comparison::kMore;
        return half(width * (width + constant(strict ? -1 : 1)));
      }
    }
    const Expr second = width_of(other);
    if (!mentions(second, one) || !is_linear_in(second, one)) return width * at_least_zero(second);
    return half(width * (at_least_zero(substitute(second, one, first.low)) +
                         at_least_zero(substitute(second, one, first.high))));
  }

  void imply_for_rows(const DistinctRows& rule) {
    const Repeat& repeat = model_.repeat(rule.block);
    const auto is_scalar = [&](std::size_t at) {
      return at < rule.fields.size() && model_.fields[rule.fields[at]].is_scalar();
    };
    Expr rows = constant(1);
    for (std::size_t at = 0; at < rule.fields.size(); ++at) {
      const Field& field = model_.fields[rule.fields[at]];
      if (field.block != rule.block || field.branch) return;
      if (is_scalar(at) && is_scalar(at + 1)) {
        rows = std::move(rows) * pairs_of(field.id, rule.fields[++at]);
      } else {
        if (!std::ranges::all_of(model_.fields_behind(element_count(field)), [&](Id id) {
              return !model_.is_within(model_.fields[id].block, rule.block);
            }))
          return;
        rows = std::move(rows) * combine(Expr::Op::kPow, choices_of(field), element_count(field));
      }
    }
    imply({{repeat.count, Comparison::kAtMost, std::move(rows)}, repeat.parent}, rule.at,
          "there are too few different rows for all to be distinct; widen the ranges");
  }

  // The fields inside a total's rows are steered by what is left of it. Those before them have
  // its constraints as guards.
  void steer_by_total(Id id) {
    const Total& total = model_.totals[id];
    if (model_.total_facts[id].constraints.empty()) return;
    for (const Id name : model_.fields_behind({.op = Expr::Op::kTotal, .id = id})) {
      const Field& field = model_.fields[name];
      const bool in_rows = field.block != total.block &&
                           model_.is_within(field.block, total.block) &&
                           model_.is_within(model_.fields[total.trigger].block, field.block);
      if (name == total.trigger ? in_rows || !field.is_scalar()
                                : in_rows && field.dimensions.empty() && !field.is_index())
        facts_[name].totals.push_back(id);
    }
  }

  Model& model_;
  std::vector<FieldFacts>& facts_;
};

}  // namespace

bool has_simple_edges(const Model& model, const Repeat& repeat) {
  if (!repeat.graph) return false;
  const Graph& graph = *repeat.graph;
  const std::vector<Id> ends{std::min(graph.from, graph.to), std::max(graph.from, graph.to)};
  return graph.simple ||
         (graph.dag && std::ranges::count(model.distinct_rows, ends, &DistinctRows::fields) > 0);
}

void find_constraints(Model& model) { ConstraintFinder(model).run(); }

}  // namespace judge::spec
