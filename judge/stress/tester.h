// Tries one input at a time in fresh processes. Every failure that is reported comes from here.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/grade/examiner.h"
#include "judge/grade/validation.h"
#include "judge/stress/result.h"

namespace judge::stress {

// What the workers of one search share, and none of them changes.
struct Match {
  const grade::Exam& exam;
  lang::Program solution;
  const lang::Program* reference = nullptr;
  std::optional<spec::Spec> spec;  // What inputs are made or shrunk by.
  bool obeys_own_spec = false;     // Whether every input is known to meet the problem's spec.

  [[nodiscard]] bool checks_output() const;
  // The reference's limits. It is trusted, so it gets room beyond the problem's.
  [[nodiscard]] exec::Limits reference_limits(base::Duration patience) const;
};

struct Failure {
  Verdict verdict = Verdict::kWrongAnswer;
  std::string message;
  int signal = 0;
  Counterexample example;
};

struct Finding {
  enum class Kind : std::uint8_t {
    kAgreed,
    kUnchecked,        // The solution ran well, with no answer to compare.
    kBeyondReference,  // The same, because the reference ran out of time or memory.
    kInvalid,
    kFailed,
    kStopped,
  };

  Kind kind = Kind::kAgreed;
  std::shared_ptr<Failure> failure;  // For kInvalid, its message says why.
};

struct Answer {
  Finding finding;  // kAgreed if there is a text.
  std::optional<std::string> text;
};

// Holds one worker's sandboxes. Use it from one thread at a time.
class Tester {
 public:
  // `limits` are as grade::Examiner takes them.
  explicit Tester(const Match& match, const std::optional<exec::Limits>& limits = std::nullopt);

  // A kInvalid finding, unless the problem's spec and validators accept `input`.
  [[nodiscard]] std::optional<Finding> refusal(const std::string& input);
  // Asks the reference. With no `patience` it is not asked.
  [[nodiscard]] Answer ask(const std::string& input, std::optional<base::Duration> patience,
                           const std::stop_token& stop);
  [[nodiscard]] Finding judge(const std::string& input, const Answer& answer,
                              const std::stop_token& stop);
  [[nodiscard]] bool accepts(const std::string& input, const std::string& answer,
                             const std::string& output);

 private:
  const Match& match_;
  grade::InputValidator validator_;
  grade::Examiner solution_;
  std::optional<grade::Examiner> reference_;
  base::Duration patience_{};
};

}  // namespace judge::stress
