#include "judge/toolchain/cache.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/temp_folder.h"
#include "judge/toolchain/cache_slot.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

// A judge that seals slots another way would take these for damaged, and empty them while in use.
std::string slot_name(const std::string& key) {
  return base::Hasher().add("seal 2").add(key).hex();
}

bool is_slot_name(const std::string& name) {
  return name.size() == 32 && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::vector<fs::path> slots_in(const fs::path& shelf) {
  std::vector<fs::path> slots;
  std::error_code error;
  for (fs::directory_iterator entry(shelf, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_slot_name(entry->path().filename())) slots.push_back(entry->path());
  }
  return slots;
}

// Only a power cut, or the end of a container, leaves a filling's temporary folder behind.
void remove_old_drafts(const fs::path& shelf) {
  const fs::file_time_type yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
  std::error_code error, ignored;
  for (fs::directory_iterator entry(shelf, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().filename().native().starts_with("judge-") &&
        entry->last_write_time(ignored) < yesterday) {
      fs::remove_all(entry->path(), ignored);
    }
  }
}

void evict_down_to(const fs::path& shelf, std::uint64_t target_bytes) {
  remove_old_drafts(shelf);
  std::vector<std::pair<fs::file_time_type, fs::path>> by_age;
  std::uint64_t total = 0;
  for (const fs::path& slot : slots_in(shelf)) {
    const std::uint64_t bytes = CacheSlot::sealed_bytes(slot);
    if (bytes == 0 && CacheSlot::evict(slot)) continue;  // It has lost its seal.
    std::error_code ignored;
    by_age.emplace_back(fs::last_write_time(slot, ignored), slot);
    total += bytes;
  }
  std::ranges::sort(by_age);
  for (const auto& [used, slot] : by_age) {
    if (total <= target_bytes) break;
    const std::uint64_t bytes = CacheSlot::sealed_bytes(slot);
    if (CacheSlot::evict(slot)) total -= std::min(total, bytes);
  }
}

// Surveying every slot after each filling would take quadratic time. Instead the length of a file
// tallies what all judges have added, and a survey follows each sixteenth of the limit.
void note_growth(const fs::path& shelf, std::uint64_t bytes, std::uint64_t limit_bytes) {
  constexpr std::uint64_t kBytesPerMark = 16 * base::kKiB;
  const fs::path path = shelf / "growth";
  const base::Fd tally(::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600));
  const std::string marks(bytes / kBytesPerMark + 1, '.');
  if (::write(tally.get(), marks.data(), marks.size()) > 0) {
    const auto length = static_cast<std::uint64_t>(::lseek(tally.get(), 0, SEEK_CUR));
    if (length * kBytesPerMark < limit_bytes / 16) return;
  }
  ::unlink(path.c_str());
  evict_down_to(shelf, limit_bytes - limit_bytes / 16);
}

// Nothing appears at `place` until it is whole, and a temporary folder goes even after Ctrl-C.
std::optional<CacheSlot> fill_slot(const fs::path& place,
                                   const std::function<void(const fs::path&)>& fill) {
  const base::TempFolder draft(place.parent_path());
  const fs::path folder = draft.path() / "slot";
  for (const fs::path& made : {folder, folder / "files"}) {
    if (::mkdir(made.c_str(), 0700) != 0) base::throw_system_error("write " + made.string());
  }
  std::optional<CacheSlot> slot = CacheSlot::hold(folder);
  if (!slot) return std::nullopt;
  fill(slot->files());
  slot->seal();
  if (!slot->move_to(place)) return std::nullopt;
  return slot;
}

// The cache's state owns the spare shelf, so a lease keeps that too.
Cache::Entry lend(CacheSlot slot, std::shared_ptr<const void> state) {
  slot.mark_used();
  const fs::path folder = slot.files();
  return {folder, std::make_shared<std::pair<std::shared_ptr<const void>, CacheSlot>>(
                      std::move(state), std::move(slot))};
}

}  // namespace

struct Cache::State {
  fs::path folder;
  fs::path shelf;  // Where the slots are. It is private, since entries hold answers.
  std::uint64_t limit_bytes = 0;
  std::mutex mutex;
  std::optional<base::TempFolder> spare;
  std::set<std::string> found_sound;  // Slots, each with its stamps at the time.

  void make_shelf() const {
    if (::access(shelf.c_str(), F_OK) == 0) return;
    std::error_code ignored;  // The spare shelf steps in.
    fs::create_directories(folder, ignored);
    ::mkdir(shelf.c_str(), 0700);
  }

  fs::path spare_shelf() {
    const std::lock_guard lock(mutex);
    if (!spare) spare.emplace();
    return fs::canonical(spare->path());
  }

  bool passes(const CacheSlot& slot, Check check) {
    const std::optional<std::string> stamps = slot.intact_stamps();
    if (!stamps || check == Check::kStamps) return stamps.has_value();
    const std::string identity = slot.files().native() + *stamps;
    std::unique_lock lock(mutex);
    if (found_sound.contains(identity)) return true;
    lock.unlock();
    if (!slot.has_sealed_contents()) return false;
    lock.lock();
    found_sound.insert(identity);
    return true;
  }

  std::optional<CacheSlot> find(const fs::path& place, Check check) {
    std::optional<CacheSlot> slot = CacheSlot::hold(place);
    if (slot && !passes(*slot, check)) return std::nullopt;
    return slot;
  }

  // Nothing if the entry is missing and cannot be made there.
  std::optional<CacheSlot> obtain(const fs::path& place,
                                  const std::function<void(const fs::path&)>& fill, Check check) {
    if (std::optional<CacheSlot> slot = find(place, check)) return slot;
    const base::Fd filling = CacheSlot::lock_for_filling(place);
    if (!filling) return std::nullopt;
    if (std::optional<CacheSlot> slot = find(place, check)) return slot;
    std::optional<CacheSlot> slot = fill_slot(place, fill);
    if (slot) note_growth(place.parent_path(), CacheSlot::sealed_bytes(place), limit_bytes);
    return slot;
  }
};

fs::path Cache::default_folder() {
  for (const auto& [variable, rest] :
       {std::pair("JUDGE_CACHE", ""), {"XDG_CACHE_HOME", "/judge"}, {"HOME", "/.cache/judge"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return std::string(value) + rest;
  }
  return "/var/cache/judge";
}

Cache::Cache(const fs::path& folder, std::uint64_t limit_bytes)
    : state_(std::make_shared<State>()) {
  // Sandboxes show entries at their real paths.
  std::error_code error;
  state_->folder = fs::weakly_canonical(fs::absolute(folder), error);
  if (error) state_->folder = fs::absolute(folder);
  state_->shelf = state_->folder / "entries";
  state_->limit_bytes = limit_bytes;
}

const fs::path& Cache::folder() const { return state_->folder; }

std::uint64_t Cache::limit_bytes() const { return state_->limit_bytes; }

bool Cache::is_writable() const {
  state_->make_shelf();
  return ::access((state_->shelf / ".").c_str(), W_OK) == 0;
}

Cache::Entry Cache::obtain(const std::string& key, const std::function<void(const fs::path&)>& fill,
                           Check check) const {
  const std::string name = slot_name(key);
  state_->make_shelf();
  std::optional<CacheSlot> slot = state_->obtain(state_->shelf / name, fill, check);
  if (!slot) slot = state_->obtain(state_->spare_shelf() / name, fill, check);
  if (!slot) {
    base::throw_system_error(
        fmt::format("write to the cache {} or to a temporary folder", folder().string()));
  }
  return lend(std::move(*slot), state_);
}

base::Bytes Cache::obtain_bytes(const std::string& key,
                                const std::function<base::Bytes()>& make) const {
  const Entry entry = obtain(key, [&](const std::filesystem::path& folder) {
    base::write_file(folder / "bytes", make());
  });
  return base::Bytes::open(entry.folder / "bytes");
}

std::optional<Cache::Entry> Cache::find(const std::string& key) const {
  std::optional<CacheSlot> slot = state_->find(state_->shelf / slot_name(key), Check::kContents);
  if (!slot) return std::nullopt;
  return lend(std::move(*slot), state_);
}

bool Cache::is_sound(const Entry& entry) const {
  return state_->find(entry.folder.parent_path(), Check::kContents).has_value();
}

std::uint64_t Cache::size_bytes() const {
  std::uint64_t total = 0;
  for (const fs::path& slot : slots_in(state_->shelf)) total += CacheSlot::sealed_bytes(slot);
  return total;
}

void Cache::clear() const {
  remove_old_drafts(state_->shelf);
  for (const fs::path& slot : slots_in(state_->shelf)) CacheSlot::evict(slot);
}

}  // namespace judge::toolchain
