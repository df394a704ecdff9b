// The words in which the walker says what rule was broken.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/spec/analysis/estimate.h"
#include "judge/spec/walk/text/writer.h"
#include "judge/spec/walk/walker.h"

namespace judge::spec {
namespace {

// One element, or without an index the whole field.
std::string show(const Field& field, const Value& value, std::optional<std::size_t> index) {
  std::string text;
  if (index) {
    append_element(text, field, value, *index);
  } else {
    append_field(text, field, value);
  }
  const bool is_number = field.is_number() && (index || field.is_scalar());
  return is_number ? text : "'" + base::abbreviate(text, 40) + "'";
}

}  // namespace

bool Walker::refuse(Offset at, std::string message, std::string variable) {
  violation_ = {std::move(variable), std::move(message), at};
  return false;
}

bool Walker::refuse_size(Offset at) {
  refuse(at,
         "an input may hold at most 30,000,000 values and 256 MiB; lower the sizes, or limit their "
         "total as in 'where sum(n) <= 2e5'");
  violation_.too_large = true;
  return false;
}

bool Walker::refuse_value(const Field& field, const Flaw& flaw) {
  if (!flaw.index) return refuse(flaw.at, field.name + " " + flaw.complaint, field.name);
  const Value& value = state_.values[field.id];
  const std::string name = element_name(state_, field, *flaw.index);
  refuse(flaw.at, fmt::format("{} = {} {}", name, show(field, value, flaw.index), flaw.complaint),
         name);
  if (field.dimensions.size() == 2)
    violation_.grid_row = static_cast<Int>(*flaw.index) / value.columns;
  return false;
}

bool Walker::refuse_values(const std::vector<Id>& fields, Offset at, std::string_view article,
                           std::string_view complaint) {
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (const Id id : fields) {
    names.push_back(model_.fields[id].name);
    values.push_back(show(model_.fields[id], state_.values[id], std::nullopt));
  }
  const std::string variable = "(" + base::join(names, ", ") + ")";
  return refuse(
      at, fmt::format("{}{} = ({}) {}", article, variable, base::join(values, ", "), complaint),
      variable);
}

bool Walker::refuse_edge(const Graph& graph, std::string_view complaint) {
  return refuse_values({graph.from, graph.to}, graph.at, "the edge ", complaint);
}

bool Walker::refuse_outside(const Field& field) {
  const Value& value = state_.values[field.id];
  if (field.is_open() && value.number > value.range.high)
    return refuse_value(field, {0, "is more than an input can hold", field.at});
  return refuse_value(field, {0, "is outside " + describe_range(field, value.range), field.at});
}

bool Walker::refuse_empty_range(const Field& field) {
  return refuse(field.at,
                fmt::format("the range of {}, {}, is empty", field.name,
                            describe_range(field, state_.values[field.id].range)),
                field.name);
}

bool Walker::refuse_condition(const Condition& condition) {
  std::vector<std::string> facts;
  const auto tell = [&](const std::string& text, const Expr& expr) {
    facts.push_back(fmt::format("{} is {}", text, evaluate(expr, state_)));
  };
  if (condition.left_text.empty()) {
    for (const Id id : names_in(condition.left)) {
      const Field& field = model_.fields[id];
      if (field.is_letter()) {
        facts.push_back(field.name + " is " + show(field, state_.values[id], std::nullopt));
      } else {
        tell(field.is_word() ? "len(" + field.name + ")" : field.name, name_of(id));
      }
    }
  } else {
    tell(condition.left_text, condition.left);
    if (!condition.right.is_constant()) tell(condition.right_text, condition.right);
  }
  return refuse(condition.at,
                fmt::format("'{}' does not hold{}{}", condition.text, facts.empty() ? "" : ": ",
                            base::join(facts, " and ")),
                condition.left_text);
}

}  // namespace judge::spec
