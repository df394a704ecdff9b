#include "judge/spec/writer.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/compile.h>
#include <fmt/format.h>

namespace judge::spec {
namespace {

void limit_length(const Syntax& syntax, std::size_t bytes, Offset at) {
  if (bytes > kMaxTextBytes)
    syntax.fail(at, "a generated input may have at most 256 MiB; lower the sizes");
}

void append_number(std::string& text, Int number, int decimals) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
  if (decimals == 0) return;
  const auto places = static_cast<std::size_t>(decimals);
  const std::size_t length = digits.size() - (number < 0 ? 1 : 0);
  if (length <= places) text.insert(text.size() - length, places + 1 - length, '0');
  text.insert(text.size() - places, 1, '.');
}

// Appends `count` elements from `first` as one JSON value, or as one string if they are letters.
void append_json(std::string& text, const Field& field, const Value& value, Element element,
                 std::size_t first, std::size_t count = 1) {
  if (element == Element::kBool) {
    text += (field.is_scalar() ? value.number : value.numbers[first]) != 0 ? "true" : "false";
  } else if (field.kind == Kind::kNumber) {
    append_element(text, field, value, first);
  } else {
    std::string contents;
    for (std::size_t index = first; index < first + count; ++index)
      append_element(contents, field, value, index);
    text += '"';
    for (const char c : contents) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    text += '"';
  }
}

void append_json_field(std::string& text, const Field& field, const Value& value, Element element) {
  if (field.dimensions.empty()) return append_json(text, field, value, element, 0);
  const auto columns = static_cast<std::size_t>(value.columns);
  if (field.dimensions.size() == 2) text += '[';
  for (std::size_t row = 0; row < static_cast<std::size_t>(value.rows); ++row) {
    if (row > 0) text += ',';
    if (field.kind == Kind::kCharacter && element == Element::kString) {
      append_json(text, field, value, element, row * columns, columns);
      continue;
    }
    text += '[';
    for (std::size_t column = 0; column < columns; ++column) {
      if (column > 0) text += ',';
      append_json(text, field, value, element, row * columns + column);
    }
    text += ']';
  }
  if (field.dimensions.size() == 2) text += ']';
}

// A row of a few integers, as an edge is, in one step. False for any other line.
bool append_integers(std::string& text, const Form& form, const State& state) {
  constexpr std::size_t kMostItems = 8, kLongestInteger = 20;
  if (form.items.size() > kMostItems) return false;
  std::array<char, kMostItems*(kLongestInteger + 1)> row;
  char* end = row.data();
  for (const Item& item : form.items) {
    if (item.field == kNone) return false;
    const Field& field = state.syntax.fields[item.field];
    if (field.kind != Kind::kNumber || !field.is_scalar() || field.decimals > 0) return false;
    end = fmt::format_to(end, FMT_COMPILE("{}"), state.values[item.field].number);
    *end++ = &item == &form.items.back() ? '\n' : ' ';
  }
  text.append(row.data(), static_cast<std::size_t>(end - row.data()));
  return true;
}

}  // namespace

void append_element(std::string& text, const Field& field, const Value& value, std::size_t index) {
  if (field.kind == Kind::kWord) {
    text += value.words[index];
    return;
  }
  const Int number = field.dimensions.empty() ? value.number : value.numbers[index];
  if (field.kind == Kind::kNumber) return append_number(text, number, field.decimals);
  text += field.alphabet[static_cast<std::size_t>(number)];
}

void append_line(std::string& text, const Form& form, const State& state) {
  const std::size_t start = text.size();
  for (const Item& item : form.items) {
    const std::size_t before = text.size();
    if (before > start) text += ' ';
    const std::size_t token_start = text.size();
    if (item.field == kNone) {
      text += item.literal;
      continue;
    }
    const Field& field = state.syntax.fields[item.field];
    const Value& value = state.values[item.field];
    std::size_t index = 0;
    for (Int row = 0; row < value.rows; ++row) {
      if (row > 0) text += '\n';
      for (Int column = 0; column < value.columns; ++column) {
        if (column > 0 && field.kind != Kind::kCharacter) text += ' ';
        append_element(text, field, value, index++);
      }
      limit_length(state.syntax, text.size(), field.at);
    }
    if (value.rows == 0) return;  // A grid without rows has no lines.
    if (text.size() == token_start) text.resize(before);
  }
  text += '\n';
}

std::string element_name(const Field& field, const Value& value, std::size_t index) {
  if (field.dimensions.empty()) return field.name;
  if (field.dimensions.size() == 1) return fmt::format("{}[{}]", field.name, index);
  const auto columns = static_cast<std::size_t>(std::max<Int>(value.columns, 1));
  return fmt::format("{}[{}][{}]", field.name, index / columns, index % columns);
}

Writer::Writer(const State& state)
    : state_(state),
      syntax_(state.syntax),
      arguments_(syntax_.call ? syntax_.call->parameters.size() : 0) {}

void Writer::clear() {
  text_.clear();
  for (std::string& argument : arguments_) argument.clear();
}

void Writer::finish(std::string& text) {
  for (const std::string& argument : arguments_) (text_ += argument) += '\n';
  text.swap(text_);
}

void Writer::line(const Part& line, std::size_t form) {
  if (syntax_.call) return append_arguments(line.forms[form]);
  if (!append_integers(text_, line.forms[form], state_))
    append_line(text_, line.forms[form], state_);
  limit_length(syntax_, text_.size(), line.at);
}

void Writer::append_arguments(const Form& form) {
  const Block& block = syntax_.blocks[syntax_.fields[form.items[0].field].block];
  const bool nested =
      block.argument && syntax_.call->parameters[*block.argument].type.dimensions == 2;
  for (const Item& item : form.items) {
    const Field& field = syntax_.fields[item.field];
    const std::optional<std::size_t> argument = block.argument ? block.argument : field.argument;
    if (!argument) continue;
    std::string& text = arguments_[*argument];
    if (block.argument) text += text.empty() ? '[' : ',';
    if (nested && &item == &form.items.front()) text += '[';
    append_json_field(text, field, state_.values[field.id],
                      syntax_.call->parameters[*argument].type.element);
    if (nested && &item == &form.items.back()) text += ']';
  }
}

void Writer::end_repeat(const Block& body, Int rows) {
  if (body.argument) arguments_[*body.argument] += rows == 0 ? "[]" : "]";
  if (body.end == Block::End::kTerminator) (text_ += body.terminator) += '\n';
}

}  // namespace judge::spec
