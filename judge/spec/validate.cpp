#include "judge/spec/validate.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/text/reader.h"

namespace judge::spec {
namespace {

constexpr std::uint8_t kLowReached = 1;
constexpr std::uint8_t kHighReached = 2;

// Marks bounds: one entry for each field, then one for each condition.
class BoundsSink : public Sink {
 public:
  explicit BoundsSink(State& state)
      : reached(state.model.fields.size() + state.model.conditions.size()), state_(state) {}

  void line(const Line& /*line*/, const Form& form) override {
    for (const Id id : form.fields) mark_field(id);
  }

  void end_repeat(const Repeat& body, Int /*rows*/) override {
    if (body.counter) mark_field(*body.counter);
  }

  void condition(Id id) override {
    const Condition& condition = state_.model.conditions[id];
    if (evaluate(condition.left, state_) == evaluate(condition.right, state_))
      reached[state_.model.fields.size() + id] = kHighReached;
  }

  std::vector<std::uint8_t> reached;

 private:
  void mark_field(Id id) {
    const Field& field = state_.model.fields[id];
    const Value& value = state_.values[id];
    const auto mark = [&](Int number, Range range) {
      if (is_at_bound(field, {range.low, Wide{number} - 1})) reached[id] |= kLowReached;
      if (is_at_bound(field, {Wide{number} + 1, range.high})) reached[id] |= kHighReached;
    };
    if (field.is_scalar()) return mark(value.number, value.range);
    Cells cells(state_, field);
    for (std::size_t index = 0; index < value.numbers.size(); ++index) {
      if (!cells.is_fixed(index)) mark(value.numbers[index], cells.range(index));
    }
  }

  // A bound that is not prime is reached by the nearest number that is.
  static bool is_at_bound(const Field& field, Interval beyond) {
    return beyond.empty() || (field.is_prime() && !has_prime({static_cast<Int>(beyond.low),
                                                              static_cast<Int>(beyond.high)}));
  }

  State& state_;
};

std::string describe_bound(const Field& field, bool high) {
  if (field.is_number())
    return fmt::format("{} = {}", field.name,
                       high ? field.numbers().high_text : field.numbers().low_text);
  if (field.is_letter())
    return fmt::format("{} = '{}'", field.name,
                       high ? field.alphabet().back() : field.alphabet().front());
  return fmt::format("length of {} = {}", field.name,
                     high ? field.pattern().longest : field.pattern().shortest);
}

}  // namespace

Validation validate(const Spec& spec, std::string_view input, bool strict) {
  State state(spec.model());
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
  const bool described = !spec.model().block(kOutputBlock).parts.empty();
  if (!described && !spec.call()) return {};
  State state(spec.model());
  if (described && !read(state, {input}).valid()) return {};
  return read(state, {answer, kOutputBlock});
}

Coverage::Coverage(Spec spec)
    : spec_(std::move(spec)),
      reached_(spec_.model().fields.size() + spec_.model().conditions.size()) {}

Validation Coverage::add(std::string_view input) {
  State state(spec_.model());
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
  const Model& model = spec_.model();
  std::vector<std::pair<Offset, std::string>> missed;
  for (const Field& field : model.fields) {
    if (!model.in_input(field) || field.role > Field::Role::kCounter) continue;
    if ((reached_[field.id] & kLowReached) == 0)
      missed.emplace_back(field.at, describe_bound(field, false));
    if ((reached_[field.id] & kHighReached) == 0 && !field.is_open())
      missed.emplace_back(field.at, describe_bound(field, true));
  }
  for (Id id = 0; id < model.conditions.size(); ++id) {
    const Condition& condition = model.conditions[id];
    const bool is_bound =
        condition.comparison == Comparison::kAtMost || condition.comparison == Comparison::kAtLeast;
    if (is_bound && !condition.array && model.is_within(condition.block, kInputBlock) &&
        reached_[model.fields.size() + id] == 0) {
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
