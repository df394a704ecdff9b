// The spec parser; whatever a spec generates must be valid under it.
#include "judge/fuzz/fuzz.h"
#include "judge/spec/generate.h"
#include "judge/spec/validate.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const spec::Spec parsed = spec::Spec::parse(text, "fuzz");
  // Fixed sizes in the millions are legal, and only slow the search.
  const auto is_large = [&](std::string_view sign) {
    return text.find(sign) != std::string_view::npos;
  };
  if (!parsed.can_generate() || (choice % 4 != 0 && (is_large("e") || is_large("000")))) return;
  expect(spec::validate(parsed, spec::generate(parsed, choice, spec::Size::kSmall)).valid());
}
