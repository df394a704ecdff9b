// The answers that a board gives, for one input or for all of them at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scripts/yut_cases/board.h"

namespace yut {

inline constexpr int kTurns = 10;
inline constexpr int kFaces = 5;
inline constexpr std::size_t kInputs = 9'765'625;

using Rolls = std::array<int, kTurns>;
// Negative if the board allows no game of ten moves, which only a misread board does.
using Score = std::int16_t;

// The inputs are numbered in lexicographic order.
[[nodiscard]] Rolls rolls_of(std::size_t input);

[[nodiscard]] Score best_score(const Board& board, const Rolls& rolls);

// The answer to every input, by number, in a fraction of a second.
[[nodiscard]] std::vector<Score> all_best_scores(const Board& board);

}  // namespace yut
