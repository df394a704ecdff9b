// The source that reads a function's arguments or result.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/expression.h"
#include "judge/spec/reader.h"
#include "judge/spec/values.h"
#include "judge/spec/writer.h"

namespace judge::spec {
namespace {

Int length_of(const base::Json& value) {
  return value.is_string() ? std::ssize(value.get_ref<const std::string&>())
                           : static_cast<Int>(value.size());
}

class CallReader : public Reader {
 public:
  CallReader(State& state, const Reading& reading, const Call& call)
      : Reader(state, reading), call_(call) {}

  Int scalar(const Field& field, Range range) override {
    return field.measure ? measure(field, *field.measure, range) : number(field, 0, json_of(field));
  }

  void array(const Field& field, Value& value) override {
    const base::Json& json = json_of(field);
    if (field.dimensions.empty()) {
      value.words.push_back(json.get<std::string>());
    } else if (field.dimensions.size() == 1) {
      append_row(field, field.name, json, value);
    } else {
      expect_length(field.name, json, value.rows);
      for (std::size_t row = 0; row < json.size(); ++row)
        append_row(field, fmt::format("{}[{}]", field.name, row), json[row], value);
    }
  }

  std::size_t form(const Part& /*line*/) override { return 0; }

  void begin_repeat(const Block& body) override {
    argument_ = body.argument.value_or(0);
    expect_length(body.name, values_[argument_], state_.progress[body.id].rows);
  }

  bool begin_row(const Block& body) override {
    const auto row = static_cast<std::size_t>(state_.progress[body.id].row);
    row_ = &values_[argument_][row];
    if (row_->is_array() && row_->size() != body.fields.size()) {
      expect_length(fmt::format("{}[{}]", body.name, row), *row_, std::ssize(body.fields));
    }
    return true;
  }

 private:
  void start() override {
    try {
      values_ = reading_.root == kInputBlock
                    ? read_arguments(call_, reading_.text, "")
                    : base::Json::array({read_result(call_, reading_.text, "")});
    } catch (const base::UserError& error) {
      throw Fault{error.place().line, "", error.what()};
    }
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

  // Known only if each argument has a line of its own, or all share one.
  [[nodiscard]] std::size_t line() const {
    if (lines_.size() == 1) return lines_[0];
    return lines_.size() == values_.size() && argument_ < lines_.size() ? lines_[argument_] : 0;
  }

  [[nodiscard]] std::size_t line_of(const Violation& /*violation*/) const override {
    return line();
  }

  const base::Json& json_of(const Field& field) {
    if (field.argument) return values_[argument_ = *field.argument];
    return row_->is_array() ? (*row_)[field.id - syntax_.blocks[field.block].fields[0]] : *row_;
  }

  // Solves `length = a * field + b`. If that is not its form, the array's own check says so.
  Int measure(const Field& field, const Measure& measure, Range range) {
    const base::Json& array = values_[argument_ = measure.argument];
    if (measure.axis == 1 && array.empty()) return range.low;
    const Int length = length_of(measure.axis == 0 ? array : array[0]);
    const auto length_at = [&](Wide value) {
      return estimate(measure.length, {syntax_, &state_, field.id, {value, value}}).low;
    };
    const Wide slope = length_at(Wide{range.low} + 1) - length_at(range.low);
    return slope == 0 ? range.low
                      : kAnyInt.clamp(range.low + (length - length_at(range.low)) / slope);
  }

  void expect_length(const std::string& name, const base::Json& array, Int wanted) const {
    if (length_of(array) == wanted) return;
    throw Fault{
        line(), name,
        fmt::format("{} has length {}, but must have length {}", name, length_of(array), wanted)};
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
      if (field.kind == Kind::kWord) {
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
    if (json.is_number_integer() && field.decimals == 0) return json.get<Int>();
    const long double scale = std::pow(10.0L, field.decimals);
    const long double scaled = std::round(std::clamp(json.get<double>() * scale, -9e18L, 9e18L));
    const bool exact =
        std::abs(scaled / scale - json.get<double>()) <= 1e-15L * std::abs(scaled / scale);
    if (exact || reading_.root == kOutputBlock) return static_cast<Int>(scaled);
    const std::string name = element_name(field, state_.values[field.id], index);
    throw Fault{line(), name,
                fmt::format("{} = {} does not fit {}..{}", name, json.dump(), field.low_text,
                            field.high_text)};
  }

  const Call& call_;
  base::Json values_;
  std::vector<std::size_t> lines_;  // The numbers of those that are not empty.
  std::size_t argument_ = 0;
  const base::Json* row_ = nullptr;
};

}  // namespace

Validation read_call(State& state, const Reading& reading) {
  return CallReader(state, reading, state.syntax.call.value()).run();
}

}  // namespace judge::spec
