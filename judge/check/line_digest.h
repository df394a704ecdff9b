// Hashes lines so that those which an any-order checker takes for equal hash alike.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include "judge/base/text.h"
#include "judge/problem/checker.h"

namespace judge::check {

class LineDigest {
 public:
  explicit LineDigest(const problem::BuiltinChecker& checker)
      : ignores_case_(checker.ignores_case),
        ignores_order_(checker.layout == problem::Layout::kAnyOrderNested) {}

  // A token may come in pieces, if equal tokens are cut alike.
  void add_piece(std::string_view piece) {
    const std::hash<std::string_view> hash;
    token_ = mixed(token_ + (ignores_case_ ? hash(base::to_lower(piece)) : hash(piece)));
  }
  void end_token() { line_ = std::exchange(token_, 0) + (ignores_order_ ? line_ : mixed(line_)); }
  // Starts the next line too.
  [[nodiscard]] std::uint64_t end_line() { return mixed(std::exchange(line_, 0)); }

 private:
  // SplitMix64's step, so that sums of hashes share no structure with the text.
  static std::uint64_t mixed(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  bool ignores_case_;
  bool ignores_order_;
  std::uint64_t token_ = 0;
  std::uint64_t line_ = 0;
};

}  // namespace judge::check
