// Builds a search's traced and sanitized programs while its first inputs run.
#pragma once

#include <atomic>
#include <mutex>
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
  [[nodiscard]] bool is_done() const { return is_done_; }
  // Gives up the traced programs that are still being built, and waits. The result has no program
  // if the solution does not build with sanitizers.
  [[nodiscard]] const toolchain::Build& sanitized();
  // The same with zeros where that has a pattern. It is built on first use, from any thread.
  [[nodiscard]] const toolchain::Build& zeroed();

 private:
  const SearchSetup& setup_;
  const toolchain::Source& source_;
  std::atomic<bool> can_trace_, is_done_ = false;
  toolchain::Build sanitized_, zeroed_;
  std::once_flag zeroed_once_;
  std::stop_source stop_tracing_;
  std::jthread builder_;
};

}  // namespace judge::search
