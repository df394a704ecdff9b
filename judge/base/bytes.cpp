#include "judge/base/bytes.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::base {
namespace {

constexpr std::size_t kPieceBytes = 64 * 1024;

}  // namespace

Bytes::Bytes(std::string text)
    : text_(std::make_shared<const std::string>(std::move(text))), size_(text_->size()) {}

Bytes::Bytes(Fd file) {
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) throw_system_error("measure a file");
  if (!S_ISREG(status.st_mode)) return;
  size_ = static_cast<std::uint64_t>(status.st_size);
  file_ = std::make_shared<const Fd>(std::move(file));
}

Bytes Bytes::open(const std::filesystem::path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) {
    throw UserError(fmt::format("cannot read this file: {}", std::strerror(errno)), {path});
  }
  Bytes bytes(std::move(file));
  if (!bytes.file_) throw UserError("expected a file here, not a folder or a device", {path});
  // A small file is read several times over, and one copy is cheaper than the system calls.
  return bytes.size() <= kPieceBytes ? Bytes(bytes.str()) : bytes;
}

std::string_view Bytes::read(std::uint64_t offset, std::span<char> buffer) const {
  if (offset >= size_) return {};
  const std::size_t length = std::min<std::uint64_t>(buffer.size(), size_ - offset);
  if (text_) return std::string_view(*text_).substr(offset, length);
  for (std::size_t done = 0; done < length;) {
    const ssize_t count = ::pread(file_->get(), buffer.data() + done, length - done,
                                  static_cast<off_t>(offset + done));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw_system_error("read a file");
    if (count == 0) throw JudgeError("a file was cut short while it was being read");
    done += static_cast<std::size_t>(count);
  }
  return {buffer.data(), length};
}

std::string Bytes::substr(std::uint64_t offset, std::uint64_t length) const {
  if (offset >= size_) return {};
  if (text_) return text_->substr(offset, length);
  std::string text(std::min(length, size_ - offset), '\0');
  text.resize(read(offset, text).size());
  return text;
}

void Bytes::for_each_piece(const std::function<void(std::string_view)>& visit) const {
  std::array<char, kPieceBytes> buffer;
  for (std::uint64_t offset = 0; offset < size_; offset += kPieceBytes) visit(read(offset, buffer));
}

void for_each_clean_piece(const Bytes& bytes, const std::function<void(std::string_view)>& visit) {
  std::array<char, kPieceBytes> buffer;
  for (std::uint64_t offset = 0; offset < bytes.size();) {
    std::string_view piece = bytes.read(offset, buffer);
    // A CR at the edge may be half of a CRLF, so it goes with the next piece.
    if (piece.ends_with('\r') && offset + piece.size() < bytes.size()) piece.remove_suffix(1);
    const bool first = offset == 0;
    offset += piece.size();
    if (first) piece = without_bom(piece);
    if (piece.find('\r') == std::string_view::npos) {
      visit(piece);
    } else {
      visit(replace_all(piece, "\r\n", "\n"));
    }
  }
}

}  // namespace judge::base
