// Pasted cases and harness results; a tidied case must read back as itself.
#include <array>

#include <nlohmann/json.hpp>

#include "judge/dialect/wire.h"
#include "judge/fuzz/fuzz.h"
#include "judge/spec/values.h"
#include "judge/workspace/pasted_case.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  const auto problem_with = [](const char* call) {
    return problem::Problem{.spec = spec::Spec::parse(call, "fuzz")};
  };
  static const std::array problems{problem_with("call f(int[] a, string s) -> long"),
                                   problem_with("call f(TreeNode a, char[][] s) -> TreeNode"),
                                   problem_with("call f(double a, bool s) -> ListNode[]"),
                                   problem_with("call f(string s) -> string[][]")};
  const problem::Problem& chosen = problems[choice % problems.size()];
  const spec::Call& call = *chosen.call();
  (void)dialect::decode_result(call, text);
  const workspace::PastedCase tidied = workspace::tidy(chosen, workspace::split_pasted(text));
  expect(workspace::tidy(chosen, tidied).input == tidied.input);
  expect(
      dialect::encode_call(call, spec::read_arguments(call, tidied.input, "fuzz")).ends_with('\n'));
}
