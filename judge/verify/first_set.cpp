#include "judge/verify/first_set.h"

#include <map>

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/exam/load_case.h"
#include "judge/search/answers.h"
#include "judge/search/explore.h"
#include "judge/verify/candidates.h"
#include "judge/verify/cover.h"

namespace judge::verify {
namespace {

constexpr std::uint64_t kVariedRecipes = 4;  // At full size, and as many below it.
// So many more are tried for a bound or a kind of answer that the large cases lack.
constexpr std::uint64_t kSpareRecipes = 12;
constexpr std::size_t kMostForFeatures = 10, kMostForBranches = 6, kMostForBalance = 10;
constexpr std::uint64_t kLargestExplored = 8 * base::kKiB;

std::string kind_of(const base::Bytes& answer) {
  return search::kind_of_answer(answer.substr(0, search::kAnswerStart));
}

class FirstSet {
 public:
  FirstSet(const exam::Exam& exam, std::optional<std::size_t> subtask, const Progress& progress,
           problem::CaseBatch& batch, Report& outcome)
      : exam_(exam),
        subtask_(subtask),
        spec_(spec_of(exam.problem(), subtask)),
        progress_(progress),
        batch_(batch),
        outcome_(outcome),
        candidates_(exam, outcome),
        coverage_(spec_) {}

  void build(const Ambition& ambition) {
    note_present_cases();
    offer_recipe("min", 1, spec::Size::kMin, {});
    for (problem::NewCase& test : full_size_recipes(exam_.problem(), subtask_)) offer(test);
    add_varied_recipes();
    progress_("exploring the reference");
    add_sightings(search::explore(exam_, spec_, small_inputs_, ambition.seed,
                                  ambition.duration.value_or(std::chrono::seconds(5))));
    for (std::uint64_t seed = 2; seed < 2 + kSpareRecipes && !coverage_.unreached().empty();
         ++seed) {
      for (const spec::Size size : {spec::Size::kMax, spec::Size::kMin})
        offer_recipe(size == spec::Size::kMax ? "max" : "min", seed, size, {}, Need::kBound);
    }
  }

 private:
  // What a candidate must bring.
  enum class Need : std::uint8_t { kNothing, kBound, kAnswer };

  void note_present_cases() {
    for (const problem::Case& test : batch_.problem().cases) {
      const bool is_ours =
          !subtask_ ? !test.sample : std::ranges::count(test.subtasks, *subtask_) > 0;
      // A sample or another group's case earns this subtask nothing, so it may need the same input.
      if (subtask_ && !is_ours) continue;
      const check::Test loaded = exam::load_case(exam_, test);
      inputs_.insert(base::Hasher().add(loaded.input).hex());
      if (is_ours) note(loaded.input, loaded.answer);
    }
  }

  void note(const base::Bytes& input, const std::optional<base::Bytes>& answer) {
    coverage_.add(input.str());
    if (input.size() <= kLargestExplored) small_inputs_.push_back(input.str());
    ++cases_;
    if (!answer) return;
    if (input.size() > kLargestExplored) large_kinds_.insert(kind_of(*answer));
    const std::size_t count = ++answers_[base::Hasher().add(*answer).hex()];
    if (count > commonest_.first) commonest_ = {count, kind_of(*answer)};
  }

  [[nodiscard]] bool reaches_new_bound(const base::Bytes& input) const {
    spec::Coverage with_it = coverage_;
    with_it.add(input.str());
    return with_it.unreached().size() < coverage_.unreached().size();
  }

  void offer(problem::NewCase test, Need need = Need::kNothing) {
    progress_("trying " + test.stem);
    if (test.recipe && !candidates_.make_input(test)) return;
    const std::string hash = base::Hasher().add(test.input).hex();
    if (inputs_.contains(hash) || (need == Need::kBound && !reaches_new_bound(test.input)) ||
        !candidates_.answer(test))
      return;
    if (need == Need::kAnswer && (!test.answer || large_kinds_.contains(kind_of(*test.answer))))
      return;
    // A small case is worth more as a file, which people can read and no new generator changes.
    if (test.input.size() <= base::kKiB) test.recipe.reset();
    const std::optional<problem::CaseBatch::Place> place = batch_.add(test);
    if (!place) return;
    inputs_.insert(hash);
    note(test.input, test.answer);
    outcome_.added.push_back({place->name, place->file});
  }

  void offer_recipe(std::string stem, std::uint64_t seed, spec::Size size, spec::Look look,
                    Need need = Need::kNothing) {
    offer({.stem = std::move(stem),
           .recipe = problem::SpecRecipe{seed, size, spec_, std::move(look)},
           .subtask = subtask_},
          need);
  }

  [[nodiscard]] bool is_lopsided() const { return 2 * commonest_.first > cases_; }

  void add_varied_recipes() {
    if (!spec::largest_size(spec_)) {
      for (std::uint64_t seed = 1; seed <= 2 * kVariedRecipes; ++seed)
        offer_recipe("random", seed, spec::Size::kAny, {});
      return;
    }
    for (std::uint64_t seed = 1; seed <= kVariedRecipes; ++seed) {
      offer_recipe("varied", seed, spec::Size::kMax, {spec::kVariedShape});
      offer_recipe("medium", seed, spec::Size::kAny, {spec::kVariedShape});
    }
    for (std::uint64_t seed = 1; seed <= kSpareRecipes && is_lopsided(); ++seed) {
      offer_recipe("varied", kVariedRecipes + seed, spec::Size::kMax, {spec::kVariedShape},
                   Need::kAnswer);
    }
  }

  void add_sightings(const std::vector<search::Sighting>& sightings) {
    const auto take = [&](std::size_t index) {
      offer({.stem = "tiny", .input = base::Bytes(sightings[index].input), .subtask = subtask_});
    };
    // Large cases may have reached a bound already.
    std::vector<std::string> reached = spec::Coverage(spec_).unreached();
    for (const std::string& bound : coverage_.unreached()) std::erase(reached, bound);
    std::vector<std::set<std::string>> features;
    std::vector<std::set<std::uint32_t>> branches;
    for (const search::Sighting& sighting : sightings) {
      features.push_back(sighting.features);
      for (const std::string& bound : reached) features.back().erase(bound);
      branches.push_back(sighting.branches);
    }
    for (const std::size_t index : greedy_cover(features, kMostForFeatures)) {
      take(index);
      for (auto& set : branches)
        std::erase_if(set, [&](auto each) { return sightings[index].branches.contains(each); });
    }
    for (const std::size_t index : greedy_cover(branches, kMostForBranches)) take(index);
    const std::size_t most = cases_ + kMostForBalance;
    for (std::size_t index = sightings.size(); index-- > 0 && is_lopsided() && cases_ < most;) {
      if (sightings[index].answer_kind != commonest_.second) take(index);
    }
  }

  const exam::Exam& exam_;
  const std::optional<std::size_t> subtask_;
  const spec::Spec spec_;
  const Progress& progress_;
  problem::CaseBatch& batch_;
  Report& outcome_;
  Candidates candidates_;
  std::set<std::string> inputs_;  // Hashes of those not to add again.

  // What the subtask's cases show so far.
  std::size_t cases_ = 0;
  spec::Coverage coverage_;
  std::vector<std::string> small_inputs_;
  std::set<std::string> large_kinds_;
  std::map<std::string, std::size_t> answers_;     // How often each hash came.
  std::pair<std::size_t, std::string> commonest_;  // That count, and the answer's kind.
};

}  // namespace

void add_first_set(const exam::Exam& exam, std::optional<std::size_t> subtask,
                   const Ambition& ambition, const Progress& progress, problem::CaseBatch& batch,
                   Report& outcome) {
  FirstSet(exam, subtask, progress, batch, outcome).build(ambition);
}

}  // namespace judge::verify
