#include "judge/spec/pattern.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"

namespace judge::spec {
namespace {

// Follows every way to match at once, as the sorted set of positions that they have reached.
class Matcher {
 public:
  using Positions = std::vector<std::size_t>;

  Matcher(const Pattern& root, std::string_view word)
      : root_(root), word_(word), steps_left_(1'000'000 + 200 * word.size()) {}

  Positions after(const Pattern& pattern, Positions starts) {
    spend(starts.size() + 1);
    if (pattern.op == Pattern::Op::kClass) return after_run(pattern, starts);
    for (std::int64_t done = 0; done < pattern.fewest && !starts.empty(); ++done) {
      starts = after_once(pattern, std::move(starts));
    }
    if (pattern.fewest == pattern.most) return starts;
    // Reaching a position again, with more repetitions used up, gains nothing.
    std::unordered_set<std::size_t> seen(starts.begin(), starts.end());
    for (std::int64_t done = pattern.fewest; done < pattern.most && !starts.empty(); ++done) {
      starts = after_once(pattern, std::move(starts));
      std::erase_if(starts, [&](std::size_t end) { return !seen.insert(end).second; });
    }
    Positions ends(seen.begin(), seen.end());
    std::ranges::sort(ends);
    return ends;
  }

 private:
  Positions after_run(const Pattern& pattern, const Positions& starts) {
    Positions ends;
    std::size_t run_end = 0;
    for (const std::size_t start : starts) {
      const std::size_t limit =
          std::min(word_.size(), start + static_cast<std::size_t>(pattern.most));
      run_end = std::max(run_end, start);
      while (run_end < limit && pattern.members[static_cast<unsigned char>(word_[run_end])]) {
        ++run_end;
      }
      std::size_t end = start + static_cast<std::size_t>(pattern.fewest);
      if (!ends.empty()) end = std::max(end, ends.back() + 1);
      for (; end <= run_end; ++end) ends.push_back(end);
    }
    spend(ends.size());
    return ends;
  }

  Positions after_once(const Pattern& pattern, Positions starts) {
    if (pattern.op == Pattern::Op::kSequence) {
      for (const Pattern& child : pattern.children) starts = after(child, std::move(starts));
      return starts;
    }
    Positions ends;
    for (const Pattern& child : pattern.children) {
      Positions merged;
      std::ranges::set_union(ends, after(child, starts), std::back_inserter(merged));
      ends = std::move(merged);
    }
    return ends;
  }

  void spend(std::size_t steps) {
    if (steps > steps_left_) {
      throw base::UserError(fmt::format(
          "the pattern {} can match a long word in too many ways; simplify it", root_.text));
    }
    steps_left_ -= steps;
  }

  const Pattern& root_;
  std::string_view word_;
  std::size_t steps_left_;
};

}  // namespace

bool Pattern::matches(std::string_view word) const {
  if (std::ssize(word) < shortest || std::ssize(word) > longest) return false;
  if (op == Op::kClass) {
    return std::ranges::all_of(word, [&](unsigned char c) { return members[c]; });
  }
  const Matcher::Positions ends = Matcher(*this, word).after(*this, {0});
  return !ends.empty() && ends.back() == word.size();
}

std::string Pattern::simplest() const {
  if (shortest == 0) return "";
  std::string once = alphabet.substr(0, 1);
  if (op == Op::kChoice) {
    once = std::ranges::min_element(children, {}, &Pattern::shortest)->simplest();
  } else {
    for (const Pattern& child : children) once += child.simplest();
  }
  std::string word;
  for (std::int64_t done = 0; done < fewest; ++done) word += once;
  return word;
}

std::bitset<256> Pattern::characters() const {
  std::bitset<256> all = members;
  for (const Pattern& child : children) all |= child.characters();
  return all;
}

std::int64_t Pattern::largest_repetition() const {
  std::int64_t largest = fewest < most ? most : 0;
  for (const Pattern& child : children) largest = std::max(largest, child.largest_repetition());
  return largest;
}

}  // namespace judge::spec
