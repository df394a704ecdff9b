// A bounded store of folders that were costly to make, shared by concurrent judges.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "judge/base/bytes.h"
#include "judge/base/units.h"

namespace judge::toolchain {

class Cache {
 public:
  struct Entry {
    std::filesystem::path folder;
    std::shared_ptr<const void> lease;  // While any copy lives, the folder is not evicted.
  };

  // How closely an entry is searched for damage. This object reads an entry's contents only once.
  enum class Check : std::uint8_t { kStamps, kContents };

  // $JUDGE_CACHE, else $XDG_CACHE_HOME/judge, else ~/.cache/judge.
  [[nodiscard]] static std::filesystem::path default_folder();

  static constexpr std::uint64_t kDefaultLimitBytes = 2 * base::kGiB;

  // Past `limit_bytes`, the entries that have gone unused the longest are evicted.
  explicit Cache(const std::filesystem::path& folder = default_folder(),
                 std::uint64_t limit_bytes = kDefaultLimitBytes);

  [[nodiscard]] const std::filesystem::path& folder() const;
  [[nodiscard]] std::uint64_t limit_bytes() const;
  // If not, new entries go to a temporary folder and last only as long as this object.
  [[nodiscard]] bool is_writable() const;

  // The entry for `key`, a hash. If it is missing or damaged, `fill` is given an empty folder to
  // make it in, by one thread of one judge at a time. If `fill` throws, nothing is kept.
  [[nodiscard]] Entry obtain(const std::string& key,
                             const std::function<void(const std::filesystem::path&)>& fill,
                             Check check = Check::kContents) const;
  // obtain(), for an entry that is one file.
  [[nodiscard]] base::Bytes obtain_bytes(const std::string& key,
                                         const std::function<base::Bytes()>& make) const;
  // The entry for `key`, if it is there and sound.
  [[nodiscard]] std::optional<Entry> find(const std::string& key) const;
  // Makes up for Check::kStamps, so that a large entry can be read while it is already in use.
  [[nodiscard]] bool is_sound(const Entry& entry) const;

  [[nodiscard]] std::uint64_t size_bytes() const;
  void clear() const;  // Leaves entries that are in use, and anything that is not the judge's.

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace judge::toolchain
