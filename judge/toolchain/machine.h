// What everything judged in one process shares.
#pragma once

#include "judge/base/gate.h"
#include "judge/exec/level_choice.h"
#include "judge/toolchain/builder.h"

namespace judge::toolchain {

struct Machine {
  Machine(exec::LevelChoice sandbox_level, unsigned job_count, const Cache& shared_cache)
      : level(std::move(sandbox_level)),
        jobs(job_count),
        cache(shared_cache),
        builder(cache, level) {}

  const exec::LevelChoice level;
  const unsigned jobs;
  const Cache cache;
  const Builder builder;
  base::Gate gate;
};

}  // namespace judge::toolchain
