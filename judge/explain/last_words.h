// What a rerun leaves to explain a failure from.
#pragma once

#include <string>

#include "judge/exec/sandbox.h"

namespace judge::explain {

struct LastWords {
  exec::Outcome outcome;
  std::string errors;  // The end of its standard error.
};

}  // namespace judge::explain
