// What everything judged in one process shares.
#pragma once

#include "judge/exec/level.h"
#include "judge/grade/gate.h"
#include "judge/lang/builder.h"

namespace judge::grade {

struct Machine {
  Machine(exec::Level sandbox_level, unsigned job_count, const lang::Cache& shared_cache)
      : level(sandbox_level), jobs(job_count), cache(shared_cache), builder(cache, level) {}

  const exec::Level level;
  const unsigned jobs;
  const lang::Cache cache;
  const lang::Builder builder;
  Gate gate;
};

}  // namespace judge::grade
