#include "judge/stress/growth_sizes.h"

#include <algorithm>
#include <string>

#include "judge/spec/expression.h"
#include "judge/spec/generate.h"

namespace judge::stress {
namespace {

// The most tests that the limits on `field`'s totals leave room for. A total of anything but a
// plain size is taken to be used up by one.
std::int64_t tests_within_totals(const spec::Syntax& syntax, const spec::Field& field,
                                 std::int64_t largest, std::int64_t tests) {
  for (const spec::Id id : field.totals) {
    const spec::Total& total = syntax.totals[id];
    if (total.condition == spec::kNone || total.term.op != spec::Expr::Op::kName) return 1;
    const spec::Condition& rule = syntax.conditions[total.condition];
    const spec::Wide most =
        spec::allowed_by(rule.comparison, spec::estimate(rule.right, {syntax})).high;
    const std::int64_t each = std::clamp<std::int64_t>(field.bounds.high, 1, largest);
    tests = spec::Range{1, tests}.clamp(most / each);
  }
  return tests;
}

}  // namespace

std::int64_t smallest_size(const spec::Spec& spec, std::int64_t largest) {
  const std::string least = spec::generate_at(spec, 1, 1, "random");
  std::int64_t size = 1;
  while (size <= largest / 2 && spec::generate_at(spec, 1, 2 * size, "random") == least) size *= 2;
  return size;
}

std::int64_t tests_at_full_size(const spec::Spec& spec, std::int64_t largest) {
  const spec::Syntax& syntax = spec.syntax();
  const auto count = std::ranges::find(syntax.fields, true, &spec::Field::counts_tests);
  if (count == syntax.fields.end()) return 1;
  std::int64_t tests = std::max<std::int64_t>(count->bounds.high, 1);
  for (const spec::Field& field : syntax.fields) {
    if (field.is_size) tests = tests_within_totals(syntax, field, largest, tests);
  }
  return tests;
}

}  // namespace judge::stress
