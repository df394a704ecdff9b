// C#, on Mono and on .NET. Its harness reaches the function by reflection.
#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/target.h"

namespace judge::dialect {
namespace {

constexpr std::string_view kCsharpClasses = "class struct interface enum record";

constexpr std::string_view kSiteNamespaces =
    "System System.Collections System.Collections.Generic System.Linq System.Text "
    "System.Text.RegularExpressions";

void add_usings(const Target& target, Edits& edits) {
  std::string written;
  const std::size_t end = after_imports(target.source, "using");
  for (std::size_t i = 0; i < end; ++i) written += target.source[i].text;
  std::string usings;
  for (const std::string& name : base::split_words(kSiteNamespaces)) {
    if (written.find(fmt::format("using{};", name)) == std::string::npos) {
      usings += fmt::format("using {}; ", name);
    }
  }
  edits.insert_before(target.source[0], usings);
}

// Test calls ahead of the first type would become the program's entry, and Mono refuses them.
void drop_top_level_statements(const Target& target, Edits& edits) {
  const Outline& source = target.source;
  const std::size_t first = after_imports(source, "using");
  std::size_t end = first;
  for (std::size_t i = first; i < source.size(); ++i) {
    if (source[i].is_any("class struct interface enum record namespace delegate")) break;
    i = source.end_of(i);
    if (source[i].is_any("; }")) end = i + 1;
  }
  if (end > first) edits.blank(source[first], source[end - 1]);
}

File adapted_csharp(const Target& target) {
  Edits edits(target.solution);
  add_usings(target, edits);
  if (target.is_method()) {
    drop_top_level_statements(target, edits);
  } else {
    enclose_in_class(target, "using", edits);
  }
  // Mono does not know `namespace A;`.
  for (const Scope& scope : target.scopes()) {
    if (target.source[scope.open] != ";") continue;
    edits.replace(target.source[scope.open].text, "{");
    edits.append_line("}");
  }
  for (const Function& function : target.source.functions) {
    const std::string_view name = target.source.name_of(function);
    if (name == "Main" && function.has_modifier("static")) edits.replace(name, "Own_");
  }
  return edits.result();
}

Wrapped wrap_csharp(const Target& target) {
  const std::string program = fmt::format(
      "static class JudgeHarness {{\n  static int Main() {{\n"
      "    return new JudgeRuntime.Function({}, {}, {}).Serve();\n  }}\n}}\n",
      literal(target.is_method() ? target.owner(".", "+") : "Solution"), target.description(),
      literal(target.expectation()));
  Wrapped wrapped{.files = {adapted_csharp(target),
                            {"JudgeHarness.cs", program},
                            runtime_file("JudgeFunction.cs"),
                            runtime_file("JudgeRewind.cs"),
                            runtime_file("JudgeValues.cs")},
                  .entry = "JudgeHarness"};
  supply_files(target, "ListNode TreeNode PriorityQueue", ".cs", wrapped);
  compile_all(wrapped);
  return wrapped;
}

void restyle_csharp(const Routine& routine, Signature& signature) {
  if (is_programmers(routine)) {
    signature.replace_in_types("[][]", "[,]");
  } else if (!routine.is_constructor()) {
    signature.name = capitalised(signature.name);
  }
}

void read_csharp_word(const Scan& tokens, std::size_t at, Names& defined, Symbols& symbols) {
  const bool at_top = &defined == &symbols.offers;
  const std::string word = tokens.text(at);
  if (follows_a_type(tokens, at) && tokens[at + 1].is_any("= ; , )")) symbols.keeps.insert(word);
  if (tokens[at - 2] == "partial" && at_top) {
    symbols.offers.insert(std::string(kPartial) + word);
    symbols.needs.insert(std::string(kPartial) + word);
  }
  if (word == "this" && tokens[at - 1] == "(" && tokens[at + 1].is_word()) {  // An extension.
    symbols.offers.insert(tokens.text(tokens[at - 2] == ">" ? at - 5 : at - 2));
  }
  symbols.is_program |= (word == "Main" && tokens[at + 1] == "(") || (word == "Console" && at_top);
}

Symbols read_csharp_symbols(const Scan& tokens) {
  return read_words(tokens, kCsharpClasses, read_csharp_word);
}

Quote verbatim(std::string_view opener) {
  return {.opener = opener, .closer = "\"", .escapes = false, .multiline = true, .doubled = "\"\""};
}

// These only hold or clear the window, and fail where there is none.
void adapt_csharp(Adaptation& file) {
  if (file.text.size() > 100'000) return;  // Brackets that never close take quadratic time.
  const File source{file.name, file.text};
  const Scan tokens(named("csharp").lexis, source.text);
  Edits edits(source);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "Console" || !tokens[at + 2].is_any("ReadKey Clear") ||
        tokens[at + 3] != "(" ||
        !tokens[at - (tokens[at - 2] == "System" ? 3 : 1)].is_any("; { } ) : else") ||
        tokens[tokens.end_of(at + 3) + 1] != ";") {
      continue;
    }
    edits.insert_before(tokens[at + 2], "Out.Flush()");
    edits.blank(tokens[at + 2], tokens[tokens.end_of(at + 3)]);
    file.note = "`Console.ReadKey()` and `Console.Clear()` are left out; on a site they may fail";
  }
  if (!file.note.empty()) file.text = edits.result().text;
}

}  // namespace

Dialect csharp_dialect() {
  constexpr std::string_view kTriple = R"(""")";
  return {.name = "csharp",
          .lexis = {.has_directives = true,
                    .quotes = {verbatim("@\""),
                               verbatim("$@\""),
                               verbatim("@$\""),
                               {.opener = kTriple, .escapes = false, .multiline = true},
                               {.opener = R"($""")",
                                .closer = kTriple,
                                .escapes = false,
                                .multiline = true,
                                .hole = "{",
                                .doubled = "{{"},
                               {.opener = "$\"", .closer = "\"", .hole = "{", .doubled = "{{"}}},
          .grammar = {.classes = kCsharpClasses,
                      .namespaces = "namespace",
                      .has_namespace_lines = true},
          .notation = {.elements = {"int", "long", "double", "bool", "char", "string", "ListNode",
                                    "TreeNode"},
                       .declaration = "public {2} {0}({1})",
                       .reserved = "as base case checked class default event fixed in is lock new "
                                   "object operator out params ref",
                       .starter = "public class Solution {\n    @ {\n\n    }\n}\n",
                       .programmers_starter =
                           "using System;\n\npublic class Solution {\n    @ {\n\n    }\n}\n",
                       .classes = {.starter = "public class $ {\n@}\n"},
                       .restyle = restyle_csharp},
          .wrap = wrap_csharp,
          .imports = {.read_symbols = read_csharp_symbols,
                      .searches_subfolders = true,  // A project is all that lies under its folder.
                      .names_files_after_classes = true},
          .adapt = adapt_csharp,
          .traces = {.formats = {{"FATAL UNHANDLED EXCEPTION: %"},
                                 {"Unhandled exception: %"},
                                 {"Unhandled exception. %"},
                                 {"Stack overflow"}},
                     .crashes = {{"Unhandled Exception:", "\n  at "},
                                 {"Unhandled exception.", "\n   at "}}},
          .warm_function = {.kind = WarmRuntime::Kind::kHarness, .unfit_words = "File"}};
}

}  // namespace judge::dialect
