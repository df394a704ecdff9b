// Tells a compile error from trouble with the machine.
#pragma once

#include "judge/lang/stage.h"
#include "judge/lang/workshop.h"

namespace judge::lang {

// A driver reports its helper's death, or a full disk, with the exit code of a compile error.
// Throws JudgeError for those, and marks any other failure that may not recur.
void blame_machine(Compiled& failure, const Stage& stage, exec::Level level);

}  // namespace judge::lang
