// Tries one input at a time in fresh processes. Every failure that is reported comes from here.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/exam/examiner.h"
#include "judge/inputs/validation.h"
#include "judge/search/tester.h"

namespace judge::search {

// What the workers of one search share, and none of them changes.
struct SearchSetup {
  const exam::Exam& exam;
  toolchain::Program solution;
  const toolchain::Program* reference = nullptr;
  std::optional<spec::Spec> spec;     // What inputs are made or shrunk by.
  bool obeys_own_spec = false;        // Whether every input is known to meet the problem's spec.
  std::vector<std::string> warnings;  // The compiler's, about the solution.

  [[nodiscard]] bool checks_output() const;
  // The reference's limits. It is trusted, so it gets room beyond the problem's.
  [[nodiscard]] exec::Limits reference_limits(base::Duration patience) const;
};

[[nodiscard]] check::Test test_of(const std::string& input,
                                  const std::optional<std::string>& answer = std::nullopt);
[[nodiscard]] Trial invalid_trial(std::string reason);
// "The answer fits in 32 bits" is a constraint on the input, which such a result breaks.
[[nodiscard]] std::optional<Trial> overflow_of(const spec::Call& call, const std::string& input,
                                               const base::Json& result);

struct Answer {
  Trial trial;  // kAgreed if there is a text.
  std::optional<std::string> text;
};

// Holds one worker's sandboxes. Use it from one thread at a time.
class FreshTester {
 public:
  // `limits` are as exam::Examiner takes them.
  explicit FreshTester(const SearchSetup& setup,
                       const std::optional<exec::Limits>& limits = std::nullopt);

  // A kInvalid trial, unless the problem's spec and validators accept `input`.
  [[nodiscard]] std::optional<Trial> refusal(const std::string& input);
  // Asks the reference. With no `patience` it is not asked.
  [[nodiscard]] Answer ask(const std::string& input, std::optional<base::Duration> patience,
                           const std::stop_token& stop);
  [[nodiscard]] Trial judge(const std::string& input, const Answer& answer,
                            const std::stop_token& stop);
  [[nodiscard]] bool accepts(const std::string& input, const std::string& answer,
                             const std::string& output);

 private:
  const SearchSetup& setup_;
  inputs::InputValidator validator_;
  exam::Examiner solution_;
  std::optional<exam::Examiner> reference_;
  base::Duration patience_{};
};

}  // namespace judge::search
