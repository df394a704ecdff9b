// Read-only bytes that may be too many to hold in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "judge/base/fd.h"

namespace judge::base {

// A string or an open file. Copies share the contents, and any thread may read them.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string text);
  explicit Bytes(Fd file);

  // Throws UserError if `path` is not a readable regular file.
  [[nodiscard]] static Bytes open(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  // Up to `buffer.size()` bytes from `offset`; fewer only at the end. The view may point into
  // `buffer` or into this object.
  [[nodiscard]] std::string_view read(std::uint64_t offset, std::span<char> buffer) const;
  [[nodiscard]] std::string substr(std::uint64_t offset, std::uint64_t length) const;
  [[nodiscard]] std::string str() const { return substr(0, size_); }

  // Calls `visit` with consecutive pieces, in constant memory.
  void for_each_piece(const std::function<void(std::string_view)>& visit) const;

 private:
  std::shared_ptr<const std::string> text_;
  std::shared_ptr<const Fd> file_;
  std::uint64_t size_ = 0;
};

// Like for_each_piece(), but with a leading BOM left out and CRLF turned into LF.
void for_each_clean_piece(const Bytes& bytes, const std::function<void(std::string_view)>& visit);

}  // namespace judge::base
