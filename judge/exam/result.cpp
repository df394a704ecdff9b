#include "judge/exam/result.h"

#include <algorithm>

namespace judge::exam {

const CaseResult* RunResult::first_failure() const {
  const auto failure = std::ranges::find_if(cases, [](const CaseResult& result) {
    return result.verdict != Verdict::kAccepted && result.verdict != Verdict::kSkipped;
  });
  return failure != cases.end() ? &*failure : nullptr;
}

int exit_code_for(Verdict verdict) {
  if (verdict == Verdict::kAccepted) return 0;
  if (verdict == Verdict::kJudgeError) return 3;
  return verdict == Verdict::kSkipped ? 2 : 1;
}

int exit_code_for(const RunResult& result) {
  const bool judge_failed =
      std::ranges::count(result.cases, Verdict::kJudgeError, &CaseResult::verdict) > 0;
  return exit_code_for(judge_failed ? Verdict::kJudgeError : result.verdict);
}

}  // namespace judge::exam
