#include "judge/cli/watch_loop.h"

#include <thread>

#include "judge/cli/dispatch.h"

namespace judge::cli {

void watch_loop(Context& context, const std::function<workspace::Watch()>& make_watch,
                const std::function<void(const std::stop_token&)>& round) {
  for (;;) {
    // Made first, so that a save during the round is not missed.
    const workspace::Watch watch = make_watch();
    // Scrolls the last round out of sight, but leaves it in the terminal's history.
    if (context.out.is_terminal()) context.out.raw("\x1b[H\x1b[2J");
    const std::jthread judging([&](const std::stop_token& outdated) {
      try {
        round(outdated);
      } catch (const std::exception& error) {
        if (!outdated.stop_requested()) report_failure(context, error);
      }
      if (!outdated.stop_requested()) {
        context.err.line("watching for the next save; Ctrl-C ends", report::Tone::kDim);
      }
    });
    watch.wait_for_change();
  }
}

}  // namespace judge::cli
