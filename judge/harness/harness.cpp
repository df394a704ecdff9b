#include "judge/harness/harness.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "judge/harness/find.h"
#include "judge/harness/job.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

// In the order of Dialect.
constexpr std::array kGenerators = {wrap_c,          wrap_cpp,    wrap_java,
                                    wrap_kotlin,     wrap_csharp, wrap_python,
                                    wrap_javascript, wrap_go,     wrap_rust};

std::string place_of(const File& solution, const Outline& source, const Function* function) {
  if (!function) return solution.name;
  const char* const name = source.name_of(*function).data();
  return fmt::format("{}:{}", solution.name, 1 + std::count(solution.text.data(), name, '\n'));
}

// What the site would refuse about the function's place or name, if anything.
std::optional<std::string> site_note(const Job& job) {
  const Dialect dialect = job.source.dialect;
  const bool either_form = dialect == Dialect::kCpp || dialect == Dialect::kPython;
  const bool free = dialect == Dialect::kC || dialect == Dialect::kJavascript ||
                    dialect == Dialect::kGo || (either_form && is_programmers(job.call));
  const std::string wanted = (free ? "" : "Solution.") + site_name(dialect, job.call);
  std::string found;
  if (dialect != Dialect::kGo && !job.source.package.empty()) found = job.source.package + ".";
  if (job.function.scope) found += job.owner(".", ".") + ".";
  found += job.name();
  // The site's own way to snake case is uneven.
  if (found == wanted || (dialect == Dialect::kRust && job.is_method())) return std::nullopt;
  return fmt::format("{} would call {}; this is {}",
                     is_programmers(job.call) ? "Programmers" : "LeetCode", wanted, found);
}

}  // namespace

Wrapped wrap(std::string_view dialect_name, const spec::Call& call, const File& solution) {
  const Dialect dialect = dialect_named(dialect_name);
  const Outline source(dialect, solution.text);
  const Found found = find_function(source, call);
  if (!found.complaint.empty()) {
    return {.mismatch = fmt::format("{}: error: {}\nexpected: {}\n",
                                    place_of(solution, source, found.function), found.complaint,
                                    signature(dialect, call))};
  }
  const Job job{call, solution, source, *found.function};
  Wrapped wrapped = kGenerators.at(static_cast<std::size_t>(dialect))(job);
  if (const std::optional<std::string> note = site_note(job)) wrapped.notes.push_back(*note);
  return wrapped;
}

}  // namespace judge::harness
