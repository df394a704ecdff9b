#include "judge/dialect/harness.h"

#include <algorithm>

#include <fmt/format.h>

#include "judge/dialect/find.h"
#include "judge/dialect/target.h"

namespace judge::dialect {
namespace {

std::string place_of(const File& solution, const Outline& source, const Function* function) {
  if (!function) return solution.name;
  const char* const name = source.name_of(*function).data();
  return fmt::format("{}:{}", solution.name, 1 + std::count(solution.text.data(), name, '\n'));
}

// What the site would refuse about a callee's place or name, if anything.
std::optional<std::string> site_note(const Target& target, const Callee& callee) {
  const Dialect& dialect = target.source.dialect;
  const Signature signature = signature_of(dialect, callee);
  std::string owner = target.scope ? callee.class_name : "";
  if (signature.frame.find("Solution") != std::string_view::npos) owner = "Solution";
  const std::string wanted = owner.empty() ? signature.name : owner + "." + signature.name;
  const bool in_package = !owner.empty() && !target.source.package.empty() &&
                          !dialect.grammar.has_factories;  // Go's harness joins the package.
  const std::string found =
      (in_package ? target.source.package + "." : "") + target.full_name(callee, ".");
  if (found == wanted || (dialect.notation.has_uneven_names && target.is_method()))
    return std::nullopt;
  return fmt::format("{} would call {}; this is {}",
                     is_programmers(callee) ? "Programmers" : "LeetCode", wanted, found);
}

Wrapped wrap_outline(const Outline& source, const spec::Call& call, const File& solution) {
  const Dialect& dialect = source.dialect;
  const Scope* const owner = call.is_class() ? find_class(source, call.name) : nullptr;
  Target target{call, solution, source, owner};
  for (const Routine& routine : routines_of(call)) {
    const auto [function, complaint] = find_function(source, routine, owner);
    if (!complaint.empty()) {
      return {.mismatch =
                  fmt::format("{}: error: {}\nexpected: {}\n", place_of(solution, source, function),
                              complaint, declaration(dialect, routine))};
    }
    if (!call.is_class()) target.scope = function->scope;
    Callee& callee = routine.is_constructor() ? target.constructor : target.callees.emplace_back();
    callee = {
        routine, function,
        function ? std::string(source.name_of(*function)) : signature_of(dialect, routine).name};
  }
  Wrapped wrapped = dialect.wrap(target);
  for (const Callee& callee : target.callees) {
    if (const std::optional<std::string> note = site_note(target, callee)) {
      wrapped.notes.push_back(*note);
      break;
    }
  }
  return wrapped;
}

}  // namespace

Wrapped wrap(const Dialect& dialect, const spec::Call& call, const File& solution) {
  const Outline likely(dialect, solution.text);
  Wrapped wrapped = wrap_outline(likely, call, solution);
  if (!wrapped.mismatch || likely.directives.empty()) return wrapped;
  // Flags and headers may turn on a branch of `#if` that looks dead. The compiler will know.
  return wrap_outline(Outline(dialect, solution.text, Branching::kPossible), call, solution);
}

}  // namespace judge::dialect
