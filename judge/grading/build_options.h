// Decides which submissions of a mixed class get --lang and --flags.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/grading/find.h"
#include "judge/toolchain/machine.h"

namespace judge::grading {

class BuildOptions {
 public:
  // `given` has the command line's language, flags and encoding. Throws UserError if the language
  // is unknown, or the flags suit none of the submissions' languages.
  BuildOptions(toolchain::Source given, std::vector<Submission> submissions,
               const toolchain::Machine& machine);

  [[nodiscard]] toolchain::Source source_of(const Submission& submission) const;
  [[nodiscard]] const std::string& encoding() const { return given_.encoding; }
  // One line for each language that is built without the flags.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  [[nodiscard]] bool fits_given_language(const Submission& submission) const;
  [[nodiscard]] std::string language_of(const Submission& submission) const;

  toolchain::Source given_;
  bool overrides_extensions_ = false;
  std::map<std::string, std::string> flag_complaints_;  // By language.
};

}  // namespace judge::grading
