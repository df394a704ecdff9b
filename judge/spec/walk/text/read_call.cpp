// The source that reads a function's arguments or result, or the calls to a class.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/analysis/estimate.h"
#include "judge/spec/values.h"
#include "judge/spec/walk/text/reader.h"
#include "judge/spec/walk/text/writer.h"
#include "judge/spec/walk/tree.h"

namespace judge::spec {
namespace {

// A tree's length is its number of nodes.
Int size_of(const base::Json& value) {
  if (value.is_string()) return std::ssize(value.get_ref<const std::string&>());
  return std::count_if(value.begin(), value.end(),
                       [](const base::Json& item) { return !item.is_null(); });
}

class CallReader : public Reader {
 public:
  CallReader(State& state, const Reading& reading, const Call& call)
      : Reader(state, reading), call_(call) {}

  Int scalar(const Field& field, Range range) override {
    const Measure* measured = model_.of(field).measure();
    return measured ? measure(field, *measured, range) : number(field, 0, json_of(field));
  }

  void array(const Field& field, Value& value) override {
    const base::Json& json = json_of(field);
    if (field.dimensions.empty()) {
      value.words.push_back(json.get<std::string>());
    } else if (model_.of(field).is_tree()) {
      append_tree(field, json, value);
    } else if (field.dimensions.size() == 1) {
      append_row(field, field.name, json, value);
    } else {
      expect_length(field.name, json, value.rows);
      for (std::size_t row = 0; row < json.size(); ++row)
        append_row(field, fmt::format("{}[{}]", field.name, row), json[row], value);
    }
  }

  std::size_t form(const Line& line) override {
    const Repeat& body = model_.repeat(line.block);
    const bool is_call = rows_->kind == PassedRows::Kind::kCalls;
    const base::Json& first = is_call ? names_[row_index_ + 1] : row_->empty() ? *row_ : (*row_)[0];
    const std::string opening = first.is_string() ? first.get<std::string>() : first.dump();
    const auto found = std::ranges::find(line.forms, opening, &Form::opening);
    if (found == line.forms.end()) {
      throw fault_of({"", fmt::format("the spec has no alternative that starts with '{}'",
                                      base::abbreviate(opening, 30))});
    }
    if (!is_call) expect_items(body, *found);
    return static_cast<std::size_t>(found - line.forms.begin());
  }

  void begin_repeat(const Repeat& body) override {
    rows_ = &model_.of(body).passing.value();
    argument_ = rows_->position;
    expect_length(rows_->kind == PassedRows::Kind::kCalls ? "the list of calls" : body.name,
                  values_[argument_], state_.progress[body.id].rows);
  }

  bool begin_row(const Repeat& body) override {
    row_index_ = static_cast<std::size_t>(state_.progress[body.id].row);
    row_ = &values_[argument_][row_index_];
    const Line& line = std::get<Line>(body.parts.back());
    if (rows_->kind == PassedRows::Kind::kLists && !line.choice) expect_items(body, line.forms[0]);
    return true;
  }

  void end_repeat(const Repeat& /*body*/) override { row_ = nullptr; }

 private:
  void start() override {
    try {
      values_ = reading_.root == kInputBlock
                    ? read_arguments(call_, reading_.text, "")
                    : base::Json::array({read_result(call_, reading_.text, "")});
    } catch (const base::UserError& error) {
      throw Fault{error.place().line, "", error.what()};
    }
    if (call_.is_class() && reading_.root == kInputBlock) separate_calls();
    std::size_t number = 0;
    for (std::string_view line : base::split_lines(base::without_bom(reading_.text))) {
      ++number;
      if (base::trim(line).empty()) {
        note(number, "a stray empty line");
        continue;
      }
      if (base::trim(line).size() < line.size()) note(number, "stray whitespace");
      lines_.push_back(number);
    }
  }

  // Leaves the constructor's arguments, and after them the argument lists of the other calls.
  void separate_calls() {
    names_ = std::move(values_[0]);
    base::Json calls = std::move(values_[1]);
    values_ = std::move(calls[0]);
    calls.erase(0);
    values_.push_back(std::move(calls));
  }

  // Known only if each argument has a line of its own, or all share one.
  [[nodiscard]] std::size_t line() const {
    if (lines_.size() == 1) return lines_[0];
    if (call_.is_class()) return lines_.empty() ? 0 : lines_.back();
    return lines_.size() == values_.size() && argument_ < lines_.size() ? lines_[argument_] : 0;
  }

  [[nodiscard]] Fault fault_of(const Violation& violation) const override {
    const bool in_call = row_ != nullptr && rows_->kind == PassedRows::Kind::kCalls;
    return {line(), violation.variable,
            violation.message + (in_call ? fmt::format(", in calls[{}]", row_index_ + 1) : "")};
  }

  const base::Json& item(const Field& field, std::size_t position) {
    if (!is_repeat(field.block)) return values_[argument_ = position];
    return rows_->kind == PassedRows::Kind::kValues ? *row_ : (*row_)[position];
  }

  const base::Json& json_of(const Field& field) {
    return item(field, model_.of(field).argument()->position);
  }

  // The value that gives the array its length. If there is none, the array's own check says so.
  Int measure(const Field& field, const Measure& measure, Range range) {
    const base::Json& array = item(field, measure.position);
    if (measure.axis == 1 && array.empty()) return range.low;
    const Int length = size_of(measure.axis == 0 ? array : array[0]);
    const auto length_at = [&](Wide value) {
      return estimate(measure.length, {model_, &state_, field.id, field.id, {value, value}}).low;
    };
    const Wide slope = length_at(Wide{range.low} + 1) - length_at(range.low);
    const Int if_linear =
        slope == 0 ? range.low : kAnyInt.clamp(range.low + (length - length_at(range.low)) / slope);
    if (length_at(if_linear) == length) return if_linear;
    // As in 2^k or n*n.
    while (range.low < range.high) {
      const Int middle = std::midpoint(range.low, range.high);
      range = length_at(middle) < length ? Range{middle + 1, range.high} : Range{range.low, middle};
    }
    return range.low;
  }

  void expect_items(const Repeat& body, const Form& form) const {
    if (row_->size() != form.items.size())
      expect_length(fmt::format("{}[{}]", body.name, row_index_), *row_, std::ssize(form.items));
  }

  void append_tree(const Field& field, const base::Json& tree, Value& value) const {
    expect_length(field.name, tree, value.columns);
    std::vector<bool> is_present;
    for (const base::Json& node : tree) is_present.push_back(!node.is_null());
    value.depths.clear();
    for (const PlacedNode& node : left_to_right(is_present)) {
      value.numbers.push_back(tree[node.place].get<Int>());
      value.depths.push_back(node.depth);
    }
  }

  void expect_length(const std::string& name, const base::Json& array, Int wanted) const {
    if (size_of(array) == wanted) return;
    throw Fault{
        line(), name,
        fmt::format("{} has length {}, but must have length {}", name, size_of(array), wanted)};
  }

  void append_row(const Field& field, const std::string& name, const base::Json& row,
                  Value& value) {
    expect_length(name, row, value.columns);
    if (row.is_string()) {
      for (const char c : row.get_ref<const std::string&>())
        value.numbers.push_back(letter(field, value.numbers.size(), c, line()));
      return;
    }
    for (const base::Json& element : row) {
      if (field.is_word()) {
        value.words.push_back(element.get<std::string>());
      } else {
        value.numbers.push_back(number(field, value.numbers.size(), element));
      }
    }
  }

  Int number(const Field& field, std::size_t index, const base::Json& json) const {
    if (json.is_boolean()) return json.get<bool>() ? 1 : 0;
    if (json.is_string()) {
      expect_length(field.name, json, 1);
      return letter(field, index, json.get_ref<const std::string&>()[0], line());
    }
    if (json.is_number_integer() && field.decimals() == 0) return json.get<Int>();
    const long double scale = std::pow(10.0L, field.decimals());
    const long double scaled = std::round(std::clamp(json.get<double>() * scale, -9e18L, 9e18L));
    const bool exact =
        std::abs(scaled / scale - json.get<double>()) <= 1e-15L * std::abs(scaled / scale);
    if (exact || reading_.root == kOutputBlock) return static_cast<Int>(scaled);
    const std::string name = element_name(state_, field, index);
    throw Fault{line(), name,
                fmt::format("{} = {} does not fit {}", name, json.dump(), field.numbers().text())};
  }

  const Call& call_;
  base::Json values_;
  std::vector<std::size_t> lines_;  // The numbers of those that are not empty.
  std::size_t argument_ = 0;
  base::Json names_;  // Of the calls to a class.
  // The repeat that is being read.
  const PassedRows* rows_ = nullptr;
  const base::Json* row_ = nullptr;
  std::size_t row_index_ = 0;
};

}  // namespace

Validation read_call(State& state, const Reading& reading) {
  return CallReader(state, reading, state.model.call.value()).run();
}

}  // namespace judge::spec
