// C++. In a harness the compiler deduces the parameters' types, and overloads read them.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"
#include "judge/dialect/cpp/lambdas.h"

namespace judge::dialect {
namespace {

// An overloaded function or a template has no one type to take the parameters from.
bool has_one_type(const Outline& source, const Callee& callee) {
  if (!callee.function || callee.is_constructor()) return false;
  const Function& function = *callee.function;
  const auto namesakes = std::ranges::count_if(source.functions, [&](const Function& other) {
    return source.name_of(other) == callee.spelling && other.is_beside(function);
  });
  const auto is_deduced = [](const DeclaredParameter& parameter) {
    return std::find(parameter.type.begin(), parameter.type.end(), "auto") != parameter.type.end();
  };
  return namesakes == 1 && function.parameters && !function.has_modifier("template") &&
         std::ranges::none_of(*function.parameters, is_deduced);
}

// Lets the caller into the classes, unless that is plainly needless: an edit shows in messages.
void befriend(const Target& target, Edits& edits) {
  const std::vector<Scope> scopes = target.scopes();
  const auto classes = std::ranges::count_if(scopes, &Scope::is_class);
  const bool hides = target.source.mentions("private protected");
  for (const Scope& scope : scopes) {
    const bool all_public = target.source[scope.open + 1] == "public" && !hides;
    if (scope.is_class && (classes > 1 || !all_public)) {
      edits.insert_after(target.source[scope.open], " friend struct ::JudgeCaller;");
    }
  }
}

// Adds to `text` the statements that read the arguments, and returns the list of them.
std::string cpp_arguments(const Target& target, const Callee& callee, std::string& text) {
  const Dialect& dialect = target.source.dialect;
  const bool deduced = has_one_type(target.source, callee);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < callee.parameters.size(); ++i) {
    const spec::Type type = callee.parameters[i].type;
    const std::string plain = base::replace_all(
        base::replace_all(dialect.notation.type_name(type), "vector", "std::vector"), "string",
        "std::string");
    const std::string declared = deduced
                                     ? fmt::format("decltype(judge_harness::parameter<{}>(&::{}))",
                                                   i, target.full_name(callee, "::"))
                                     : plain;
    text += fmt::format(
        "    {1} {0}{{}};\n"
        "    static_assert(judge_harness::Shape<decltype({0})>::takes('{2}', {3}), {4});\n"
        "    judge_harness::get({0});\n",
        names.emplace_back(callee.variable(i)), declared, letter_of(type.element), type.dimensions,
        literal("expected: " + declaration(dialect, callee)));
  }
  return base::join(names, ", ");
}

std::string cpp_calls(const Target& target) {
  std::string text;
  if (target.is_method()) {
    const std::string arguments = cpp_arguments(target, target.constructor, text);
    // On the heap and zeroed, since solutions keep large tables as members.
    text +=
        fmt::format("    auto* judge_owner = new ::{}({});\n", target.owner("::", "::"), arguments);
  }
  text += "    for (long long judge_number; (judge_number = judge_next_call()) >= 0;) {\n";
  for (std::size_t number = 0; const Callee& callee : target.callees) {
    text += fmt::format("    if (judge_number == {}) {{\n", number++);
    const std::string arguments = cpp_arguments(target, callee, text);
    const std::string function = target.is_method() ? "judge_owner->" + callee.spelling
                                                    : "::" + target.full_name(callee, "::");
    text += fmt::format("    {}({}({}));\n", callee.result ? "judge_harness::put" : "(void)",
                        function, arguments);
    if (callee.in_place)
      text += fmt::format("    judge_harness::put({});\n", callee.variable(*callee.in_place));
    text += "    }\n";
  }
  return text + (target.is_method() ? "    }\n    delete judge_owner;\n" : "    }\n");
}

Wrapped wrap_cpp(const Target& target) {
  Edits edits(target.solution);
  befriend(target, edits);
  suit_lambdas_to_gcc(target.source, edits);
  // `signed`, because solutions define `int` as `long long`.
  const std::string program = fmt::format(
      "{}#include \"judge_values.h\"\n{}"
      "struct JudgeCaller {{\n  static void judge_call() {{\n{}  }}\n}};\n"
      "signed main() {{ judge_serve(JudgeCaller::judge_call); }}\n",
      takes_all_headers(target.source) ? "#include <bits/stdc++.h>\nusing namespace std;\n" : "",
      include_solution(target), cpp_calls(target));
  return {.files = {edits.result(),
                    {"judge_main.cpp", program},
                    runtime_file("judge_wire.h"),
                    runtime_file("judge_values.h"),
                    runtime_file("judge_nodes.h")},
          .compiled = {"judge_main.cpp"}};
}

void restyle_cpp(const Routine& routine, Signature& signature) {
  for (std::size_t i = 0; i < routine.parameters.size(); ++i) {
    std::string& type = signature.parameters[i].type;
    const bool is_array = routine.parameters[i].type.dimensions > 0;
    if (!type.ends_with('*') && (routine.in_place == i || (is_array && !is_programmers(routine))))
      type += '&';
  }
}

Token cpp_raw_string(std::string_view /*before*/, std::string_view rest,
                     const Token& /*previous*/) {
  constexpr std::size_t kLongestDelimiter = 16;  // The language's own limit.
  if (!rest.starts_with("R\"") && !rest.starts_with("LR\"") && !rest.starts_with("u8R\""))
    return {};
  const std::size_t open = rest.find('"') + 1;
  std::string_view delimiter = rest.substr(open, kLongestDelimiter);
  delimiter = delimiter.substr(0, delimiter.find_first_of("(\r\n"));
  return literal_until(rest, open + delimiter.size(), fmt::format("){}\"", delimiter));
}

}  // namespace

Dialect cpp_dialect() {
  Dialect cpp = c_family();
  cpp.name = "cpp";
  cpp.lexis.quotes_in_numbers = true;
  cpp.lexis.version_macro = {"__cplusplus", 202002};
  cpp.lexis.irregular_token = cpp_raw_string;
  cpp.grammar.classes = "class struct union enum";
  cpp.grammar.namespaces = "namespace";
  cpp.grammar.starts_function = [](const Token& value) { return value == "["; };
  cpp.notation = {.elements = {"int", "long long", "double", "bool", "char", "string", "ListNode*",
                               "TreeNode*"},
                  .array = "vector<{}>",
                  .reserved =
                      "and auto case class default delete friend new not operator or short switch "
                      "template union",
                  .starter = "class Solution {\npublic:\n    @ {\n\n    }\n};\n",
                  .programmers_starter =
                      "#include <string>\n#include <vector>\n\nusing namespace std;\n\n@ {\n\n}\n",
                  .classes = {.starter = "class $ {\npublic:\n@};\n", .constructor = "{0}({1})"},
                  .restyle = restyle_cpp};
  cpp.wrap = wrap_cpp;
  return cpp;
}

}  // namespace judge::dialect
