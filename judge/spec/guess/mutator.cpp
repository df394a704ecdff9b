#include "judge/spec/guess/mutator.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "judge/base/error.h"
#include "judge/spec/walk/random/advisor.h"
#include "judge/spec/walk/record/cut.h"
#include "judge/spec/walk/text/reader.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

constexpr int kTriesForAnEdit = 8;

bool is_plain_number(const Model& model, const Field& field) {
  return field.is_number() && field.role == Field::Role::kValue && !model.of(field).is_size;
}

}  // namespace

std::optional<Node> record_of(const Model& model, std::string_view input) {
  model.require_generable();
  State state(model);
  Recorder recorder(state);
  if (!read(state, {input, kInputBlock, false, {&recorder}}).valid()) return std::nullopt;
  return std::move(recorder.root);
}

Mutator::Mutator(const Model& model, Random& random, const Caps& caps, const Constants& constants,
                 std::string_view input)
    : model_(model),
      random_(random),
      caps_(caps),
      constants_(constants),
      input_(input),
      original_(record_of(model, input)) {
  for (const Field& field : model.fields) {
    if (model.in_input(field) && !field.is_index()) fields_.push_back(&field);
  }
}

template <typename Edit>
std::optional<std::string> Mutator::first_valid(Edit edit) {
  if (!original_ || fields_.empty()) return std::nullopt;
  for (int tries = 0; tries < kTriesForAnEdit; ++tries) {
    root_ = *original_;
    edit();
    if (std::optional<std::string> text = replay(); text && *text != input_) return text;
  }
  return std::nullopt;
}

std::optional<std::string> Mutator::replay() {
  State state(model_);
  // A number such as the k of `a[2^k]` can make an input far larger in one step.
  state.room = std::min(kMaxValues, 8 * std::ssize(input_) + 1000);
  Replayer replayer(state, root_);
  const std::unique_ptr<Writer> writer = writer_for(state);
  try {
    if (!Walker(state, replayer, {writer.get()}).walk()) return std::nullopt;
  } catch (const base::UserError&) {
    return std::nullopt;  // Other values can make a bound divide by zero.
  }
  std::string text;
  writer->finish(text);
  return text;
}

std::optional<std::string> Mutator::change() {
  return first_valid([&] {
    for (Int edits = random_.spread({1, 3}); edits > 0; --edits) edit_any();
  });
}

std::optional<std::string> Mutator::plant() {
  std::erase_if(fields_, [&](const Field* field) { return !is_plain_number(model_, *field); });
  return first_valid([&] { relate(*any_of(random_, fields_)); });
}

std::optional<std::string> Mutator::equate(Operands wanted) {
  return first_valid([&] {
    if (random_.one_in(2)) std::swap(wanted.first, wanted.second);
    if (random_.one_in(4) ||
        !(substitute(wanted.first, wanted.second) || substitute(wanted.second, wanted.first)))
      shift(Wide{wanted.second} - wanted.first);
  });
}

std::vector<Node*> Mutator::values_of(const Field& field) {
  return values_under(model_, root_, kInputBlock, field);
}

// The replay narrows it to what the rest of the input allows.
Range Mutator::range_of(const Field& field) {
  const FieldFacts& facts = model_.of(field);
  if (facts.is_size) return {facts.bounds.low, facts.bounds.clamp(caps_.size)};
  const std::vector<Node*> values = values_of(field);
  if (!facts.is_position)
    return under_value_cap(model_, field, facts.bounds, caps_.value, std::ssize(values));
  Int highest = facts.bounds.low;
  for (const Node* value : values) highest = std::max(highest, value->number);
  return {facts.bounds.low, facts.bounds.clamp(Wide{highest} + highest / 2 + 2)};
}

void Mutator::edit_any() {
  const Field& field = *any_of(random_, fields_);
  if (can_cut(model_, field)) return resize(field);
  std::vector<Node*> values = values_of(field);
  if (values.empty()) return;
  Node& value = *any_of(random_, values);
  const std::size_t kind = random_.below(10);
  if (kind == 0) {
    value = Node(*any_of(random_, values));
  } else if (kind == 1) {
    if (field.dimensions.empty()) values = rows_under(model_, root_, kInputBlock, field.block);
    Node& one = *any_of(random_, values);
    if (Node& other = *any_of(random_, values); &one != &other) std::swap(one, other);
  } else if (field.is_word()) {
    edit_word(field, value);
  } else if (kind < 4 && is_plain_number(model_, field)) {
    relate(field);
  } else if (const Range range = range_of(field); kind < 6) {
    const Int step = random_.spread({1, 8});
    value.number = range.clamp(Wide{value.number} + (random_.one_in(2) ? step : -step));
  } else {
    // Sometimes all that were equal stay so.
    const Int old = value.number;
    value.number = Hunches(random_, constants_).draw(range, unit_of(field));
    for (Node* other : values) {
      if (kind == 6 && other->number == old) other->number = value.number;
    }
  }
}

void Mutator::resize(const Field& size) {
  const std::vector<Node*> rows = rows_under(model_, root_, kInputBlock, size.block);
  if (rows.empty()) return;
  Node& row = *any_of(random_, rows);
  const Int count = row.items[model_.of(size).slot].number;
  const Range range = range_of(size);
  if (count < range.high && (count <= range.low || !random_.one_in(3))) return grow(size, row);
  if (count <= std::max<Int>(range.low, 0)) return;
  const Int lost = random_.within({0, count - 1});
  cut(model_, size, row, {lost, lost}, Mending::kRenumber);
}

void Mutator::duplicate_item(Node& list) {
  if (list.items.empty()) return;
  Node copy = any_of(random_, list.items);
  list.items.insert(list.items.begin() + random_.within({0, std::ssize(list.items)}),
                    std::move(copy));
}

void Mutator::grow(const Field& size, Node& row) {
  ++row.items[model_.of(size).slot].number;
  for (const Field* field : fields_) {
    if (field->dimensions.empty() || !mentions(field->dimensions[0], size.id)) continue;
    for (Node* holder : rows_under(model_, row, size.block, field->block))
      duplicate_item(holder->items[model_.of(*field).slot]);
  }
  for (const Repeat& body : model_.repeats) {
    if (!mentions(body.count, size.id)) continue;
    for (Node* parent : rows_under(model_, row, size.block, body.parent)) {
      Node& rows = parent->items[model_.of(body).slot];
      if (!body.graph || rows.items.empty()) {
        duplicate_item(rows);
        continue;
      }
      // An edge may not come twice, and a tree needs one to its new vertex.
      const Field& end = model_.fields[body.graph->to];
      Node edge = any_of(random_, rows.items);
      Int& vertex = edge.items[model_.of(end).slot].number;
      vertex = body.graph->tree ? kAnyInt.high : vertex + random_.within({-2, 2});
      rows.items.push_back(std::move(edge));
    }
  }
}

// One of the input's words and then some of its ends, so that it occurs and overlaps itself.
std::string Mutator::echo_of_a_word() {
  const Field& field = *any_of(random_, fields_);
  const std::vector<Node*> words = field.is_word() ? values_of(field) : std::vector<Node*>();
  if (words.empty()) return {};
  const std::string word = word_of(*any_of(random_, words));
  std::string echo = word;
  for (Int ends = random_.within({0, 2}); ends > 0 && !word.empty(); --ends)
    echo += word.substr(random_.below(word.size()));
  return echo;
}

void Mutator::edit_word(const Field& field, Node& word) {
  std::string text = word_of(word);
  const std::string alphabet = alphabet_of(field);
  if (alphabet.empty()) return;
  std::string piece(1, any_of(random_, text.empty() || random_.one_in(2) ? alphabet : text));
  if (!constants_.texts.empty() && random_.one_in(4)) piece = any_of(random_, constants_.texts);
  if (random_.one_in(3)) piece = echo_of_a_word();
  const std::size_t at = random_.below(text.size() + 1);
  const std::size_t kind = random_.below(4);
  if (kind == 0) {
    text.erase(at, 1);
  } else {
    text.replace(at, kind == 1 ? 0 : piece.size(), piece);
  }
  if (std::ssize(text) <= std::max(caps_.size, std::ssize(word.items)) &&
      field.pattern().matches(text))
    word = word_node(text);
}

void Mutator::relate(const Field& field) {
  const std::vector<Node*> values = values_of(field);
  if (values.empty()) return;
  Node* const target = any_of(random_, values);
  // Half the time, the terms are all of one field.
  const Field* const only = random_.one_in(2) ? any_of(random_, fields_) : nullptr;
  Hunches hunches(random_, constants_);
  for (const Field* source : fields_) {
    if (!is_plain_number(model_, *source) || (only != nullptr && source != only)) continue;
    for (const Node* value : values_of(*source)) {
      if (value != target) hunches.remember(value->number);
    }
  }
  if (const Wide number = hunches.related(); range_of(field).contains(number))
    target->number = static_cast<Int>(number);
}

// Replaces one number or character that is `from`. False if there is none.
bool Mutator::substitute(Int from, Int to) {
  std::vector<std::pair<Node*, Int>> places;
  for (const Field* field : fields_) {
    Int old = from;
    Int wanted = to;
    if (!field->is_number()) {
      const std::string alphabet = alphabet_of(*field);
      const auto index_of = [&](Int code) {
        return std::ranges::find(alphabet, code) - alphabet.begin();
      };
      if (index_of(to) == std::ssize(alphabet)) continue;
      if (field->is_letter()) old = index_of(from);
      if (field->is_letter()) wanted = index_of(to);
    } else if (!(model_.of(*field).is_position ? model_.of(*field).bounds : range_of(*field))
                    .contains(to)) {
      continue;
    }
    for (Node* value : values_of(*field)) {
      for (Node& part : field->is_word() ? std::span(value->items) : std::span(value, 1)) {
        if (part.number == old) places.emplace_back(&part, wanted);
      }
    }
  }
  if (places.empty()) return false;
  const auto [place, wanted] = any_of(random_, places);
  place->number = wanted;
  return true;
}

// What was compared may be a sum or a multiple of values. What one has no room for, the next takes.
void Mutator::shift(Wide difference) {
  const Field& field = *any_of(random_, fields_);
  std::vector<Node*> values = values_of(field);
  if (field.is_word()) {
    if (!values.empty()) edit_word(field, *any_of(random_, values));
    return;
  }
  if (random_.one_in(4)) difference /= random_.within({2, 10});
  const Range range = range_of(field);
  random_.shuffle(values);
  for (Node* value : values) {
    if (difference == 0) return;
    const Int moved = range.clamp(value->number + difference);
    difference -= Wide{moved} - std::exchange(value->number, moved);
  }
}

}  // namespace judge::spec
