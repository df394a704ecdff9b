// The harness for Rust, which is included at the end of the solution and reads by traits.
#include <algorithm>

#include <fmt/format.h>

#include "judge/harness/job.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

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

std::string rust_callee(const Job& job) {
  const std::string owner = job.owner("::", "::");
  if (!job.function.takes_self)
    return fmt::format("{}{}{}", owner, owner.empty() ? "" : "::", job.name());
  const bool has_new = std::ranges::any_of(job.source.functions, [&](const Function& function) {
    return job.source.name_of(function) == "new" && function.is_beside(job.function);
  });
  return fmt::format("({}{}).{}", owner, has_new ? "::new()" : " {}", job.name());
}

std::string rust_call(const Job& job) {
  std::string text;
  std::string passed;
  for (std::size_t i = 0; job.function.parameters && i < job.call.parameters.size(); ++i) {
    const RustArgument argument = rust_argument((*job.function.parameters)[i].type);
    text += fmt::format("        let mut judge_{}: {} = judge_runtime::Get::get(tokens);\n", i,
                        argument.type);
    const bool kept = job.call.in_place == i && argument.borrow.empty();
    passed += fmt::format("{}judge_{}{}, ", argument.borrow, i, kept ? ".clone()" : "");
  }
  return fmt::format(
      "{}        let judge_result = {}({});\n"
      "        judge_runtime::Put::put(&judge_{}, result);\n",
      text, rust_callee(job), passed, job.call.in_place ? std::to_string(job.judged()) : "result");
}

std::string rust_support(const Job& job, Wrapped& wrapped) {
  std::string text = job.source.lacks("Solution") ? "pub struct Solution;\n" : "";
  const auto add_module = [&](std::string_view name) {
    wrapped.files.push_back(runtime_file(fmt::format("{}.rs", name)));
    text += fmt::format("#[allow(warnings)]\nmod {0} {{ include!(\"{0}.rs\"); }}\n", name);
  };
  add_module("judge_runtime");
  for (const std::string_view node : {"ListNode", "TreeNode"}) {
    if (job.source.lacks(node)) text += runtime_file(fmt::format("{}.rs", node)).text;
  }
  if (uses_element(job.call, spec::Element::kListNode)) add_module("judge_list");
  if (uses_element(job.call, spec::Element::kTreeNode)) add_module("judge_tree");
  return text;
}

}  // namespace

Wrapped wrap_rust(const Job& job) {
  Edits edits(job.solution);
  for (const Function& function : job.source.functions) {
    const std::string_view name = job.source.name_of(function);
    if (name == "main" && !function.scope) edits.replace(name, "_own");
  }
  edits.append_line("include!(\"judge_main.rs\");");
  Wrapped wrapped{.files = {edits.result()}, .compiled = {job.solution.name}};
  const std::string support = rust_support(job, wrapped);
  wrapped.files.push_back(
      {"judge_main.rs",
       fmt::format("{}#[allow(warnings)]\nfn main() {{\n"
                   "    judge_runtime::serve(|tokens, result| {{\n{}    }});\n}}\n",
                   support, rust_call(job))});
  return wrapped;
}

}  // namespace judge::harness
