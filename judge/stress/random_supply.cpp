// The order of random inputs; see random_supply().
#include <algorithm>
#include <atomic>
#include <deque>
#include <memory>

#include "judge/spec/generate.h"
#include "judge/stress/supply.h"

namespace judge::stress {
namespace {

constexpr std::int64_t kLargestSmallSize = 16;
constexpr std::int64_t kLargestCap = 1'000'000;
// Work is reckoned in bytes of input, and a run costs as much as some of those.
constexpr std::uint64_t kWorkPerLaneAndRound = 256 * base::kKiB;
constexpr std::uint64_t kWorkOfAProcess = 16 * base::kKiB;
constexpr std::uint64_t kWorkOfACall = 256;

// The caps of the lanes below the one that has none.
std::vector<std::int64_t> caps_below(std::optional<std::int64_t> largest) {
  // Without sizes, a cap bounds lone integers, which may be as costly.
  if (!largest) return {4, 16, 256, 1 << 16, 1 << 24};
  std::vector<std::int64_t> caps;
  for (std::int64_t cap = 2; cap < *largest && cap < kLargestCap; cap *= cap < 32 ? 2 : 4) {
    caps.push_back(cap);
  }
  return caps;
}

class Schedule {
 public:
  Schedule(const std::optional<spec::Spec>& spec,
           const std::vector<problem::ProgramFile>& generators, std::uint64_t seed, bool quick_runs)
      // An odd factor keeps near seeds' searches apart.
      : first_seed_(seed * 0x9E3779B97F4A7C15),
        run_work_(quick_runs ? kWorkOfACall : kWorkOfAProcess) {
    if (spec) add_lanes(*spec);
    for (const problem::ProgramFile& generator : generators) {
      add_lane({Lane::Kind::kGenerator}, [=](std::uint64_t position, Generators* programs) {
        return programs->run(generator, seed + position);
      });
      streams_.back().work = kWorkOfAProcess;
      open(lanes_.size() - 1, 4);
    }
  }

  [[nodiscard]] const std::vector<Lane>& lanes() const { return lanes_; }
  [[nodiscard]] bool fell_short() const { return fell_short_; }

  Task next() {
    while (waiting_.empty()) add_round();
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    task.first = position_;
    position_ += task.count;
    return task;
  }

 private:
  struct Stream {
    MakeInput make;
    std::uint64_t work = 0;  // Of one input; 0 until it is measured.
    std::uint64_t credit = 0;
  };

  template <typename Generate>
  MakeInput seeded(Generate generate) const {
    return [generate, first = first_seed_](std::uint64_t position, Generators*) {
      return generate(first + position);
    };
  }

  // Bounds may allow more than can be generated, and then smaller inputs must do.
  template <typename Generate>
  MakeInput if_possible(Generate generate) {
    return seeded([this, generate](std::uint64_t seed) {
      try {
        return generate(seed);
      } catch (const base::UserError&) {
        std::string input = spec::generate(*spec_, seed, spec::Size::kAny);
        fell_short_ = true;
        return input;
      }
    });
  }

  MakeInput at_size(std::int64_t size) {
    return if_possible([this, size](std::uint64_t seed) {
      return spec::generate_at(*spec_, seed, size, "random");
    });
  }

  MakeInput of_size(const spec::Spec& spec, spec::Size size) const {
    return seeded([=](std::uint64_t seed) { return spec::generate(spec, seed, size); });
  }

  void add_lane(Lane lane, MakeInput make) {
    lanes_.push_back(lane);
    streams_.push_back({std::move(make)});
  }

  // One input a task, since nothing is known yet of how long they take.
  void open(std::size_t lane, std::size_t count, const MakeInput& make = {}, bool alone = false) {
    waiting_.insert(waiting_.end(), count,
                    {.lane = lane, .make = make ? make : streams_[lane].make, .alone = alone});
  }

  void add_lanes(const spec::Spec& spec) {
    spec_ = spec;
    const std::optional<std::int64_t> largest = spec::largest_size(spec);
    const auto kind_of = [&](std::int64_t size) {
      return lanes_.empty() || size <= kLargestSmallSize ? Lane::Kind::kSmall : Lane::Kind::kLarge;
    };
    for (const std::int64_t cap : caps_below(largest)) {
      add_lane({kind_of(cap), largest ? cap : 0},
               seeded([=](std::uint64_t seed) { return spec::generate_up_to(spec, seed, cap); }));
    }
    add_lane({kind_of(largest.value_or(kLargestSmallSize + 1)), largest.value_or(0)},
             of_size(spec, spec::Size::kAny));
    add_lane({Lane::Kind::kLimits, largest.value_or(0)}, if_possible([=](std::uint64_t seed) {
               return spec::generate(spec, seed, spec::Size::kMax);
             }));

    const std::size_t limits = lanes_.size() - 1;
    open(0, 1, of_size(spec, spec::Size::kMin));
    std::size_t lane = 0;
    for (; lanes_[lane].kind == Lane::Kind::kSmall; ++lane) open(lane, 12);
    // Before the sizes between, on which a slow solution would use up the time without failing.
    open(limits, 1, {}, true);
    for (; lane < limits; ++lane) {
      const std::int64_t size = lanes_[lane].size;
      if (size > 0 && lane + 1 < limits) open(lane, 1, at_size(size));
      open(lane, 1);
    }
    open(limits, 2 * spec::shapes(spec).size());
  }

  void add_round() {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      Stream& stream = streams_[lane];
      if (stream.work == 0) {
        const std::int64_t size = lanes_[lane].size;
        stream.work = run_work_ + (size > 0 ? at_size(size) : stream.make)(0, nullptr).size();
      }
      stream.credit += kWorkPerLaneAndRound;
      std::uint64_t count = stream.credit / stream.work;
      stream.credit %= stream.work;
      // Where the limits are small, there is little variety at them.
      if (lanes_[lane].kind == Lane::Kind::kLimits) count = (count + 7) / 8;
      if (count == 0) continue;
      waiting_.push_back({.lane = lane, .count = count, .make = stream.make, .dispensable = true});
    }
  }

  const std::uint64_t first_seed_;
  const std::uint64_t run_work_;
  std::optional<spec::Spec> spec_;
  std::vector<Lane> lanes_;
  std::vector<Stream> streams_;  // One for each lane.
  std::deque<Task> waiting_;
  std::uint64_t position_ = 0;
  std::atomic<bool> fell_short_ = false;
};

}  // namespace

Supply random_supply(const std::optional<spec::Spec>& spec,
                     const std::vector<problem::ProgramFile>& generators, std::uint64_t seed,
                     bool quick_runs) {
  const auto schedule = std::make_shared<Schedule>(spec, generators, seed, quick_runs);
  return {.lanes = schedule->lanes(),
          .next = [schedule] { return schedule->next(); },
          .fell_short = [schedule] { return schedule->fell_short(); }};
}

}  // namespace judge::stress
