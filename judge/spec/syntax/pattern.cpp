#include "judge/spec/syntax/pattern.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/spec/syntax/syntax.h"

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

constexpr std::size_t kNoMatch = std::string_view::npos;

inline std::size_t match_run(const Pattern& letters, std::string_view word, std::size_t start,
                             std::size_t& steps_left) {
  const std::size_t limit = std::min(word.size(), start + static_cast<std::size_t>(letters.most));
  std::size_t end = start;
  while (end < limit && letters.members[static_cast<unsigned char>(word[end])]) ++end;
  steps_left -= std::min(steps_left, end - start);
  return std::cmp_less(end - start, letters.fewest) ? kNoMatch : end;
}

// Where one match from `at` ends: the one that repeats all it can and takes the first choice that
// fits. Most words match that way, and it needs no memory.
std::size_t match_greedily(const Pattern& pattern, std::string_view word, std::size_t at,
                           std::size_t& steps_left) {
  if (pattern.op == Pattern::Op::kClass) return match_run(pattern, word, at, steps_left);
  std::int64_t times = 0;
  const bool is_choice = pattern.op == Pattern::Op::kChoice;
  for (; times < pattern.most; ++times) {
    std::size_t end = at;
    for (const Pattern& child : pattern.children) {
      if (steps_left == 0) return kNoMatch;
      --steps_left;
      end = child.op == Pattern::Op::kClass
                ? match_run(child, word, is_choice ? at : end, steps_left)
                : match_greedily(child, word, is_choice ? at : end, steps_left);
      if ((end != kNoMatch) == is_choice) break;
    }
    if (end == kNoMatch) break;
    if (end == at) return at;
    at = end;
  }
  return times < pattern.fewest ? kNoMatch : at;
}

}  // namespace

bool Pattern::matches(std::string_view word) const {
  if (std::ssize(word) < shortest || std::ssize(word) > longest) return false;
  std::size_t steps = 1000 + 20 * word.size();
  if (match_greedily(*this, word, 0, steps) == word.size()) return true;
  if (op == Op::kClass) return false;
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

long double Pattern::ways() const {
  long double once = op == Op::kSequence ? 1 : static_cast<long double>(alphabet.size());
  for (const Pattern& child : children) {
    once = op == Op::kSequence ? once * child.ways() : once + child.ways();
  }
  const auto choices = static_cast<long double>(most - fewest + 1);
  if (once == 1) return choices;
  if (std::isinf(once)) return most == 0 ? 1 : once;
  return std::pow(once, static_cast<long double>(fewest)) * (std::pow(once, choices) - 1) /
         (once - 1);
}

std::int64_t Pattern::largest_repetition() const {
  std::int64_t largest = is_open && most == kMaxValues ? std::max(fewest, kOpenSize)
                         : fewest < most               ? most
                                                       : 0;
  for (const Pattern& child : children) largest = std::max(largest, child.largest_repetition());
  return largest;
}

}  // namespace judge::spec
