// Picks the exception and the user's own frame out of what a runtime prints as it dies.
#pragma once

#include <optional>

#include "judge/explain/last_words.h"
#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::explain {

// Nothing if neither the program nor one of its threads died with a trace.
[[nodiscard]] std::optional<grade::Explanation> read_trace(const lang::Program& program,
                                                           const LastWords& run);

}  // namespace judge::explain
