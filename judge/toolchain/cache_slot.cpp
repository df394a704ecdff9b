#include "judge/toolchain/cache_slot.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/toolchain/stamp.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

// Each file and folder takes a block of the disk, however small it is.
constexpr std::uint64_t kBlockBytes = 4 * base::kKiB;

struct Seal {
  std::uint64_t bytes = 0;
  std::string stamps;    // A hash of the files' names, sizes and times.
  std::string contents;  // A hash of what they hold.
};

Seal read_seal(const fs::path& slot) {
  Seal seal;
  std::ifstream(slot / "seal") >> seal.bytes >> seal.stamps >> seal.contents;
  return seal;
}

// Meant for accidents, not attacks, and several times faster than SHA-256.
std::string checksum_of(const fs::path& file) {
  std::size_t sum = 0;
  base::Bytes::open(file).for_each_piece(
      [&](std::string_view piece) { sum = 31 * sum + std::hash<std::string_view>()(piece); });
  return std::to_string(sum);
}

struct Survey {
  std::uint64_t bytes = 0;
  std::string hash;
};

// Hashes the name of everything under `files` with what `describe` says of each file.
std::optional<Survey> survey(const fs::path& files, std::string (*describe)(const fs::path&)) {
  std::vector<std::string> lines;
  std::uint64_t bytes = 3 * kBlockBytes;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(files, error), end; !error && entry != end;
       entry.increment(error)) {
    const bool regular = entry->is_regular_file(error);
    const std::string name = entry->path().native().substr(files.native().size());
    try {
      lines.push_back(regular ? name + ' ' + describe(entry->path()) : name);
    } catch (const std::runtime_error&) {
      return std::nullopt;  // A file that cannot be read is damaged too.
    }
    bytes += std::max<std::uint64_t>(regular ? entry->file_size(error) : 0, kBlockBytes);
    if (error) break;
  }
  if (error) return std::nullopt;
  std::ranges::sort(lines);
  base::Hasher hasher;
  for (const std::string& line : lines) hasher.add(line);
  return Survey{bytes, hasher.hex()};
}

bool take_lock(const base::Fd& file, int operation) {
  while (::flock(file.get(), operation) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

base::Fd open_slot(const fs::path& folder) {
  return base::Fd(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

// False if the slot was evicted between being opened and being locked.
bool is_still_at(const base::Fd& slot, const fs::path& folder) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(slot.get(), &opened) == 0 && ::stat(folder.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

std::optional<CacheSlot> CacheSlot::hold(const fs::path& folder) {
  CacheSlot slot;
  slot.folder_ = folder;
  do {
    slot.lock_ = open_slot(folder);
    if (!slot.lock_ || !take_lock(slot.lock_, LOCK_SH)) return std::nullopt;
  } while (!is_still_at(slot.lock_, folder));
  return slot;
}

bool CacheSlot::evict(const fs::path& folder) {
  const base::Fd slot = open_slot(folder);
  if (!slot || !take_lock(slot, LOCK_EX | LOCK_NB) || !is_still_at(slot, folder)) return false;
  std::error_code error;
  fs::remove_all(folder, error);
  return !error;
}

std::uint64_t CacheSlot::sealed_bytes(const fs::path& folder) { return read_seal(folder).bytes; }

std::optional<std::string> CacheSlot::intact_stamps() const {
  const Seal sealed = read_seal(folder_);
  if (sealed.contents.empty()) return std::nullopt;
  const std::optional<Survey> found = survey(files(), stamp_of);
  if (!found || found->hash != sealed.stamps) return std::nullopt;
  return sealed.stamps;
}

bool CacheSlot::has_sealed_contents() const {
  const Seal sealed = read_seal(folder_);
  const std::optional<Survey> found = survey(files(), checksum_of);
  return found && found->hash == sealed.contents;
}

void CacheSlot::mark_used() const { ::futimens(lock_.get(), nullptr); }

// One file serves every slot, each with a byte of its own, so that a lock leaves nothing behind.
base::Fd CacheSlot::lock_for_filling(const fs::path& folder) {
  if (::access(folder.parent_path().c_str(), W_OK) != 0) return {};
  base::Fd file(
      ::open((folder.parent_path() / "filling").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  struct flock byte {};
  byte.l_type = F_WRLCK;
  byte.l_start = static_cast<off_t>(std::hash<std::string>()(folder.filename()) >> 2U);
  byte.l_len = 1;
  if (TEMP_FAILURE_RETRY(::fcntl(file.get(), F_OFD_SETLKW, &byte)) != 0) return {};
  return file;
}

bool CacheSlot::move_to(const fs::path& folder) {
  std::error_code error;
  // Others may hold a damaged slot, and go on with what it gets.
  if (std::optional<CacheSlot> damaged = hold(folder)) {
    for (const char* part : {"seal", "files"}) fs::remove_all(folder / part, error);
    for (const char* part : {"files", "seal"}) fs::rename(folder_ / part, folder / part, error);
    lock_ = std::move(damaged->lock_);
  } else {
    fs::remove(folder, error);
    fs::rename(folder_, folder, error);
  }
  folder_ = folder;
  return !error;
}

void CacheSlot::seal() const {
  const std::optional<Survey> stamps = survey(files(), stamp_of);
  const std::optional<Survey> contents = survey(files(), checksum_of);
  if (!stamps || !contents) throw base::JudgeError("cannot read back " + files().string());
  base::write_file(folder_ / "seal",
                   fmt::format("{} {} {}\n", stamps->bytes, stamps->hash, contents->hash));
}

}  // namespace judge::toolchain
