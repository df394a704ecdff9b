// The harnesses for Python and JavaScript, which load the solution and look the function up.
#include <algorithm>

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

// The index of the last token of the statement that starts at `first`, going by lines.
std::size_t statement_end(const Outline& source, std::size_t first) {
  std::size_t last = first;
  while (last + 1 < source.tokens.size() && source.at(last) != ";" &&
         !source.at(last + 1).starts_line) {
    if (source.at(++last).is_any("( [ {")) last = closing_bracket(source.tokens, last);
  }
  return last;
}

// Removes statements such as `print(solution(3))`, which would leave their mark on the globals.
void drop_test_calls(const Job& job, Edits& edits) {
  const Outline& source = job.source;
  for (std::size_t first = 0; first < source.tokens.size(); ++first) {
    const Token& token = source.at(first);
    if (token.is_any("( [ {")) first = closing_bracket(source.tokens, first);
    const bool calls_main = token == "main" && source.at(first + 1) == "(";
    const bool starts_like_one = calls_main || token.is_any("print assert console") ||
                                 (token == job.name() && source.at(first + 1) == "(");
    const bool continues = source.dialect == Dialect::kJavascript &&
                           source.at(first - 1).is_any("= => , ? : + | & function");
    if (!token.starts_line || token.column > 0 || !starts_like_one || continues) continue;
    const std::size_t last = statement_end(source, first);
    const Tokens statement = Tokens(source.tokens).subspan(first, last + 1 - first);
    const bool ends_cleanly = source.at(last + 1).starts_line ? source.at(last + 1) != "."
                                                              : last + 1 == source.tokens.size();
    if (ends_cleanly && (calls_main || std::find(statement.begin(), statement.end(), job.name()) !=
                                           statement.end())) {
      edits.blank(token, source.at(last));
    }
    first = last;
  }
}

// The solution runs as the body of a function, where a module's exports cannot stand.
void drop_exports(const Outline& source, Edits& edits) {
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    if (source.at(i).is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (source.at(i) != "export" || source.at(i - 1) == ".") continue;
    std::size_t last = source.at(i + 1) == "default" ? i + 1 : i;
    if (source.at(last + 1) == "{") last = closing_bracket(source.tokens, last + 1);
    edits.blank(source.at(i), source.at(last));
  }
}

File adapted_script(const Job& job) {
  Edits edits(job.solution);
  drop_test_calls(job, edits);
  if (job.source.dialect == Dialect::kJavascript) drop_exports(job.source, edits);
  return edits.result();
}

}  // namespace

Wrapped wrap_python(const Job& job) {
  std::vector<std::string> owners;
  for (const Scope& scope : job.scopes()) owners.push_back(literal(scope.name));
  const std::string program = fmt::format(
      "from judge_runtime import serve\n"
      "serve({}, [{}], {}, {}, {})\n",
      literal(job.solution.name), base::join(owners, ", "), literal(job.name()),
      literal(job.type_codes()), job.judged());
  return {.files = {adapted_script(job),
                    {"judge_harness.py", program},
                    runtime_file("judge_runtime.py")},
          .compiled = {job.solution.name},
          .entry = "judge_harness.py"};
}

Wrapped wrap_javascript(const Job& job) {
  const std::string program = fmt::format(
      "require('./judge_queues.js');\nrequire('./judge_runtime.js').serve({}, {}, {}, {});\n",
      literal(job.solution.name), literal(javascript_callee(job)), literal(job.type_codes()),
      job.judged());
  return {.files = {adapted_script(job),
                    {"judge_harness.js", program},
                    runtime_file("judge_runtime.js"),
                    runtime_file("judge_queues.js")},
          .compiled = {job.solution.name},
          .entry = "judge_harness.js"};
}

}  // namespace judge::harness
