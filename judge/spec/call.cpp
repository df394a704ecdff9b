#include "judge/spec/call.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/scanner.h"

namespace judge::spec {
namespace {

// In the order of Element.
std::vector<std::string> element_names() {
  return {"int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode"};
}

Type parse_type(Scanner& scanner) {
  const Offset start = scanner.here();
  const std::string name = scanner.name("a type such as int[]");
  const std::vector<std::string> names = element_names();
  std::string wanted = base::to_lower(name);
  if (wanted == "boolean") wanted = "bool";
  const auto found = std::ranges::find(
      names, wanted, [](const std::string& known) { return base::to_lower(known); });
  if (wanted == "void") {
    scanner.fail(start, "name the argument that the function changes, as in rotate(int[] a) -> a");
  }
  if (found == names.end()) {
    const std::string suggestion = base::did_you_mean(name, names);
    scanner.fail(
        start, fmt::format(
                   "unknown type '{}'{}", name,
                   suggestion.empty() ? "; the types are " + base::join(names, ", ") : suggestion));
  }
  Type type{static_cast<Element>(found - names.begin())};
  for (; scanner.accept("["); ++type.dimensions) scanner.expect("]", "in an array type");
  if (type.dimensions > 2) scanner.fail(start, "an array may have at most two dimensions");
  return type;
}

[[noreturn]] void refuse_design_class(const Scanner& scanner, Offset at) {
  scanner.fail(at, "LeetCode's design classes are not supported; a spec calls one function");
}

}  // namespace

std::string to_string(const Type& type) {
  std::string text = element_names().at(static_cast<std::size_t>(type.element));
  for (int dimension = 0; dimension < type.dimensions; ++dimension) text += "[]";
  return text;
}

std::string to_string(const Call& call) {
  std::vector<std::string> parameters;
  parameters.reserve(call.parameters.size());
  for (const Parameter& parameter : call.parameters) {
    parameters.push_back(to_string(parameter.type) + " " + parameter.name);
  }
  return fmt::format("{}({}) -> {}", call.name, base::join(parameters, ", "),
                     call.in_place ? call.parameters[*call.in_place].name : to_string(call.result));
}

void parse_call(Scanner& scanner, Syntax& syntax) {
  const Offset start = scanner.here();
  if (syntax.call || scanner.peek_name() == "class") refuse_design_class(scanner, start);
  Call call{.name = scanner.name("the function's name")};
  if (scanner.peek() == '.' || scanner.peek() == '{') refuse_design_class(scanner, start);
  scanner.expect("(", "after the function's name");
  const auto find_parameter = [&](std::string_view name) {
    return std::ranges::find(call.parameters, name, &Parameter::name);
  };
  while (!scanner.accept(")")) {
    if (!call.parameters.empty()) scanner.expect(",", "or ')'");
    const Type type = parse_type(scanner);
    const Offset at = syntax.parameters_at.emplace_back(scanner.here());
    std::string name = scanner.name("the parameter's name");
    if (find_parameter(name) != call.parameters.end()) {
      scanner.fail(at, fmt::format("two parameters are named '{}'; rename one", name));
    }
    call.parameters.push_back({type, std::move(name)});
  }
  // A capitalised name with no result is a constructor.
  if (scanner.at_part_end() && base::to_lower(call.name[0]) != call.name[0]) {
    scanner.fail(
        scanner.here(),
        "expected '->' and the result's type; LeetCode's design classes are not supported");
  }
  scanner.expect("->", "and the result's type");
  if (const auto changed = find_parameter(scanner.peek_name()); changed != call.parameters.end()) {
    if (changed->type.dimensions == 0 && changed->type.element < Element::kListNode) {
      scanner.fail(scanner.here(), "only an array, list or tree can be changed in place");
    }
    scanner.name("a parameter");
    call.in_place = static_cast<std::size_t>(changed - call.parameters.begin());
    call.result = changed->type;
  } else {
    call.result = parse_type(scanner);
  }
  syntax.call = std::move(call);
}

}  // namespace judge::spec
