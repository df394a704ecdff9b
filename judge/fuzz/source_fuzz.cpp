// Everything that scans a solution: for its function, its class, its headers and its `main`.
#include <array>

#include "judge/fuzz/fuzz.h"
#include "judge/harness/harness.h"
#include "judge/lang/adapt.h"
#include "judge/lang/headers.h"
#include "judge/lang/main_class.h"
#include "judge/spec/spec.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  constexpr std::array kDialects{"c",      "cpp",        "java", "kotlin", "csharp",
                                 "python", "javascript", "go",   "rust"};
  static const spec::Spec bowling =
      spec::Spec::parse("call isWinner(int[] a, int[] b) -> int", "fuzz");
  const harness::Wrapped wrapped =
      harness::wrap(kDialects[choice % kDialects.size()], bowling.call().value(),
                    {"solution", std::string(text)});
  expect(wrapped.mismatch || !wrapped.files.empty());
  (void)lang::public_java_type(text);
  (void)lang::included_names(text);
  (void)lang::read_main_class(text);
}
