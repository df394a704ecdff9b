// What a search reads in the sources: the numbers and strings that inputs lean to, and randomness.
#pragma once

#include <initializer_list>
#include <string_view>

#include "judge/dialect/tokens.h"
#include "judge/spec/guess.h"
#include "judge/toolchain/program.h"

namespace judge::search {

// Adds those of one source that `constants` lacks, up to a limit.
void gather_constants(const dialect::Lexis& lexis, std::string_view source,
                      spec::Constants& constants);

// A program may be null.
[[nodiscard]] spec::Constants constants_in(
    std::initializer_list<const toolchain::Program*> programs);

// Whether its source names a random generator or a clock.
[[nodiscard]] bool may_vary(const toolchain::Program& program);

}  // namespace judge::search
