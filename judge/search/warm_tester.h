// Passes inputs quickly with warm programs, and leaves whatever is in doubt to fresh ones.
#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <span>
#include <vector>

#include "judge/search/fresh_tester.h"
#include "judge/search/warm_process.h"

namespace judge::search {

// One program's warm form, and how well that has served all workers.
struct WarmProgram {
  std::optional<toolchain::Program> program;
  std::atomic<std::uint64_t> served = 0;
  std::atomic<std::uint64_t> missed = 0;

  std::atomic<std::int64_t> wasted_us = 0;  // On runs that it missed.
  const std::chrono::steady_clock::time_point born = std::chrono::steady_clock::now();

  // One that mostly misses is still tried now and then, since a busy machine may be the cause.
  [[nodiscard]] bool pays_off() const;
};

struct WarmPrograms {
  WarmProgram solution;
  WarmProgram reference;
  // These are built in the background, and are looked at only for inputs that are to be traced.
  WarmProgram traced_solution;
  WarmProgram traced_reference;
  // A warm run and a fresh one have disagreed, so no warm result can be trusted.
  std::atomic<bool> discredited = false;
};

class WarmTester : public Tester {
 public:
  WarmTester(const SearchSetup& setup, WarmPrograms& warm)
      : setup_(setup), warm_(warm), tester_(setup) {}

  [[nodiscard]] std::size_t appetite() const override;
  [[nodiscard]] std::vector<Trial> try_some(std::span<const std::string> inputs,
                                            const TrialOptions& trial_options,
                                            const std::stop_token& stop) override;

 private:
  using Clock = std::chrono::steady_clock;

  struct Preview {
    std::optional<std::string> answer;
    std::optional<std::string> output;
    std::optional<Trial> refusal;
    std::shared_ptr<Footprints> footprints;
  };

  // One program's process, if it is to be used.
  struct Side {
    WarmProgram* program = nullptr;
    WarmProcess* process = nullptr;
  };

  [[nodiscard]] bool is_warm(const WarmProgram& side) const;
  [[nodiscard]] Side side_of(WarmProgram& plain, WarmProgram& traced, bool traces,
                             const exec::Limits& limits);
  [[nodiscard]] std::vector<Preview> preview(std::span<const std::string> inputs, bool compares,
                                             bool traces);
  [[nodiscard]] std::vector<Preview> preview_calls(std::span<const std::string> inputs,
                                                   WarmProcess* reference, WarmProcess* solution);
  [[nodiscard]] Trial settle(const std::string& input, const Preview& preview,
                             const TrialOptions& trial_options, const std::stop_token& stop);
  [[nodiscard]] Trial audit(const std::string& input, const Preview& preview,
                            const TrialOptions& trial_options, const std::stop_token& stop);
  [[nodiscard]] Answer ask(const std::string& input, const TrialOptions& trial_options,
                           const std::stop_token& stop);

  const SearchSetup& setup_;
  WarmPrograms& warm_;
  FreshTester tester_;
  std::map<const WarmProgram*, WarmProcess> processes_;
  std::size_t batch_ = 1;
  Clock::time_point next_audit_;
};

}  // namespace judge::search
