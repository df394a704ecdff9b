#include "judge/spec/walk/walker.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {

Walker::Walker(State& state, Source& source, std::vector<Sink*> sinks)
    : model_(state.model),
      state_(state),
      source_(source),
      sinks_(std::move(sinks)),
      arrangements_(model_.fields.size()),
      forests_(model_.fields.size()),
      graphs_(model_.block_count()) {
  for (const DistinctRows& rule : model_.distinct_rows) row_sets_.emplace_back(state, rule);
}

bool Walker::walk(Id root) {
  state_.spent = 0;
  unopened_.clear();
  return walk_parts(model_.block(root)) && spend(0, 0);
}

bool Walker::walk_parts(const Block& block) {
  for (const Part& part : block.parts) {
    const Line* line = std::get_if<Line>(&part);
    if (!(line ? walk_line(*line) : walk_repeat(model_.repeat(std::get<Id>(part))))) return false;
  }
  return true;
}

inline bool Walker::walk_line(const Line& line) {
  const Form* form = line.forms.data();
  while (true) {
    if (line.choice) {
      form = &line.forms[source_.form(line)];
      state_.values[*line.choice].number = form - line.forms.data();
    }
    if (fill_line(line, *form)) break;
    if (violation_.too_large || !source_.retry_line()) return false;
  }
  if (!line_is_blank_) unopened_.clear();
  if (line.choice && !commit(model_.fields[*line.choice])) return false;
  for (const Id id : form->fields) {
    if (model_.field_facts[id].spans_rows && !commit(model_.fields[id])) return false;
  }
  source_.end_line(*form);
  for (Sink* sink : sinks_) sink->line(line, *form);
  return true;
}

// Changes nothing that outlasts the line, so that the source may try it again.
inline bool Walker::fill_line(const Line& line, const Form& form) {
  if (!spend(std::max<std::size_t>(form.items.size(), 1), line.at)) return false;
  bool must_be_new = false;
  for (const Item& item : form.items) {
    const Id* id = std::get_if<Id>(&item);
    if (id == nullptr) {
      source_.literal(std::get<std::string>(item));
      continue;
    }
    const Field& field = model_.fields[*id];
    const FieldFacts& facts = model_.field_facts[*id];
    if (!(field.is_scalar() ? fill_scalar(field, facts) : fill_array(field))) return false;
    for (const Id total : facts.tallies) {
      if (model_.totals[total].block == line.block)
        state_.totals[total] = evaluate_terms(total, state_);
    }
    must_be_new |= facts.heeds_rows;
  }
  if (!unopened_.empty() && !opens_rows(line, form)) return false;
  if (!line.conditions.empty() && !check_conditions(line)) return false;
  return !must_be_new || std::ranges::all_of(form.fields, [&](Id id) {
    return add_to_rows(model_.fields[id], false);
  });
}

inline bool Walker::fill_scalar(const Field& field, const FieldFacts& facts) {
  Value& value = state_.values[field.id];
  value.range = evaluate_range(facts, state_);
  if (value.range.empty()) return refuse_empty_range(field);
  value.number = source_.scalar(field, value.range);
  if (value.number < value.range.low || value.number > value.range.high)
    return refuse_outside(field);
  if (field.is_prime() && !state_.is_prime(value.number))
    return refuse_value(field, {0, "is not prime", field.at});
  return field.rules.empty() || check_array(field);
}

bool Walker::fill_array(const Field& field) {
  Value& value = state_.values[field.id];
  const FieldFacts& facts = model_.of(field);
  const std::vector<Expr>& dimensions = field.dimensions;
  value.rows = dimensions.size() == 2 ? evaluate_bound(dimensions[0], state_) : 1;
  value.columns = dimensions.empty() ? 1 : evaluate_bound(dimensions.back(), state_);
  if (value.rows < 0 || value.columns < 0)
    return refuse(field.at, fmt::format("the length of {} is negative", field.name));
  for (const NamedIndex& index : field.indices)
    state_.values[index.field].range = evaluate_range(model_.field_facts[index.field], state_);
  if (field.indices.empty()) {
    value.range = evaluate_range(facts, state_);
  } else {
    const Outlook any_index{model_, &state_, field.id};
    value.range = {kAnyInt.clamp(estimate(facts.low, any_index).low),
                   kAnyInt.clamp(estimate(facts.high, any_index).high)};
  }
  if (value.range.empty() && value.count() > 0) return refuse_empty_range(field);
  if (!spend(value.rows - 1, field.at)) return false;
  value.numbers.clear();
  value.words.clear();
  source_.array(field, value);
  Wide size = value.count();
  if (field.is_word()) {
    value.numbers.clear();
    for (const std::string& word : value.words) size += value.numbers.emplace_back(word.size());
    if (!value.numbers.empty()) value.number = value.numbers[0];
  }
  if (!spend(size, field.at)) return false;
  if (std::ssize(value.numbers) != value.count())
    return refuse(field.at,
                  fmt::format("there are not enough values that {} may hold", field.name));
  return check_array(field);
}

bool Walker::check_array(const Field& field) {
  const std::optional<Flaw> flaw = find_flaw(state_, field);
  return !flaw || refuse_value(field, *flaw);
}

// The rules by which a row must differ from, or follow, those before it.
bool Walker::add_to_rows(const Field& field, bool keep) {
  if (field.is_arranged() && field.dimensions.empty()) {
    const Value& value = state_.values[field.id];
    ArrangementCheck& arrangement = arrangements_[field.id];
    const Complaint complaint = field.is_word() ? arrangement.add(value.words[0], keep)
                                                : arrangement.add(value.number, keep);
    if (!complaint.empty()) return refuse_value(field, {0, std::string(complaint), field.at});
  }
  if (const Forest* forest = field.is_scalar() ? field.rule<Forest>() : nullptr) {
    const Int child = state_.values[forest->index].number;
    if (!forests_[field.id].add(child, state_.values[field.id].number, keep)) {
      return refuse_value(
          field,
          {0, fmt::format("closes a cycle, but forest({}) must hold", field.name), field.at});
    }
  }
  for (const Id id : model_.of(field).row_sets) {
    if (row_sets_[id].add(keep)) continue;
    const DistinctRows& rule = model_.distinct_rows[id];
    return refuse_values(rule.fields, rule.at, "",
                         fmt::format("repeats an earlier row, but {} must hold", rule.text));
  }
  return true;
}

inline bool Walker::commit(const Field& field) {
  const FieldFacts& facts = model_.of(field);
  if (!facts.spans_rows) return true;
  if (facts.heeds_rows && !add_to_rows(field, true)) return false;
  const std::optional<Graph>& graph = model_.repeat(field.block).graph;
  if (graph && field.id == std::max(graph->from, graph->to)) {
    const Complaint complaint = graphs_[field.block].add(state_.values[graph->from].number,
                                                         state_.values[graph->to].number);
    if (!complaint.empty()) return refuse_edge(*graph, complaint);
  }
  for (const Id id : facts.tallies) {
    if (model_.totals[id].block != field.block && !add_to_total(id)) return false;
  }
  return true;
}

bool Walker::add_to_total(Id id) {
  Wide& total = state_.totals[id];
  total = model_.totals[id].joined(total, evaluate_terms(id, state_));
  if (magnitude(total) >= kHuge) model_.fail(model_.totals[id].term.at, "this sum overflows");
  // A total that only grows is refused at the row that takes it too far.
  const TotalFacts& facts = model_.total_facts[id];
  if (!facts.limit || !facts.only_grows) return true;
  const Condition& condition = model_.conditions[*facts.limit];
  const Wide limit = evaluate(condition.right, state_);
  return total <= allowed_by(condition.comparison, {limit, limit}).high ||
         refuse_condition(condition);
}

bool Walker::walk_repeat(const Repeat& body) {
  const Field* const counter = body.counter ? &model_.fields[*body.counter] : nullptr;
  if (counter != nullptr && !fill_scalar(*counter, model_.of(*counter))) return false;
  Int rows = evaluate_bound(body.count, state_);
  if (rows < 0) return refuse(body.at, "the number of rows is negative");
  if (!begin_rows(body, rows) || !walk_rows(body, rows)) return false;
  if (counter != nullptr) {
    Value& count = state_.values[counter->id];
    count.number = rows;
    if (!count.range.contains(rows)) return refuse_outside(*counter);
  }
  if (body.graph) {
    const Complaint complaint = graphs_[body.id].end();
    if (!complaint.empty()) return refuse(body.graph->at, std::string(complaint));
  }
  if (!check_conditions(body)) return false;
  if (const std::string* terminator = body.terminator()) {
    if (!differs_from_terminators(*terminator, body.at)) return false;
    unopened_.clear();
  }
  source_.end_repeat(body);
  for (Sink* sink : sinks_) sink->end_repeat(body, rows);
  return true;
}

bool Walker::begin_rows(const Repeat& body, Int rows) {
  const auto expected = static_cast<std::size_t>(body.is_counted() ? rows : 0);
  for (const Id total : model_.of(body).totals)
    state_.totals[total] = model_.total_facts[total].start;
  if (body.index)
    state_.values[*body.index].range = evaluate_range(model_.field_facts[*body.index], state_);
  for (const Id id : body.fields) {
    const Field& field = model_.fields[id];
    if (field.is_arranged() && field.dimensions.empty()) arrangements_[id].reset(field, expected);
    if (const Forest* forest = field.is_scalar() ? field.rule<Forest>() : nullptr) {
      if (rows > kMaxValues) return refuse_size(body.at);
      forests_[id].reset(state_.values[forest->index].range);
    }
  }
  for (Id id = 0; id < row_sets_.size(); ++id) {
    if (model_.distinct_rows[id].block == body.id) row_sets_[id].reset(expected);
  }
  if (!body.graph) return true;
  Range& vertices = state_.values[body.graph->from].range;
  vertices = evaluate_range(model_.field_facts[body.graph->from], state_);
  const Complaint complaint = graphs_[body.id].begin(*body.graph, vertices, rows, expected);
  return complaint.empty() || refuse(body.graph->at, std::string(complaint));
}

bool Walker::walk_rows(const Repeat& body, Int& rows) {
  Progress& progress = state_.progress[body.id];
  progress = {0, rows};
  Value* const index = body.index ? &state_.values[*body.index] : nullptr;
  if (!spend(1, body.at)) return false;
  source_.begin_repeat(body);
  if (!spend(0, body.at)) return false;  // The source may have seen that the rows will not fit.
  constexpr Int kShortestTable = 16;
  const bool is_table = model_.of(body).is_table && rows >= kShortestTable && unopened_.empty() &&
                        std::ranges::all_of(sinks_, &Sink::takes_tables);
  for (; progress.row < rows && source_.begin_row(body); ++progress.row) {
    if (index != nullptr) index->number = index->range.low + progress.row;
    for (Sink* sink : sinks_) sink->begin_row(body);
    const bool is_last = progress.row + 1 == rows;
    if (body.terminator() || (is_last && !body.is_counted())) unopened_.push_back(&body);
    if (!walk_parts(body)) return false;
    if (is_table && !walk_table(body)) return false;
    if (unopened_.empty() || unopened_.back() != &body) continue;
    if (is_last) return refuse(body.at, "the last row is empty, so it would not be read");
    unopened_.pop_back();
  }
  rows = progress.row;
  return true;
}

// Takes the rows after the current one, which has set the ranges, for as long as the source has
// any.
bool Walker::walk_table(const Repeat& body) {
  constexpr Int kRowsAtOnce = 256;
  Progress& progress = state_.progress[body.id];
  const std::size_t width = body.fields.size();
  cells_.resize(kRowsAtOnce * width);
  while (true) {
    const auto wanted =
        static_cast<std::size_t>(std::min(kRowsAtOnce, progress.rows - progress.row - 1));
    const std::size_t given = source_.table_rows(body, std::span(cells_).first(wanted * width));
    if (given == 0) return true;
    if (!spend(given * width, body.at)) return false;
    for (std::size_t row = 0; body.graph && body.graph->simple && row < given; ++row) {
      graphs_[body.id].prefetch(cells_[row * width + body.graph->from - body.fields[0]],
                                cells_[row * width + body.graph->to - body.fields[0]]);
    }
    for (std::size_t row = 0; row < given; ++row) {
      if (check_table_row(body, &cells_[row * width])) continue;
      violation_.later_rows = given - row - 1;
      return false;
    }
    progress.row += static_cast<Int>(given);
    for (Sink* sink : sinks_) sink->table_rows(body, std::span(cells_).first(given * width));
  }
}

inline bool Walker::check_table_row(const Repeat& body, const Int* cells) {
  for (const Id id : body.fields) {
    Value& value = state_.values[id];
    value.number = *cells++;
    if (value.number < value.range.low || value.number > value.range.high)
      return refuse_outside(model_.fields[id]);
  }
  const Line& line = *std::get_if<Line>(body.parts.data());
  return (line.conditions.empty() || check_conditions(line)) &&
         std::ranges::all_of(body.fields, [&](Id id) {
           return !model_.field_facts[id].spans_rows || commit(model_.fields[id]);
         });
}

bool Walker::check_conditions(const Clause& part) {
  for (const Id id : part.conditions) {
    const Condition& condition = model_.conditions[id];
    const std::optional<Branch>& branch = condition.branch;
    if (branch && std::cmp_not_equal(state_.values[branch->choice].number, branch->form)) continue;
    if (condition.array) {
      if (!check_elements(condition, model_.fields[*condition.array])) return false;
      continue;
    }
    if (!holds(condition, state_)) return refuse_condition(condition);
    for (Sink* sink : sinks_) sink->condition(id);
  }
  return true;
}

bool Walker::check_elements(const Condition& condition, const Field& array) {
  Cells cells(state_, array);
  Value& value = state_.values[array.id];
  for (std::size_t index = 0; index < value.numbers.size(); ++index) {
    cells.point_at(index);
    value.number = value.numbers[index];
    if (cells.is_fixed(index) || holds(condition, state_)) continue;
    return refuse_value(array, {index, fmt::format("breaks '{}'", condition.text), condition.at});
  }
  return true;
}

bool Walker::opens_rows(const Line& line, const Form& form) {
  std::string text;
  append_line(text, form, state_);
  text.resize(std::min(text.find('\n'), text.size()));
  line_is_blank_ = text.empty();
  return differs_from_terminators(base::join(base::split_words(text), " "), line.at);
}

bool Walker::differs_from_terminators(std::string_view line, Offset at) {
  const auto ends_at_line = [&](const Repeat* body) {
    return body->terminator() && *body->terminator() == line;
  };
  return std::ranges::none_of(unopened_, ends_at_line) ||
         refuse(at, "a row reads like the last line");
}

inline bool Walker::spend(Wide values, Offset at) {
  if (!state_.has_room(values)) return refuse_size(at);
  state_.spent += static_cast<Int>(values);
  return true;
}

}  // namespace judge::spec
