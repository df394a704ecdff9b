// Builds a search's traced and sanitized programs while its first inputs run.
#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "judge/search/warm_tester.h"

namespace judge::search {

class Instruments {
 public:
  // The traced programs go into `warm`, if there is one.
  Instruments(const SearchSetup& setup, const toolchain::Source& source, WarmPrograms* warm,
              bool sanitizes);
  ~Instruments() { stop_tracing_.request_stop(); }

  // Whether all traced programs that will come are there.
  [[nodiscard]] bool can_trace() const { return can_trace_; }
  // Gives up the traced programs that are still being built, and waits. The result has no program
  // if the solution does not build with sanitizers.
  [[nodiscard]] const toolchain::Build& sanitized();

 private:
  std::atomic<bool> can_trace_;
  toolchain::Build sanitized_;
  std::stop_source stop_tracing_;
  std::jthread builder_;
};

}  // namespace judge::search
