// Plans whole arrays, graphs and words, in the shapes where bugs live.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/syntax/syntax.h"
#include "judge/spec/walk/random.h"

namespace judge::spec {

enum class Fill : std::uint8_t {
  kRandom,
  kHighest,
  kSorted,
  kReversed,
  kExtremes,
  kLowest,
  kFew,
  kLeaning
};
inline constexpr std::size_t kPlainFills = 7;  // All but kLeaning, which mixes them.

enum class Skeleton : std::uint8_t { kRandom, kPath, kStar, kCaterpillar, kBinary };
inline constexpr std::array<std::string_view, 5> kSkeletonNames{"random", "path", "star",
                                                                "caterpillar", "binary"};

// A value of the range, often a bound or near zero, and of any number of digits.
[[nodiscard]] Int leaning_value(Random& random, Range range);

// `count` values that keep the field's arrangement, or none if the range is too narrow.
void plan_numbers(Random& random, const Field& field, Range range, Fill fill, std::size_t count,
                  std::vector<Int>& numbers);

struct EdgePlan {
  Graph graph;
  int direction = 0;  // As in BlockFacts.
  Arrangement from;
  Arrangement to;
  Skeleton skeleton = Skeleton::kRandom;
};

// Edges in random order between shuffled vertices, as two columns. None if there is no such graph.
void plan_edges(Random& random, EdgePlan plan, Range vertices, std::size_t count,
                std::vector<Int>& from, std::vector<Int>& to);

// The parent of each vertex, or for a root one of the `marks`.
[[nodiscard]] std::vector<Int> plan_parents(Random& random, Skeleton skeleton, Range vertices,
                                            Range marks, bool has_one_root);

// The depths of a binary tree's nodes, from left to right.
[[nodiscard]] std::vector<Int> plan_tree(Random& random, Skeleton skeleton, std::size_t count);

struct WordPlan {
  Int cap = 0;                                     // On each repetition.
  bool full = false;                               // Whether to repeat as often as the cap allows.
  std::size_t letters = 256;                       // How many of each class to use.
  std::vector<const Pattern*>* classes = nullptr;  // Hears of each character's class.
};
void append_word(Random& random, const Pattern& pattern, const WordPlan& plan, std::string& word);
// As near to `length` as the pattern's shape lets it come. The cap does not apply.
void append_word_of_length(Random& random, const Pattern& pattern, const WordPlan& plan, Int length,
                           std::string& word);

}  // namespace judge::spec
