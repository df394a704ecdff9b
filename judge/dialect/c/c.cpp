// C. A function's declared parameters tell which site's convention it follows.
#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"
#include "judge/dialect/find.h"

namespace judge::dialect {
namespace {

// In the order of spec::Element: the ends of the names judge_get_* and judge_put_*.
constexpr std::array<std::string_view, 8> kAccessors = {
    "integer", "integer", "real", "bool", "char", "string", "list_node", "tree_node"};

std::string_view accessor(spec::Element element) {
  return kAccessors.at(static_cast<std::size_t>(element));
}

// The type of one number as the solution spells it: `const ll a[]` gives `ll`.
std::string element_type(const DeclaredParameter& declared) {
  std::string words;
  for (const Token& token : declared.type) {
    if (token.is_any("* [")) break;
    if (!token.is_any("const register")) words += fmt::format("{} ", token.text);
  }
  return words;
}

// The `5` of `int board[][5]`, whose rows lie side by side.
std::string fixed_width(const DeclaredParameter& declared) {
  const std::vector<Token>& type = declared.type;
  const bool has_width = type.size() > 4 && type.back() == "]" && type[type.size() - 3] == "[" &&
                         type[type.size() - 4].is_any("] )");
  return has_width ? std::string(type[type.size() - 2].text) : "";
}

class CallWriter {
 public:
  CallWriter(const Target& target, const Callee& callee)
      : target_(target),
        callee_(callee),
        declared_(callee.function->parameters.value_or(std::vector<DeclaredParameter>())),
        positions_(argument_positions(target.source, callee)) {}

  std::string body() {
    if (callee_.role == Routine::Role::kMethod) passed_.emplace_back("judge_owner");
    for (std::size_t i = 0; i < callee_.parameters.size(); ++i) get_argument(i);
    if (callee_.result) {
      call_for_result(*callee_.result);
    } else {
      text_ += fmt::format("  {}{};\n",
                           callee_.is_constructor() ? "__auto_type judge_owner = " : "", call());
    }
    if (const auto index = callee_.in_place)
      put(callee_.variable(*index), callee_.parameters[*index].type);
    return text_;
  }

  [[nodiscard]] bool returns_bare_pointer() const {
    return callee_.result && callee_.result->dimensions > 0 &&
           declared_.size() == positions_.back();
  }

 private:
  [[nodiscard]] std::string call() const {
    return fmt::format("{}({})", callee_.spelling, base::join(passed_, ", "));
  }

  void get_argument(std::size_t index) {
    const spec::Type type = callee_.parameters[index].type;
    const DeclaredParameter& declared = declared_[positions_[index]];
    const std::string name = callee_.variable(index);
    const std::string get = fmt::format("judge_get_{}()", accessor(type.element));
    if (type.dimensions == 0) {
      text_ += fmt::format("  __auto_type {} = {};\n", name, get);
      passed_.push_back(name);
      return;
    }
    const std::string item = type.element > spec::Element::kChar
                                 ? target_.source.dialect.notation.type_name({type.element})
                                 : element_type(declared);
    const std::string width = type.dimensions == 2 ? fixed_width(declared) : "";
    if (type.dimensions == 1) {
      text_ += fmt::format("  JUDGE_GET_ARRAY({}, {}, {});\n", name, item, get);
    } else if (width.empty()) {
      text_ += fmt::format("  JUDGE_GET_ROWS({}, {}, {});\n", name, item, get);
    } else {
      text_ += fmt::format("  JUDGE_GET_BLOCK({}, {}, {}, {});\n", name, item, get, width);
    }
    // Through void*, because `const` inside a pointer is not added silently.
    passed_.push_back("(void*)" + name);
    passed_.push_back(name + "_size");
    if (type.dimensions == 1) return;
    const std::vector<Token>& columns = declared_[positions_[index] + 2].type;
    const bool each_row =
        std::ranges::any_of(columns, [](const Token& t) { return t.is_any("* ["); });
    passed_.push_back(each_row ? name + "_sizes" : fmt::format("{0}_size ? *{0}_sizes : 0", name));
  }

  void call_for_result(spec::Type type) {
    const int dimensions = type.dimensions;
    if (dimensions > 0) text_ += "  int judge_result_size = 0;\n";
    if (dimensions > 1) text_ += "  int* judge_result_sizes = 0;\n";
    if (!returns_bare_pointer()) {
      if (dimensions > 0) passed_.emplace_back("&judge_result_size");
      if (dimensions > 1) passed_.emplace_back("&judge_result_sizes");
    }
    text_ += fmt::format("  __auto_type judge_result = {};\n", call());
    if (returns_bare_pointer()) {
      text_ += "  judge_result_size = judge_length_of(judge_result, sizeof *judge_result);\n";
      if (dimensions > 1) text_ += "  JUDGE_MEASURE_ROWS(judge_result);\n";
    }
    put("judge_result", type);
  }

  void put(const std::string& name, spec::Type type) {
    constexpr std::array<std::string_view, 3> kForms = {
        "  judge_put_{1}({0});\n", "  JUDGE_PUT_ARRAY({0}, {0}_size, judge_put_{1});\n",
        "  JUDGE_PUT_ROWS({0}, judge_put_{1});\n"};
    text_ += fmt::format(fmt::runtime(kForms.at(type.dimensions)), name, accessor(type.element));
  }

  const Target& target_;
  const Callee& callee_;
  std::vector<DeclaredParameter> declared_;
  std::vector<std::size_t> positions_;
  std::vector<std::string> passed_;
  std::string text_;
};

// Has each `return a;`, `return a + i;` and `return &a[i];` of the function record the size of `a`.
void name_results(const Outline& source, const Function& function, Edits& edits) {
  const std::size_t body = source.end_of(function.name + 1) + 1;
  const std::size_t end = source.end_of(body);
  for (std::size_t i = body; i < end; ++i) {
    const bool is_element = source[i + 1] == "&";
    const std::size_t name = is_element ? i + 2 : i + 1;
    if (source[i] != "return" || !source[name].is_word()) continue;
    if (!source[name + 1].is_any(is_element ? "[" : "; +")) continue;
    edits.insert_after(source[i], fmt::format(" JUDGE_NAMED({}),", source[name].text));
  }
}

// The call of a class's NAMEFree(), if it has one.
std::string freeing(const Target& target) {
  const Routine routine{Routine::Role::kMethod, "free", target.call.name};
  const Found found = find_function(target.source, routine, nullptr);
  if (!found.complaint.empty()) return "";
  return fmt::format("  {}(judge_owner);\n", target.source.name_of(*found.function));
}

Wrapped wrap_c(const Target& target) {
  Edits edits(target.solution);
  bool infers_lengths = false;
  std::string body = target.call.is_class() ? CallWriter(target, target.constructor).body() : "";
  body += "  for (long long judge_number; (judge_number = judge_next_call()) >= 0;) {\n";
  for (std::size_t number = 0; const Callee& callee : target.callees) {
    CallWriter writer(target, callee);
    body += fmt::format("  if (judge_number == {}) {{\n{}  }}\n", number++, writer.body());
    if (!writer.returns_bare_pointer()) continue;
    infers_lengths = true;
    name_results(target.source, *callee.function, edits);
  }
  body += "  }\n" + (target.call.is_class() ? freeing(target) : "");
  std::string nodes;
  if (target.source.mentions("ListNode")) nodes += "#define JUDGE_LISTS\n";
  if (target.source.mentions("TreeNode")) nodes += "#define JUDGE_TREES\n";
  std::string headers = takes_all_headers(target.source) ? "#include \"judge_headers.h\"\n" : "";
  if (infers_lengths) headers += "#include \"judge_lengths.h\"\n";
  const std::string program = fmt::format(
      "#include \"judge_wire.h\"\n{}{}{}#include \"judge_arrays.h\"\n"
      "static void judge_call(void) {{\n{}}}\n"
      "signed main(void) {{ judge_serve(judge_call); return 0; }}\n",
      headers, include_solution(target), nodes, body);
  Wrapped wrapped{.files = {edits.result(),
                            {"judge_main.c", program},
                            runtime_file("judge_wire.h"),
                            runtime_file("judge_headers.h"),
                            runtime_file("judge_arrays.h"),
                            runtime_file("judge_nodes.h")},
                  .compiled = {"judge_main.c"}};
  if (infers_lengths) {
    wrapped.files.push_back(runtime_file("judge_lengths.h"));
    wrapped.infers_lengths = true;
    wrapped.notes.emplace_back(
        "the returned pointer has no length, so the result is all that was written to its array; "
        "calloc and static arrays must have the result's exact size");
  }
  return wrapped;
}

// Adds the sizes of arrays, as each site passes them.
void restyle_c(const Routine& routine, Signature& signature) {
  std::vector<Signature::Parameter> all;
  const bool is_method = routine.role == Routine::Role::kMethod;
  if (is_method) {
    signature.name = routine.class_name + capitalised(routine.name);
    signature.name[0] = base::to_lower(signature.name[0]);
    all.push_back({"obj", routine.class_name + "*"});
  }
  for (std::size_t i = 0; i < routine.parameters.size(); ++i) {
    const auto [element, dimensions] = routine.parameters[i].type;
    auto [name, type] = signature.parameters[i];
    if (!is_programmers(routine)) {
      all.push_back({name, type});
      if (dimensions > 0) all.push_back({name + "Size", "int"});
      if (dimensions > 1) all.push_back({name + "ColSize", "int*"});
      continue;
    }
    if (element == spec::Element::kString && !routine.in_place) type.insert(0, "const ");
    if (dimensions == 1) type.pop_back();
    all.push_back({dimensions == 1 ? name + "[]" : name, type});
    if (dimensions > 0) all.push_back({name + (dimensions == 1 ? "_len" : "_rows"), "size_t"});
    if (dimensions > 1) all.push_back({name + "_cols", "size_t"});
  }
  const int returned = routine.result && !is_programmers(routine) ? routine.result->dimensions : 0;
  if (returned > 0) all.push_back({is_method ? "retSize" : "returnSize", "int*"});
  if (returned > 1) all.push_back({is_method ? "retColSize" : "returnColumnSizes", "int**"});
  signature.parameters = std::move(all);
}

// A function may be called without a prototype.
Symbols read_c_symbols(const Scan& tokens) {
  Symbols symbols = read_declarations(tokens);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is_word() && tokens[at + 1] == "(") symbols.calls.insert(tokens.text(at));
  }
  return symbols;
}

// UBSan checks for a missing return only in C++. Most ends that GCC warns of are never reached.
Sanitizers::Trapped trap_open_ends(const std::string& file, std::string_view text,
                                   std::string_view warnings) {
  Sanitizers::Trapped trapped;
  for (const std::string_view line : base::split_lines(warnings)) {
    if (!line.starts_with(file + ":") || !match(line, "control reaches end of non-void")) continue;
    std::size_t number = 0;
    std::from_chars(line.data() + file.size() + 1, line.data() + line.size(), number);
    trapped.lines.insert(number);
  }
  std::size_t number = 0;
  for (const std::string_view view : base::split(text, '\n')) {
    std::string line(view);
    const std::size_t brace =
        trapped.lines.contains(++number) ? line.rfind('}') : std::string::npos;
    if (brace != std::string::npos) line.insert(brace, "__builtin_trap();");
    trapped.text += line + '\n';
  }
  return trapped;
}

}  // namespace

Dialect c_dialect() {
  Dialect c = c_family();
  c.name = "c";
  c.lexis.version_macro = {"__STDC_VERSION__", 201112};
  c.grammar.passes_sizes = true;
  c.grammar.passes_object = true;
  c.grammar.has_factories = true;
  c.notation = {.elements = {"int", "long long", "double", "bool", "char", "char*",
                             "struct ListNode*", "struct TreeNode*"},
                .array = "{}*",
                .reserved = "auto case default short signed switch union",
                .starter = "@ {\n\n}\n",
                .programmers_starter =
                    "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n@ {\n\n}\n",
                .classes = {.starter = "typedef struct {\n\n} $;\n\n@\nvoid %Free($* obj) {\n\n}\n",
                            .member = "@ {\n\n}\n",
                            .constructor = "$* {0}({1})",
                            .constructor_name = "%Create"},
                .restyle = restyle_c};
  c.wrap = wrap_c;
  c.imports.read_symbols = read_c_symbols;
  Sanitizers& sanitizers = c.sanitizers.emplace(gcc_sanitizers());
  sanitizers.return_flag = "-Wreturn-type";
  sanitizers.trap_open_ends = trap_open_ends;
  return c;
}

}  // namespace judge::dialect
