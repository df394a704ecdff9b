// Lets a solution and an interactor talk, and notes what was said and who ended first.
#pragma once

#include <stop_token>

#include "judge/grade/referee.h"

namespace judge::grade {

struct Interaction {
  exec::Outcome outcome;  // The solution's.
  base::Bytes errors;
  Ruling ruling;
  // The interactor rejected what the solution said, without having learnt that it had ended.
  bool rejected_on_its_words = false;
  // Wall-clock time that the solution may have lost to the interactor and the relay.
  base::Duration waiting_allowance{};
  Excerpt transcript;
};

[[nodiscard]] Interaction interact(Runner& solution, const std::vector<std::string>& arguments,
                                   Referee& interactor, const problem::ProgramChecker& settings,
                                   const Test& test, const std::stop_token& stop);

}  // namespace judge::grade
