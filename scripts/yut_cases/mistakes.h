// The ways in which a solver can misread the board.
#pragma once

#include <string>
#include <vector>

#include "scripts/yut_cases/board.h"

namespace yut {

struct Mistake {
  std::string name;  // Fit for a file name.
  Board board;
};

[[nodiscard]] std::vector<Mistake> all_mistakes();

}  // namespace yut
