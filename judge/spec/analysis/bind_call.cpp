// Ties a spec's values to the parameters of its `call` or `class`.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <span>
#include <string>

#include <fmt/core.h>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {
namespace {

// The type of one element of an array or a linked list.
std::optional<Type> element_of(Type type) {
  if (type.dimensions > 0) return Type{type.element, type.dimensions - 1};
  return type.element == Element::kListNode ? std::optional(Type{Element::kInt}) : std::nullopt;
}

bool fits_type(const Field& field, Range bounds, Type type) {
  const auto dimensions = std::ssize(field.dimensions);
  if (type.element == Element::kTreeNode && type.dimensions > 0) return false;
  if (is_node(type.element)) type = {Element::kInt, type.dimensions + 1};
  if (field.is_letter() && type.element == Element::kString)
    return type.dimensions == std::max<std::ptrdiff_t>(dimensions - 1, 0);
  if (type.dimensions != dimensions) return false;
  if (field.is_word()) return type.element == Element::kString;
  if (field.is_letter()) return type.element == Element::kChar;
  if (type.element == Element::kBool)
    return field.decimals() == 0 && bounds.low >= 0 && bounds.high <= 1;
  return type.element == Element::kDouble ||
         (field.decimals() == 0 && type.element <= Element::kLong);
}

bool is_plain_int(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::to_string(number) == text;
}

class Binder {
 public:
  Binder(Model& model, const Call& call) : model_(model), call_(call) {}

  void run() {
    for (std::size_t index = 0; index < call_.parameters.size(); ++index) {
      if (bind_parameter(index)) continue;
      lack(model_.parameters_at[index],
           fmt::format("inputs cannot be made without the bounds of '{}'; describe it before "
                       "the call, or use a generator program",
                       call_.parameters[index].name));
    }
    if (call_.is_class()) bind_calls();
    bind_result();
    for (const Block& root : model_.roots) {
      for (const Part& part : root.parts) check_part(part);
    }
    for (const Field& field : model_.fields) {
      const bool is_needed =
          field.role == Field::Role::kValue || field.role == Field::Role::kCounter;
      if (is_needed && model_.of(field).argument() == nullptr) find_measure(field);
    }
  }

 private:
  void lack(Offset at, std::string message) {
    if (!model_.undescribed) model_.undescribed = Model::Gap{at, std::move(message)};
  }

  [[nodiscard]] const Field* find_field(std::span<const Id> fields, const std::string& name) const {
    for (const Id id : fields) {
      const Field& field = model_.fields[id];
      if (field.name == name && field.role == Field::Role::kValue) return &field;
    }
    return nullptr;
  }

  bool bind_parameter(std::size_t index) {
    const Parameter& parameter = call_.parameters[index];
    const Argument argument{index, parameter.type};
    if (const Field* field = find_field(model_.block(kInputBlock).fields, parameter.name)) {
      bind(*field, argument, parameter.type, model_.parameters_at[index]);
      return true;
    }
    for (const Repeat& repeat : model_.repeats) {
      if (repeat.parent != kInputBlock || repeat.name != parameter.name) continue;
      bind(repeat, argument, model_.parameters_at[index]);
      return true;
    }
    return false;
  }

  // The last thing that `output` describes is the result.
  void bind_result() {
    const Block& output = model_.block(kOutputBlock);
    if (output.parts.empty()) return;
    if (call_.is_class())
      model_.fail(model_.output_at, "the results of a class cannot be described; leave this out");
    if (call_.judged == Call::Judged::kNodeValue)
      model_.fail(model_.output_at, "a TreeNode.val cannot be described; leave this out");
    if (const Id* body = std::get_if<Id>(&output.parts.back())) {
      bind(model_.repeat(*body), {0, call_.result}, model_.output_at);
    } else if (!output.fields.empty()) {
      bind(model_.fields[output.fields.back()], {0, call_.result}, call_.result, model_.output_at);
    }
  }

  // `declared` is the parameter's type, of which the argument's may be a part.
  void bind(const Field& field, Argument argument, Type declared, Offset at) {
    FieldFacts& facts = model_.field_facts[field.id];
    if (!fits_type(field, facts.bounds, argument.type)) refuse_type(field.name, declared, at);
    using Limits = std::numeric_limits<std::int32_t>;
    const bool narrow = declared.element == Element::kInt || is_node(declared.element);
    const auto fits_int = [](auto values) {
      return values.low >= Limits::min() && values.high <= Limits::max();
    };
    if (narrow && model_.in_input(field) && !fits_int(facts.bounds) &&
        !fits_int(values_under_rules(field, model_))) {
      model_.fail(at, fmt::format("the range of '{}' overflows int; pass it as long", field.name));
    }
    facts.passing = argument;
  }

  [[noreturn]] void refuse_type(std::string_view name, Type type, Offset at) const {
    model_.fail(at, fmt::format("'{}', as the spec describes it, does not fit the type {}", name,
                                to_string(type)));
  }

  // The line that a row passes. Lines before it may only give its lengths.
  [[nodiscard]] const Line& passed_line(const Repeat& repeat) const {
    const auto is_line = [](const Part& part) { return std::holds_alternative<Line>(part); };
    if (!std::ranges::all_of(repeat.parts, is_line) || !repeat.is_counted())
      model_.fail(repeat.at, "a repeat passed to a call has no repeat inside, and no 'until'");
    for (const Part& part : std::span(repeat.parts).first(repeat.parts.size() - 1))
      check_part(part);
    const Line& line = std::get<Line>(repeat.parts.back());
    for (const Form& form : line.forms) {
      if (form.items.empty() ||
          form.items.size() != form.fields.size() + (form.opening().empty() ? 0 : 1))
        model_.fail(line.at, "a row passed to a call may have one quoted word, at its start");
    }
    return line;
  }

  void bind(const Repeat& repeat, Argument argument, Offset at) {
    const Line& line = passed_line(repeat);
    const std::optional<Type> row = element_of(argument.type);
    if (!row) refuse_type(repeat.name, argument.type, at);
    const std::optional<Type> item = element_of(*row);
    const std::vector<Id>& fields = line.forms[0].fields;
    std::optional<PassedRows>& passing = model_.block_facts[repeat.id].passing;
    if (!line.choice &&
        (!model_.fields[fields.back()].dimensions.empty() || (!item && fields.size() == 1))) {
      bind(model_.fields[fields.back()], {0, *row}, argument.type, at);
      passing = PassedRows{argument.position, PassedRows::Kind::kValues};
      return;
    }
    if (!item) refuse_type(repeat.name, argument.type, at);
    for (const Form& form : line.forms) {
      const bool is_integer = item->element <= Element::kLong && is_plain_int(form.opening());
      if (line.choice && *item != Type{Element::kString} && !(is_integer && item->dimensions == 0))
        refuse_type(form.opening(), argument.type, line.at);
      std::size_t position = form.items.size() - form.fields.size();
      for (const Id id : form.fields)
        bind(model_.fields[id], {position++, *item}, argument.type, at);
    }
    passing = PassedRows{argument.position, PassedRows::Kind::kLists, *item};
  }

  // The repeat that the constructor does not take lists the calls.
  void bind_calls() {
    const auto repeat = std::ranges::find_if(model_.repeats, [&](const Repeat& each) {
      return each.parent == kInputBlock && !model_.of(each).passing;
    });
    const std::string example =
        fmt::format("'repeat 1..100 {{ \"{}\" ... | ... }}'", call_.methods[0].name);
    if (repeat == model_.repeats.end()) {
      return lack(model_.call_at,
                  "inputs cannot be made without the calls; describe them as in " + example);
    }
    const Line& line = passed_line(*repeat);
    for (const Form& form : line.forms) {
      const Method* method = call_.find_method(form.opening());
      if (method == nullptr)
        model_.fail(line.at, "each call starts with the name of a method, as in " + example);
      for (std::size_t index = 0; index < method->parameters.size(); ++index) {
        const auto& [type, name] = method->parameters[index];
        const Field* field = find_field(form.fields, name);
        if (field == nullptr) {
          model_.fail(line.at, fmt::format("\"{}\" lacks '{}'; describe each parameter of {}",
                                           method->name, name, to_string(*method)));
        }
        bind(*field, {index, type}, type, field->at);
      }
    }
    model_.block_facts[repeat->id].passing =
        PassedRows{call_.parameters.size(), PassedRows::Kind::kCalls};
  }

  void check_part(const Part& part) const {
    if (const Id* body = std::get_if<Id>(&part)) {
      if (model_.block_facts[*body].passing) return;
      model_.fail(model_.repeat(*body).at,
                  "name these rows after a parameter of the call, as in 'repeat m as edges'");
    }
    const Line& line = std::get<Line>(part);
    if (line.forms[0].fields.empty() || line.forms[0].fields.size() < line.forms[0].items.size())
      model_.fail(line.at, "quoted words can be passed to a call only in the rows of a repeat");
  }

  void find_measure(const Field& field) {
    FieldFacts& facts = model_.field_facts[field.id];
    const auto consider = [&](std::size_t position, std::size_t axis, const Expr& length) {
      if (facts.measure() == nullptr && field.is_scalar() && mentions(length, field.id) &&
          names_in(length).back() == field.id)
        facts.passing = Measure{position, axis, length};
    };
    const std::vector<Id>& neighbours = model_.block(field.block).fields;
    for (const Id id : neighbours) {
      const Field& array = model_.fields[id];
      const Argument* argument = model_.of(array).argument();
      if (argument == nullptr || array.branch != field.branch) continue;
      for (std::size_t axis = 0; axis < array.dimensions.size(); ++axis)
        consider(argument->position, axis, array.dimensions[axis]);
    }
    for (const Repeat& repeat : model_.repeats) {
      const std::optional<PassedRows>& rows = model_.of(repeat).passing;
      if (rows && repeat.parent == field.block) consider(rows->position, 0, repeat.count);
    }
    if (facts.measure() != nullptr) return;
    // Blame the array that is not passed, rather than its length.
    for (const Id id : neighbours) {
      const Field& array = model_.fields[id];
      if (model_.of(array).argument() == nullptr && mentions(element_count(array), field.id))
        refuse_unpassed(array);
    }
    refuse_unpassed(field);
  }

  [[noreturn]] void refuse_unpassed(const Field& field) const {
    model_.fail(field.at, fmt::format("'{}' is neither passed in {} nor the length of an array "
                                      "that is; use the same names in both",
                                      field.name, to_string(call_)));
  }

  Model& model_;
  const Call& call_;
};

}  // namespace

void bind_call(Model& model) { Binder(model, model.call.value()).run(); }

}  // namespace judge::spec
