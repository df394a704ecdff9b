#include "judge/lang/cache.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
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
#include "judge/lang/cache_slot.h"

namespace judge::lang {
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

void evict_down_to(const fs::path& shelf, std::uint64_t target_bytes) {
  std::vector<std::pair<fs::file_time_type, fs::path>> by_age;
  std::uint64_t total = 0;
  for (const fs::path& slot : slots_in(shelf)) {
    const std::uint64_t bytes = CacheSlot::sealed_bytes(slot);
    if (bytes == 0 && CacheSlot::evict(slot)) continue;  // Left by a filling that failed.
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

void fill_slot(const CacheSlot& slot, const std::function<void(const fs::path&)>& fill) {
  slot.empty();
  if (::mkdir(slot.files().c_str(), 0700) != 0) {
    base::throw_system_error("write " + slot.files().string());
  }
  try {
    fill(slot.files());
    slot.seal();
  } catch (...) {
    slot.empty();
    throw;
  }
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

  // Nothing if the entry is missing and cannot be made there.
  std::optional<CacheSlot> obtain(const fs::path& place,
                                  const std::function<void(const fs::path&)>& fill, Check check) {
    std::optional<CacheSlot> slot = CacheSlot::hold(place);
    if (!slot || passes(*slot, check)) return slot;
    const base::Fd filling = slot->lock_for_filling();
    if (!filling) return std::nullopt;
    if (passes(*slot, check)) return slot;
    fill_slot(*slot, fill);
    note_growth(place.parent_path(), CacheSlot::sealed_bytes(place), limit_bytes);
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

std::optional<Cache::Entry> Cache::find(const std::string& key) const {
  const fs::path place = state_->shelf / slot_name(key);
  std::optional<CacheSlot> slot =
      ::access(place.c_str(), F_OK) == 0 ? CacheSlot::hold(place) : std::nullopt;
  if (!slot || !state_->passes(*slot, Check::kContents)) return std::nullopt;
  return lend(std::move(*slot), state_);
}

bool Cache::is_sound(const Entry& entry) const {
  const std::optional<CacheSlot> slot = CacheSlot::hold(entry.folder.parent_path());
  return slot && state_->passes(*slot, Check::kContents);
}

std::uint64_t Cache::size_bytes() const {
  std::uint64_t total = 0;
  for (const fs::path& slot : slots_in(state_->shelf)) total += CacheSlot::sealed_bytes(slot);
  return total;
}

void Cache::clear() const {
  for (const fs::path& slot : slots_in(state_->shelf)) CacheSlot::evict(slot);
}

}  // namespace judge::lang
