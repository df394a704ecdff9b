// Plans words that match a pattern.
#include <algorithm>

#include "judge/spec/walk/random/shapes.h"

namespace judge::spec {
namespace {

void append_letters(Random& random, const Pattern& letters, const WordPlan& plan, Int count,
                    std::string& word) {
  const std::size_t choices = std::min(letters.alphabet.size(), plan.letters);
  word.resize(word.size() + static_cast<std::size_t>(count), letters.alphabet[0]);
  for (auto c = word.end() - count; choices > 1 && c != word.end(); ++c)
    *c = letters.alphabet[random.below(choices)];
  if (plan.classes != nullptr)
    plan.classes->insert(plan.classes->end(), static_cast<std::size_t>(count), &letters);
}

Range lengths_of(const Pattern& pattern) { return {pattern.shortest, pattern.longest}; }

// Of one repetition of a sequence or a choice.
Range lengths_of_once(const Pattern& pattern) {
  const bool is_choice = pattern.op == Pattern::Op::kChoice;
  Range all{is_choice ? kMaxValues : 0, 0};
  for (const Pattern& child : pattern.children) {
    all = is_choice ? Range{std::min(all.low, child.shortest), std::max(all.high, child.longest)}
                    : Range{all.low + child.shortest, all.high + child.longest};
  }
  return all;
}

// A length for one piece that leaves the pieces after it, which add up to `rest`, able to fill in.
Int length_for_piece(Random& random, Int length, Range piece, Range rest) {
  return random.within({piece.clamp(length - rest.high), piece.clamp(length - rest.low)});
}

void append_once(Random& random, const Pattern& pattern, const WordPlan& plan, Int length,
                 std::string& word) {
  if (pattern.op == Pattern::Op::kChoice) {
    const std::size_t start = random.below(pattern.children.size());
    const Pattern* nearest = &pattern.children[start];
    const auto miss = [&](const Pattern& child) {
      return magnitude(lengths_of(child).clamp(length) - length);
    };
    for (const Pattern& child : pattern.children) {
      if (miss(child) < miss(*nearest)) nearest = &child;
    }
    return append_word_of_length(random, *nearest, plan, length, word);
  }
  const Int end = std::ssize(word) + length;
  Range rest = lengths_of_once(pattern);
  for (const Pattern& child : pattern.children) {
    rest = {rest.low - child.shortest, rest.high - child.longest};
    append_word_of_length(random, child, plan,
                          length_for_piece(random, end - std::ssize(word), lengths_of(child), rest),
                          word);
  }
}

}  // namespace

void append_word(Random& random, const Pattern& pattern, const WordPlan& plan, std::string& word) {
  const Range allowed{pattern.fewest, Range{pattern.fewest, pattern.most}.clamp(plan.cap)};
  // An optional piece is a choice, not a size.
  const bool full = plan.full && (pattern.most > 1 || plan.letters == 1);
  Int times = full ? allowed.high : random.within(allowed);
  if (pattern.op == Pattern::Op::kClass) return append_letters(random, pattern, plan, times, word);
  for (; times > 0; --times) {
    if (pattern.op == Pattern::Op::kChoice) {
      const bool longest = plan.full && plan.letters == 1;
      append_word(random,
                  longest ? *std::ranges::max_element(pattern.children, {}, &Pattern::longest)
                          : pattern.children[random.below(pattern.children.size())],
                  plan, word);
    } else {
      for (const Pattern& child : pattern.children) append_word(random, child, plan, word);
    }
  }
}

void append_word_of_length(Random& random, const Pattern& pattern, const WordPlan& plan, Int length,
                           std::string& word) {
  const Range allowed{pattern.fewest, pattern.most};
  if (pattern.op == Pattern::Op::kClass)
    return append_letters(random, pattern, plan, allowed.clamp(length), word);
  const Range once = lengths_of_once(pattern);
  if (once.high == 0) return;
  length = lengths_of(pattern).clamp(length);
  const Int end = std::ssize(word) + length;
  const Int most = allowed.clamp(length / std::max<Int>(once.low, 1));
  const Int fewest = std::min(most, allowed.clamp((length + once.high - 1) / once.high));
  for (Int left = random.within({fewest, most}); left-- > 0;) {
    append_once(
        random, pattern, plan,
        length_for_piece(random, end - std::ssize(word), once, {left * once.low, left * once.high}),
        word);
  }
}

}  // namespace judge::spec
