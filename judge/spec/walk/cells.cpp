#include "judge/spec/walk/cells.h"

#include <algorithm>
#include <utility>

namespace judge::spec {

Cells::Cells(State& state, const Field& field)
    : state_(state),
      field_(field),
      facts_(state.model.of(field)),
      rows_(static_cast<std::size_t>(state.values[field.id].rows)),
      columns_(static_cast<std::size_t>(state.values[field.id].columns)),
      is_symmetric_(field.rule<Symmetric>() != nullptr && rows_ == columns_) {
  if (const auto* rule = field.rule<Border>()) border = evaluate_bound(rule->value, state);
  if (const auto* rule = field.rule<Diagonal>()) diagonal = evaluate_bound(rule->value, state);
}

void Cells::point_at(std::size_t index) {
  for (const NamedIndex& named : field_.indices) {
    const std::size_t steps = field_.dimensions.size() == 1 ? index
                              : named.axis == 0             ? index / columns_
                                                            : index % columns_;
    Value& value = state_.values[named.field];
    value.number = value.range.low + static_cast<Int>(steps);
  }
}

Range Cells::range(std::size_t index) {
  if (is_fixed(index)) {
    const Int value = border && is_on_border(index) ? *border : diagonal.value_or(0);
    return {value, value};
  }
  if (field_.indices.empty()) return state_.values[field_.id].range;
  point_at(index);
  return evaluate_range(facts_, state_);
}

bool Cells::is_on_border(std::size_t index) const {
  const std::size_t row = index / columns_;
  const std::size_t column = index % columns_;
  return row == 0 || column == 0 || row + 1 == rows_ || column + 1 == columns_;
}

std::vector<std::size_t> Cells::all_fixed() const {
  std::vector<std::size_t> indices;
  for (std::size_t row = 0; (border || diagonal) && columns_ > 0 && row < rows_; ++row) {
    const std::size_t start = row * columns_;
    const std::size_t step = row == 0 || row + 1 == rows_ || columns_ == 1 ? 1 : columns_ - 1;
    for (std::size_t column = 0; border && column < columns_; column += step)
      indices.push_back(start + column);
    if (diagonal && row < columns_) indices.push_back(start + row);
  }
  return indices;
}

std::size_t Cells::mirror(std::size_t index) const {
  return is_symmetric_ ? index % columns_ * columns_ + index / columns_ : index;
}

std::string text_of(const Field& field, const Value& value) {
  if (field.is_word()) return value.words[0];
  const std::string& alphabet = field.alphabet();
  std::string text(value.numbers.size(), ' ');
  std::ranges::transform(value.numbers, text.begin(),
                         [&](Int index) { return alphabet[static_cast<std::size_t>(index)]; });
  return text;
}

void set_text(const Field& field, Value& value, std::string text) {
  if (field.is_word()) {
    value.words = {std::move(text)};
    return;
  }
  const LetterIndices indices = letter_indices(field.alphabet());
  value.numbers.resize(text.size());
  std::ranges::transform(text, value.numbers.begin(), [&](unsigned char c) { return indices[c]; });
}

Rearrangement::Rearrangement(const State& state, const Field& field, Id other)
    : field_(field), other_(state.model.fields[other]), source_(state.values[other]) {
  if (field.dimensions.empty()) return;
  words_ = source_.words;
  std::ranges::sort(words_);
}

std::vector<Int> Rearrangement::keys_of(const Field& field, const Value& value) const {
  if (field.is_number()) return value.numbers;
  if (field.is_letter() || field.dimensions.empty()) {
    const std::string text = text_of(field, value);
    return {text.begin(), text.end()};
  }
  std::vector<Int> keys;
  keys.reserve(value.words.size());
  for (const std::string& word : value.words) {
    const auto found = std::ranges::lower_bound(words_, word);
    keys.push_back(found != words_.end() && *found == word ? found - words_.begin() : -1);
  }
  return keys;
}

void Rearrangement::assign(Value& value, std::vector<Int> keys) const {
  if (field_.is_number()) {
    value.numbers = std::move(keys);
  } else if (field_.is_letter() || field_.dimensions.empty()) {
    set_text(field_, value, {keys.begin(), keys.end()});
  } else {
    value.words.clear();
    for (const Int key : keys) value.words.push_back(words_[static_cast<std::size_t>(key)]);
  }
}

}  // namespace judge::spec
