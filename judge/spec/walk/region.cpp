#include "judge/spec/walk/region.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace judge::spec {
namespace {

// Spreads from one member through the others, and then through one more layer of walls at a time.
class Flood {
 public:
  using Cell = std::uint32_t;
  static constexpr Cell kUnseen = ~Cell{0};

  Flood(const Region& region, const Cells& cells, const Value& grid)
      : is_member(grid.numbers.size()),
        source(grid.numbers.size(), kUnseen),
        cells_(cells),
        columns_(static_cast<Cell>(grid.columns)) {
    std::ranges::transform(grid.numbers, is_member.begin(), [&](Int value) {
      return static_cast<std::uint8_t>(std::ranges::count(region.members, value));
    });
    members = static_cast<std::size_t>(std::ranges::count(is_member, 1));
    if (members == 0) return;
    const auto start = static_cast<Cell>(std::ranges::find(is_member, 1) - is_member.begin());
    source[start] = start;
    reached = {start};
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

  std::vector<std::uint8_t> is_member;
  std::size_t members = 0;
  std::vector<Cell> source;   // By cell: the neighbour from which it was seen.
  std::vector<Cell> reached;  // Members, the nearest first.

 private:
  void spread() {
    while (done_ < reached.size()) look_around(reached[done_++]);
  }

  void look_around(Cell cell) {
    const auto see = [&](Cell next) {
      if (source[next] != kUnseen) return;
      source[next] = cell;
      (is_member[next] != 0 ? reached : walls_).push_back(next);
    };
    const Cell column = cell % columns_;
    if (column > 0) see(cell - 1);
    if (column + 1 < columns_) see(cell + 1);
    if (cell >= columns_) see(cell - columns_);
    if (cell + columns_ < source.size()) see(cell + columns_);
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
    if (flood.is_member[cell] != 0 && flood.source[cell] == Flood::kUnseen)
      return std::pair(std::size_t{flood.reached[0]}, cell);
  }
  return std::nullopt;
}

void join_region(const Region& region, const Cells& cells, Value& grid) {
  Flood flood(region, cells, grid);
  if (flood.reached.size() == flood.members) return;
  flood.cross_walls();
  std::vector<std::uint8_t> is_joined(grid.numbers.size());
  std::vector<Flood::Cell> opened;
  std::vector<Flood::Cell> way;
  std::size_t left = flood.members;
  for (const Flood::Cell member : flood.reached) {
    for (Flood::Cell cell = member; left > 0 && is_joined[cell] == 0; cell = flood.source[cell]) {
      way.push_back(cell);
      if (flood.source[cell] == cell) break;
    }
    for (; left > 0 && !way.empty(); --left, way.pop_back()) {
      is_joined[way.back()] = 1;
      if (flood.is_member[way.back()] == 0) opened.push_back(way.back());
    }
  }
  for (std::size_t cell = 0; cell < is_joined.size() && !opened.empty(); ++cell) {
    if (flood.is_member[cell] == 0 || is_joined[cell] != 0 || cells.is_fixed(cell)) continue;
    std::swap(grid.numbers[cell], grid.numbers[opened.back()]);
    opened.pop_back();
  }
}

}  // namespace judge::spec
