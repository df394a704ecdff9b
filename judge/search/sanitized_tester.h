// Tries inputs in the sanitized build, to find undefined behaviour that the plain one survives.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "judge/dialect/traces.h"
#include "judge/search/instruments.h"

namespace judge::search {

// What the workers of one such search share.
struct SanitizedSetup {
  const SearchSetup& plain;
  Instruments& instruments;
  const toolchain::Build& build;
  base::Duration patience;  // The reference's.

  std::atomic<bool> cannot_run = false;
  std::atomic<bool> output_varies = false;  // From run to run, so a difference means nothing.

  // The shortest input for each place where a signed integer overflows. Whether that does harm is
  // for the reference to say, so the search goes on.
  std::mutex mutex;
  std::map<std::string, Failure> overflows;
};

class SanitizedTester : public Tester {
 public:
  struct Inspection {
    Trial trial;  // Its failure has no `finding` if the plain build fails too.
    std::map<std::string, Failure> overflows;
  };

  explicit SanitizedTester(SanitizedSetup& setup);

  // Only a finding that `names_lines` is sure to have its line.
  [[nodiscard]] Inspection inspect(const std::string& input, bool names_lines,
                                   const std::stop_token& stop);
  // Whether the reference takes it for valid, as far as that can refuse any.
  [[nodiscard]] bool is_valid(const std::string& input, const std::stop_token& stop);

  [[nodiscard]] std::vector<Trial> try_some(std::span<const std::string> inputs,
                                            const TrialOptions& trial_options,
                                            const std::stop_token& stop) override;

 private:
  [[nodiscard]] std::optional<exam::Explanation> fatal_finding(const exam::Attempt& attempt,
                                                               std::string_view errors) const;
  [[nodiscard]] bool builds_differ(const std::string& input, const exam::Attempt& plain,
                                   const exam::Attempt& sanitized);
  [[nodiscard]] bool depends_on_filling(const std::string& input, const exam::Attempt& sanitized);
  [[nodiscard]] std::optional<exam::Explanation> blame_difference(const std::string& input,
                                                                  const exam::Attempt& sanitized,
                                                                  const Inspection& inspection);

  SanitizedSetup& setup_;
  const toolchain::Program& program_;
  const dialect::Sanitizers& sanitizers_;
  const bool reference_may_refuse_;
  FreshTester tester_;
  exam::Examiner plain_, sanitized_, hushed_;
  std::optional<exam::Examiner> zeroed_;
};

}  // namespace judge::search
