// Keeps a short run on one core. Waking an idle core to start a program, and another when it ends,
// can take longer than the program itself, above all in a virtual machine.
#include <sched.h>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {

void stay_on_this_core(const State& state) {
  if (CPU_COUNT(&state.cores) < 2) return;
  cpu_set_t here;
  CPU_ZERO(&here);
  CPU_SET(::sched_getcpu(), &here);
  ::sched_setaffinity(0, sizeof here, &here);
}

void use_every_core(const State& state) {
  if (CPU_COUNT(&state.cores) >= 2) ::sched_setaffinity(0, sizeof state.cores, &state.cores);
}

}  // namespace judge::exec::supervisor
