// Python. Its harness loads the solution and looks the function up.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/python/imports.h"
#include "judge/dialect/python/tracer.h"
#include "judge/dialect/test_calls.h"

namespace judge::dialect {
namespace {

// Goes by indentation. The body of an `if` or a `try` belongs to the scope around it.
void walk_python(Outline& source) {
  const Scope* scope = nullptr;
  std::optional<std::size_t> function_column;
  bool is_static = false, is_wrapped = false;  // By the decorators since the last definition.
  for (std::size_t i = 0; i < source.size(); ++i) {
    const Token& token = source.tokens[i];
    i = source.end_of(i);
    if (!token.starts_line || (function_column && token.column > *function_column)) continue;
    function_column.reset();
    while (scope && source[scope->open].column >= token.column) scope = scope->outer;
    if (token == "@") {
      const Token& name = source[source[i + 2] == "." ? i + 3 : i + 1];
      is_static = is_static || name == "staticmethod";
      is_wrapped = is_wrapped || !name.is_any("staticmethod classmethod cache lru_cache");
      continue;
    }
    if (token == "class") {
      source.types.insert(source[i + 1].text);
      const bool inherits = source[i + 2] == "(" && !source[i + 3].is_any(") object");
      scope =
          source.add_scope({.name = source.text(i + 1), .open = i, .inherits = inherits}, scope);
    } else if (token == "def" && source[i + 2] == "(") {
      function_column = token.column;
      Function& function = source.functions.emplace_back(Function{.name = i + 1, .scope = scope});
      read_parameters(source, i + 2, function);
      function.takes_self = scope && !is_static;
      std::vector<DeclaredParameter>& parameters = *function.parameters;
      if (function.takes_self && !parameters.empty() && !parameters[0].variadic) {
        parameters.erase(parameters.begin());
      }
      // Another decorator may give it any signature.
      if (is_wrapped) parameters = {{.variadic = true}};
    } else if (token.is_word() && source[i + 1] == "=") {
      source.functions.push_back({.name = i, .scope = scope});
    }
    is_static = is_wrapped = false;
  }
}

std::size_t python_definition_end(const Scan& source, std::size_t last) {
  while (!source[last + 1].starts_line || source[last + 1].column > 0)
    last = source.end_of(last + 1);
  return last;
}

Wrapped wrap_python(const Target& target) {
  std::vector<std::string> owners;
  for (const Scope& scope : target.scopes()) owners.push_back(literal(scope.name));
  const std::string program = fmt::format(
      "from judge_runtime import serve\n"
      "serve({}, [{}], {})\n",
      literal(target.solution.name), base::join(owners, ", "), target.description());
  const Edits edits = tame_test_calls(target, {"lambda: ", "*", "", python_definition_end});
  return {.files = {edits.result(),
                    {"judge_harness.py", program},
                    runtime_file("judge_runtime.py"),
                    runtime_file("judge_rewind.py")},
          .compiled = {target.solution.name},
          .entry = "judge_harness.py"};
}

void restyle_python(const Routine& routine, Signature& signature) {
  if (is_programmers(routine)) {
    for (Signature::Parameter& parameter : signature.parameters) parameter.type.clear();
    signature.result.clear();
  } else {
    signature.parameters.insert(signature.parameters.begin(), {"self", ""});
  }
}

// Whether the statement that starts at `at` is the program's last: nothing follows it in its block,
// which is the file, `if __name__` or `def main`.
bool ends_the_program(const Scan& tokens, std::size_t at, std::size_t next) {
  const std::size_t column = tokens[at].column;
  if (!tokens[at].starts_line ||
      (next < tokens.size() && (!tokens[next].starts_line || tokens[next].column >= column))) {
    return false;
  }
  if (column == 0) return true;
  while (at > 0 && !(tokens[at].starts_line && tokens[at].column < column)) --at;
  return tokens[at].column == 0 && tokens[at + 1].is_any("__name__ main");
}

// A last `input()` keeps the window open on Windows. Here there is nothing left for it to read.
void adapt_last_input(Adaptation& file) {
  if (file.text.find("input") == std::string::npos) return;
  const Scan tokens(named("python").lexis, file.text);
  std::size_t last = tokens.size();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "EOFError") return;
    if (tokens[at] != "input") continue;
    if (tokens[at + 1] != "(" || tokens[at - 1] == "def") return;  // It has its own.
    last = at;
  }
  if (last == tokens.size() || !ends_the_program(tokens, last, tokens.end_of(last + 1) + 1)) return;
  file.note = "its last `input()` may find nothing here; on a site that is an EOFError";
  file.text.replace(static_cast<std::size_t>(tokens[last].text.data() - file.text.data()),
                    tokens[last].text.size(), "(lambda *_: __import__('sys').stdin.readline())");
}

void adapt_python(Adaptation& file) {
  if (file.is_main) adapt_last_input(file);
  // A solution saved as heapq.py would import itself.
  const std::string stem = std::filesystem::path(file.name).stem();
  if (file.is_main && std::ranges::count(file.standard_modules, stem) > 0)
    file.name = stem + "_.py";
}

// A file is read in the encoding that its first two lines declare.
bool declares_other_encoding(std::string_view text) {
  for (int line = 0; line < 2; ++line) {
    const std::string comment = base::to_lower(base::trim(text.substr(0, text.find('\n'))));
    if (comment.starts_with('#') && (match(comment, "coding:") || match(comment, "coding="))) {
      return !match(comment, "utf") && !match(comment, "ascii");
    }
    text.remove_prefix(std::min(text.size(), text.find('\n')));
    if (!text.empty()) text.remove_prefix(1);
  }
  return false;
}

std::vector<Token> without_docstrings(const Scan& source) {
  const auto reads_them = [](const Token& token) {
    return match(token.text, "__doc__").has_value();
  };
  if (std::ranges::any_of(source.tokens, reads_them)) return source.tokens;
  std::vector<Token> kept;
  std::size_t nested_until = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const bool stands_alone = at >= nested_until && source[at].starts_line &&
                              source[at + 1].starts_line && !source[at - 1].is_any("= + , %");
    if (at >= nested_until) nested_until = source.end_of(at);
    if (!stands_alone || source[at].kind != Token::Kind::kLiteral) kept.push_back(source[at]);
  }
  return kept;
}

}  // namespace

Dialect python_dialect() {
  return {
      .name = "python",
      .lexis = {.line_comment = "#",
                .quotes = {{.opener = R"(""")", .multiline = true},
                           {.opener = "'''", .multiline = true}}},
      .grammar = {.walk = walk_python,
                  .rest = "*",
                  .parameter_type = nullptr,
                  .starts_function = starts_script_function,
                  .redefines = true},
      .notation = {.elements = {"int", "int", "float", "bool", "str", "str", "Optional[ListNode]",
                                "Optional[TreeNode]"},
                   .array = "List[{}]",
                   .parameter = "{0}: {1}",
                   .declaration = "def {0}({1}) -> {2}",
                   .nothing = "None",
                   .reserved = "and as class def del from global in is lambda not or pass with",
                   .starter = "class Solution:\n    @:\n        pass\n",
                   .programmers_starter = "@:\n    pass\n",
                   .classes = {.starter = "class $:\n@",
                               .member = "    @:\n        pass\n",
                               .constructor = "def {0}({1})",
                               .constructor_name = "__init__"},
                   .restyle = restyle_python},
      .wrap = wrap_python,
      .imports = {.follow = follow_python},
      .encodings = {.escapable = {R"(""")"},
                    .is_declared = declares_other_encoding,
                    .without_docstrings = without_docstrings},
      .adapt = adapt_python,
      .traces = {.formats = {{.sign = "Traceback (most recent call last):",
                              .exception_follows = true}},
                 .dead_thread = "Exception in thread ",
                 .crashes = {{"File \"{folder}/", "\n"}},
                 .outermost_first = true},
      .warm_program = {.kind = WarmRuntime::Kind::kScript,
                       .file = "judge_warm.py",
                       .arguments = "{runtime}/judge_warm.py",
                       .forks = true,
                       .unfit_words = "fork popen posix_spawn system subprocess multiprocessing "
                                      "ProcessPoolExecutor gettempdir"},
      .warm_function = {.kind = WarmRuntime::Kind::kHarness,
                        .forks = true,
                        .unfit_words = "fork popen posix_spawn system subprocess multiprocessing "
                                       "ProcessPoolExecutor gettempdir pathlib"},
      .tracer = python_tracer(),
      .mistakes = Mistakes{.narrower = {{"float('inf')", "10**9"},
                                        {R"(float("inf"))", "10**9"},
                                        {"math.inf", "10**9"},
                                        {"sys.maxsize", "10**9"}},
                           .never = "False",
                           .empty_statement = "pass",
                           .range = "range",
                           .essential = "input readline print write __name__ main",
                           .idle = "assert import"}};
}

}  // namespace judge::dialect
