#include "judge/spec/record.h"

#include <algorithm>
#include <numeric>

namespace judge::spec {
namespace {

const Node& item_or_blank(const Node& node, Wide index) {
  static const Node blank;
  return index < std::ssize(node.items) ? node.items[static_cast<std::size_t>(index)] : blank;
}

// Moves values as little as it can, and keeps their order.
void make_distinct(std::vector<Int>& numbers, Range range) {
  std::vector<std::size_t> ranked(numbers.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::ranges::stable_sort(ranked, {}, [&](std::size_t index) { return numbers[index]; });
  Wide lowest = range.low;
  Wide highest = Wide{range.high} - std::ssize(numbers) + 1;
  for (const std::size_t index : ranked) {
    numbers[index] = range.clamp(Interval{lowest, highest++}.clamp(numbers[index]));
    lowest = Wide{numbers[index]} + 1;
  }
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

std::vector<Node*> rows_under(const Syntax& syntax, Node& row, Id from, Id block) {
  if (block == from) return {&row};
  if (!syntax.is_within(block, from)) return {};
  std::vector<Node*> repeats = rows_under(syntax, row, from, syntax.blocks[block].parent);
  for (Node*& repeat : repeats) repeat = &repeat->items[syntax.blocks[block].slot];
  return all_items(repeats);
}

std::vector<Node*> values_under(const Syntax& syntax, Node& row, Id from, const Field& field) {
  std::vector<Node*> nodes = rows_under(syntax, row, from, field.block);
  for (const Part& part : syntax.blocks[field.block].parts) {
    for (const Form& form : part.forms) {
      if (field.branch == kNone || form.branch != field.branch) continue;
      std::erase_if(nodes, [&](Node* each) {
        return each->items[part.slot].number != &form - part.forms.data();
      });
    }
  }
  for (Node*& node : nodes) node = &node->items[field.slot];
  for (std::size_t axis = 0; axis < field.dimensions.size(); ++axis) nodes = all_items(nodes);
  return nodes;
}

Recorder::Recorder(const State& state) : state_(state), rows_(state.syntax.blocks.size(), &root) {
  root.items.resize(state.syntax.blocks[kInputBlock].slots);
}

Node Recorder::element(const Field& field, const Value& value, std::size_t index) {
  ++weight.first;
  if (field.kind == Kind::kWord) {
    const std::string& word = value.words[index];
    weight.first += std::ssize(word);
    weight.second += std::accumulate(word.begin(), word.end(), Int{0});
    return word_node(word);
  }
  const Int number = field.is_scalar() ? value.number : value.numbers[index];
  weight.second += number < 0 ? 1 - Wide{2} * number : Wide{2} * number;
  return {number};
}

void Recorder::line(const Part& line, std::size_t form) {
  ++weight.first;
  Node& row = *rows_[line.block];
  row.items[line.slot].number = static_cast<Int>(form);
  for (const Item& item : line.forms[form].items) {
    if (item.field == kNone) continue;
    const Field& field = state_.syntax.fields[item.field];
    const Value& value = state_.values[item.field];
    Node& node = row.items[field.slot];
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

void Recorder::begin_row(const Block& body) {
  rows_[body.id] = &rows_[body.parent]->items[body.slot].items.emplace_back();
  rows_[body.id]->items.resize(body.slots);
}

void Recorder::end_repeat(const Block& body, Int rows) {
  if (body.count_field == kNone) return;
  rows_[body.parent]->items[state_.syntax.fields[body.count_field].slot].number = rows;
}

Replayer::Replayer(const State& state, const Node& root)
    : state_(state), rows_(state.syntax.blocks.size(), &root) {}

Int Replayer::scalar(const Field& field, Range range) {
  return range.clamp(item_or_blank(*rows_[field.block], field.slot).number);
}

void Replayer::array(const Field& field, Value& value) {
  if (!state_.has_room(value.count())) return;
  const Node& node = item_or_blank(*rows_[field.block], field.slot);
  for (Int row = 0; row < value.rows; ++row) {
    const Node& cells = field.dimensions.size() == 2 ? item_or_blank(node, row) : node;
    for (Int column = 0; column < value.columns; ++column) {
      const Node& cell = field.dimensions.empty() ? node : item_or_blank(cells, column);
      if (field.kind != Kind::kWord) {
        value.numbers.push_back(value.range.clamp(cell.number));
      } else {
        value.words.push_back(cell.items.empty() ? field.pattern.simplest() : word_of(cell));
      }
    }
  }
  if (field.order != Order::kAny) {
    std::ranges::sort(value.numbers);
    std::ranges::sort(value.words);
  }
  if (field.is_unique()) make_distinct(value.numbers, value.range);
}

std::size_t Replayer::form(const Part& line) {
  return static_cast<std::size_t>(item_or_blank(*rows_[line.block], line.slot).number);
}

bool Replayer::begin_row(const Block& body) {
  rows_[body.id] =
      &item_or_blank(item_or_blank(*rows_[body.parent], body.slot), state_.progress[body.id].row);
  return true;
}

}  // namespace judge::spec
