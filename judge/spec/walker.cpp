#include "judge/spec/walker.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/spec/expression.h"
#include "judge/spec/writer.h"

namespace judge::spec {

Walker::Walker(State& state, Source& source, std::vector<Sink*> sinks)
    : syntax_(state.syntax),
      state_(state),
      source_(source),
      sinks_(std::move(sinks)),
      arrangements_(syntax_.fields.size()),
      graphs_(syntax_.blocks.size()) {}

bool Walker::walk(Id root) {
  state_.spent = 0;
  unopened_.clear();
  return walk_parts(syntax_.blocks[root]);
}

bool Walker::walk_parts(const Block& block) {
  for (const Part& part : block.parts) {
    if (!(part.body == kNone ? walk_line(block, part) : walk_repeat(part))) return false;
  }
  return true;
}

inline bool Walker::walk_line(const Block& block, const Part& part) {
  std::size_t index = 0;
  while (true) {
    index = part.forms.size() == 1 ? 0 : source_.form(part);
    if (fill_line(part, part.forms[index])) break;
    if (violation_.too_large || !source_.retry_line()) return false;
  }
  if (!line_is_blank_) unopened_.clear();
  const Form& form = part.forms[index];
  if (block.parent != kNone) {
    for (const Item& item : form.items) {
      if (item.field != kNone && !commit(block, syntax_.fields[item.field])) return false;
    }
  }
  source_.end_line(form);
  for (Sink* sink : sinks_) sink->line(part, index);
  return true;
}

inline bool Walker::fill_line(const Part& part, const Form& form) {
  if (!spend(form.items.size(), part.at)) return false;
  for (const Item& item : form.items) {
    if (item.field == kNone) {
      source_.literal(item.literal);
      continue;
    }
    const Field& field = syntax_.fields[item.field];
    if (!(field.is_scalar() ? fill_scalar(field) : fill_array(field))) return false;
  }
  if (!unopened_.empty() && !opens_rows(part, form)) return false;
  if (part.conditions.empty()) return true;
  for (const Id total : part.totals) {
    state_.totals[total] = 0;
    if (syntax_.fields[syntax_.totals[total].trigger].branch == form.branch) add_to_total(total);
  }
  return check_conditions(part, form.branch);
}

inline bool Walker::set_range(const Field& field) {
  Range& range = state_.values[field.id].range;
  range = {evaluate_bound(field.low, state_), evaluate_bound(field.high, state_)};
  return !range.empty();
}

inline bool Walker::fill_scalar(const Field& field) {
  if (!set_range(field)) return refuse_range(field, kNone);
  Value& value = state_.values[field.id];
  value.number = source_.scalar(field, value.range);
  return value.range.contains(value.number) || refuse_range(field, 0);
}

bool Walker::fill_array(const Field& field) {
  Value& value = state_.values[field.id];
  const std::vector<Expr>& dimensions = field.dimensions;
  value.rows = dimensions.size() == 2 ? evaluate_bound(dimensions[0], state_) : 1;
  value.columns = dimensions.empty() ? 1 : evaluate_bound(dimensions.back(), state_);
  if (value.rows < 0 || value.columns < 0)
    return refuse(field.at, fmt::format("the length of {} is negative", field.name));
  if (!set_range(field) && value.count() > 0) return refuse_range(field, kNone);
  if (!spend(value.rows - 1, field.at)) return false;
  value.numbers.clear();
  value.words.clear();
  source_.array(field, value);
  Wide size = value.count();
  for (const std::string& word : value.words) size += word.size();
  if (!spend(size, field.at)) return false;
  if (value.numbers.size() + value.words.size() < static_cast<std::size_t>(value.count())) {
    return refuse(field.at,
                  fmt::format("there are not enough values that {} may hold", field.name));
  }
  return check_array(field, value);
}

bool Walker::check_array(const Field& field, const Value& value) {
  ArrangementCheck& arrangement = arrangements_[field.id];
  const bool arranged = field.is_arranged() && !field.dimensions.empty();
  if (arranged) arrangement.reset();
  for (std::size_t index = 0; index < value.numbers.size(); ++index) {
    if (!value.range.contains(value.numbers[index])) return refuse_range(field, index);
    if (!arranged) continue;
    const Complaint complaint = arrangement.add(field, value.numbers[index]);
    if (!complaint.empty()) return refuse_value(field, index, complaint);
  }
  for (std::size_t index = 0; index < value.words.size(); ++index) {
    if (!field.pattern.matches(value.words[index]))
      return refuse_value(field, index, "does not match " + field.pattern.text);
    if (!arranged) continue;
    const Complaint complaint = arrangement.add(field, value.words[index]);
    if (!complaint.empty()) return refuse_value(field, index, complaint);
  }
  return true;
}

// Applies the rules that span rows.
inline bool Walker::commit(const Block& block, const Field& field) {
  const Value& value = state_.values[field.id];
  if (field.is_arranged() && field.dimensions.empty()) {
    ArrangementCheck& arrangement = arrangements_[field.id];
    const Complaint complaint = field.is_scalar() ? arrangement.add(field, value.number)
                                                  : arrangement.add(field, value.words[0]);
    if (!complaint.empty()) return refuse_value(field, 0, complaint);
  }
  if (block.graph && field.id == std::max(block.graph->from, block.graph->to)) {
    const Int from = state_.values[block.graph->from].number;
    const Int to = state_.values[block.graph->to].number;
    const Complaint complaint = graphs_[block.id].add(from, to);
    if (!complaint.empty()) return refuse_edge(*block.graph, complaint);
  }
  for (const Id id : field.totals) {
    const Total& total = syntax_.totals[id];
    if (total.trigger != field.id || total.block == block.id) continue;
    add_to_total(id);
    if (total.condition == kNone || total.step.low < 0) continue;
    // A total that only grows is refused at the row that takes it too far.
    const Condition& condition = syntax_.conditions[total.condition];
    const Wide limit = evaluate(condition.right, state_);
    if (state_.totals[id] > allowed_by(condition.comparison, {limit, limit}).high)
      return refuse_condition(condition);
  }
  return true;
}

void Walker::add_to_total(Id id) {
  const Total& total = syntax_.totals[id];
  const Wide match = total.match ? evaluate(*total.match, state_) : 0;
  const auto add = [&](Wide term) {
    state_.totals[id] += total.match ? Wide{term == match} : Interval{-kHuge, kHuge}.clamp(term);
    if (state_.totals[id] >= kHuge || state_.totals[id] <= -kHuge)
      syntax_.fail(total.term.at, "this sum overflows");
  };
  if (syntax_.fields[total.trigger].is_scalar()) return add(evaluate(total.term, state_));
  for (const Int number : state_.values[total.trigger].numbers) add(number);
}

bool Walker::walk_repeat(const Part& part) {
  const Block& body = syntax_.blocks[part.body];
  const Field* const counter =
      body.count_field == kNone ? nullptr : &syntax_.fields[body.count_field];
  if (counter != nullptr && !fill_scalar(*counter)) return false;
  Int rows = evaluate_bound(body.count, state_);
  if (rows < 0) return refuse(body.at, "the number of rows is negative");
  for (const Id total : part.totals) state_.totals[total] = 0;
  for (const Id field : body.fields) arrangements_[field].reset();
  if (body.graph) {
    set_range(syntax_.fields[body.graph->from]);
    const Complaint complaint =
        graphs_[body.id].begin(*body.graph, state_.values[body.graph->from].range, rows);
    if (!complaint.empty()) return refuse(body.graph->at, std::string(complaint));
  }
  if (!walk_rows(body, rows)) return false;
  if (counter != nullptr) {
    Value& count = state_.values[counter->id];
    count.number = rows;
    if (!count.range.contains(rows)) return refuse_range(*counter, 0);
  }
  if (body.graph) {
    const Complaint complaint = graphs_[body.id].end();
    if (!complaint.empty()) return refuse(body.graph->at, std::string(complaint));
  }
  if (!check_conditions(part, kNone)) return false;
  if (body.end == Block::End::kTerminator) {
    if (!differs_from_terminators(body.terminator, body.at)) return false;
    unopened_.clear();
  }
  source_.end_repeat(body);
  for (Sink* sink : sinks_) sink->end_repeat(body, rows);
  return true;
}

bool Walker::walk_rows(const Block& body, Int& rows) {
  Progress& progress = state_.progress[body.id];
  progress = {0, rows};
  if (!spend(1, body.at)) return false;
  source_.begin_repeat(body);
  if (!spend(0, body.at)) return false;  // The source may have seen that the rows will not fit.
  for (; progress.row < rows && source_.begin_row(body); ++progress.row) {
    for (Sink* sink : sinks_) sink->begin_row(body);
    if (body.end == Block::End::kTerminator) unopened_.push_back(&body);
    if (!walk_parts(body)) return false;
    if (!unopened_.empty() && unopened_.back() == &body) unopened_.pop_back();
  }
  rows = progress.row;
  return true;
}

bool Walker::check_conditions(const Part& part, Id branch) {
  for (const Id id : part.conditions) {
    const Condition& condition = syntax_.conditions[id];
    if (condition.branch != kNone && condition.branch != branch) continue;
    const Wide left = evaluate(condition.left, state_);
    const Wide right = evaluate(condition.right, state_);
    const Wide sign = Wide{left > right} - Wide{left < right};
    if (!may_hold({sign, sign}, condition.comparison, {0, 0})) return refuse_condition(condition);
    for (Sink* sink : sinks_) sink->condition(id);
  }
  return true;
}

bool Walker::opens_rows(const Part& part, const Form& form) {
  std::string text;
  append_line(text, form, state_);
  const std::string_view first_line = std::string_view(text).substr(0, text.find('\n'));
  line_is_blank_ = first_line.empty();
  return differs_from_terminators(first_line, part.at);
}

bool Walker::differs_from_terminators(std::string_view line, Offset at) {
  const auto ends_at_line = [&](const Block* body) { return body->terminator == line; };
  return std::ranges::none_of(unopened_, ends_at_line) ||
         refuse(at, "a row reads like the last line");
}

inline bool Walker::spend(Wide values, Offset at) {
  if (!state_.has_room(values)) return refuse_size(at);
  state_.spent += static_cast<Int>(values);
  return true;
}

bool Walker::refuse_edge(const Graph& graph, std::string_view complaint) {
  const std::string ends =
      fmt::format("({}, {})", syntax_.fields[graph.from].name, syntax_.fields[graph.to].name);
  refuse(graph.at, fmt::format("the edge {} = ({}, {}) {}", ends, state_.values[graph.from].number,
                               state_.values[graph.to].number, complaint));
  violation_.variable = ends;
  return false;
}

bool Walker::refuse_size(Offset at) {
  refuse(at,
         "an input may hold at most 30,000,000 values; lower the sizes, or limit their total as in "
         "'where sum(n) <= 2e5'");
  violation_.too_large = true;
  return false;
}

bool Walker::refuse(Offset at, std::string message) {
  violation_ = {.message = std::move(message), .at = at};
  return false;
}

bool Walker::refuse_value(const Field& field, std::size_t index, std::string_view complaint) {
  const Value& value = state_.values[field.id];
  std::string shown;
  append_element(shown, field, value, index);
  if (field.kind != Kind::kNumber) shown = "'" + base::abbreviate(shown, 40) + "'";
  std::string name = element_name(field, value, index);
  refuse(field.at, fmt::format("{} = {} {}", name, shown, complaint));
  violation_.variable = std::move(name);
  if (field.dimensions.size() == 2) violation_.grid_row = static_cast<Int>(index) / value.columns;
  return false;
}

// An index of kNone means that the range itself is empty.
bool Walker::refuse_range(const Field& field, std::size_t index) {
  const Range range = state_.values[field.id].range;
  std::string rule = fmt::format("{}..{}", field.low_text, field.high_text);
  if (field.low.op != Expr::Op::kConstant || field.high.op != Expr::Op::kConstant) {
    rule += fmt::format(" (here {}..{})", range.low, range.high);
  }
  if (index != kNone) return refuse_value(field, index, "is outside " + rule);
  refuse(field.at, fmt::format("the range of {}, {}, is empty", field.name, rule));
  violation_.variable = field.name;
  return false;
}

bool Walker::refuse_condition(const Condition& condition) {
  std::string message = fmt::format("'{}' does not hold: {} is {}", condition.text,
                                    condition.left_text, evaluate(condition.left, state_));
  if (condition.right.op != Expr::Op::kConstant) {
    message +=
        fmt::format(" and {} is {}", condition.right_text, evaluate(condition.right, state_));
  }
  refuse(condition.at, std::move(message));
  violation_.variable = condition.left_text;
  return false;
}

}  // namespace judge::spec
