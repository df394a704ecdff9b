// Finds the function or the class that a call is meant for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/outline.h"
#include "judge/dialect/signature.h"

namespace judge::dialect {

struct Found {
  const Function* function = nullptr;  // The best candidate, if any has the name.
  std::string complaint;               // Why it cannot be called; empty if it can.
};

// Names match whatever their letter case and underscores. Only a sure mismatch is complained of:
// a type that cannot be told from its words is left to the compiler or the harness.
// For a class's member, `owner` is from find_class(). One that the class may inherit, or a
// constructor that it need not have, is found as no function and no complaint.
[[nodiscard]] Found find_function(const Outline& source, const Routine& routine,
                                  const Scope* owner);

// Null if there is none.
[[nodiscard]] const Scope* find_class(const Outline& source, std::string_view name);

// The call that a solution or starter code declares for samples that look like `shown`: its name,
// and its types where the source has them. Nothing if no function could take those samples.
[[nodiscard]] std::optional<spec::Call> declared_call(const Outline& source,
                                                      const spec::Call& shown);

// The index of each argument among the declared parameters, between which may be the sizes of
// arrays, and last the index after them all.
[[nodiscard]] std::vector<std::size_t> argument_positions(const Outline& source,
                                                          const Routine& routine);

}  // namespace judge::dialect
