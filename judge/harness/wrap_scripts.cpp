// The harnesses for Python and JavaScript, which load the solution and look the function up.
#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/job.h"

namespace judge::harness {
namespace {

// An expression for the function, to be evaluated at the end of the solution.
std::string javascript_callee(const Job& job) {
  const std::size_t name = job.function.name;
  const Outline& source = job.source;
  if (job.is_method()) {
    const bool is_static = job.function.has_modifier("static");
    return fmt::format(fmt::runtime(is_static ? "{}.{}" : "new {}().{}"), job.owner("", "."),
                       job.name());
  }
  if (source.at(name - 1) == ".") {
    const std::string_view object = source.at(name - 2).text;
    if (object == "prototype")
      return fmt::format("new {}().{}", source.at(name - 4).text, job.name());
    return fmt::format("{}.{}", object, job.name());
  }
  // The name in `module.exports = function name() {}` is not visible outside it.
  if (source.at(name - 2) == "=" && source.at(name - 3) == "exports") return "module.exports";
  return std::string(job.name());
}

// The solution runs as the body of a function, where a module's exports cannot stand.
File without_exports(const Job& job) {
  Edits edits(job.solution);
  const Outline& source = job.source;
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    if (source.at(i).is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (source.at(i) != "export" || source.at(i - 1) == ".") continue;
    std::size_t last = source.at(i + 1) == "default" ? i + 1 : i;
    if (source.at(last + 1) == "{") last = closing_bracket(source.tokens, last + 1);
    edits.blank(source.at(i), source.at(last));
  }
  return edits.result();
}

}  // namespace

Wrapped wrap_python(const Job& job) {
  std::vector<std::string> owners;
  for (const Scope& scope : job.function.scopes) owners.push_back(literal(scope.name));
  // The folder is searched last, or a solution saved as heapq.py would hide that module.
  const std::string program = fmt::format(
      "import os, sys\n"
      "here = os.path.dirname(os.path.abspath(__file__))\n"
      "sys.path = [path for path in sys.path if path != here] + [here]\n"
      "sys.dont_write_bytecode = True\n"
      "from judge_runtime import serve\n"
      "serve({}, [{}], {}, {}, {})\n",
      literal(job.solution.name), base::join(owners, ", "), literal(job.name()),
      literal(job.type_codes()), job.judged());
  return {.files = {job.solution, {"judge_harness.py", program}, runtime_file("judge_runtime.py")},
          .compiled = {job.solution.name},
          .entry = "judge_harness.py"};
}

Wrapped wrap_javascript(const Job& job) {
  const std::string program = fmt::format(
      "require('./judge_queues.js');\nrequire('./judge_runtime.js').serve({}, {}, {}, {});\n",
      literal(job.solution.name), literal(javascript_callee(job)), literal(job.type_codes()),
      job.judged());
  return {.files = {without_exports(job),
                    {"judge_harness.js", program},
                    runtime_file("judge_runtime.js"),
                    runtime_file("judge_queues.js")},
          .compiled = {job.solution.name},
          .entry = "judge_harness.js"};
}

}  // namespace judge::harness
