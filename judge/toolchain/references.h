// Stages the files that a source needs besides itself, laid out so that the paths between them
// still lead where they did.
#pragma once

#include <cstdint>

#include "judge/toolchain/stage.h"

namespace judge::toolchain {

enum class Reach : std::uint8_t {
  kNamed,     // Files that the source names: in an include, an import or the name of a class.
  kSiblings,  // Also files near it that define what it uses, which means reading them.
};

// Adds those files to the stage. The include folders among `flags` give way to their copies.
// `toolchain` holds the variables of the language's toolchain, if they are known.
void stage_references(Stage& stage, const Source& source, const Language& language, Words& flags,
                      const Variables& toolchain, Reach reach);

}  // namespace judge::toolchain
