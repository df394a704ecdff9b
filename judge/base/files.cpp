#include "judge/base/files.h"

#include <fcntl.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <random>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/listing.h"
#include "judge/base/text.h"

namespace judge::base {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_size(const fs::path& path, std::uint64_t max_bytes) {
  throw UserError(fmt::format("this file is larger than the limit of {}; is it the right one?",
                              format_bytes(max_bytes)),
                  {path});
}

// A complete copy of some contents beside `target`, removed unless it has been renamed.
class Draft {
 public:
  Draft(const fs::path& target, const Bytes& contents)
      : path_(target.parent_path() / fmt::format(".judge-{:x}.tmp", std::random_device()())) {
    std::error_code ignored;  // open() reports what matters.
    fs::create_directories(target.parent_path(), ignored);
    const Fd file(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) throw_system_error("write " + target.string());
    try {
      contents.for_each_piece(
          [&](std::string_view piece) { write_all(file.get(), piece, target.native()); });
    } catch (const JudgeError&) {
      ::unlink(path_.c_str());
      throw;
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { ::unlink(path_.c_str()); }

  [[nodiscard]] const char* path() const { return path_.c_str(); }

 private:
  fs::path path_;
};

}  // namespace

std::string read_file(const fs::path& path, std::uint64_t max_bytes) {
  const Bytes bytes = Bytes::open(path);
  if (bytes.size() > max_bytes) refuse_size(path, max_bytes);
  return bytes.str();
}

std::string read_stream(const fs::path& path, std::uint64_t max_bytes) {
  const Fd file(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                            : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::error_code not_regular;
  const std::uintmax_t size = fs::file_size(path, not_regular);
  if (!not_regular && size > max_bytes) refuse_size(path, max_bytes);
  std::string text;
  std::array<char, 64 * kKiB> buffer;
  while (file) {
    const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
    if (count == 0) return text;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) break;
    if (text.size() + static_cast<std::size_t>(count) > max_bytes) refuse_size(path, max_bytes);
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  throw UserError(fmt::format("cannot read this file: {}", std::strerror(errno)), {path});
}

void write_all(int descriptor, std::string_view text, std::string_view name) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw_system_error(fmt::format("write {}", name));
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

void write_file(const fs::path& path, const Bytes& contents) {
  const Draft draft(path, contents);
  if (std::rename(draft.path(), path.c_str()) != 0) throw_system_error("write " + path.string());
}

void write_file(const fs::path& path, std::string_view contents) {
  write_file(path, Bytes(std::string(contents)));
}

bool write_new_file(const fs::path& path, std::string_view contents) {
  const Draft draft(path, Bytes(std::string(contents)));
  // Unlike rename(), link() refuses to replace a file.
  if (::link(draft.path(), path.c_str()) == 0) return true;
  if (errno == EEXIST) return false;
  throw_system_error("write " + path.string());
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  const Listing listing(folder);
  std::vector<fs::path> paths;
  paths.reserve(listing.entries().size());
  for (const Listing::Entry& entry : listing.entries()) paths.push_back(listing.path_of(entry));
  return paths;
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::string extension_of(const fs::path& path) { return to_lower(path.extension().native()); }

bool is_inside(const fs::path& path, const fs::path& folder) {
  std::error_code path_error, folder_error;
  const fs::path real_path = fs::weakly_canonical(fs::absolute(path), path_error);
  const fs::path real_folder = fs::weakly_canonical(fs::absolute(folder), folder_error);
  if (path_error || folder_error) return false;
  const fs::path relative = real_path.lexically_relative(real_folder);
  return !relative.empty() && *relative.begin() != "..";
}

fs::path installation_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

}  // namespace judge::base
