// The sink that writes a function's arguments, or the calls to a class.
#include <string>
#include <vector>

#include "judge/base/text.h"
#include "judge/spec/walk/text/writer.h"
#include "judge/spec/walk/tree.h"

namespace judge::spec {
namespace {

void append_quoted(std::string& text, std::string_view contents) {
  text += '"';
  for (const char c : contents) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  text += '"';
}

// Appends `count` elements from `first` as one JSON value, or as one string if they are letters.
void append_json(std::string& text, const Field& field, const Value& value, Element element,
                 std::size_t first, std::size_t count = 1) {
  if (element == Element::kBool) {
    text += (field.is_scalar() ? value.number : value.numbers[first]) != 0 ? "true" : "false";
  } else if (field.is_number()) {
    append_element(text, field, value, first);
  } else {
    std::string contents;
    for (std::size_t index = first; index < first + count; ++index)
      append_element(contents, field, value, index);
    append_quoted(text, contents);
  }
}

// Each item of a list is written with a comma after it.
void close_list(std::string& text) {
  if (text.back() == ',') text.pop_back();
  text += ']';
}

void append_tree(std::string& text, const Value& value) {
  text += '[';
  for (const std::optional<std::size_t> node : level_order(value.depths)) {
    if (node) append_number(text, value.numbers[*node], 0);
    text += node ? "," : "null,";
  }
  close_list(text);
}

void append_argument(std::string& text, const Field& field, const Value& value, Element element) {
  if (field.dimensions.empty()) return append_json(text, field, value, element, 0);
  if (element == Element::kTreeNode) return append_tree(text, value);
  const auto columns = static_cast<std::size_t>(value.columns);
  if (field.dimensions.size() == 2) text += '[';
  for (std::size_t row = 0; row < static_cast<std::size_t>(value.rows); ++row) {
    if (row > 0) text += ',';
    if (field.is_letter() && element == Element::kString) {
      append_json(text, field, value, element, row * columns, columns);
      continue;
    }
    text += '[';
    for (std::size_t column = 0; column < columns; ++column) {
      append_json(text, field, value, element, row * columns + column);
      text += ',';
    }
    close_list(text);
  }
  if (field.dimensions.size() == 2) text += ']';
}

class CallWriter : public Writer {
 public:
  CallWriter(State& state, const Call& call)
      : state_(state), model_(state.model), call_(call), arguments_(call.parameters.size()) {}

  void clear() override {
    for (std::string& argument : arguments_) argument.clear();
    names_.clear();
    calls_.clear();
  }

  void finish(std::string& text) override {
    text.clear();
    if (!call_.is_class()) {
      for (const std::string& argument : arguments_) (text += argument) += '\n';
      return;
    }
    append_quoted(text += '[', call_.name);
    text += names_ + "]\n[[" + base::join(arguments_, ",") + "]" + calls_ + "]\n";
  }

  void line(const Line& line, const Form& form) override {
    if (const std::optional<PassedRows>& rows = model_.block_facts[line.block].passing) {
      // The lines before a row's last only give its lengths.
      if (&line == std::get_if<Line>(&model_.block(line.block).parts.back())) row(*rows, form);
    } else {
      append_each(form, arguments_);
    }
    std::size_t bytes = calls_.size();
    for (const std::string& argument : arguments_) bytes += argument.size();
    if (bytes > kMaxTextBytes) state_.overflow();
  }

  void end_repeat(const Repeat& body, Int count) override {
    const PassedRows& rows = model_.of(body).passing.value();
    if (rows.kind != PassedRows::Kind::kCalls) arguments_[rows.position] += count == 0 ? "[]" : "]";
  }

 private:
  void append_each(const Form& form, std::vector<std::string>& texts) const {
    for (const Id id : form.fields) {
      const Argument* argument = model_.field_facts[id].argument();
      if (argument == nullptr) continue;
      if (texts.size() <= argument->position) texts.resize(argument->position + 1);
      append_argument(texts[argument->position], model_.fields[id], state_.values[id],
                      argument->type.element);
    }
  }

  void row(const PassedRows& rows, const Form& form) {
    items_.clear();
    append_each(form, items_);
    if (rows.kind == PassedRows::Kind::kCalls) {
      append_quoted(names_ += ',', form.opening());
      return append_list(calls_ += ',');
    }
    std::string& text = arguments_[rows.position];
    text += text.empty() ? '[' : ',';
    if (rows.kind == PassedRows::Kind::kValues) {
      text += items_[0];
      return;
    }
    if (!form.opening().empty()) {
      if (items_.empty()) items_.emplace_back();
      if (rows.item.element == Element::kString) {
        append_quoted(items_[0], form.opening());
      } else {
        items_[0] = form.opening();
      }
    }
    append_list(text);
  }

  void append_list(std::string& text) const {
    text += '[';
    for (const std::string& item : items_) (text += item) += ',';
    close_list(text);
  }

  State& state_;
  const Model& model_;
  const Call& call_;
  std::vector<std::string> arguments_;
  std::vector<std::string> items_;  // Of the current row.
  std::string names_;               // These two are of the calls after the constructor.
  std::string calls_;
};

}  // namespace

std::unique_ptr<Writer> call_writer_for(State& state, const Call& call) {
  return std::make_unique<CallWriter>(state, call);
}

}  // namespace judge::spec
