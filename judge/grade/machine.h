// What everything judged in one process shares.
#pragma once

#include "judge/exec/level_choice.h"
#include "judge/grade/gate.h"
#include "judge/lang/builder.h"

namespace judge::grade {

struct Machine {
  Machine(exec::LevelChoice sandbox_level, unsigned job_count, const lang::Cache& shared_cache)
      : level(std::move(sandbox_level)),
        jobs(job_count),
        cache(shared_cache),
        builder(cache, level) {}

  const exec::LevelChoice level;
  const unsigned jobs;
  const lang::Cache cache;
  const lang::Builder builder;
  Gate gate;
};

}  // namespace judge::grade
