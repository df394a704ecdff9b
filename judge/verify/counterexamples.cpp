#include "judge/verify/counterexamples.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/exam/examiner.h"
#include "judge/search/search.h"
#include "judge/verify/cover.h"

namespace judge::verify {
namespace {

using problem::Verdict;
using std::chrono::steady_clock;

constexpr std::uint64_t kLargestStoredInput = 64 * base::kKiB;
constexpr base::Duration kTimeForASolution = std::chrono::seconds(10);
// Those that are equivalent to the reference use all of their share.
constexpr base::Duration kTimeForAllMutants = std::chrono::seconds(30);
constexpr base::Duration kLeastTimeForAMutant = std::chrono::milliseconds(500);
// A shorter search would spend longer on building its warm and traced programs.
constexpr base::Duration kShortestWarmSearch = std::chrono::seconds(4);

}  // namespace

Counterexamples::Counterexamples(const exam::Exam& exam, const std::vector<Survivor>& survivors,
                                 const Ambition& ambition, const Progress& progress,
                                 Report& outcome)
    : exam_(exam),
      survivors_(survivors),
      ambition_(ambition),
      progress_(progress),
      outcome_(outcome) {
  base::Duration left = kTimeForAllMutants;
  for (std::size_t index = 0; index < survivors.size(); ++index) {
    const bool is_mutant = survivors[index].is_mutant;
    if (std::ranges::any_of(found_, [&](Found& found) { return catches(found, index); })) continue;
    const base::Duration share = left / static_cast<int>(survivors.size() - index);
    const base::Duration time = ambition.duration.value_or(
        is_mutant ? std::clamp(share, kLeastTimeForAMutant, kTimeForASolution) : kTimeForASolution);
    const steady_clock::time_point start = steady_clock::now();
    std::optional<Found> found = search_for(index, is_mutant ? time * 2 / 3 : time);
    // A short search meets few large inputs, and those that it does are unfit to store.
    if (found ? found->test.input.size() > kLargestStoredInput : is_mutant) {
      if (auto recipe = recipe_for(index, found ? kTimeForASolution : time / 3)) found = recipe;
    }
    if (found) found_.push_back(std::move(*found));
    if (is_mutant) left -= std::chrono::duration_cast<base::Duration>(steady_clock::now() - start);
  }
}

bool Counterexamples::catches(Found& found, std::size_t survivor) const {
  const auto [known, is_new] = found.verdicts.try_emplace(survivor, Verdict::kAccepted);
  const Survivor& who = survivors_[survivor];
  if (is_new &&
      (!who.subtask ||
       spec::validate(spec_of(exam_.problem(), who.subtask), found.test.input.str()).valid())) {
    const check::Test test{
        .label = "the generated input", .input = found.test.input, .answer = found.test.answer};
    known->second = exam::Examiner(exam_, who.program).judge(test).result.verdict;
  }
  return problem::is_solutions_fault(known->second);
}

std::optional<Counterexamples::Found> Counterexamples::search_for(std::size_t survivor,
                                                                  base::Duration time) {
  const Survivor& who = survivors_[survivor];
  // The smallest input that times out does so only just, and would pass on a faster machine.
  search::SearchOptions options{.seed = ambition_.seed,
                                .duration = time,
                                .shrinks_timeouts = false,
                                .fresh = who.is_mutant && time < kShortestWarmSearch};
  if (who.subtask) options.spec = spec_of(exam_.problem(), who.subtask);
  if (who.is_mutant) options.shrink_time = std::min(time, options.shrink_time);
  options.events.searching = [&](const search::Progress& so_far) {
    progress_(fmt::format("stressing {} ({}/{}): {}", who.name, survivor + 1, survivors_.size(),
                          base::plural(so_far.tried, "input")));
  };
  search::Result result = search::search(exam_, who.source, options);
  if (result.verdict == Verdict::kJudgeError) throw base::JudgeError(result.message);
  if (result.counterexample) {
    Found found{{.stem = who.is_mutant ? "mutant" : "stress",
                 .input = base::Bytes(std::move(result.counterexample->input))},
                {{survivor, result.verdict}}};
    if (auto& answer = result.counterexample->expected)
      found.test.answer.emplace(std::move(*answer));
    return found;
  }
  if (who.is_mutant) return std::nullopt;
  outcome_.add(Severity::kWarning, Check::kStrengthen, who.name,
               result.verdict == Verdict::kSkipped
                   ? result.message
                   : fmt::format("also passes {}; try a longer --duration, or another --seed",
                                 base::plural(result.tried, "generated input")));
  return std::nullopt;
}

std::optional<Counterexamples::Found> Counterexamples::recipe_for(std::size_t survivor,
                                                                  base::Duration time) {
  const problem::Problem& problem = exam_.problem();
  if (!problem.reference || !problem.spec || !problem.spec->can_generate()) return std::nullopt;
  if (!candidates_) candidates_.emplace(exam_, outcome_);
  const std::optional<std::size_t> subtask = survivors_[survivor].subtask;
  if (!recipes_.contains(subtask)) {
    // The time may not do for all, and the cases are least likely to hold the attacks.
    std::ranges::stable_sort(recipes_[subtask] = full_size_recipes(problem, subtask), {},
                             [](const problem::NewCase& test) {
                               const bool is_attack = test.recipe->look.empty() ||
                                                      spec::sets_values(test.recipe->look.shape);
                               return !is_attack;
                             });
  }
  for (problem::NewCase& test : recipes_[subtask]) {
    if (test.recipe && test.input.empty() &&
        !(candidates_->make_input(test) && candidates_->answer(test)))
      test.recipe.reset();
    const steady_clock::time_point start = steady_clock::now();
    if (Found found{test}; test.recipe && catches(found, survivor)) return found;
    time -= std::chrono::duration_cast<base::Duration>(steady_clock::now() - start);
    if (time.count() <= 0) break;
  }
  return std::nullopt;
}

std::optional<Counterexamples::Catch> Counterexamples::of(std::size_t survivor) const {
  for (const Found& found : found_) {
    const auto known = found.verdicts.find(survivor);
    if (known != found.verdicts.end() && problem::is_solutions_fault(known->second))
      return Catch{survivor, known->second, found.test};
  }
  return std::nullopt;
}

std::vector<Counterexamples::Catch> Counterexamples::fewest() {
  std::ranges::stable_sort(found_, {}, [](const Found& found) { return found.test.input.size(); });
  std::vector<std::set<std::size_t>> caught(found_.size());
  for (std::size_t survivor = 0; survivor < survivors_.size(); ++survivor) {
    progress_(fmt::format("choosing cases {}/{}", survivor + 1, survivors_.size()));
    for (std::size_t index = 0; index < found_.size() && of(survivor); ++index) {
      if (catches(found_[index], survivor)) caught[index].insert(survivor);
    }
  }
  std::vector<Catch> chosen;
  for (const std::size_t index : greedy_cover(caught)) {
    const std::size_t first = *caught[index].begin();
    chosen.push_back({first, found_[index].verdicts.at(first), found_[index].test});
  }
  return chosen;
}

}  // namespace judge::verify
