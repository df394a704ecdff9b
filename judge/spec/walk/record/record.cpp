#include "judge/spec/walk/record/record.h"

#include <algorithm>
#include <numeric>

#include "judge/spec/walk/bend.h"
#include "judge/spec/walk/meet_totals.h"

namespace judge::spec {
namespace {

const Node& item_or_blank(const Node& node, Wide index) {
  static const Node blank;
  return index < std::ssize(node.items) ? node.items[static_cast<std::size_t>(index)] : blank;
}

std::vector<Node*> all_items(const std::vector<Node*>& nodes) {
  std::vector<Node*> items;
  for (Node* node : nodes) {
    for (Node& item : node->items) items.push_back(&item);
  }
  return items;
}

}  // namespace

Node word_node(const std::string& word) {
  Node node;
  node.items.reserve(word.size());
  for (const char c : word) node.items.push_back({c});
  return node;
}

std::string word_of(const Node& node) {
  std::string word;
  for (const Node& item : node.items) word += static_cast<char>(item.number);
  return word;
}

std::vector<Node*> rows_under(const Model& model, Node& row, Id from, Id block) {
  if (block == from) return {&row};
  if (!model.is_within(block, from)) return {};
  std::vector<Node*> repeats = rows_under(model, row, from, model.repeat(block).parent);
  for (Node*& repeat : repeats) repeat = &repeat->items[model.block_facts[block].slot];
  return all_items(repeats);
}

std::vector<Node*> values_under(const Model& model, Node& row, Id from, const Field& field) {
  std::vector<Node*> nodes = rows_under(model, row, from, field.block);
  if (const std::optional<Branch> branch = field.branch) {
    const std::size_t choice = model.field_facts[branch->choice].slot;
    std::erase_if(nodes, [&](Node* each) {
      return std::cmp_not_equal(each->items[choice].number, branch->form);
    });
  }
  for (Node*& node : nodes) node = &node->items[model.of(field).slot];
  for (std::size_t axis = 0; axis < field.dimensions.size(); ++axis) nodes = all_items(nodes);
  return nodes;
}

Recorder::Recorder(const State& state) : state_(state), rows_(state.model.block_count(), &root) {
  root.items.resize(state.model.block_facts[kInputBlock].slots);
}

Node Recorder::element(const Field& field, const Value& value, std::size_t index) {
  ++weight.first;
  if (field.is_word()) {
    const std::string& word = value.words[index];
    weight.first += std::ssize(word);
    weight.second += std::accumulate(word.begin(), word.end(), Int{0});
    return word_node(word);
  }
  const Int number = field.is_scalar() ? value.number : value.numbers[index];
  weight.second += number < 0 ? 1 - Wide{2} * number : Wide{2} * number;
  if (state_.model.of(field).is_tree()) return {number, {{value.depths[index]}}};
  return {number};
}

void Recorder::line(const Line& line, const Form& form) {
  ++weight.first;
  Node& row = *rows_[line.block];
  if (line.choice)
    row.items[state_.model.field_facts[*line.choice].slot].number = &form - line.forms.data();
  for (const Id id : form.fields) {
    const Field& field = state_.model.fields[id];
    const Value& value = state_.values[id];
    Node& node = row.items[state_.model.of(field).slot];
    if (field.dimensions.empty()) {
      node = element(field, value, 0);
      continue;
    }
    std::size_t index = 0;
    for (Int done = 0; done < value.rows; ++done) {
      Node& cells = field.dimensions.size() == 2 ? node.items.emplace_back() : node;
      cells.items.reserve(static_cast<std::size_t>(value.columns));
      for (Int column = 0; column < value.columns; ++column)
        cells.items.push_back(element(field, value, index++));
    }
  }
}

void Recorder::begin_row(const Repeat& body) {
  rows_[body.id] = &rows_[body.parent]->items[state_.model.of(body).slot].items.emplace_back();
  rows_[body.id]->items.resize(state_.model.of(body).slots);
}

void Recorder::end_repeat(const Repeat& body, Int rows) {
  if (!body.counter) return;
  rows_[body.parent]->items[state_.model.field_facts[*body.counter].slot].number = rows;
}

Replayer::Replayer(State& state, const Node& root)
    : state_(state), rows_(state.model.block_count(), &root) {}

Int Replayer::scalar(const Field& field, Range range) {
  const FieldFacts& facts = state_.model.of(field);
  const Int wish = range.clamp(item_or_blank(*rows_[field.block], facts.slot).number);
  return facts.is_steered ? Lookahead(state_, field).nearest(wish, range).value_or(wish) : wish;
}

void Replayer::array(const Field& field, Value& value) {
  if (!state_.has_room(value.count())) return;
  const Node& node = item_or_blank(*rows_[field.block], state_.model.of(field).slot);
  const bool is_tree = state_.model.of(field).is_tree();
  value.depths.clear();
  for (Int row = 0; row < value.rows; ++row) {
    const Node& cells = field.dimensions.size() == 2 ? item_or_blank(node, row) : node;
    for (Int column = 0; column < value.columns; ++column) {
      const Node& cell = field.dimensions.empty() ? node : item_or_blank(cells, column);
      if (!field.is_word()) {
        value.numbers.push_back(value.range.clamp(cell.number));
        if (is_tree) value.depths.push_back(item_or_blank(cell, 0).number);
      } else {
        value.words.push_back(cell.items.empty() ? field.pattern().simplest() : word_of(cell));
      }
    }
  }
  if (!field.is_word()) {
    bend_numbers(state_, field, {state_, field}, value.numbers);
  } else if (field.dimensions.empty()) {
    fit_length(field, value.range, value.words[0]);
  } else {
    put_in_order(field, value.words);
  }
  bend_to_rules(state_, field, value);
  if (field.is_word() || state_.model.of(field).totals.empty()) return;
  Random random(0);
  meet_totals(random, state_, field, false);
  put_in_order(field, value.numbers);
  bend_to_rules(state_, field, value);
}

void Replayer::fit_length(const Field& field, Range range, std::string& word) const {
  if (!state_.model.of(field).is_steered || word.empty()) return;
  if (const std::optional<Int> length = Lookahead(state_, field).nearest(std::ssize(word), range))
    word.resize(static_cast<std::size_t>(*length), word.back());
}

std::size_t Replayer::form(const Line& line) {
  const std::size_t slot = state_.model.field_facts[line.choice.value()].slot;
  return static_cast<std::size_t>(item_or_blank(*rows_[line.block], slot).number);
}

bool Replayer::begin_row(const Repeat& body) {
  rows_[body.id] = &item_or_blank(item_or_blank(*rows_[body.parent], state_.model.of(body).slot),
                                  state_.progress[body.id].row);
  return true;
}

}  // namespace judge::spec
