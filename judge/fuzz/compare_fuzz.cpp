// The built-in checkers, with what is shown of a difference.
#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/fuzz/fuzz.h"
#include "judge/grade/compare.h"
#include "judge/grade/excerpt.h"
#include "judge/grade/near_miss.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const auto [expected, actual] = two_parts(text);
  const base::Bytes answer{std::string(expected)}, output{std::string(actual)};
  const bool same_tokens =
      base::split_words(base::without_bom(expected)) == base::split_words(actual);
  expect(grade::compare({}, answer, output).has_value() != same_tokens);

  problem::BuiltinChecker checker{static_cast<problem::Layout>(choice % 7), (choice & 64) != 0};
  if ((choice & 128) != 0) checker.tolerance = problem::Tolerance{1e-3, 1e-3};
  const std::optional<grade::Difference> difference = grade::compare(checker, answer, output);
  if (!difference) return;
  expect(base::printable_line(difference->message) == difference->message);
  (void)grade::excerpt_around(answer, difference->answer_offset);
  (void)grade::excerpt_around(output, difference->output_offset);
  (void)grade::near_miss(answer, output);
}
