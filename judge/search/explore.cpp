#include "judge/search/explore.h"

#include <bit>

#include <fmt/core.h>

#include "judge/dialect/dialect.h"
#include "judge/search/answers.h"
#include "judge/search/constants.h"
#include "judge/search/guide.h"
#include "judge/search/save.h"
#include "judge/search/schedule.h"
#include "judge/search/warm.h"
#include "judge/search/warm_tester.h"

namespace judge::search {
namespace {

constexpr std::uint64_t kMostExplored = 3000;

class Explorer {
 public:
  Explorer(const exam::Exam& exam, const spec::Spec& spec)
      : setup_{.exam = exam, .solution = exam.reference(), .spec = spec},
        bounds_(spec::Coverage(spec).unreached()),
        tester_(setup_, warm_) {
    const toolchain::Source source = toolchain::source_of(exam.problem().reference.value());
    warm_.traced_solution.program = traced_program(exam, source, setup_.solution, {});
    if (!warm_.traced_solution.program)
      warm_.solution.program = warm_program(exam, source, setup_.solution);
  }

  Trial look_at(const std::string& input) {
    Trial trial = tester_.try_some({&input, 1}, {.traces = true}, {}).front();
    if (trial.kind == Trial::Kind::kFailed) {
      throw base::JudgeError(fmt::format(
          "the reference gets {} on {}: {}", problem::code_of(trial.failure->verdict),
          keep_input(setup_.exam.machine().cache, input).native(), trial.failure->message));
    }
    if (trial.kind == Trial::Kind::kInvalid) return trial;
    Sighting sighting = sighting_of(input, trial);
    std::erase_if(sighting.features,
                  [&](const auto& each) { return known_.features.contains(each); });
    std::erase_if(sighting.branches, [&](auto each) { return known_.branches.contains(each); });
    const std::size_t before = seen_.features.size() + seen_.branches.size();
    seen_.features.insert(sighting.features.begin(), sighting.features.end());
    seen_.branches.insert(sighting.branches.begin(), sighting.branches.end());
    if (seen_.features.size() + seen_.branches.size() > before) sightings.push_back(sighting);
    return trial;
  }

  void take_as_known() {
    known_ = seen_;
    sightings.clear();
  }

  std::vector<Sighting> sightings;

 private:
  [[nodiscard]] Sighting sighting_of(const std::string& input, const Trial& trial) const {
    const std::string kind = trial.answer_start ? kind_of_answer(*trial.answer_start) : "";
    Sighting sighting{input, kind, {bounds_.begin(), bounds_.end()}};
    spec::Coverage coverage(setup_.spec.value());
    coverage.add(input);
    for (const std::string& bound : coverage.unreached()) sighting.features.erase(bound);
    // A kind of answer counts again for an input that is four times as long.
    if (!kind.empty()) {
      sighting.features.insert(fmt::format("{} at {}", kind, std::bit_width(input.size() / 8) / 2));
    }
    if (!trial.footprints) return sighting;
    const dialect::Footprint& footprint = trial.footprints->solution;
    for (const auto& [site, count] : footprint.branches)
      sighting.branches.insert(3 * site + (count > 1 ? 1 : 0));
    for (const auto& [site, left, right] : footprint.comparisons) {
      if (left == right) sighting.branches.insert(3 * site + 2);
    }
    return sighting;
  }

  const SearchSetup setup_;
  const std::vector<std::string> bounds_;
  WarmPrograms warm_;
  WarmTester tester_;
  Sighting known_, seen_;
};

}  // namespace

std::vector<Sighting> explore(const exam::Exam& exam, const spec::Spec& spec,
                              const std::vector<std::string>& known, std::uint64_t seed,
                              base::Duration time) {
  Explorer explorer(exam, spec);
  for (const std::string& input : known) explorer.look_at(input);
  explorer.take_as_known();
  const spec::Constants constants = constants_in({&exam.reference()});
  Guessing guessing(spec, seed, /*is_blind=*/false, constants);
  Guide guide(guessing);
  const Lane lane = guide.lanes(1, [] { return true; }).front();
  inputs::Generators generators(exam);
  const Clock::time_point end = Clock::now() + time;
  for (std::uint64_t tried = 0, round = 0; tried < kMostExplored && Clock::now() < end; ++round) {
    // Large values may make a run slow.
    const Batch batch =
        lane.take({.first = tried, .quick = {.value = round % 4 == 3 ? spec::kNoCap : 99}});
    std::vector<std::pair<std::string, Trial>> lessons;
    for (std::size_t index = 0; index < batch.count; ++index, ++tried) {
      std::string input = batch.make(index, generators);
      Trial trial = explorer.look_at(input);
      lessons.emplace_back(std::move(input), std::move(trial));
    }
    batch.learn(std::move(lessons));
  }
  return std::move(explorer.sightings);
}

}  // namespace judge::search
