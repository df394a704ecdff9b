// run --watch: judges again whenever something is saved.
#pragma once

#include <functional>
#include <stop_token>

#include "judge/cli/command.h"
#include "judge/workspace/watch.h"

namespace judge::cli {

// Runs `round` now and after each change, stopping one that a change has outdated. A round's error
// is shown, and the watch goes on. `make_watch` is called only between rounds.
[[noreturn]] void watch_loop(Context& context, const std::function<workspace::Watch()>& make_watch,
                             const std::function<void(const std::stop_token&)>& round);

}  // namespace judge::cli
