#include "judge/dialect/footprint.h"

#include <array>
#include <cstring>

namespace judge::dialect {

Footprint Footprint::read(std::string_view record) {
  Footprint footprint;
  if (record.size() != kBytes) return footprint;
  std::array<std::uint32_t, kBranchSites> counts;
  std::array<std::int64_t, 2 * kComparisonSites> operands;
  std::memcpy(counts.data(), record.data(), sizeof counts);
  std::memcpy(operands.data(), record.data() + sizeof counts, sizeof operands);
  for (std::uint32_t site = 0; site < kBranchSites; ++site) {
    if (counts[site] != 0) footprint.branches.push_back({site, counts[site]});
  }
  for (std::uint32_t site = 0; site < kComparisonSites; ++site) {
    const std::int64_t left = operands[2 * site], right = operands[2 * site + 1];
    if (left != 0 || right != 0) footprint.comparisons.push_back({site, left, right});
  }
  const std::string_view lines = record.substr(kBytesOfARun);
  for (std::size_t line = lines.find('\1'); line != lines.npos; line = lines.find('\1', line + 1))
    footprint.lines.push_back(line);
  return footprint;
}

}  // namespace judge::dialect
