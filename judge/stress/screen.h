// Passes inputs quickly with warm programs, and leaves whatever is in doubt to fresh ones.
#pragma once

#include <atomic>
#include <chrono>
#include <span>
#include <vector>

#include "judge/stress/resident.h"
#include "judge/stress/tester.h"

namespace judge::stress {

// One program's warm form, and how well that has served all workers.
struct WarmSide {
  std::optional<lang::Program> program;
  std::atomic<std::uint64_t> served = 0;
  std::atomic<std::uint64_t> missed = 0;

  std::atomic<std::int64_t> wasted_us = 0;  // On runs that it missed.
  const std::chrono::steady_clock::time_point born = std::chrono::steady_clock::now();

  // One that mostly misses is still tried now and then, since a busy machine may be the cause.
  [[nodiscard]] bool pays_off() const;
};

struct Warmth {
  WarmSide solution;
  WarmSide reference;
  // A warm run and a fresh one have disagreed, so no warm result can be trusted.
  std::atomic<bool> discredited = false;
};

// What is asked of some inputs.
struct Terms {
  base::Duration patience{};        // The reference's time for each.
  std::uint64_t most_compared = 0;  // The reference is spared inputs of this many bytes or more.
  bool confirms = true;  // If not, a warm wrong answer is taken for a failure, with no details.
};

// Use it from one thread at a time.
class Screen {
 public:
  Screen(const Match& match, Warmth& warmth) : match_(match), warmth_(warmth), tester_(match) {}

  // How many inputs are worth giving to try_some() at once.
  [[nodiscard]] std::size_t appetite() const;

  // The findings for the first few inputs. Only the last of them can be a failure.
  [[nodiscard]] std::vector<Finding> try_some(std::span<const std::string> inputs,
                                              const Terms& terms, const std::stop_token& stop);

 private:
  using Clock = std::chrono::steady_clock;

  struct Preview {
    std::optional<std::string> answer;
    std::optional<std::string> output;
  };

  [[nodiscard]] bool is_warm(const WarmSide& side) const;
  [[nodiscard]] std::vector<Preview> preview(std::span<const std::string> inputs, bool compares);
  [[nodiscard]] std::vector<Preview> preview_calls(std::span<const std::string> inputs,
                                                   Resident* reference, Resident* solution);
  [[nodiscard]] Finding settle(const std::string& input, const Preview& preview, const Terms& terms,
                               const std::stop_token& stop);
  [[nodiscard]] Finding audit(const std::string& input, const Preview& preview, const Terms& terms,
                              const std::stop_token& stop);
  [[nodiscard]] Answer ask(const std::string& input, const Terms& terms,
                           const std::stop_token& stop);

  const Match& match_;
  Warmth& warmth_;
  Tester tester_;
  std::optional<Resident> solution_, reference_;
  std::size_t batch_ = 1;
  Clock::time_point next_audit_;
};

}  // namespace judge::stress
