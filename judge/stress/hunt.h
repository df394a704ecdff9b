// Works through a supply of inputs on several workers, until one fails or time is up.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <stop_token>
#include <unordered_set>
#include <vector>

#include "judge/stress/pace.h"

namespace judge::stress {

struct Tally {
  std::uint64_t tried = 0;
  std::uint64_t compared = 0;
  std::uint64_t discarded = 0;
  std::string why_discarded;  // For the first.
  base::Duration elapsed{};
  bool ran_out = false;  // Every input of the supply has been tried.
  // The one at the lowest position, so that it does not depend on the workers.
  std::shared_ptr<Failure> failure;
};

class Hunt {
 public:
  // `elapsed` is the part of the plan's duration that has gone already.
  Hunt(const Match& match, const Plan& plan, Supply supply, Warmth& warmth, base::Duration elapsed);

  // Goes on until `enough` inputs in all have been handed out, or until it is over. It also pauses
  // when warm programs are discredited.
  void run(std::uint64_t enough);

  [[nodiscard]] bool is_over() const;
  [[nodiscard]] const Tally& tally() const { return tally_; }
  [[nodiscard]] const Supply& supply() const { return supply_; }
  [[nodiscard]] const Pace& pace() const { return pace_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Worker {
    std::stop_source stop;
    std::uint64_t position = 0;  // That of its task.
  };

  void work(Worker& worker, std::uint64_t enough, const std::stop_token& stop);
  [[nodiscard]] std::optional<Task> take_task(Worker& worker, std::uint64_t enough);
  [[nodiscard]] std::optional<Terms> terms_to_go_on(const Task& task, std::size_t done);
  void record(const Task& task, std::size_t done, std::span<const std::string> inputs,
              const std::vector<Finding>& findings, base::Duration took);
  void record_failure(const std::shared_ptr<Failure>& failure, std::uint64_t position);
  [[nodiscard]] bool skips_as_repeat(const std::string& input);
  [[nodiscard]] bool must_pause() const;

  const Match& match_;
  const Plan& plan_;
  Supply supply_;
  Warmth& warmth_;
  const bool began_discredited_;
  // Not where a count is asked for, nor for calls, which cost less than remembering them.
  const bool avoids_repeats_;

  std::mutex mutex_;  // Guards all below.
  Pace pace_;
  Tally tally_;
  std::vector<Worker> workers_;
  std::uint64_t handed_out_ = 0;
  std::uint64_t unfinished_ = 0;            // Those of them that have no finding yet.
  std::unordered_set<std::size_t> agreed_;  // Hashes of inputs.
  std::uint64_t repeats_skipped_ = 0;
  bool supply_is_empty_ = false;
  Clock::time_point origin_;
  base::Duration last_progress_{};
};

}  // namespace judge::stress
