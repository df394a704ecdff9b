// The solutions filed with a problem, and what each is promised to get.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/problem/program_file.h"
#include "judge/problem/verdict.h"

namespace judge::problem {

struct Promise {
  // The cases it speaks of, as indexes into Problem::cases; nothing means all.
  std::optional<std::set<std::size_t>> cases;
  std::set<Verdict> permitted;  // Every case gets one of these; empty permits any.
  std::set<Verdict> required;   // Some case gets one of these; empty requires nothing.
  std::optional<std::pair<double, double>> score;  // The lowest and highest total.
  bool partial_score = false;                      // The total is short of the best possible.
  std::string message;                             // Some checker message contains this.
  // After the first failing case, a verdict that is not permitted is only a warning.
  bool lenient = false;

  [[nodiscard]] bool rules_out(Verdict verdict) const {
    return !permitted.empty() && !permitted.contains(verdict);
  }
};

// One of these verdicts on some case, and AC on the rest.
[[nodiscard]] inline Promise fails_with(const std::set<Verdict>& verdicts) {
  Promise promise{.permitted = verdicts, .required = verdicts};
  promise.permitted.insert(Verdict::kAccepted);
  return promise;
}

struct FiledSolution {
  std::string name;   // Such as "wrong_answer/greedy.cpp".
  std::string label;  // The folder or tag that makes the promise.
  ProgramFile program;
  std::vector<Promise> promises;
  bool sets_time_limit = false;                      // Its runs count towards a derived time limit.
  std::optional<std::set<std::size_t>> timed_cases;  // Those runs alone, if not all.
  // It passes these groups, and no others. They are indexes into Problem::groups.
  std::optional<std::set<std::size_t>> passes;

  // Whether a promise for all cases forbids this verdict.
  [[nodiscard]] bool rules_out(Verdict verdict) const {
    return std::ranges::any_of(promises, [&](const Promise& promise) {
      return !promise.cases && promise.rules_out(verdict);
    });
  }
};

}  // namespace judge::problem
