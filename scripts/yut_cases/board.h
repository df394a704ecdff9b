// The board of yut17825, in a form loose enough to hold a solver's misreading of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yut {

inline constexpr int kStart = 0;
inline constexpr int kFinish = 21;

// A cell as reached by one route, so a cell of the shared tail has several spots.
struct Spot {
  std::string cell;   // Its number, with its place if two cells have that number: "tail30".
  std::string route;  // "rim", "via10", "via20" or "via30".
  int score = 0;
  int onward = kFinish;
  std::optional<int> shortcut;
  bool turns_passing_pieces = false;
  std::uint64_t blocked_by = 0;  // A bit for each spot whose piece keeps others from landing here.
};

enum class Overshoot { kFinishes, kForbidden, kStopsOn40 };

struct Board {
  std::vector<Spot> spots;
  Overshoot overshoot = Overshoot::kFinishes;
  bool finished_piece_may_move = false;
  bool blocked_move_uses_roll = false;
  bool pieces_may_jump = true;

  [[nodiscard]] std::vector<int> spots_of(std::string_view cell) const;
  // Sets whether a piece on the spot `holder` keeps others from landing on the spot `landing`.
  void set_blocked(int landing, int holder, bool blocked);
  // Where a move ends, or nothing if it is not allowed. `occupied` has a bit for each other piece.
  [[nodiscard]] std::optional<int> landing(int from, int roll, std::uint64_t occupied) const;
};

[[nodiscard]] Board true_board();

}  // namespace yut
