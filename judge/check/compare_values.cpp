#include "judge/check/compare_values.h"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/check/compare.h"

namespace judge::check {
namespace {

void fold_case(base::Json& value) {
  if (value.is_string()) value = base::to_lower(value.get_ref<const std::string&>());
  if (value.is_array()) std::for_each(value.begin(), value.end(), fold_case);
}

void sort_levels(base::Json& value, int levels) {
  if (levels == 0 || !value.is_array()) return;
  for (base::Json& element : value) sort_levels(element, levels - 1);
  std::sort(value.begin(), value.end());
}

// The library's == would round a long to a double, or wrap an unsigned number, to compare them.
bool same_value(const base::Json& expected, const base::Json& actual) {
  if (!expected.is_number() || !actual.is_number()) return expected == actual;
  return expected.get<long double>() == actual.get<long double>();
}

struct Mismatch {
  std::string indexes;  // "[2][0]"
  std::string text;
};

std::optional<Mismatch> find_mismatch(const std::optional<problem::Tolerance>& tolerance,
                                      const base::Json& expected, const base::Json& actual) {
  if (expected.is_array() && actual.is_array()) {
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
      if (std::optional<Mismatch> inner = find_mismatch(tolerance, expected[i], actual[i])) {
        return Mismatch{fmt::format("[{}]{}", i, inner->indexes), inner->text};
      }
    }
    if (expected.size() == actual.size()) return std::nullopt;
    return Mismatch{"", fmt::format("expected {}, got {}", base::plural(expected.size(), "element"),
                                    actual.size())};
  }
  if (same_value(expected, actual) ||
      (tolerance && expected.is_number() && actual.is_number() &&
       reals_match(*tolerance, expected.get<double>(), actual.get<double>()))) {
    return std::nullopt;
  }
  return Mismatch{
      "", fmt::format("expected {}, got {}", base::abbreviate(base::dump_json(expected), 28),
                      base::abbreviate(base::dump_json(actual), 28))};
}

// Reals that are only close may sort differently, which the checker for text allows for.
base::Bytes element_lines(const base::Json& list) {
  std::string lines;
  for (const base::Json& element : list) lines += base::dump_json(element) + "\n";
  for (const std::string mark : {"[", "]", ","}) {
    lines = base::replace_all(lines, mark, " " + mark + " ");
  }
  return base::Bytes(std::move(lines));
}

}  // namespace

std::optional<std::string> compare_values(const problem::BuiltinChecker& checker,
                                          const spec::Type& type, base::Json expected,
                                          base::Json actual) {
  const int unordered_levels = checker.layout == problem::Layout::kAnyOrderNested ? 2
                               : checker.layout == problem::Layout::kAnyOrder     ? 1
                                                                                  : 0;
  for (base::Json* value : {&expected, &actual}) {
    if (checker.ignores_case) fold_case(*value);
    sort_levels(*value, unordered_levels);
  }
  std::optional<problem::Tolerance> tolerance;
  if (type.element == spec::Element::kDouble) {
    tolerance = checker.tolerance.value_or(problem::Tolerance{1e-5, 1e-5});
  }
  const std::optional<Mismatch> mismatch = find_mismatch(tolerance, expected, actual);
  if (!mismatch) return std::nullopt;
  if (tolerance && unordered_levels > 0 && actual.is_array()) {
    tolerance->covers_integers = true;
    const problem::BuiltinChecker rows{problem::Layout::kAnyOrder, false, tolerance};
    if (!compare(rows, element_lines(expected), element_lines(actual))) return std::nullopt;
  }
  if (mismatch->indexes.empty()) return mismatch->text;
  return fmt::format("at {}{}: {}", mismatch->indexes, unordered_levels > 0 ? " once sorted" : "",
                     mismatch->text);
}

std::optional<std::string> compare_calls(const problem::BuiltinChecker& checker,
                                         const spec::Call& call, const base::Json& calls,
                                         const base::Json& expected, const base::Json& actual) {
  if (!actual.is_array() || actual.size() != expected.size())
    return fmt::format("expected a result for each of {}", base::plural(expected.size(), "call"));
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (!expected[i].is_array() && same_value(expected[i], actual[i])) continue;
    const auto& name = calls[0][i].get_ref<const std::string&>();
    const spec::Method* method = call.find_method(name);
    const spec::Type type =
        method != nullptr ? method->result.value_or(spec::Type()) : spec::Type();
    if (const auto difference = compare_values(checker, type, expected[i], actual[i])) {
      const std::string arguments = base::dump_json(calls[1][i]);
      return fmt::format("call {}, {}({}): {}", i + 1, name,
                         base::abbreviate(arguments.substr(1, arguments.size() - 2), 40),
                         *difference);
    }
  }
  return std::nullopt;
}

}  // namespace judge::check
