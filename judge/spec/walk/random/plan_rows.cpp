// How the generator plans the rows of a repeat. A value in every row is planned as a column, so
// that it has the shapes of an array.
#include <algorithm>
#include <numeric>
#include <utility>

#include "judge/spec/walk/bend.h"
#include "judge/spec/walk/forest.h"
#include "judge/spec/walk/random/generator.h"

namespace judge::spec {
namespace {

constexpr int kDrawsForEachRow = 3;
constexpr int kMostDeadEndsInTurn = 100;

// Whether the rule's values can be chosen without the rest of their row. If not, a row that
// repeats another is drawn again as a line.
bool can_plan_alone(const Model& model, const DistinctRows& rule) {
  const auto is_member = [&](Id id) { return std::ranges::count(rule.fields, id) > 0; };
  // Other edges would break the graph, unless it only has to be connected.
  if (const std::optional<Graph>& graph = model.repeat(rule.block).graph) {
    const int ends = int{is_member(graph->from)} + int{is_member(graph->to)};
    if (ends == 1 || (ends == 2 && (graph->tree || graph->simple || graph->dag))) return false;
  }
  return std::ranges::all_of(rule.fields, [&](Id id) {
    const Field& field = model.fields[id];
    const FieldFacts& facts = model.of(field);
    Expr rules = facts.low + facts.high;
    for (const Id guard : facts.guards)
      rules = std::move(rules) + model.constraints[guard].left + model.constraints[guard].right;
    return field.is_scalar() && field.block == rule.block && !field.branch && !facts.is_size &&
           !field.is_unique() && std::ranges::all_of(model.fields_behind(rules), [&](Id name) {
             return name < model.block_facts[rule.block].first_field || name > rule.fields.back() ||
                    is_member(name);
           });
  });
}

// Lists the rows that are not taken, in order, by trying each value of each field in turn.
class FreeRows {
 public:
  FreeRows(State& state, const DistinctRows& rule, RowSet& taken, std::size_t wanted,
           std::size_t steps)
      : state_(state), rule_(rule), taken_(taken), wanted_(wanted), steps_left_(steps) {
    collect(0);
  }

  std::vector<Int> values;  // Row after row.

 private:
  void collect(std::size_t member) {
    if (member == rule_.fields.size()) {
      if (!taken_.add(false)) return;
      for (const Id id : rule_.fields) values.push_back(state_.values[id].number);
      --wanted_;
      return;
    }
    const Field& field = state_.model.fields[rule_.fields[member]];
    const Range range = evaluate_range(state_.model.of(field), state_);
    Lookahead ahead(state_, field);
    for (Wide next = range.low; next <= range.high && wanted_ > 0 && steps_left_ > 0; ++next) {
      --steps_left_;
      const std::optional<Int> value = ahead.first(static_cast<Int>(next), range.high);
      if (!value || ahead.gave_up()) return;
      next = state_.values[field.id].number = *value;
      collect(member + 1);
    }
  }

  State& state_;
  const DistinctRows& rule_;
  RowSet& taken_;
  std::size_t wanted_;
  std::size_t steps_left_;
};

}  // namespace

void Generator::begin_repeat(const Repeat& body) {
  block_ = body.id;
  field_ = nullptr;
  spent_before_[body.id] = state_.spent;
  const Int rows = state_.progress[body.id].rows;
  if (!state_.has_room(rows)) return state_.overflow();
  const auto count = static_cast<std::size_t>(rows);
  if (advisor() != nullptr) advisor()->begin_repeat(state_, body);
  for (const Id id : body.fields) {
    columns_[id].numbers.clear();
    columns_[id].words.clear();
    if (count > 1) plan_column(model_.fields[id], count);
  }
  if (body.graph && columns_[body.graph->from].numbers.empty())
    plan_graph(body, *body.graph, count);
  for (const DistinctRows& rule : model_.distinct_rows) {
    if (rule.block == body.id && count > 1 && can_plan_alone(model_, rule))
      plan_distinct_rows(rule, count);
  }
  for (const Id id : body.fields) {
    const FieldFacts& facts = model_.field_facts[id];
    columns_[id].is_final = !columns_[id].numbers.empty() && !facts.is_steered && !facts.is_size &&
                            (facts.is_steady || !model_.fields[id].is_ordered());
  }
}

std::size_t Generator::table_rows(const Repeat& body, std::span<Int> cells) {
  // A row that may repeat an earlier one needs the chance of a retry.
  const auto is_planned = [&](Id id) {
    return columns_[id].is_final && model_.field_facts[id].row_sets.empty();
  };
  if (!std::ranges::all_of(body.fields, is_planned)) return 0;
  const std::size_t width = body.fields.size();
  const std::size_t count = cells.size() / width;
  const auto first = static_cast<std::size_t>(state_.progress[body.id].row + 1);
  for (std::size_t place = 0; place < width; ++place) {
    const std::vector<Int>& column = columns_[body.fields[place]].numbers;
    const Range range = state_.values[body.fields[place]].range;
    for (std::size_t row = 0; row < count; ++row)
      cells[row * width + place] = std::clamp(column[first + row], range.low, range.high);
  }
  return count;
}

void Generator::plan_column(const Field& field, std::size_t count) {
  const FieldFacts& facts = model_.of(field);
  const auto* forest = field.rule<Forest>();
  const bool has_shapes =
      facts.is_steady && !field.is_word() && !facts.is_size && !plan_.small_values;
  const bool is_planned =
      !model_.is_edge_end(field) && (field.is_arranged() || forest != nullptr || has_shapes);
  const bool may_be_advised = advisor() != nullptr && field.is_scalar() && !facts.is_size;
  if (field.role != Field::Role::kValue || !field.dimensions.empty() ||
      !(is_planned || may_be_advised))
    return;
  const Outlook before_rows{model_, &state_, model_.block_facts[field.block].first_field};
  Range& range = state_.values[field.id].range;
  range = {kAnyInt.clamp(estimate(facts.low, before_rows).low),
           kAnyInt.clamp(estimate(facts.high, before_rows).high)};
  Lookahead ahead(state_, field, field.is_word());
  ahead.forget_row();
  Column& column = columns_[field.id];
  if (field.is_word()) {
    std::vector<Int> lengths;
    while ((facts.is_steered || field.is_open()) && lengths.size() < count)
      lengths.push_back(ahead.nearest(propose_size(field, range), range).value_or(range.low));
    field_ = &field;
    column.words = plan_words(field, count, lengths, nullptr);
    put_in_order(field, column.words);
    column.words.resize(count);
    return;
  }
  const Range capped = capped_values(field, range, static_cast<Int>(count));
  const bool is_advised = may_be_advised && take_advice(field, capped, count, column.numbers);
  if (!is_advised && !is_planned) return;
  if (!is_advised) plan_values(field, capped, plan_.fill, count, column.numbers);
  if (is_advised && forest != nullptr)
    break_cycles(state_.values[forest->index].range, range, column.numbers);
  if (!field.is_arranged() || !(facts.is_steered || is_advised)) return;
  // Values that must differ cannot be steered one by one, so a sum is met here.
  for (const Id id : facts.totals) {
    if (!model_.totals[id].is_sum() || !model_.totals[id].term.is_name(field.id)) continue;
    const Wide share = Lookahead(state_, field, true).allowance(id).high;
    const Range lowered{capped.low, capped.clamp(std::max(share, capped.low + Wide{count} - 1))};
    plan_numbers(random_, field, lowered, plan_.fill, count, column.numbers);
  }
  bend_numbers(state_, field, ahead, column.numbers);
}

void Generator::plan_graph(const Repeat& body, const Graph& graph, std::size_t count) {
  EdgePlan plan{graph, model_.of(body).direction, model_.fields[graph.from].arrangement,
                model_.fields[graph.to].arrangement, skeleton()};
  plan.graph.simple = has_simple_edges(model_, body);
  plan_edges(random_, plan, state_.values[graph.from].range, count, columns_[graph.from].numbers,
             columns_[graph.to].numbers);
}

// Puts a value for each of the rule's fields in the state: as planned for that row, or at random.
bool Generator::draw_row(const DistinctRows& rule, std::optional<std::size_t> planned) {
  for (const Id id : rule.fields) {
    const Field& field = model_.fields[id];
    const Range range = evaluate_range(model_.of(field), state_);
    if (range.empty()) return false;
    const std::vector<Int>& column = columns_[id].numbers;
    std::optional<Int> value =
        !planned ? random_.within(capped_values(field, range, state_.progress[rule.block].rows))
        : column.empty() ? propose_value(field, range)
                         : range.clamp(column[*planned]);
    if (model_.of(field).is_steered) {
      Lookahead ahead(state_, field, fair_);
      value = ahead.nearest(*value, range);
      if (ahead.gave_up()) return false;
    }
    if (!value) return false;
    state_.values[id].number = *value;
  }
  return true;
}

// Rows are drawn while that finds new ones. Where it does not, few are left, and they are listed.
void Generator::plan_distinct_rows(const DistinctRows& rule, std::size_t count) {
  const std::size_t width = rule.fields.size();
  RowSet taken(state_, rule);
  taken.reset(count);
  std::vector<Int> values(count * width);
  std::vector<std::size_t> holes;
  int dead_ends = 0;
  for (std::size_t row = 0; row < count; ++row) {
    bool is_new = false;
    for (int draws = 0; !is_new && draws < kDrawsForEachRow; ++draws) {
      const bool is_drawn = draw_row(rule, draws == 0 ? std::optional(row) : std::nullopt);
      is_new = is_drawn && taken.add();
      dead_ends = is_drawn ? 0 : dead_ends + 1;
    }
    if (dead_ends > kMostDeadEndsInTurn) return;
    if (!is_new) holes.push_back(row);
    for (std::size_t member = 0; member < width; ++member)
      values[row * width + member] = state_.values[rule.fields[member]].number;
  }
  std::vector<Int> free = FreeRows(state_, rule, taken, 4 * holes.size(), 20 * count + 1000).values;
  for (; !holes.empty() && !free.empty(); holes.pop_back()) {
    const std::size_t start = random_.below(free.size() / width) * width;
    for (std::size_t member = width; member-- > 0; free.pop_back())
      values[holes.back() * width + member] = std::exchange(free[start + member], free.back());
  }

  std::vector<std::size_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  for (std::size_t member = width; member-- > 0;) {
    const Field& field = model_.fields[rule.fields[member]];
    if (!field.is_ordered()) continue;
    std::ranges::sort(rows, {}, [&](std::size_t row) {
      return std::pair(Wide{values[row * width + member]} * (field.is_falling() ? -1 : 1), row);
    });
  }
  for (std::size_t member = 0; member < width; ++member) {
    std::vector<Int>& column = columns_[rule.fields[member]].numbers;
    column.resize(count);
    for (std::size_t row = 0; row < count; ++row) column[row] = values[rows[row] * width + member];
  }
}

}  // namespace judge::spec
