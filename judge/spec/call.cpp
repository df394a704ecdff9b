#include "judge/spec/call.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::spec {

const Method* Call::find_method(std::string_view method) const {
  const auto found = std::ranges::find(methods, method, &Method::name);
  return found == methods.end() ? nullptr : &*found;
}

std::optional<std::size_t> Call::tree_before(std::size_t parameter) const {
  while (parameter-- > 0) {
    if (parameters[parameter].type == Type{Element::kTreeNode}) return parameter;
  }
  return std::nullopt;
}

std::vector<std::string> element_names() {
  return {"int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode"};
}

std::string to_string(const Type& type) {
  std::string text = element_names().at(static_cast<std::size_t>(type.element));
  for (int dimension = 0; dimension < type.dimensions; ++dimension) text += "[]";
  return text;
}

std::string to_string(const Method& method) {
  std::vector<std::string> parameters;
  parameters.reserve(method.parameters.size());
  for (const Parameter& parameter : method.parameters)
    parameters.push_back(to_string(parameter.type) + " " + parameter.name);
  return fmt::format("{}({}){}", method.name, base::join(parameters, ", "),
                     method.result ? " -> " + to_string(*method.result) : "");
}

std::string to_string(const Call& call) {
  const std::string node_value = "TreeNode.val";
  std::vector<std::string> parameters;
  for (std::size_t index = 0; const Parameter& parameter : call.parameters) {
    const bool is_node_value = std::ranges::count(call.node_values, index++) > 0;
    parameters.push_back((is_node_value ? node_value : to_string(parameter.type)) + " " +
                         parameter.name);
  }
  const std::string head = fmt::format("{}({})", call.name, base::join(parameters, ", "));
  if (call.in_place) {
    return fmt::format("{} -> {}{}", head, call.parameters[*call.in_place].name,
                       call.judged == Call::Judged::kPrefix ? "[:k]" : "");
  }
  if (!call.is_class()) {
    return head + " -> " +
           (call.judged == Call::Judged::kNodeValue ? node_value : to_string(call.result));
  }
  std::vector<std::string> methods;
  methods.reserve(call.methods.size());
  for (const Method& method : call.methods) methods.push_back(to_string(method));
  return fmt::format("class {} {{ {} }}", head, base::join(methods, "; "));
}

}  // namespace judge::spec
