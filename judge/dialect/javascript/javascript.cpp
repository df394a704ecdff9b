// JavaScript. Its harness loads the solution and looks the function up.
#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/test_calls.h"

namespace judge::dialect {
namespace {

// A slash starts a regular expression wherever a value may start.
Token regular_expression(std::string_view before, std::string_view rest, const Token& previous) {
  if (!rest.starts_with('/')) return {};
  const bool after_value = previous.kind == Token::Kind::kSymbol
                               ? previous.is_any(") ] }")
                               : !previous.is_any("return typeof case of in");
  before = base::trim(before.substr(before.size() - std::min<std::size_t>(before.size(), 3)));
  if (after_value || before.ends_with("++") || before.ends_with("--")) return {};
  std::size_t end = 1;
  for (bool in_class = false; end < rest.size() && rest[end] != '\n' && rest[end] != '\r';) {
    const char c = rest[end++];
    if (c == '/' && !in_class) break;
    if (c == '[' || c == ']') in_class = c == '[';
    if (c == '\\') ++end;
  }
  return {Token::Kind::kLiteral, rest.substr(0, end)};
}

// A function with a capital is a class too, whose methods are set as `A.prototype.name = ...`.
void walk_javascript(Outline& source) {
  walk_braces(source);
  std::map<std::string_view, const Scope*> classes;
  const auto class_named = [&](std::string_view name, bool inherits) {
    const Scope*& scope = classes[name];
    if (!scope)
      scope = source.add_scope({.name = std::string(name), .inherits = inherits}, nullptr);
    return scope;
  };
  for (Function& function : source.functions) {
    if (!function.scope && source[function.name - 2] == "prototype")
      function.scope = class_named(source[function.name - 4].text, false);
  }
  for (const Function& function : source.functions) {
    const std::string_view name = source.name_of(function);
    if (!function.scope && name[0] >= 'A' && name[0] <= 'Z') class_named(name, true);
  }
}

// An expression for the callee, to be evaluated at the end of the solution.
std::string javascript_callee(const Target& target, const Callee& callee) {
  const Outline& source = target.source;
  if (target.is_method()) {
    const bool is_static = callee.function && callee.function->has_modifier("static");
    return is_static ? target.full_name(callee, ".") : "judgeOwner." + callee.spelling;
  }
  const std::size_t name = callee.function->name;
  if (source[name - 1] == ".") return fmt::format("{}.{}", source[name - 2].text, target.name());
  // The name in `module.exports = function name() {}` is not visible outside it.
  if (source[name - 2] == "=" && source[name - 3] == "exports") return "module.exports";
  return std::string(target.name());
}

std::size_t javascript_definition_end(const Scan& source, std::size_t name) {
  const std::size_t last = statement_end(source, name);
  return source[last + 1] == "{" ? source.end_of(last + 1) : last;
}

// The solution runs as the body of a function, where a module's exports cannot stand.
void drop_exports(const Outline& source, Edits& edits) {
  for (std::size_t i = 0; i < source.size(); ++i) {
    i = source.end_of(i);
    if (source[i] != "export" || source[i - 1] == ".") continue;
    std::size_t last = source[i + 1] == "default" ? i + 1 : i;
    if (source[last + 1] == "{") last = source.end_of(last + 1);
    edits.blank(source[i], source[last]);
  }
}

Wrapped wrap_javascript(const Target& target) {
  std::string callees = literal("new " + (target.is_method() ? target.owner("", ".") : "Object"));
  for (const Callee& callee : target.callees)
    callees += ", " + literal(javascript_callee(target, callee));
  const std::string program =
      fmt::format("require('./judge_runtime.js').serve({}, [{}], {});\n",
                  literal(target.solution.name), callees, target.description());
  Edits edits = tame_test_calls(
      target, {"() => ", "...", "= => , ? : + | & function", javascript_definition_end});
  drop_exports(target.source, edits);
  return {.files = {edits.result(),
                    {"judge_harness.js", program},
                    runtime_file("judge_runtime.js"),
                    runtime_file("judge_queues.js"),
                    runtime_file("judge_library.js")},
          .compiled = {target.solution.name},
          .entry = "judge_harness.js"};
}

// LeetCode gives the types in a comment.
void restyle_javascript(const Routine& routine, Signature& signature) {
  if (is_programmers(routine)) {
    signature.form = "function {0}({1})";
    return;
  }
  std::string lines;
  for (std::size_t i = 0; i < routine.parameters.size(); ++i) {
    lines += fmt::format(" * @param {{{}}} {}\n", signature.parameters[i].type,
                         routine.parameters[i].name);
  }
  if (!routine.is_constructor()) lines += fmt::format(" * @return {{{}}}\n", signature.result);
  if (!lines.empty()) signature.preface = fmt::format("/**\n{} */\n", lines);
}

// A package's own settings choose among its files, so all are taken.
void take_node_package(Resolver& resolver, const SourcePath& folder) {
  std::error_code ignored;
  for (const SourcePath& entry : folder.entries()) {
    const std::filesystem::path extension = entry.real.extension();
    if (extension == ".js" || extension == ".cjs" || extension == ".mjs") {
      resolver.take(entry, Resolver::Use::kIncluded);
    } else if (extension == ".json") {
      resolver.take(entry, Resolver::Use::kData);
    } else if (entry.is_folder() && !std::filesystem::is_symlink(entry.real, ignored)) {
      take_node_package(resolver, entry);
    }
  }
}

bool take_node_file(Resolver& resolver, Resolver::File& from, const SourcePath& folder,
                    const std::string& name) {
  for (const char* ending : {"", ".js", ".json", "/index.js"}) {
    const auto use =
        (name + ending).ends_with(".json") ? Resolver::Use::kData : Resolver::Use::kIncluded;
    if (resolver.take_named(from, folder, name, use, ending)) return true;
  }
  return false;
}

void take_node_module(Resolver& resolver, Resolver::File& from, const SourcePath& here,
                      const std::string& name) {
  if (name.empty() || name.starts_with("node:")) return;
  const bool is_path = name.starts_with('.') || name.starts_with('/');
  std::vector<SourcePath> folders{here};
  if (!is_path) {
    folders = here.with_folders_above();
    for (SourcePath& folder : folders) folder = folder / "node_modules";
    std::ranges::copy(resolver.search_folders, std::back_inserter(folders));
    std::erase_if(folders, [](const SourcePath& folder) { return !folder.is_folder(); });
  }
  const std::size_t scope = name.starts_with('@') ? name.find('/') + 1 : 0;
  const std::string package = is_path ? name : name.substr(0, name.find('/', scope));
  for (const SourcePath& folder : folders) {
    if (is_path && take_node_file(resolver, from, folder, name)) return;
    const std::size_t known = resolver.files.size();
    if (resolver.take(folder / package / "package.json", Resolver::Use::kData)) {
      if (resolver.files.size() > known) take_node_package(resolver, folder / package);
      return;
    }
    if (!is_path && take_node_file(resolver, from, folder, name)) return;
  }
}

// The path in `require("./a")`, or in `require(path.join(__dirname, "lib", "a"))`.
std::string required_path(const Scan& tokens, std::size_t open) {
  constexpr std::size_t kMostTokens = 30;
  std::string path;
  for (std::size_t at = open + 1; at < open + kMostTokens && tokens[at] != ")"; ++at) {
    const std::string piece = tokens[at] == "__dirname" ? "." : tokens.string_at(at);
    if (piece.empty()) continue;
    path += path.empty() || tokens[at - 1] == "+" ? piece : "/" + piece;
    if (tokens[at + 1] == "," && tokens[at + 2] == "{") break;  // The options of import().
  }
  return base::replace_all(path, "${__dirname}", ".");
}

// A name with a variable in it could be that of any file in the folder that its start spells out.
void take_computed_modules(Resolver& resolver, const SourcePath& here, const Scan& tokens,
                           std::size_t open) {
  const std::string path = required_path(tokens, open);
  bool is_computed = path.find("${") != std::string::npos;
  for (std::size_t at = open + 1; at < tokens.end_of(open) && !is_computed; ++at) {
    is_computed = tokens[at].is_word() && !tokens[at].is_any("path join resolve __dirname");
  }
  if (!is_computed) return;
  const std::filesystem::path start = path.substr(0, path.find("${"));
  for (const SourcePath& entry : (here / start.parent_path()).entries()) {
    const std::filesystem::path extension = entry.real.extension();
    if (extension == ".js" || extension == ".cjs" || extension == ".mjs") {
      resolver.take(entry, Resolver::Use::kData);
    }
  }
}

void follow_javascript(Resolver& resolver, Resolver::File& file) {
  // Node looks beside the file that a link leads to.
  const SourcePath here = file.path.link_target().folder();
  const Scan tokens(resolver.subject.dialect.lexis, file.text);
  bool is_module = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is_any("require import") && tokens[at + 1] == "(") {
      take_node_module(resolver, file, here, required_path(tokens, at + 1));
      take_computed_modules(resolver, here, tokens, at + 1);
    } else if (tokens[at].is_any("from import")) {
      take_node_module(resolver, file, here, tokens.string_at(at + 1));
      is_module |= tokens[at] == "import" && tokens[at].starts_line;
    }
  }
  // The nearest package.json says whether a .js file may have `import`. A harness has `require`,
  // and so has what is compiled from TypeScript.
  if (!is_module || resolver.subject.is_function || file.path.real.extension() == ".ts") return;
  for (const SourcePath& folder : here.with_folders_above()) {
    if (resolver.take(folder / "package.json", Resolver::Use::kData)) return;
  }
}

}  // namespace

Dialect javascript_dialect() {
  return {.name = "javascript",
          .lexis = {.quotes = {{.opener = "`", .multiline = true, .hole = "${"}},
                    .irregular_token = regular_expression},
          .grammar = {.walk = walk_javascript,
                      .classes = "class",
                      .function = "function",
                      .rest = "...",
                      .parameter_type = nullptr,
                      .starts_function = starts_script_function,
                      .is_untyped = true},
          .notation = {.elements = {"number", "number", "number", "boolean", "character", "string",
                                    "ListNode", "TreeNode"},
                       .parameter = "{0}",
                       .declaration = "var {0} = function({1})",
                       .reserved = "case class default delete function in new switch var with",
                       .starter = "@ {\n\n};\n",
                       .programmers_starter = "@ {\n\n}\n",
                       .classes = {.starter = "@",
                                   .member = "@ {\n\n};\n",
                                   .constructor = "var {0} = function({1})",
                                   .method = "$.prototype.{0} = function({1})"},
                       .restyle = restyle_javascript},
          .wrap = wrap_javascript,
          .imports = {.follow = follow_javascript},
          .traces = {.formats = {{"Error: "}, {"Error ["}},
                     .crashes = {{"{folder}/", "\n"}, {"    at Module.", "\n    at "}}},
          .warm_function = {.kind = WarmRuntime::Kind::kHarness,
                            .unfit_words = "writeFileSync appendFileSync openSync"}};
}

}  // namespace judge::dialect
