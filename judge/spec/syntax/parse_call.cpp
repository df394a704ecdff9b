// Parses the `call` or `class` line.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/syntax/scanner.h"

namespace judge::spec {
namespace {

constexpr std::string_view kClassExample = "'class Stack(int size) { push(int x); pop() -> int }'";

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

// Reads the rest of `TreeNode.val`, which is an int in a case.
bool accept_node_value(Scanner& scanner, Type& type) {
  if (type != Type{Element::kTreeNode} || !scanner.accept(".")) return false;
  if (!scanner.accept_name("val")) scanner.expected("'val', as in TreeNode.val");
  type = {Element::kInt};
  return true;
}

// Reads from the '('. `places` hears where each name stands. Only a function has `node_values`.
std::vector<Parameter> parse_parameters(Scanner& scanner, std::vector<Offset>& places,
                                        std::vector<std::size_t>* node_values = nullptr) {
  scanner.expect("(", "and the parameters");
  std::vector<Parameter> parameters;
  while (!scanner.accept(")")) {
    if (!parameters.empty()) scanner.expect(",", "or ')'");
    Type type = parse_type(scanner);
    if (node_values != nullptr && accept_node_value(scanner, type))
      node_values->push_back(parameters.size());
    const Offset at = places.emplace_back(scanner.here());
    std::string name = scanner.name("the parameter's name");
    if (std::ranges::find(parameters, name, &Parameter::name) != parameters.end())
      scanner.fail(at, fmt::format("two parameters are named '{}'; rename one", name));
    parameters.push_back({type, std::move(name)});
  }
  return parameters;
}

void parse_result(Scanner& scanner, Call& call) {
  // A capitalised name with no result is a constructor.
  if (scanner.peek() != '-' && base::to_lower(call.name[0]) != call.name[0])
    scanner.expected(fmt::format("'->' and the result's type (a class is {})", kClassExample));
  scanner.expect("->", "and the result's type");
  const auto changed = std::ranges::find(call.parameters, scanner.peek_name(), &Parameter::name);
  if (changed == call.parameters.end()) {
    call.result = parse_type(scanner);
    if (accept_node_value(scanner, call.result)) call.judged = Call::Judged::kNodeValue;
    return;
  }
  if (changed->type.dimensions == 0 && !is_node(changed->type.element))
    scanner.fail(scanner.here(), "only an array, list or tree can be changed in place");
  scanner.name("a parameter");
  call.in_place = static_cast<std::size_t>(changed - call.parameters.begin());
  call.result = changed->type;
  if (changed->type.dimensions == 0 || !scanner.accept("[")) return;
  scanner.expect(":", "and a name for the returned count, as in a[:k]");
  scanner.name("a name for the returned count, as in a[:k]");
  scanner.expect("]", "after the count");
  call.judged = Call::Judged::kPrefix;
}

void parse_methods(Scanner& scanner, Call& call) {
  while (scanner.accept("\n")) continue;
  const Offset opening = scanner.here();
  scanner.expect("{", fmt::format("and the methods, as in {}", kClassExample));
  while (!scanner.accept("}")) {
    if (scanner.accept(";") || scanner.accept("\n")) continue;
    if (scanner.at_end()) scanner.fail(opening, "this '{' is never closed");
    const Offset at = scanner.here();
    Method method{scanner.name("a method, as in 'get(int key) -> int'")};
    if (scanner.peek() != '(')
      scanner.fail(at, "a method starts with its name, as in 'get(int key) -> int'");
    if (method.name == call.name)
      scanner.fail(at, "the constructor's parameters follow the name after 'class'");
    if (call.find_method(method.name) != nullptr)
      scanner.fail(at, fmt::format("two methods are named '{}'; keep one", method.name));
    std::vector<Offset> places;
    method.parameters = parse_parameters(scanner, places);
    if (scanner.accept("->") && !scanner.accept_name("void")) method.result = parse_type(scanner);
    call.methods.push_back(std::move(method));
  }
  if (call.methods.empty()) scanner.fail(opening, "this class has no methods; list them");
}

}  // namespace

void parse_call(Scanner& scanner, Syntax& syntax) {
  if (syntax.call) {
    scanner.fail(scanner.here(), fmt::format("a spec has one 'call' or 'class'; several methods "
                                             "are written as {}",
                                             kClassExample));
  }
  syntax.call_at = scanner.here();
  const bool is_class = scanner.after_name() != '(' && scanner.accept_name("class");
  Call call{.name = scanner.name(is_class ? "the name of the class" : "the function's name")};
  if (!is_class || scanner.peek() == '(')
    call.parameters =
        parse_parameters(scanner, syntax.parameters_at, is_class ? nullptr : &call.node_values);
  if (!call.node_values.empty() && !call.tree_before(call.node_values.front())) {
    scanner.fail(syntax.parameters_at[call.node_values.front()],
                 "a TreeNode.val names a node of a tree; put a TreeNode parameter before it");
  }
  if (is_class) {
    parse_methods(scanner, call);
  } else {
    parse_result(scanner, call);
  }
  syntax.call = std::move(call);
}

}  // namespace judge::spec
