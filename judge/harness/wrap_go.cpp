// The harness for Go, which joins the solution's package and calls the function by reflection.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "judge/harness/job.h"

namespace judge::harness {
namespace {

struct GoPackage {
  std::string_view path;
  // An unused import is an error, and `list.Next` may be a variable's field, so each is used once.
  std::string_view member;
};

constexpr std::array<GoPackage, 18> kGoPackages = {{
    {"bufio", "NewReader"},
    {"bytes", "Equal"},
    {"cmp", "Less[int]"},
    {"container/heap", "Init"},
    {"container/list", "New"},
    {"errors", "New"},
    {"fmt", "Sprint"},
    {"maps", "Clone[map[int]int]"},
    {"math", "Abs"},
    {"math/big", "NewInt"},
    {"math/bits", "Len"},
    {"math/rand", "Int"},
    {"regexp", "Compile"},
    {"slices", "Max[[]int]"},
    {"sort", "Ints"},
    {"strconv", "Itoa"},
    {"strings", "Repeat"},
    {"unicode", "IsDigit"},
}};

bool declares(const Outline& source, std::string_view name) {
  return source.globals.contains(name) ||
         std::ranges::any_of(source.functions, [&](const Function& function) {
           return !function.scope && source.name_of(function) == name;
         });
}

bool uses_unimported(const Outline& source, std::string_view name) {
  const std::string whole_path = fmt::format("\"{}\"", name);
  const std::string end_of_path = fmt::format("/{}\"", name);
  bool used = false;
  bool in_imports = true;
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    const Token& token = source.at(i);
    in_imports = in_imports && !token.is_any("func var const type");
    const bool names_it = token == whole_path || token.text.ends_with(end_of_path) || token == name;
    if (in_imports && i >= source.after_package && names_it) return false;
    used = used || (token == name && source.at(i + 1) == "." && source.at(i - 1) != ".");
  }
  return used && !declares(source, name);
}

File adapted_go(const Job& job) {
  const Outline& source = job.source;
  Edits edits(job.solution);
  std::string imports;
  for (const GoPackage& package : kGoPackages) {
    const std::string_view name = package.path.substr(package.path.rfind('/') + 1);
    if (!source.mentions(name) || !uses_unimported(source, name)) continue;
    imports += fmt::format("; import \"{}\"", package.path);
    edits.append_line(fmt::format("var _ = {}.{}", name, package.member));
  }
  if (source.package.empty()) {
    edits.replace(std::string_view(job.solution.text).substr(0, 0),
                  fmt::format("package main{}; ", imports));
  } else {
    edits.replace(source.at(1).text, "main" + imports);
  }
  for (const Function& function : source.functions) {
    const std::string_view name = source.name_of(function);
    if (name == "main" && !function.scope) edits.replace(name, "_   ");
  }
  return edits.result();
}

}  // namespace

Wrapped wrap_go(const Job& job) {
  const std::string program = fmt::format(
      "package main\n\nfunc main() {{\n"
      "\tjudgeServe(func() interface{{}} {{ return {}{} }}, {}, {}, {}, {})\n}}\n",
      job.is_method() ? fmt::format("new({}).", job.owner("", "")) : "", job.name(),
      literal(job.type_codes()), job.judged(), job.call.result.element == spec::Element::kChar,
      literal(job.expectation()));
  Wrapped wrapped{
      .files = {adapted_go(job), {"judge_main.go", program}, runtime_file("judge_runtime.go")}};
  supply_files(job, "ListNode TreeNode", ".go", wrapped);
  for (const std::string_view builtin : {"min", "max"}) {
    if (!declares(job.source, builtin)) supply_files(job, builtin, ".go", wrapped);
  }
  compile_all(wrapped);
  return wrapped;
}

}  // namespace judge::harness
