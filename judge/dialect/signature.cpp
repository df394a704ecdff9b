#include "judge/dialect/signature.h"

#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::dialect {
namespace {

std::string with_class_name(std::string_view text, const std::string& name) {
  if (name.empty()) return std::string(text);
  return base::replace_all(base::replace_all(text, "$", name), "%",
                           base::to_lower(name[0]) + name.substr(1));
}

}  // namespace

std::vector<Routine> routines_of(const spec::Call& call) {
  if (!call.is_class()) {
    using Judged = spec::Call::Judged;
    Routine function{.name = call.name, .parameters = call.parameters, .in_place = call.in_place};
    for (const std::size_t index : call.node_values)
      function.parameters[index].type = {spec::Element::kTreeNode};
    if (!call.in_place) function.result = call.result;
    if (call.judged == Judged::kPrefix) function.result = spec::Type{spec::Element::kInt};
    if (call.judged == Judged::kNodeValue) function.result = spec::Type{spec::Element::kTreeNode};
    return {function};
  }
  std::vector<Routine> all{{Routine::Role::kConstructor, call.name, call.name, call.parameters}};
  for (const spec::Method& method : call.methods) {
    all.push_back(
        {Routine::Role::kMethod, method.name, call.name, method.parameters, method.result});
  }
  return all;
}

void Signature::replace_in_types(std::string_view from, std::string_view to) {
  for (Parameter& one : parameters) one.type = base::replace_all(one.type, from, to);
  result = base::replace_all(result, from, to);
}

std::string Notation::type_name(spec::Type type) const {
  std::string name(elements.at(static_cast<std::size_t>(type.element)));
  for (int i = 0; i < type.dimensions; ++i) name = fmt::format(fmt::runtime(array), name);
  return name;
}

Signature signature_of(const Dialect& dialect, const Routine& routine) {
  const Notation& notation = dialect.notation;
  const auto unreserved = [&](const std::string& name) {
    return Token{.text = name}.is_any(notation.reserved) ? name + '_' : name;
  };
  Signature signature{
      .name = routine.name,
      .result =
          routine.result ? notation.type_name(*routine.result) : std::string(notation.nothing),
      .form = notation.declaration,
      .frame = is_programmers(routine) ? notation.programmers_starter : notation.starter};
  if (routine.role != Routine::Role::kFunction) signature.frame = notation.classes.member;
  if (routine.is_constructor()) {
    signature.name = with_class_name(notation.classes.constructor_name, routine.class_name);
    signature.result = routine.class_name;
    signature.form = notation.classes.constructor;
  } else if (routine.role == Routine::Role::kMethod && !notation.classes.method.empty()) {
    signature.form = notation.classes.method;
  }
  for (const spec::Parameter& one : routine.parameters) {
    signature.parameters.push_back({unreserved(one.name), notation.type_name(one.type)});
  }
  if (notation.restyle) notation.restyle(routine, signature);
  if (routine.role == Routine::Role::kMethod && !dialect.grammar.is_untyped)
    signature.name = unreserved(signature.name);
  for (Signature::Parameter& one : signature.parameters) one.name = unreserved(one.name);
  return signature;
}

std::string declaration(const Dialect& dialect, const Routine& routine) {
  const Signature signature = signature_of(dialect, routine);
  std::vector<std::string> pieces;
  for (const auto& [name, type] : signature.parameters) {
    const std::string_view form = type.empty() ? "{0}" : dialect.notation.parameter;
    pieces.push_back(fmt::format(fmt::runtime(form), name, type));
  }
  std::string form = with_class_name(signature.form, routine.class_name);
  if (signature.result.empty()) form.resize(form.rfind(')') + 1);
  return fmt::format(fmt::runtime(form), signature.name, base::join(pieces, ", "),
                     signature.result);
}

std::string starter(const Dialect& dialect, const spec::Call& call) {
  std::string text;
  const auto describe = [&](spec::Element node, std::string_view fields) {
    if (!uses_element(call, node)) return;
    text += fmt::format("{} {} is supplied, with the fields {}.\n", dialect.lexis.line_comment,
                        spec::to_string(spec::Type{node}), fields);
  };
  describe(spec::Element::kListNode, dialect.notation.list_fields);
  describe(spec::Element::kTreeNode, dialect.notation.tree_fields);
  if (uses_element(call, spec::Element::kTreeNode)) text += dialect.notation.tree_imports;
  std::vector<std::string> members;
  for (const Routine& routine : routines_of(call)) {
    const Signature signature = signature_of(dialect, routine);
    members.push_back(signature.preface +
                      base::replace_all(signature.frame, "@", declaration(dialect, routine)));
  }
  const std::string_view frame = call.is_class() ? dialect.notation.classes.starter : "@";
  return text +
         base::replace_all(with_class_name(frame, call.name), "@", base::join(members, "\n"));
}

bool uses_element(const spec::Call& call, spec::Element element) {
  return std::ranges::any_of(routines_of(call), [&](const Routine& routine) {
    return (routine.result && routine.result->element == element) ||
           std::ranges::any_of(routine.parameters, [&](const spec::Parameter& parameter) {
             return parameter.type.element == element;
           });
  });
}

std::string capitalised(std::string name) {
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

}  // namespace judge::dialect
