#include "judge/harness/signature.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/tokens.h"

namespace judge::harness {
namespace {

struct Notation {
  std::array<std::string_view, 8> elements;  // In the order of spec::Element.
  std::string_view array;
  std::string_view parameter;    // From its name and type.
  std::string_view declaration;  // From the name, the parameters and the result.
  std::string_view nothing;      // The result of an in-place call.
  std::string_view reserved;     // Keywords that a call might use as a parameter's name.
};

// In the order of Dialect.
constexpr std::array<Notation, 9> kNotations = {{
    {{"int", "long long", "double", "bool", "char", "char*", "struct ListNode*",
      "struct TreeNode*"},
     "{}*",
     "{1} {0}",
     "{2} {0}({1})",
     "void",
     "auto case default short signed switch union"},
    {{"int", "long long", "double", "bool", "char", "string", "ListNode*", "TreeNode*"},
     "vector<{}>",
     "{1} {0}",
     "{2} {0}({1})",
     "void",
     "and auto case class default delete friend new not operator or short switch template union"},
    {{"int", "long", "double", "boolean", "char", "String", "ListNode", "TreeNode"},
     "{}[]",
     "{1} {0}",
     "public {2} {0}({1})",
     "void",
     "byte case class default final native new package short switch"},
    {{"Int", "Long", "Double", "Boolean", "Char", "String", "ListNode?", "TreeNode?"},
     "Array<{}>",
     "{0}: {1}",
     "fun {0}({1}): {2}",
     "Unit",
     "as class fun in is object package val var when"},
    {{"int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode"},
     "{}[]",
     "{1} {0}",
     "public {2} {0}({1})",
     "void",
     "as base case checked class default event fixed in is lock new object operator out params "
     "ref"},
    {{"int", "int", "float", "bool", "str", "str", "Optional[ListNode]", "Optional[TreeNode]"},
     "List[{}]",
     "{0}: {1}",
     "def {0}({1}) -> {2}",
     "None",
     "and as class def del from global in is lambda not or pass with"},
    {{"number", "number", "number", "boolean", "character", "string", "ListNode", "TreeNode"},
     "{}[]",
     "{0}",
     "var {0} = function({1})",
     "void",
     "case class default delete function in new switch var with"},
    {{"int", "int64", "float64", "bool", "byte", "string", "*ListNode", "*TreeNode"},
     "[]{}",
     "{0} {1}",
     "func {0}({1}) {2}",
     "",
     "case chan default func go map package range select switch type var"},
    {{"i32", "i64", "f64", "bool", "char", "String", "Option<Box<ListNode>>",
      "Option<Rc<RefCell<TreeNode>>>"},
     "Vec<{}>",
     "{0}: {1}",
     "pub fn {0}({1}) -> {2}",
     "",
     "as box fn in let loop match mod move ref type use where"},
}};

const Notation& notation_of(Dialect dialect) {
  return kNotations.at(static_cast<std::size_t>(dialect));
}

std::string snake_case(std::string_view name) {
  const auto is_upper = [&](std::size_t i) { return name[i] != base::to_lower(name[i]); };
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool starts_word =
        i > 0 && is_upper(i) && name[i - 1] != '_' &&
        (!is_upper(i - 1) || (i + 1 < name.size() && name[i + 1] >= 'a' && name[i + 1] <= 'z'));
    if (starts_word) result += '_';
    result += base::to_lower(name[i]);
  }
  return result;
}

std::string site_type(Dialect dialect, const spec::Call& call, spec::Type type) {
  if (dialect == Dialect::kCsharp && is_programmers(call) && type.dimensions == 2) {
    return type_name(dialect, {type.element, 0}) + "[,]";
  }
  return type_name(dialect, type);
}

std::string c_parameter(const spec::Call& call, const std::string& name, spec::Type type) {
  const std::string plain = type_name(Dialect::kC, type);
  if (!is_programmers(call)) {
    constexpr std::array<std::string_view, 3> kForms = {"{1} {0}", "{1} {0}, int {0}Size",
                                                        "{1} {0}, int {0}Size, int* {0}ColSize"};
    return fmt::format(fmt::runtime(kForms.at(type.dimensions)), name, plain);
  }
  constexpr std::array<std::string_view, 3> kForms = {
      "{1}{2} {0}", "{1}{2} {0}[], size_t {0}_len",
      "{1}{2}** {0}, size_t {0}_rows, size_t {0}_cols"};
  const bool constant = type.element == spec::Element::kString && !call.in_place;
  return fmt::format(fmt::runtime(kForms.at(type.dimensions)), name, constant ? "const " : "",
                     type_name(Dialect::kC, {type.element, 0}));
}

std::string parameter_text(Dialect dialect, const spec::Call& call, std::size_t index) {
  const spec::Type type = call.parameters[index].type;
  std::string name = call.parameters[index].name;
  if (dialect == Dialect::kRust) name = snake_case(name);
  if (Token{.text = name}.is_any(notation_of(dialect).reserved)) name += '_';
  if (dialect == Dialect::kC) return c_parameter(call, name, type);
  if (dialect == Dialect::kPython && is_programmers(call)) return name;
  std::string written = site_type(dialect, call, type);
  const bool judged = call.in_place == index;
  if (dialect == Dialect::kRust && judged) written.insert(0, "&mut ");
  if (dialect == Dialect::kCpp && !written.ends_with('*') &&
      (judged || (type.dimensions > 0 && !is_programmers(call)))) {
    written += '&';
  }
  return fmt::format(fmt::runtime(notation_of(dialect).parameter), name, written);
}

std::string parameter_list(Dialect dialect, const spec::Call& call) {
  std::vector<std::string> pieces;
  if (dialect == Dialect::kPython && !is_programmers(call)) pieces.emplace_back("self");
  for (std::size_t i = 0; i < call.parameters.size(); ++i) {
    pieces.push_back(parameter_text(dialect, call, i));
  }
  if (dialect == Dialect::kC && !is_programmers(call) && !call.in_place) {
    if (call.result.dimensions > 0) pieces.emplace_back("int* returnSize");
    if (call.result.dimensions > 1) pieces.emplace_back("int** returnColumnSizes");
  }
  return base::join(pieces, ", ");
}

}  // namespace

std::string site_name(Dialect dialect, const spec::Call& call) {
  if (dialect == Dialect::kRust) return snake_case(call.name);
  std::string name = call.name;
  if (dialect == Dialect::kCsharp && !is_programmers(call) && name[0] >= 'a' && name[0] <= 'z') {
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return name;
}

std::string type_name(Dialect dialect, spec::Type type) {
  const Notation& notation = notation_of(dialect);
  if (type.dimensions == 0) {
    return std::string(notation.elements.at(static_cast<std::size_t>(type.element)));
  }
  const std::string item = type_name(dialect, {type.element, type.dimensions - 1});
  if (dialect == Dialect::kKotlin && type.dimensions == 1 &&
      type.element < spec::Element::kString) {
    return item + "Array";
  }
  return fmt::format(fmt::runtime(notation.array), item);
}

std::string signature(Dialect dialect, const spec::Call& call) {
  const Notation& notation = notation_of(dialect);
  const std::string result =
      call.in_place ? std::string(notation.nothing) : site_type(dialect, call, call.result);
  std::string_view form = notation.declaration;
  if (dialect == Dialect::kJavascript && is_programmers(call)) form = "function {0}({1})";
  if (result.empty() || (dialect == Dialect::kPython && is_programmers(call))) {
    form = form.substr(0, form.find(')') + 1);
  }
  return fmt::format(fmt::runtime(form), site_name(dialect, call), parameter_list(dialect, call),
                     result);
}

bool uses_element(const spec::Call& call, spec::Element element) {
  return call.result.element == element ||
         std::ranges::any_of(call.parameters, [&](const spec::Parameter& parameter) {
           return parameter.type.element == element;
         });
}

}  // namespace judge::harness
