// How the generator takes advice.
#include "judge/spec/walk/random/advisor.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "judge/spec/walk/random/generator.h"

namespace judge::spec {

bool takes_value_cap(const Model& model, const Field& field) {
  return field.is_number() && field.role == Field::Role::kValue && !model.of(field).is_size &&
         !model.of(field).is_position && !model.is_edge_end(field);
}

Range under_value_cap(const Model& model, const Field& field, Range range, Int cap, Int count) {
  if (cap == kAnyInt.high || range.empty() || !takes_value_cap(model, field)) return range;
  const bool differs = field.is_unique() || !model.of(field).row_sets.empty();
  const Wide radius = std::max(Wide{cap} * unit_of(field), differs ? Wide{2} * count : 0);
  const Wide centre = magnitude(range.clamp(0)) <= radius / 2 ? 0 : range.clamp(0);
  return {range.clamp(centre - radius), range.clamp(centre + radius)};
}

Int unit_of(const Field& field) {
  Int unit = 1;
  for (int place = 0; place < field.decimals(); ++place) unit *= 10;
  return unit;
}

std::string alphabet_of(const Field& field) {
  if (field.is_letter()) return field.alphabet();
  const std::bitset<256> members = field.pattern().characters();
  std::string alphabet;
  for (char letter = ' '; letter <= '~'; ++letter) {
    if (members[static_cast<unsigned char>(letter)]) alphabet += letter;
  }
  return alphabet;
}

bool Generator::take_advice(const Field& field, Range range, std::size_t count,
                            std::vector<Int>& numbers) {
  if (advisor() == nullptr || count == 0 || range.width() < (field.is_unique() ? Wide{count} : 1))
    return false;
  if (field.is_letter()) {
    const LetterIndices indices = letter_indices(field.alphabet());
    numbers.clear();
    for (const char letter : advisor()->text(field, field.alphabet(), count))
      numbers.push_back(indices[static_cast<unsigned char>(letter)]);
  } else {
    numbers = advisor()->numbers(field, range, count);
  }
  for (Int& number : numbers) number = range.clamp(number);
  return !numbers.empty();
}

void Generator::take_advice(const Field& field, bool keeps_length, std::string& word) {
  if (advisor() == nullptr || word.empty()) return;
  std::string advised = advisor()->text(field, alphabet_of(field), word.size());
  if (advised.empty() || (keeps_length && advised.size() != word.size())) return;
  if (!field.pattern().matches(advised)) {
    // The first character often has a class of its own, as in a name or a long number.
    advised[0] = word[0];
    if (!field.pattern().matches(advised)) return;
  }
  word = std::move(advised);
}

}  // namespace judge::spec
