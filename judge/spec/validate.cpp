#include "judge/spec/validate.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/expression.h"
#include "judge/spec/reader.h"

namespace judge::spec {
namespace {

constexpr std::uint8_t kLowReached = 1;
constexpr std::uint8_t kHighReached = 2;

// Marks bounds: one entry for each field, then one for each condition.
class BoundsSink : public Sink {
 public:
  explicit BoundsSink(const State& state)
      : reached(state.syntax.fields.size() + state.syntax.conditions.size()), state_(state) {}

  void line(const Part& line, std::size_t form) override {
    for (const Item& item : line.forms[form].items) {
      if (item.field != kNone) mark_field(item.field);
    }
  }

  void end_repeat(const Block& body, Int /*rows*/) override {
    if (body.count_field != kNone) mark_field(body.count_field);
  }

  void condition(Id id) override {
    const Condition& condition = state_.syntax.conditions[id];
    if (evaluate(condition.left, state_) == evaluate(condition.right, state_))
      reached[state_.syntax.fields.size() + id] = kHighReached;
  }

  std::vector<std::uint8_t> reached;

 private:
  void mark_field(Id id) {
    const Field& field = state_.syntax.fields[id];
    const Value& value = state_.values[id];
    const auto mark = [&](Int number, Range range) {
      if (number == range.low) reached[id] |= kLowReached;
      if (number == range.high) reached[id] |= kHighReached;
    };
    if (field.is_scalar()) mark(value.number, value.range);
    for (const Int number : value.numbers) mark(number, value.range);
    for (const std::string& word : value.words)
      mark(std::ssize(word), {field.pattern.shortest, field.pattern.longest});
  }

  const State& state_;
};

std::string describe_bound(const Field& field, bool high) {
  if (field.kind == Kind::kNumber)
    return fmt::format("{} = {}", field.name, high ? field.high_text : field.low_text);
  if (field.kind == Kind::kCharacter)
    return fmt::format("{} = '{}'", field.name,
                       high ? field.alphabet.back() : field.alphabet.front());
  return fmt::format("length of {} = {}", field.name,
                     high ? field.pattern.longest : field.pattern.shortest);
}

}  // namespace

Validation validate(const Spec& spec, std::string_view input, bool strict) {
  State state(spec.syntax());
  if (input.find('\n') != std::string_view::npos || input.find('\r') == std::string_view::npos) {
    return read(state, {input, kInputBlock, strict});
  }
  // As a case, it is given to a solution with LF in their place.
  const std::string blemish = "has line ends of CR alone";
  if (strict) return {Fault{1, "", "the text " + blemish}};
  Validation validation = read(state, {base::replace_all(input, "\r", "\n")});
  validation.notes.insert(validation.notes.begin(), blemish);
  return validation;
}

Validation validate_answer(const Spec& spec, std::string_view input, std::string_view answer) {
  const bool described = !spec.syntax().blocks[kOutputBlock].parts.empty();
  if (!described && !spec.call()) return {};
  State state(spec.syntax());
  if (described && !read(state, {input}).valid()) return {};
  return read(state, {answer, kOutputBlock});
}

Coverage::Coverage(Spec spec)
    : spec_(std::move(spec)),
      reached_(spec_.syntax().fields.size() + spec_.syntax().conditions.size()) {}

Validation Coverage::add(std::string_view input) {
  State state(spec_.syntax());
  BoundsSink bounds(state);
  Validation result = read(state, {.text = input, .sinks = {&bounds}});
  for (std::size_t index = 0; index < reached_.size() && result.valid(); ++index)
    reached_[index] |= bounds.reached[index];
  return result;
}

void Coverage::merge(const Coverage& other) {
  for (std::size_t index = 0; index < reached_.size(); ++index)
    reached_[index] |= other.reached_.at(index);
}

std::vector<std::string> Coverage::unreached() const {
  const Syntax& syntax = spec_.syntax();
  std::vector<std::pair<Offset, std::string>> missed;
  for (const Field& field : syntax.fields) {
    if (!syntax.in_input(field)) continue;
    if ((reached_[field.id] & kLowReached) == 0)
      missed.emplace_back(field.at, describe_bound(field, false));
    if ((reached_[field.id] & kHighReached) == 0)
      missed.emplace_back(field.at, describe_bound(field, true));
  }
  for (Id id = 0; id < syntax.conditions.size(); ++id) {
    const Condition& condition = syntax.conditions[id];
    const bool is_bound =
        condition.comparison == Comparison::kAtMost || condition.comparison == Comparison::kAtLeast;
    if (is_bound && !condition.text.empty() && syntax.is_within(condition.block, kInputBlock) &&
        reached_[syntax.fields.size() + id] == 0) {
      missed.emplace_back(condition.at, condition.left_text + " = " + condition.right_text);
    }
  }
  std::ranges::stable_sort(missed, {}, &std::pair<Offset, std::string>::first);
  std::vector<std::string> texts;
  texts.reserve(missed.size());
  for (auto& bound : missed) texts.push_back(std::move(bound.second));
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  return texts;
}

}  // namespace judge::spec
