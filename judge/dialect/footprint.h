// What one run of a traced program did.
//
// The program maps descriptor 5 and fills it in as it runs, so the record is whole however it ends.
// In the machine's byte order, it holds:
//   4,096 counts of 32 bits: how often each place in the code was passed;
//   512 pairs of 64 bits: the closest operands of each comparison, (1, 1) if they were equal;
//   4,096 bytes, written once: 1 where a place is the line of that number in the main file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::dialect {

struct Footprint {
  struct Branch {
    std::uint32_t site = 0;
    std::uint32_t count = 0;
  };

  struct Comparison {
    std::uint32_t site = 0;
    std::int64_t left = 0, right = 0;
  };

  static constexpr std::size_t kBranchSites = 4096;
  static constexpr std::size_t kComparisonSites = 512;
  static constexpr std::size_t kBytesOfARun = 4 * kBranchSites + 16 * kComparisonSites;
  static constexpr std::size_t kBytes = kBytesOfARun + kBranchSites;

  // Accepts any bytes. A record of another length is empty.
  [[nodiscard]] static Footprint read(std::string_view record);

  std::vector<Branch> branches;
  std::vector<Comparison> comparisons;
  std::vector<std::size_t> lines;
};

// How a warm program is made to leave footprints.
struct Tracer {
  std::string_view file;   // A runtime file. None if the language cannot be traced.
  std::string_view flags;  // With these, the file is compiled with the solution.
  // Or else this puts it, at `path`, into the program's command.
  void (*start_with)(const std::string& path, std::vector<std::string>& arguments,
                     std::vector<std::string>& environment) = nullptr;
};

}  // namespace judge::dialect
