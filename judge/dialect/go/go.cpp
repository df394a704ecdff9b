// Go. Its harness joins the solution's package and calls the function by reflection.
#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/target.h"

namespace judge::dialect {
namespace {

// The names that the `type`, `var` or `const` at `keyword` declares, alone or in a group.
std::vector<std::string_view> declared_names(const Scan& source, std::size_t keyword) {
  std::vector<std::string_view> names;
  const auto add_names = [&](std::size_t name) {
    for (; source[name].is_word(); name += 2) {
      if (source[name] != "_") names.push_back(source[name].text);
      if (source[name + 1] != ",") break;
    }
  };
  add_names(keyword + 1);
  for (std::size_t i = keyword + 2, end = source.end_of(keyword + 1); i < end;
       i = source.end_of(i) + 1) {
    const Token& before = source[i - 1];
    const bool may_end = before.kind != Token::Kind::kSymbol || before.is_any(") ] }");
    if (before.is_any("( ;") || (source[i].starts_line && may_end)) add_names(i);
  }
  return names;
}

std::vector<std::string_view> top_level_names(const Scan& source, std::string_view keywords) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < source.size(); i = source.end_of(i) + 1) {
    if (source[i].is_any(keywords))
      std::ranges::copy(declared_names(source, i), std::back_inserter(names));
  }
  return names;
}

void walk_go(Outline& source) {
  walk_braces(source);
  for (const std::string_view name : top_level_names(source, "type var const")) {
    source.types.insert(name);
    source.globals.insert(name);
  }
}

std::vector<Token> type_after_name(std::vector<Token> parameter) {
  parameter.erase(parameter.begin());
  return parameter;
}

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
  for (std::size_t i = 0; i < source.size(); ++i) {
    const Token& token = source[i];
    in_imports = in_imports && !token.is_any("func var const type");
    const bool names_it = token == whole_path || token.text.ends_with(end_of_path) || token == name;
    if (in_imports && i >= source.after_package && names_it) return false;
    used = used || (token == name && source[i + 1] == "." && source[i - 1] != ".");
  }
  return used && !declares(source, name);
}

File adapted_go(const Target& target) {
  const Outline& source = target.source;
  Edits edits(target.solution);
  std::string imports;
  for (const GoPackage& package : kGoPackages) {
    const std::string_view name = package.path.substr(package.path.rfind('/') + 1);
    if (!source.mentions(name) || !uses_unimported(source, name)) continue;
    imports += fmt::format("; import \"{}\"", package.path);
    edits.append_line(fmt::format("var _ = {}.{}", name, package.member));
  }
  if (source.package.empty()) {
    edits.prepend(fmt::format("package main{}; ", imports));
  } else {
    edits.replace(source[1].text, "main" + imports);
  }
  edits.rename(source, "main", "_   ");
  return edits.result();
}

Wrapped wrap_go(const Target& target) {
  std::string addresses;
  for (const std::string_view name : top_level_names(target.source, "var")) {
    addresses += fmt::format(", &{}", name);
  }
  const std::string owner = target.owner("", "");
  std::string functions = target.constructor.spelling;
  if (!target.call.is_class())
    functions =
        target.is_method() ? fmt::format("func() *{0} {{ return new({0}) }}", owner) : "nil";
  for (const Callee& callee : target.callees) {
    functions +=
        fmt::format(", {}{}", target.is_method() ? "(*" + owner + ")." : "", callee.spelling);
  }
  const std::string program = fmt::format(
      "package main\n\nfunc main() {{\n"
      "\tjudgeServe(func() []interface{{}} {{ return []interface{{}}{{{}}} }}, {}, {}{})\n}}\n",
      functions, target.description(), literal(target.expectation()), addresses);
  Wrapped wrapped{.files = {adapted_go(target),
                            {"judge_main.go", program},
                            runtime_file("judge_runtime.go"),
                            runtime_file("judge_rewind.go")}};
  supply_files(target, "ListNode TreeNode", ".go", wrapped);
  for (const std::string_view builtin : {"min", "max"}) {
    if (!declares(target.source, builtin)) supply_files(target, builtin, ".go", wrapped);
  }
  compile_all(wrapped);
  return wrapped;
}

void restyle_go(const Routine& routine, Signature& signature) {
  if (routine.role == Routine::Role::kMethod) signature.name = capitalised(signature.name);
}

// Only the package `main` can be linked.
void adapt_go(Adaptation& file) {
  const Scan tokens(named("go").lexis, file.text);
  if (tokens.size() < 2 || tokens[0] != "package" || tokens[1] == "main") return;
  const std::string_view name = tokens[1].text;
  file.note = fmt::format("the site wants `package main`, not `package {}`", name);
  file.text.replace(static_cast<std::size_t>(name.data() - file.text.data()), name.size(), "main");
}

std::vector<std::string> go_imports(const Scan& tokens) {
  std::vector<std::string> paths;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "import") continue;
    while (!tokens[at + 1].starts_line && tokens[at] != "(")
      paths.push_back(tokens.string_at(++at));
    for (const std::size_t end = tokens.end_of(at); at < end;)
      paths.push_back(tokens.string_at(++at));
  }
  return paths;
}

// The name after `module` in a go.mod.
std::string module_name(const std::string& text) {
  for (const std::string_view line : base::split_lines(text)) {
    const std::vector<std::string> words = base::split_words(line);
    if (words.size() > 1 && words[0] == "module") return words[1];
  }
  return "";
}

// Takes the packages of its own module.
void follow_go(Resolver& resolver, Resolver::File& file) {
  std::error_code ignored;
  // A folder is compiled as one package.
  if (resolver.subject.is_folder) return;
  for (const SourcePath& root : file.path.folder().with_folders_above()) {
    const SourcePath settings = root / "go.mod";
    if (!std::filesystem::is_regular_file(settings.real, ignored)) continue;
    const std::optional<std::string> text = resolver.peek(settings);
    if (!text) return;
    const std::string prefix = module_name(*text) + "/";
    for (const std::string& path : go_imports(Scan(resolver.subject.dialect.lexis, file.text))) {
      if (!(path + "/").starts_with(prefix)) continue;
      resolver.take(settings, Resolver::Use::kData);
      for (const SourcePath& entry : (root / (path + "/").substr(prefix.size())).entries()) {
        const std::string& name = entry.real.native();
        if (name.ends_with(".go") && !name.ends_with("_test.go")) resolver.take(entry);
      }
    }
    return;
  }
}

void read_go_word(const Scan& tokens, std::size_t at, Names& defined, Symbols& symbols) {
  if (tokens[at + 1] == ":" && tokens[at + 2] == "=") symbols.keeps.insert(tokens.text(at));
  if (tokens[at] == "func" && tokens[at].starts_line) {
    defined.insert(tokens.text(tokens[at + 1] == "(" ? tokens.end_of(at + 1) + 1 : at + 1));
  } else if (tokens[at].is_any("type var const")) {
    for (const std::string_view name : declared_names(tokens, at)) defined.emplace(name);
  }
}

Symbols read_go_symbols(const Scan& tokens) { return read_words(tokens, "", read_go_word); }

}  // namespace

Dialect go_dialect() {
  return {
      .name = "go",
      .lexis = {.quotes = {{.opener = "`", .escapes = false, .multiline = true}}},
      .grammar = {.walk = walk_go,
                  .function = "func",
                  .wide_int = "int",
                  .parameter_type = type_after_name,
                  .starts_function = [](const Token& value) { return value == "func"; },
                  .has_packages = true,
                  .has_factories = true},
      .notation = {.elements = {"int", "int64", "float64", "bool", "byte", "string", "*ListNode",
                                "*TreeNode"},
                   .array = "[]{}",
                   .parameter = "{0} {1}",
                   .declaration = "func {0}({1}) {2}",
                   .nothing = "",
                   .reserved = "case chan default func go map package range select switch type var",
                   .starter = "@ {\n\n}\n",
                   .classes = {.starter = "type $ struct {\n\n}\n\n@",
                               .member = "@ {\n\n}\n",
                               .constructor = "func {0}({1}) $",
                               .constructor_name = "Constructor",
                               .method = "func (this *$) {0}({1}) {2}"},
                   .list_fields = "Val and Next",
                   .tree_fields = "Val, Left and Right",
                   .restyle = restyle_go},
      .wrap = wrap_go,
      .imports = {.follow = follow_go, .read_symbols = read_go_symbols},
      .adapt = adapt_go,
      .traces = {.formats = {{"panic: runtime error: %"}, {"panic: %"}, {"fatal error: %"}},
                 .crashes = {{" [running]:", "\n\t"}}},
      // The harness knows the variables of one file, and not those of the library's generator.
      .warm_function = {.kind = WarmRuntime::Kind::kHarness,
                        .unfit_words = "rand File WriteFile OpenFile",
                        .is_unfit = [](std::span<const Scan> files) { return files.size() > 1; }}};
}

}  // namespace judge::dialect
