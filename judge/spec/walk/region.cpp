#include "judge/spec/walk/region.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace judge::spec {
namespace {

// Spreads from one member through the others, and then through one more layer of walls at a time.
class Flood {
 public:
  using Cell = std::uint32_t;
  enum class From : std::uint8_t { kUnseen, kItself, kRight, kLeft, kBelow, kAbove };
  // One byte, since the flood's front jumps between rows and a large grid must fit the cache.
  struct Mark {
    bool is_member : 1 = false;
    bool is_joined : 1 = false;
    From from : 3 = From::kUnseen;
  };

  Flood(const Region& region, const Cells& cells, const Value& grid)
      : marks(grid.numbers.size()), cells_(cells), columns_(static_cast<Cell>(grid.columns)) {
    std::ranges::transform(grid.numbers, marks.begin(), [&](Int value) {
      return Mark{.is_member = std::ranges::count(region.members, value) > 0};
    });
    const auto is_member = [](Mark mark) { return mark.is_member; };
    members = static_cast<std::size_t>(std::ranges::count_if(marks, is_member));
    if (members == 0) return;
    const auto start = static_cast<Cell>(std::ranges::find_if(marks, is_member) - marks.begin());
    marks[start].from = From::kItself;
    reached.reserve(members);
    reached.push_back(start);
    spread();
  }

  void cross_walls() {
    while (!walls_.empty() && reached.size() < members) {
      for (const Cell wall : std::exchange(walls_, {})) {
        if (!cells_.is_fixed(wall)) look_around(wall);
      }
      spread();
    }
  }

  // The neighbour from which it was seen.
  [[nodiscard]] Cell source(Cell cell) const {
    const std::array<Cell, 6> steps{0, 0, 1, -Cell{1}, columns_, -columns_};
    return cell + steps[static_cast<std::size_t>(marks[cell].from)];
  }

  std::vector<Mark> marks;
  std::size_t members = 0;
  std::vector<Cell> reached;  // Members, the nearest first.

 private:
  void spread() {
    while (done_ < reached.size()) look_around(reached[done_++]);
  }

  void look_around(Cell cell) {
    const auto see = [&](Cell next, From from) {
      Mark& mark = marks[next];
      if (mark.from != From::kUnseen) return;
      mark.from = from;
      (mark.is_member ? reached : walls_).push_back(next);
    };
    const Cell column = cell % columns_;
    if (column > 0) see(cell - 1, From::kRight);
    if (column + 1 < columns_) see(cell + 1, From::kLeft);
    if (cell >= columns_) see(cell - columns_, From::kBelow);
    if (cell + columns_ < marks.size()) see(cell + columns_, From::kAbove);
  }

  const Cells& cells_;
  Cell columns_;
  std::vector<Cell> walls_;
  std::size_t done_ = 0;
};

}  // namespace

std::optional<std::pair<std::size_t, std::size_t>> find_cut_off(const Region& region,
                                                                const Cells& cells,
                                                                const Value& grid) {
  const Flood flood(region, cells, grid);
  for (std::size_t cell = 0; flood.reached.size() < flood.members; ++cell) {
    if (flood.marks[cell].is_member && flood.marks[cell].from == Flood::From::kUnseen)
      return std::pair(std::size_t{flood.reached[0]}, cell);
  }
  return std::nullopt;
}

void join_region(const Region& region, const Cells& cells, Value& grid) {
  Flood flood(region, cells, grid);
  if (flood.reached.size() == flood.members) return;
  flood.cross_walls();
  std::vector<Flood::Mark>& marks = flood.marks;
  std::vector<Flood::Cell> opened;
  std::vector<Flood::Cell> way;
  std::size_t left = flood.members;
  for (const Flood::Cell member : flood.reached) {
    for (Flood::Cell cell = member; left > 0 && !marks[cell].is_joined; cell = flood.source(cell)) {
      way.push_back(cell);
      if (marks[cell].from == Flood::From::kItself) break;
    }
    for (; left > 0 && !way.empty(); --left, way.pop_back()) {
      marks[way.back()].is_joined = true;
      if (!marks[way.back()].is_member) opened.push_back(way.back());
    }
  }
  for (std::size_t cell = 0; cell < marks.size() && !opened.empty(); ++cell) {
    if (!marks[cell].is_member || marks[cell].is_joined || cells.is_fixed(cell)) continue;
    std::swap(grid.numbers[cell], grid.numbers[opened.back()]);
    opened.pop_back();
  }
}

}  // namespace judge::spec
