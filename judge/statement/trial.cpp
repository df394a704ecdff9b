#include "judge/statement/trial.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/spec/generate.h"
#include "judge/spec/validate.h"

namespace judge::statement {

bool Trial::attempt(const std::function<void(Sketch&)>& change) {
  // In bytes read. After that much, what is left of the page stays not understood.
  constexpr std::size_t kMostWork = 6'000'000;
  constexpr std::size_t kWorkOfParsing = 10'000;
  if (work_ > kMostWork) return false;
  Sketch changed = sketch_;
  change(changed);
  work_ += kWorkOfParsing;
  try {
    const spec::Spec spec = spec::Spec::parse(changed.text(), "");
    for (const Sample& sample : samples_) {
      work_ += sample.input.size();
      if (!spec::validate(spec, sample.input).valid()) return false;
    }
    work_ += 5 * spec::generate(spec, 1, spec::Size::kSmall).size();
  } catch (const base::UserError&) {
    return false;
  }
  sketch_ = std::move(changed);
  return true;
}

bool Trial::attempt(std::size_t index, const std::function<void(Field&)>& change) {
  return attempt([&](Sketch& sketch) { change(sketch.fields[index]); });
}

bool Trial::add_rule(const std::string& rule, std::size_t line, Scope scope) {
  const auto add_to = [&](std::vector<std::string>& rules) {
    if (std::ranges::count(rules, rule) == 0) rules.push_back(rule);
  };
  const bool has_rows = !sketch_.lines[line].rows.empty();
  const bool in_tests = sketch_.is_in_test(line);
  if (scope == Scope::kTests && !in_tests) scope = Scope::kRows;
  return (scope == Scope::kLine &&
          attempt([&](Sketch& sketch) { add_to(sketch.lines[line].rules); })) ||
         (scope <= Scope::kRows && has_rows &&
          attempt([&](Sketch& sketch) { add_to(sketch.lines[line].row_rules); })) ||
         (in_tests && attempt([&](Sketch& sketch) { add_to(sketch.test_rules); }));
}

}  // namespace judge::statement
