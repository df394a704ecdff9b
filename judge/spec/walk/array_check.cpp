#include "judge/spec/walk/array_check.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include <fmt/core.h>

#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/forest.h"
#include "judge/spec/walk/region.h"
#include "judge/spec/walk/relations.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

class ArrayCheck {
 public:
  ArrayCheck(State& state, const Field& field)
      : state_(state), field_(field), value_(state.values[field.id]), cells_(state, field) {}

  std::optional<Flaw> run() {
    std::optional<Flaw> flaw = field_.is_word() ? check_words() : check_numbers();
    if (!flaw && field_.is_arranged() && !field_.dimensions.empty())
      flaw = field_.is_word() ? check_arrangement(value_.words) : check_arrangement(value_.numbers);
    for (const ArrayRule& rule : field_.rules) {
      if (flaw) break;
      flaw = std::visit([&](const auto& kind) { return check(kind); }, rule.kind);
      if (!flaw) continue;
      flaw->at = rule.at;
      flaw->complaint += std::holds_alternative<Balanced>(rule.kind)
                             ? fmt::format(", but {} must be balanced", field_.name)
                             : fmt::format(", but {} must hold", rule.text);
    }
    return flaw;
  }

 private:
  std::optional<Flaw> check_words() const {
    const Pattern& pattern = field_.pattern();
    for (std::size_t index = 0; index < value_.words.size(); ++index) {
      if (!pattern.matches(value_.words[index]))
        return Flaw{index, "does not match " + pattern.text, field_.at};
    }
    return std::nullopt;
  }

  std::optional<Flaw> check_numbers() {
    if (field_.is_letter()) return std::nullopt;  // No source can name one outside its class.
    const bool varies = !field_.indices.empty();
    const bool must_be_prime = field_.is_prime();
    const auto is_in_range = [range = value_.range](Int number) {
      return range.low <= number && number <= range.high;
    };
    if (!varies && !must_be_prime && std::ranges::all_of(value_.numbers, is_in_range))
      return std::nullopt;
    for (std::size_t index = 0; index < value_.numbers.size(); ++index) {
      const Int number = value_.numbers[index];
      const Range range = varies ? cells_.range(index) : value_.range;
      const bool in_range = range.low <= number && number <= range.high;
      if ((in_range && (!must_be_prime || state_.is_prime(number))) || cells_.is_fixed(index))
        continue;
      return Flaw{index, in_range ? "is not prime" : "is outside " + describe_range(field_, range),
                  field_.at};
    }
    return std::nullopt;
  }

  template <typename Element>
  std::optional<Flaw> check_arrangement(const std::vector<Element>& elements) const {
    ArrangementCheck check;
    check.reset(field_, elements.size());
    for (std::size_t index = 0; index < elements.size(); ++index) {
      const Complaint complaint = check.add(elements[index]);
      if (!complaint.empty()) return Flaw{index, std::string(complaint), field_.at};
    }
    return std::nullopt;
  }

  std::optional<Flaw> check(const Border& /*rule*/) const {
    for (const std::size_t index : cells_.all_fixed()) {
      if (cells_.is_on_border(index) && value_.numbers[index] != cells_.border)
        return Flaw{index, "is on the border"};
    }
    return std::nullopt;
  }

  std::optional<Flaw> check(const Diagonal& /*rule*/) const {
    for (Int row = 0; row < std::min(value_.rows, value_.columns); ++row) {
      const auto index = static_cast<std::size_t>(row * value_.columns + row);
      if (value_.numbers[index] != cells_.diagonal) return Flaw{index, "is on the diagonal"};
    }
    return std::nullopt;
  }

  std::optional<Flaw> check(const Symmetric& /*rule*/) const {
    if (value_.rows != value_.columns) return Flaw{std::nullopt, "is not square"};
    const auto size = static_cast<std::size_t>(value_.rows);
    for (std::size_t row = 0; row < size; ++row) {
      for (std::size_t column = 0; column < row; ++column) {
        const std::size_t mirror = column * size + row;
        if (value_.numbers[row * size + column] == value_.numbers[mirror]) continue;
        return Flaw{row * size + column, "differs from " + element_name(state_, field_, mirror)};
      }
    }
    return std::nullopt;
  }

  // One kind of bracket needs no stack.
  bool is_balanced_in_one_pair(const std::string& pairs) const {
    if (pairs.size() != 2 || !field_.is_letter()) return false;
    const auto opener = static_cast<Int>(field_.alphabet().find(pairs[0]));
    Int depth = 0;
    for (const Int sign : value_.numbers) {
      depth += 1 - 2 * (sign ^ opener);
      if (depth < 0) return false;
    }
    return depth == 0;
  }

  std::optional<Flaw> check(const Balanced& rule) const {
    if (is_balanced_in_one_pair(rule.pairs)) return std::nullopt;
    const std::string text = text_of(field_, value_);
    const auto flaw = [&](std::size_t at, const char* complaint) {
      if (field_.is_letter()) return Flaw{at, complaint};
      return Flaw{0, fmt::format("has a '{}' at index {} that {}", text[at], at, complaint)};
    };
    const LetterIndices signs = letter_indices(rule.pairs);
    const auto sign_at = [&](std::size_t at) {
      return static_cast<std::uint8_t>(signs[static_cast<unsigned char>(text[at])]);
    };
    std::vector<std::uint8_t> closers(text.size() + 2);  // Those awaited, from index 1.
    std::size_t depth = 0;
    // With no branch on the kind of sign, which random brackets would mispredict.
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t closes = sign_at(at) % 2;
      if ((closes & std::size_t{closers[depth] != sign_at(at)}) != 0)
        return flaw(at, depth == 0 ? "closes nothing" : "closes another kind");
      closers[depth + 1] = sign_at(at) | 1;
      depth += 1 - 2 * closes;
    }
    if (depth == 0) return std::nullopt;
    std::size_t at = text.size();
    for (int unopened = 0; unopened >= 0;) unopened += sign_at(--at) % 2 == 1 ? 1 : -1;
    return flaw(at, "is never closed");
  }

  std::optional<Flaw> check(const Rearranges& rule) const {
    const std::string& other = state_.model.fields[rule.other].name;
    const Rearrangement rearrangement(state_, field_, rule.other);
    std::vector<Int> pool = rearrangement.pool();
    std::vector<Int> own = rearrangement.keys(value_);
    if (own.size() != pool.size()) return Flaw{std::nullopt, "differs in length from " + other};
    std::ranges::sort(pool);
    std::ranges::sort(own);
    if (own == pool) return std::nullopt;
    std::vector<Int> extra;
    std::ranges::set_difference(own, pool, std::back_inserter(extra));
    if (field_.dimensions.empty())
      return Flaw{0, fmt::format("has more of '{}' than {}", static_cast<char>(extra[0]), other)};
    own = rearrangement.keys(value_);
    return Flaw{std::ranges::find(own, extra[0]) - own.begin(), "occurs less often in " + other};
  }

  std::optional<Flaw> check(const Differs& rule) const {
    const Field& other = state_.model.fields[rule.other];
    std::string own;
    std::string others;
    append_field(own, field_, value_);
    append_field(others, other, state_.values[other.id]);
    if (own != others) return std::nullopt;
    return Flaw{std::nullopt, "is the same as " + other.name};
  }

  std::optional<Flaw> check(const Region& rule) const {
    const auto apart = find_cut_off(rule, cells_, value_);
    if (!apart) return std::nullopt;
    return Flaw{apart->second, "is cut off from " + element_name(state_, field_, apart->first)};
  }

  std::optional<Flaw> check(const Forest& rule) const {
    if (field_.is_scalar()) return std::nullopt;  // The walker checks rows.
    const Range vertices = state_.values[rule.index].range;
    ForestCheck forest;
    forest.reset(vertices);
    for (std::size_t index = 0; index < value_.numbers.size(); ++index) {
      if (!forest.add(vertices.low + static_cast<Int>(index), value_.numbers[index]))
        return Flaw{index, "closes a cycle"};
    }
    return std::nullopt;
  }

  State& state_;
  const Field& field_;
  const Value& value_;
  Cells cells_;
};

}  // namespace

std::optional<Flaw> find_flaw(State& state, const Field& field) {
  // Words come one a row, so the usual one is let through with little ado.
  if (field.is_word() && field.dimensions.empty() && field.rules.empty() &&
      field.pattern().matches(state.values[field.id].words[0]))
    return std::nullopt;
  return ArrayCheck(state, field).run();
}

std::string describe_range(const Field& field, Range range) {
  const Numbers& numbers = field.numbers();
  std::string text = numbers.text();
  if (numbers.low.is_constant() && numbers.high.is_constant()) return text;
  append_number(text += " (here ", range.low, numbers.decimals);
  append_number(text += "..", range.high, numbers.decimals);
  return text + ")";
}

}  // namespace judge::spec
