// Lets a solution and an interactor talk, and notes what was said and who ended first.
#pragma once

#include <stop_token>

#include "judge/check/checker_runner.h"

namespace judge::exam {

struct Interaction {
  exec::Outcome outcome;  // The solution's.
  base::Bytes errors;
  check::Ruling ruling;
  // The interactor rejected what the solution said, without having learnt that it had ended.
  bool rejected_on_its_words = false;
  // Wall-clock time that the solution may have lost to the interactor and the relay.
  base::Duration waiting_allowance{};
  base::Excerpt transcript;
};

[[nodiscard]] Interaction interact(toolchain::Runner& solution,
                                   const std::vector<std::string>& arguments,
                                   check::CheckerRunner& interactor,
                                   const problem::ProgramChecker& settings, const check::Test& test,
                                   const std::stop_token& stop);

}  // namespace judge::exam
