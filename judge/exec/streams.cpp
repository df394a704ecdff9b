#include "judge/exec/streams.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <array>
#include <cerrno>

#include "judge/base/error.h"
#include "judge/base/files.h"

namespace judge::exec {
namespace {

// From Linux 6.3, a file in memory says whether it may be run; vm.memfd_noexec sets the default.
constexpr unsigned kRunnable = 0x10;  // MFD_EXEC

base::Fd memory_file(unsigned flags) {
  base::Fd file(::memfd_create("judge", MFD_CLOEXEC | flags));
  if (!file && errno == EINVAL)
    file = base::Fd(::memfd_create("judge", MFD_CLOEXEC | (flags & ~kRunnable)));
  if (!file && errno == EACCES) {
    throw base::JudgeError(
        "vm.memfd_noexec=2 forbids starting the sandbox from memory; set it to 1");
  }
  if (!file) base::throw_system_error("make a file in memory");
  return file;
}

template <typename ForEachPiece>
base::Fd sealed_file(const ForEachPiece& for_each_piece, unsigned flags = 0) {
  base::Fd file = memory_file(MFD_ALLOW_SEALING | flags);
  for_each_piece(
      [&](std::string_view piece) { base::write_all(file.get(), piece, "a file in memory"); });
  if (::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0 ||
      ::lseek(file.get(), 0, SEEK_SET) != 0) {
    base::throw_system_error("seal an input");
  }
  return file;
}

}  // namespace

base::Fd sealed_input(const base::Bytes& contents) {
  return sealed_file([&](const auto& write) { contents.for_each_piece(write); });
}

base::Fd sealed_program(const base::Bytes& contents) {
  return sealed_file([&](const auto& write) { contents.for_each_piece(write); }, kRunnable);
}

base::Fd sealed_clean_input(const base::Bytes& contents) {
  return sealed_file([&](const auto& write) { base::for_each_clean_piece(contents, write); });
}

base::Fd capture_file() {
  base::Fd file = memory_file(0);
  // So that what was written through a second opening, of /dev/stdout, is not overwritten.
  ::fcntl(file.get(), F_SETFL, O_APPEND);
  return file;
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) base::throw_system_error("make a pipe");
  return {base::Fd(ends[0]), base::Fd(ends[1])};
}

}  // namespace judge::exec
