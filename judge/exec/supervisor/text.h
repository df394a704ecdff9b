// Paths and the text files of /proc, without allocating.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cstring>
#include <string_view>

#include "judge/exec/folder_walk.h"

namespace judge::exec::supervisor {

// What does not fit is left out, and is_cut() tells.
class Path {
 public:
  template <typename... Parts>
  explicit Path(const Parts&... parts) {
    assign(parts...);
  }
  Path(const Path&) = delete;
  Path& operator=(const Path&) = delete;

  template <typename... Parts>
  void assign(const Parts&... parts) {
    keep(0);
    (append(parts), ...);
  }
  void append(std::string_view text) {
    const std::size_t count = std::min(text.size(), kCapacity - size_);
    std::memcpy(&bytes_[size_], text.data(), count);
    keep(size_ + count);
  }
  void append(long number) {
    std::array<char, 24> digits;
    append({digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr});
  }
  void keep(std::size_t size) { bytes_[size_ = size] = '\0'; }

  // Becomes the target of a link. False, with errno, if that is none.
  bool read_link(const char* link) {
    const long size = own_call(SYS_readlinkat, AT_FDCWD, link, bytes_.data(), kCapacity);
    keep(size < 0 ? 0 : static_cast<std::size_t>(size));
    return size >= 0;
  }

  [[nodiscard]] bool is_cut() const { return size_ == kCapacity; }
  [[nodiscard]] const char* c_str() const { return bytes_.data(); }
  [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
  operator std::string_view() const { return view(); }

 private:
  static constexpr std::size_t kCapacity = PATH_MAX;
  std::array<char, kCapacity + 1> bytes_;
  std::size_t size_ = 0;
};

// True for the folder itself too.
inline bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || path[folder.size()] == '/' || folder == "/");
}

// Removes the first piece of `text`, with the separators before it, and returns the piece.
inline std::string_view take_piece(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view piece(text.data(), std::min(text.find_first_of(separators), text.size()));
  text.remove_prefix(piece.size());
  return piece;
}

// 0 if the next word is no number.
inline std::uint64_t take_number(std::string_view& text, int base = 10) {
  const std::string_view word = take_piece(text, " \t");
  std::uint64_t number = 0;
  std::from_chars(word.begin(), word.end(), number, base);
  return number;
}

// Of a line longer than any path, only the end is seen.
template <typename Visit>
void for_each_line(const Path& path, Visit&& visit) {
  const base::Fd file = open_file(AT_FDCWD, path.c_str(), O_RDONLY);
  std::array<char, 2 * PATH_MAX> buffer;
  std::string_view rest(buffer.data(), 0);
  for (ssize_t size = 0;
       (size = ::read(file.get(), &buffer[rest.size()], buffer.size() - rest.size())) > 0;) {
    rest = {buffer.data(), rest.size() + static_cast<std::size_t>(size)};
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;) {
      visit(std::string_view(rest.data(), end));
      rest.remove_prefix(end + 1);
    }
    if (rest.size() == buffer.size()) rest.remove_prefix(rest.size());
    std::memmove(buffer.data(), rest.data(), rest.size());
  }
}

}  // namespace judge::exec::supervisor
