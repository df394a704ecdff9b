// Finds the function that a call is meant for.
#pragma once

#include <string>
#include <vector>

#include "judge/harness/outline.h"
#include "judge/spec/call.h"

namespace judge::harness {

struct Found {
  const Function* function = nullptr;  // The best candidate, if any has the name.
  std::string complaint;               // Why it cannot be called; empty if it can.
};

// Names match whatever their letter case and underscores. Only a sure mismatch is complained of:
// a type that cannot be told from its words is left to the compiler or the harness.
[[nodiscard]] Found find_function(const Outline& source, const spec::Call& call);

// For C, the index of each argument among the declared parameters, between which are the sizes of
// arrays, and last the index after them all.
[[nodiscard]] std::vector<std::size_t> c_positions(const spec::Call& call);

}  // namespace judge::harness
