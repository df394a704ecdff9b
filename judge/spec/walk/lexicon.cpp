#include "judge/spec/walk/lexicon.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace judge::spec {
namespace {

constexpr std::int64_t kLongestListed = 500;
constexpr std::size_t kMaxAutomatonStates = 5000;

// A nondeterministic automaton. State 0 accepts.
struct Automaton {
  struct Step {
    const Pattern* letters = nullptr;  // If set, one of them leads to `next[0]`.
    std::vector<std::size_t> next;     // Otherwise these are reached for free.
  };

  std::size_t add(Step step) {
    steps.push_back(std::move(step));
    return steps.size() - 1;
  }

  // Each returns the state from which the pattern leads to `end`.
  std::size_t add_once(const Pattern& pattern, std::size_t end) {
    if (pattern.op == Pattern::Op::kClass) return add({&pattern, {end}});
    Step choice;
    for (auto child = pattern.children.rbegin(); child != pattern.children.rend(); ++child) {
      choice.next.push_back(add_repeated(*child, end));
      if (pattern.op == Pattern::Op::kSequence) end = choice.next.back();
    }
    return pattern.op == Pattern::Op::kSequence ? end : add(std::move(choice));
  }

  std::size_t add_repeated(const Pattern& pattern, std::size_t end) {
    std::size_t start = end;
    for (std::int64_t times = pattern.most; times > 0 && steps.size() <= kMaxAutomatonStates;
         --times) {
      start = add_once(pattern, start);
      if (times > pattern.fewest) start = add({nullptr, {start, end}});
    }
    return start;
  }

  void reach(std::size_t state, std::set<std::size_t>& reached) const {
    if (!reached.insert(state).second || steps[state].letters != nullptr) return;
    for (const std::size_t next : steps[state].next) reach(next, reached);
  }

  std::vector<Step> steps{1};
};

}  // namespace

std::optional<Lexicon> Lexicon::of(const Pattern& pattern) {
  if (pattern.longest > kLongestListed) return std::nullopt;
  Automaton automaton;
  std::vector<std::set<std::size_t>> sets(1);
  automaton.reach(automaton.add_repeated(pattern, 0), sets[0]);
  std::map<std::set<std::size_t>, std::size_t> known{{sets[0], 0}};
  Lexicon lexicon;
  std::size_t work = 0;
  for (std::size_t index = 0; index < sets.size(); ++index) {
    if (std::max({automaton.steps.size(), sets.size(), work / 200}) > kMaxAutomatonStates)
      return std::nullopt;
    std::map<char, std::set<std::size_t>> after;
    for (const std::size_t state : sets[index]) {
      const Automaton::Step& step = automaton.steps[state];
      if (step.letters == nullptr) continue;
      for (const char letter : step.letters->alphabet) automaton.reach(step.next[0], after[letter]);
    }
    Stage& stage = lexicon.stages_.emplace_back();
    stage.endings = {sets[index].contains(0) ? 1.0L : 0.0L};
    for (const auto& [letter, set] : after) {
      work += set.size();
      const auto [entry, is_new] = known.emplace(set, sets.size());
      if (is_new) sets.push_back(set);
      stage.moves.emplace_back(letter, entry->second);
    }
  }
  lexicon.count_endings(0);
  lexicon.size_ = lexicon.stages_[0].all_endings;
  return lexicon;
}

void Lexicon::count_endings(std::size_t index) {
  Stage& stage = stages_[index];
  if (stage.all_endings > 0) return;
  stage.all_endings = stage.endings[0];
  for (const auto& move : stage.moves) {
    count_endings(move.second);
    const Stage& next = stages_[move.second];
    stage.endings.resize(std::max(stage.endings.size(), next.endings.size() + 1));
    for (std::size_t length = 0; length < next.endings.size(); ++length)
      stage.endings[length + 1] += next.endings[length];
    stage.all_endings += next.all_endings;
  }
}

std::string Lexicon::word(long double index, bool alphabetical) const {
  const Stage* stage = stages_.data();
  std::size_t length = 0;
  for (; !alphabetical && index >= stage->endings[length]; ++length)
    index -= stage->endings[length];
  std::string word;
  while (alphabetical ? index >= stage->endings[0] : word.size() < length) {
    if (alphabetical) index -= stage->endings[0];
    const std::size_t left = length - word.size() - 1;
    for (const auto& [letter, target] : stage->moves) {
      stage = &stages_[target];
      const long double count = alphabetical                   ? stage->all_endings
                                : left < stage->endings.size() ? stage->endings[left]
                                                               : 0;
      if (index < count) {
        word += letter;
        break;
      }
      index -= count;
    }
  }
  return word;
}

long double Lexicon::count_shorter(std::int64_t length) const {
  const std::vector<long double>& endings = stages_[0].endings;
  return std::accumulate(endings.begin(), endings.begin() + std::min(length, std::ssize(endings)),
                         0.0L);
}

}  // namespace judge::spec
