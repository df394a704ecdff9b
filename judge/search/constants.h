// Gathers the numbers and strings that are written in programs, which inputs then lean to.
#pragma once

#include <string_view>

#include "judge/dialect/tokens.h"
#include "judge/spec/guess.h"

namespace judge::search {

// Adds those of one source that `constants` lacks, up to a limit.
void gather_constants(const dialect::Lexis& lexis, std::string_view source,
                      spec::Constants& constants);

}  // namespace judge::search
