// Rust. Its harness is included at the end of the solution, and reads by traits.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/target.h"

namespace judge::dialect {
namespace {

Token lifetime_or_raw_string(std::string_view /*before*/, std::string_view rest,
                             const Token& /*previous*/) {
  // 'a is a lifetime unless a quote closes it.
  if (rest.size() > 2 && rest[0] == '\'' && is_word_byte(rest[1]) && rest[2] != '\'' &&
      static_cast<unsigned char>(rest[1]) < 0x80) {
    return {Token::Kind::kSymbol, rest.substr(0, 1)};
  }
  if (!rest.starts_with('r') && !rest.starts_with("br")) return {};
  const std::size_t hashes = rest.find('r') + 1;
  const std::size_t quote = rest.find_first_not_of('#', hashes);
  if (quote == std::string_view::npos || rest[quote] != '"') return {};
  return literal_until(rest, quote + 1, '"' + std::string(quote - hashes, '#'));
}

struct RustArgument {
  std::string type;    // What owns the value.
  std::string borrow;  // How it is passed: "", "&" or "&mut ".
};

RustArgument rust_argument(Tokens declared) {
  RustArgument argument;
  if (!declared.empty() && declared[0] == "&") {
    const bool is_mutable = std::find(declared.begin(), declared.end(), "mut") != declared.end();
    argument.borrow = is_mutable ? "&mut " : "&";
    declared = declared.subspan(1);
  }
  for (std::size_t i = 0; i < declared.size(); ++i) {
    const Token& token = declared[i];
    if (token == "'") {
      ++i;  // A lifetime.
    } else if (token != "mut") {
      argument.type += token == "[" ? "Vec<" : token == "]" ? ">" : token.text;
    }
  }
  if (argument.type == "str") argument.type = "String";
  return argument;
}

std::string rust_callee(const Target& target, const Callee& callee) {
  if (!callee.function->takes_self) return target.full_name(callee, "::");
  if (target.call.is_class()) return "judge_owner." + callee.spelling;
  // Made for the call, which may consume it.
  const bool has_new = std::ranges::any_of(target.source.functions, [&](const Function& function) {
    return target.source.name_of(function) == "new" && function.is_beside(*callee.function);
  });
  return fmt::format("({}{}).{}", target.owner("::", "::"), has_new ? "::new()" : " {}",
                     callee.spelling);
}

// Reads the arguments, and keeps what the call returns in `variable`.
std::string rust_call(const Target& target, const Callee& callee, std::string_view variable) {
  std::string text;
  std::string passed;
  for (std::size_t i = 0; callee.function->parameters && i < callee.parameters.size(); ++i) {
    const RustArgument argument = rust_argument((*callee.function->parameters)[i].type);
    text += fmt::format("        let mut {}: {} = judge_runtime::Get::get(tokens);\n",
                        callee.variable(i), argument.type);
    const bool kept = callee.in_place == i && argument.borrow.empty();
    passed += fmt::format("{}{}{}, ", argument.borrow, callee.variable(i), kept ? ".clone()" : "");
  }
  return fmt::format("{}        let mut {} = {}({});\n", text, variable,
                     rust_callee(target, callee), passed);
}

std::string rust_calls(const Target& target) {
  const auto put = [](const std::string& variable) {
    return fmt::format("        judge_runtime::Put::put(&{}, result);\n", variable);
  };
  std::string text =
      target.call.is_class() ? rust_call(target, target.constructor, "judge_owner") : "";
  text += "        loop { match judge_runtime::next_call(tokens, result) {\n";
  for (std::size_t number = 0; const Callee& callee : target.callees) {
    text += fmt::format("        {} => {{\n{}{}{}        }}\n", number++,
                        rust_call(target, callee, "judge_result"),
                        callee.result ? put("judge_result") : "",
                        callee.in_place ? put(callee.variable(*callee.in_place)) : "");
  }
  return text + "        _ => break,\n        } }\n";
}

std::string rust_support(const Target& target, Wrapped& wrapped) {
  std::string text = target.source.lacks("Solution") ? "pub struct Solution;\n" : "";
  const auto add_module = [&](std::string_view name) {
    wrapped.files.push_back(runtime_file(fmt::format("{}.rs", name)));
    text += fmt::format("#[allow(warnings)]\nmod {0} {{ include!(\"{0}.rs\"); }}\n", name);
  };
  add_module("judge_runtime");
  for (const std::string_view node : {"ListNode", "TreeNode"}) {
    if (target.source.lacks(node)) text += runtime_file(fmt::format("{}.rs", node)).text;
  }
  if (uses_element(target.call, spec::Element::kListNode)) add_module("judge_list");
  if (uses_element(target.call, spec::Element::kTreeNode)) add_module("judge_tree");
  return text;
}

Wrapped wrap_rust(const Target& target) {
  Edits edits(target.solution);
  edits.rename(target.source, "main", "_own");
  edits.append_line("include!(\"judge_main.rs\");");
  Wrapped wrapped{.files = {edits.result()}, .compiled = {target.solution.name}};
  const std::string support = rust_support(target, wrapped);
  wrapped.files.push_back(
      {"judge_main.rs",
       fmt::format("{}#[allow(warnings)]\nfn main() {{\n"
                   "    judge_runtime::serve(|tokens, result| {{\n{}    }});\n}}\n",
                   support, rust_calls(target))});
  return wrapped;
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

void restyle_rust(const Routine& routine, Signature& signature) {
  signature.name = snake_case(signature.name);
  for (Signature::Parameter& one : signature.parameters) one.name = snake_case(one.name);
  if (routine.in_place) signature.parameters[*routine.in_place].type.insert(0, "&mut ");
  if (routine.role == Routine::Role::kMethod)
    signature.parameters.insert(signature.parameters.begin(), {"&mut self", ""});
}

void follow_rust(Resolver& resolver, Resolver::File& file) {
  constexpr std::size_t kDeepestModule = 32;
  const Scan tokens(resolver.subject.dialect.lexis, file.text);
  const SourcePath here = file.path.folder();
  // The modules of a.rs lie in a/, unless it is a crate's root, a mod.rs or named by #[path].
  std::vector<SourcePath> folders{here};
  if (&file != &resolver.files.front()) {
    folders.insert(folders.begin(), here / file.path.staged.stem());
  }
  // The modules written out around the token: where each ends, and its folder.
  std::vector<std::pair<std::size_t, std::filesystem::path>> around{{tokens.size(), ""}};
  std::string path;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    while (around.back().first < at) around.pop_back();
    if (tokens[at].is_any("include include_str include_bytes") && tokens[at + 1] == "!") {
      resolver.take_named(
          file, here, tokens.string_at(at + 3),
          tokens[at] == "include" ? Resolver::Use::kIncluded : Resolver::Use::kData);
    }
    if (tokens[at] == "path" && tokens[at - 1].is_any("[ ,")) path = tokens.string_at(at + 2);
    if (tokens[at] != "mod" || !tokens[at + 1].is_word()) continue;
    const std::string name = tokens.text(at + 1);
    const std::filesystem::path inner = around.back().second;
    if (tokens[at + 2] == "{" && around.size() < kDeepestModule) {
      around.emplace_back(tokens.end_of(at + 2), inner / (path.empty() ? name : path));
    } else if (!path.empty()) {
      resolver.take_named(file, inner.empty() ? here : folders.front() / inner, path);
    } else {
      for (const SourcePath& folder : folders) {
        if (resolver.take(folder / inner / (name + ".rs"))) break;
        if (resolver.take(folder / inner / name / "mod.rs")) break;
      }
    }
    path.clear();
  }
}

// Nothing lasts between calls but in a static that can change, or behind a foreign function.
bool has_changing_static(std::span<const Scan> files) {
  bool has_static = false, has_cell = false;
  for (const Scan& tokens : files) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      has_static |= tokens[at] == "static" && tokens[at - 1] != "'";
      for (const char* sign : {"unsafe", "Cell", "Lock", "Mutex", "Atomic", "Once", "Lazy"}) {
        has_cell |= tokens[at].text.find(sign) != std::string_view::npos;
      }
    }
  }
  return has_static && has_cell;
}

}  // namespace

Dialect rust_dialect() {
  return {.name = "rust",
          .lexis = {.nests_comments = true,
                    .quotes = {{.opener = "\"", .multiline = true}},
                    .irregular_token = lifetime_or_raw_string},
          .grammar = {.classes = "struct enum type impl",
                      .namespaces = "mod",
                      .function = "fn",
                      .self = "self",
                      .parameter_type = type_after_colon,
                      .has_factories = true},
          .notation = {.elements = {"i32", "i64", "f64", "bool", "char", "String",
                                    "Option<Box<ListNode>>", "Option<Rc<RefCell<TreeNode>>>"},
                       .array = "Vec<{}>",
                       .parameter = "{0}: {1}",
                       .declaration = "pub fn {0}({1}) -> {2}",
                       .nothing = "",
                       .reserved = "as box fn in let loop match mod move ref type use where",
                       .starter = "impl Solution {\n    @ {\n\n    }\n}\n",
                       .classes = {.starter = "struct $ {\n\n}\n\nimpl $ {\n@}\n",
                                   .constructor = "fn {0}({1}) -> Self",
                                   .constructor_name = "new",
                                   .method = "fn {0}({1}) -> {2}"},
                       .tree_imports = "use std::cell::RefCell;\nuse std::rc::Rc;\n\n",
                       .has_uneven_names = true,
                       .restyle = restyle_rust},
          .wrap = wrap_rust,
          .imports = {.follow = follow_rust},
          // The message is in quotes before 1.73, as in Debian 12.
          .traces = {.formats = {{" panicked at '%', "},
                                 {" panicked at '%"},
                                 {.sign = " panicked at ", .exception_follows = true},
                                 {"fatal runtime error: %"}},
                     .dead_thread = "thread '% panicked at "},
          .warm_function = {.kind = WarmRuntime::Kind::kHarness,
                            .unfit_words = "thread_local extern set_var File",
                            .is_unfit = has_changing_static}};
}

}  // namespace judge::dialect
