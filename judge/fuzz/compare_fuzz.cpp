// The built-in checkers, with what is shown of a difference.
#include "judge/base/display.h"
#include "judge/base/excerpt.h"
#include "judge/base/text.h"
#include "judge/check/compare.h"
#include "judge/check/near_miss.h"
#include "judge/fuzz/fuzz.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const auto [expected, actual] = two_parts(text);
  const base::Bytes answer{std::string(expected)}, output{std::string(actual)};
  const bool same_tokens =
      base::split_words(base::without_bom(expected)) == base::split_words(actual);
  expect(check::compare({}, answer, output).has_value() != same_tokens);

  problem::BuiltinChecker checker{static_cast<problem::Layout>(choice % 7), (choice & 64) != 0};
  if ((choice & 128) != 0) checker.tolerance = problem::Tolerance{1e-3, 1e-3};
  const std::optional<check::Difference> difference = check::compare(checker, answer, output);
  if (!difference) return;
  expect(base::printable_line(difference->message) == difference->message);
  (void)base::excerpt_around(answer, difference->answer_offset);
  (void)base::excerpt_around(output, difference->output_offset);
  (void)check::near_miss(answer, output);
}
