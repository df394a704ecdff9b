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

}  // namespace

Wrapped wrap(std::string_view dialect_name, const spec::Call& call, const File& solution) {
  const Dialect dialect = dialect_named(dialect_name);
  const Outline source = outline(dialect, solution.text);
  const Found found = find_function(source, call);
  if (!found.complaint.empty()) {
    return {.mismatch = fmt::format("{}: error: {}\nexpected: {}\n",
                                    place_of(solution, source, found.function), found.complaint,
                                    signature(dialect, call))};
  }
  const Job job{call, solution, source, *found.function};
  return kGenerators.at(static_cast<std::size_t>(dialect))(job);
}

}  // namespace judge::harness
