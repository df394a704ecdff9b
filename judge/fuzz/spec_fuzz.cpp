// The spec parser; whatever a spec generates or shrinks to must be valid under it.
#include "judge/fuzz/fuzz.h"
#include "judge/spec/generate.h"
#include "judge/spec/shrink.h"
#include "judge/spec/validate.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const spec::Spec parsed = spec::Spec::parse(text, "fuzz");
  // Fixed sizes in the millions are legal, and only slow the search.
  const auto is_large = [&](std::string_view sign) {
    return text.find(sign) != std::string_view::npos;
  };
  if (!parsed.can_generate() ||
      (choice % 4 != 0 && (is_large("1e") || is_large("2e") || is_large("000"))))
    return;
  const auto is_valid = [&](const std::string& input) {
    expect(spec::validate(parsed, input, true).valid());
    return input.size() % 2 == 0;
  };
  constexpr std::size_t kLongestShrunk = 200;
  const std::string input = choice % 4 == 1 ? spec::generate_at(parsed, choice, 12, "random")
                                            : spec::generate(parsed, choice, spec::Size::kSmall);
  is_valid(input);
  if (input.size() > kLongestShrunk) return;
  if (choice % 4 >= 2) (void)spec::shrink(parsed, input, is_valid, {.max_calls = 8});
}
