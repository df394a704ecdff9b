// The harness for C#, which reaches the function by reflection on Mono and on .NET.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/job.h"

namespace judge::harness {
namespace {

constexpr std::string_view kSiteNamespaces =
    "System System.Collections System.Collections.Generic System.Linq System.Text "
    "System.Text.RegularExpressions";

void add_usings(const Job& job, Edits& edits) {
  std::string written;
  const std::size_t end = after_imports(job.source, "using");
  for (std::size_t i = 0; i < end; ++i) written += job.source.at(i).text;
  std::string usings;
  for (const std::string& name : base::split_words(kSiteNamespaces)) {
    if (written.find(fmt::format("using{};", name)) == std::string::npos) {
      usings += fmt::format("using {}; ", name);
    }
  }
  edits.insert_before(job.source.at(0), usings);
}

// Test calls ahead of the first type would become the program's entry, and Mono refuses them.
void drop_top_level_statements(const Job& job, Edits& edits) {
  const Outline& source = job.source;
  const std::size_t first = after_imports(source, "using");
  std::size_t end = first;
  for (std::size_t i = first; i < job.function.name; ++i) {
    if (source.at(i).is_any("class struct interface enum record namespace delegate")) break;
    if (source.at(i).is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (source.at(i).is_any("; }")) end = i + 1;
  }
  if (end > first) edits.blank(source.at(first), source.at(end - 1));
}

File adapted_csharp(const Job& job) {
  Edits edits(job.solution);
  add_usings(job, edits);
  if (job.is_method()) {
    drop_top_level_statements(job, edits);
  } else {
    enclose_in_class(job, "using", edits);
  }
  // Mono does not know `namespace A;`.
  for (const Scope& scope : job.scopes()) {
    if (job.source.at(scope.open) != ";") continue;
    edits.replace(job.source.at(scope.open).text, "{");
    edits.append_line("}");
  }
  for (const Function& function : job.source.functions) {
    const std::string_view name = job.source.name_of(function);
    if (name == "Main" && function.has_modifier("static")) edits.replace(name, "Own_");
  }
  return edits.result();
}

}  // namespace

Wrapped wrap_csharp(const Job& job) {
  const std::string program = fmt::format(
      "static class JudgeHarness {{\n  static int Main() {{\n"
      "    return new JudgeRuntime.Function({}, {}, {}, {}, {}).Serve();\n  }}\n}}\n",
      literal(job.is_method() ? job.owner(".", "+") : "Solution"), literal(job.name()),
      literal(job.type_codes()), job.judged(), literal(job.expectation()));
  Wrapped wrapped{.files = {adapted_csharp(job),
                            {"JudgeHarness.cs", program},
                            runtime_file("JudgeFunction.cs"),
                            runtime_file("JudgeValues.cs")},
                  .entry = "JudgeHarness"};
  supply_files(job, "ListNode TreeNode PriorityQueue", ".cs", wrapped);
  compile_all(wrapped);
  return wrapped;
}

}  // namespace judge::harness
