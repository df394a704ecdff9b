// Everything that scans a solution: for its function, its class, its headers and its `main`.
#include <string>

#include "judge/dialect/c_family/c_family.h"
#include "judge/dialect/jvm/jvm.h"
#include "judge/fuzz/fuzz.h"
#include "judge/spec/spec.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const dialect::Dialect& chosen = dialect::dialects()[choice % dialect::dialects().size()];
  static const spec::Spec bowling =
      spec::Spec::parse("call isWinner(int[] a, int[] b) -> int", "fuzz");
  std::string copy(text);
  const dialect::Wrapped wrapped =
      dialect::wrap(chosen, bowling.call().value(), {"solution", copy});
  expect(wrapped.mismatch || !wrapped.files.empty());
  dialect::Adaptation adaptation{"solution", copy};
  if (chosen.adapt) chosen.adapt(adaptation);
  if (chosen.imports.read_symbols) (void)chosen.imports.read_symbols({chosen.lexis, text});
  (void)dialect::read_trace(chosen.traces, text, false);
  (void)dialect::included_names(text);
  (void)dialect::read_main_class(text);
}
