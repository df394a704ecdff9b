// Reads through bytes of any size in constant memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "judge/base/bytes.h"
#include "judge/base/text.h"

namespace judge::base {

class Cursor {
 public:
  // take_while() gives a longer run in pieces of this size.
  static constexpr std::size_t kLongestPiece = 4096;

  explicit Cursor(const Bytes& bytes, std::uint64_t offset = 0) : bytes_(bytes), offset_(offset) {}

  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  [[nodiscard]] bool at_end() const { return offset_ >= bytes_.size(); }

  // What comes next: at least kLongestPiece bytes, or all that is left. Valid until the next call.
  [[nodiscard]] std::string_view ahead() {
    if (window_.size() < kLongestPiece && offset_ + window_.size() < bytes_.size()) {
      window_ = bytes_.read(offset_, buffer_);
    }
    return window_;
  }

  void advance(std::size_t count) {
    window_.remove_prefix(count);
    offset_ += count;
  }

  void seek(std::uint64_t offset) {
    window_ = {};
    offset_ = offset;
  }

  void skip_bom() { advance(ahead().size() - without_bom(ahead()).size()); }

  template <typename Predicate>
  std::string_view take_while(Predicate wanted) {
    const std::string_view next = ahead().substr(0, kLongestPiece);
    const std::string_view piece(next.begin(), std::find_if_not(next.begin(), next.end(), wanted));
    advance(piece.size());
    return piece;
  }

  // Moves past the next line feed, or to the end.
  void skip_line() {
    while (!at_end()) {
      const std::size_t line_feed = ahead().find('\n');
      if (line_feed != std::string_view::npos) return advance(line_feed + 1);
      advance(window_.size());
    }
  }

 private:
  const Bytes& bytes_;
  std::uint64_t offset_;
  std::string_view window_;
  std::array<char, 64 * 1024> buffer_;
};

}  // namespace judge::base
