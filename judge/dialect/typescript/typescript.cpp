// TypeScript. esbuild turns each file into JavaScript in place, so the rest is JavaScript's.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/target.h"
#include "judge/dialect/typescript/annotations.h"

namespace judge::dialect {

Dialect javascript_dialect();

namespace {

const Dialect& javascript() {
  static const Dialect kJavascript = javascript_dialect();
  return kJavascript;
}

// The slash of `sums.get(key)! / 2` divides.
Token typescript_token(std::string_view before, std::string_view rest, const Token& previous) {
  if (previous == "!" && previous.text.data() != before.data()) {
    const char last = *(previous.text.data() - 1);
    if (is_word_byte(last) || last == ')' || last == ']') return {};
  }
  return javascript().lexis.irregular_token(before, rest, previous);
}

void walk_typescript(Outline& source) {
  source.tokens = without_annotations(source);
  javascript().grammar.walk(source);
}

void restyle_typescript(const Routine& /*routine*/, Signature& signature) {
  signature.replace_in_types("ListNode | null[]", "Array<ListNode | null>");
  signature.replace_in_types("TreeNode | null[]", "Array<TreeNode | null>");
}

Wrapped wrap_typescript(const Target& target) {
  Wrapped wrapped = javascript().wrap(target);
  std::ranges::find(wrapped.files, wrapped.entry, &File::name)
      ->text.insert(0, fmt::format("require('./judge_source_map.js').register({});\n",
                                   literal(target.solution.name)));
  wrapped.files.push_back(runtime_file("judge_source_map.js"));
  return wrapped;
}

// "./a" and "./a.js" mean a.ts even where there is an a.js, so the path is spelled out for Node.
void take_typescript_file(Resolver& resolver, Resolver::File& from, const std::string& name) {
  const SourcePath here = from.path.link_target().folder();
  const std::string stem =
      name.substr(0, name.size() - (name.ends_with(".js") || name.ends_with(".ts") ? 3 : 0));
  for (const SourcePath& file : {here / (stem + ".ts"), here / stem / "index.ts"}) {
    if (!resolver.take(file, Resolver::Use::kCompiled)) continue;
    // Every such string in the file is replaced, and "." may also be a cell of a grid.
    if (name.find_first_not_of("./") != std::string::npos) from.absolute_paths[name] = file;
    return;
  }
}

void follow_typescript(Resolver& resolver, Resolver::File& file) {
  const Scan tokens(resolver.subject.dialect.lexis, file.text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_any("from import require")) continue;
    const std::string name = tokens.string_at(tokens[at + 1] == "(" ? at + 2 : at + 1);
    if (name.starts_with('.')) take_typescript_file(resolver, file, name);
  }
  javascript().imports.follow(resolver, file);
}

// esbuild splits a file's name at `=`, and Node reads the name in a source map as a URL.
void adapt_typescript(Adaptation& file) {
  if (!file.is_main) return;
  for (const char c : std::string_view("=#%:")) std::ranges::replace(file.name, c, '_');
}

}  // namespace

Dialect typescript_dialect() {
  Dialect dialect = javascript();
  dialect.name = "typescript";
  dialect.lexis.irregular_token = typescript_token;
  dialect.grammar.walk = walk_typescript;
  dialect.notation = {.elements = {"number", "number", "number", "boolean", "string", "string",
                                   "ListNode | null", "TreeNode | null"},
                      .parameter = "{0}: {1}",
                      .declaration = "function {0}({1}): {2}",
                      .reserved = dialect.notation.reserved,
                      .starter = dialect.notation.starter,
                      .programmers_starter = dialect.notation.programmers_starter,
                      .classes = {.constructor = "{0}({1})",
                                  .constructor_name = "constructor",
                                  .method = "{0}({1}): {2}"},
                      .restyle = restyle_typescript};
  dialect.wrap = wrap_typescript;
  dialect.imports.follow = follow_typescript;
  dialect.adapt = adapt_typescript;
  return dialect;
}

}  // namespace judge::dialect
