#include "judge/search/instruments.h"

#include <stdexcept>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/search/warm.h"

namespace judge::search {
namespace {

toolchain::Build build_sanitized(const SearchSetup& setup, toolchain::Source source,
                                 bool with_zeros, const std::stop_token& stop) {
  const dialect::Sanitizers& sanitizers = *setup.solution.dialect->sanitizers;
  source.sanitized = true;
  for (const std::string& flag : base::split_words(sanitizers.watch.flags))
    source.flags.push_back(flag);
  source.flags.emplace_back(with_zeros ? sanitizers.watch.zeros_flag
                                       : sanitizers.watch.pattern_flag);
  toolchain::Build build = setup.exam.build_solution(source, stop);
  if (!build.program && !stop.stop_requested()) {
    source.flags.pop_back();
    build = setup.exam.build_solution(source, stop);
  }
  if (build.program) {
    sanitizers.mark_findings(build.program->environment);
    sanitizers.watch.prepare(build.program->environment, with_zeros);
  }
  return build;
}

// The search does well enough without an instrument, and meets a broken machine by itself.
template <typename Build>
auto if_buildable(const Build& build) -> decltype(build()) {
  try {
    return build();
  } catch (const std::runtime_error&) {
    return {};
  }
}

}  // namespace

Instruments::Instruments(const SearchSetup& setup, const toolchain::Source& source,
                         WarmPrograms* warm, bool sanitizes)
    : setup_(setup), source_(source), can_trace_(warm == nullptr) {
  builder_ = std::jthread([=, this, &setup, &source](const std::stop_token& stop) {
    const auto trace = [&](const toolchain::Source& text, const toolchain::Program& program) {
      return if_buildable(
          [&] { return traced_program(setup.exam, text, program, stop_tracing_.get_token()); });
    };
    if (warm != nullptr) {
      warm->traced_solution.program = trace(source, setup.solution);
      if (setup.reference != nullptr && !stop_tracing_.stop_requested()) {
        warm->traced_reference.program =
            trace(toolchain::source_of(*setup.exam.problem().reference), *setup.reference);
      }
      can_trace_ = true;
    }
    if (sanitizes && !stop.stop_requested())
      sanitized_ = if_buildable([&] { return build_sanitized(setup, source, false, stop); });
    is_done_ = true;
  });
}

const toolchain::Build& Instruments::sanitized() {
  stop_tracing_.request_stop();
  if (builder_.joinable()) builder_.join();
  return sanitized_;
}

const toolchain::Build& Instruments::zeroed() {
  std::call_once(zeroed_once_, [&] {
    zeroed_ = if_buildable([&] { return build_sanitized(setup_, source_, true, {}); });
  });
  return zeroed_;
}

}  // namespace judge::search
