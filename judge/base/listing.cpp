#include "judge/base/listing.h"

#include <dirent.h>

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::base {

Listing::Listing(std::filesystem::path folder) : folder_(std::move(folder)) {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder_.c_str()), ::closedir);
  if (!stream && (errno == ENOENT || errno == ENOTDIR)) return;
  while (stream) {
    errno = 0;  // Only this tells a failure from the end.
    const dirent* entry = ::readdir(stream.get());
    if (entry == nullptr) break;
    const std::string_view name = entry->d_name;
    const bool backup = name.ends_with('~') || (name.starts_with('#') && name.ends_with('#'));
    if (name.starts_with('.') || backup) continue;
    const bool must_ask = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    entries_.push_back(
        {std::string(name), must_ask ? is_folder(folder_ / name) : entry->d_type == DT_DIR});
  }
  if (errno != 0) {
    throw UserError(fmt::format("cannot read this folder: {}", std::strerror(errno)), {folder_});
  }
  std::ranges::sort(entries_, natural_less, &Entry::name);
}

std::optional<std::filesystem::path> Listing::find(std::string_view name) const {
  const Entry* found = nullptr;
  for (const Entry& entry : entries_) {
    if (entry.name.size() != name.size() || !starts_in_any_case(entry.name, name)) continue;
    if (found == nullptr || entry.name == name) found = &entry;
  }
  return found != nullptr ? std::optional(path_of(*found)) : std::nullopt;
}

const Listing& Listing::inside(const std::string& name) const {
  std::unique_ptr<Listing>& inner = inner_[name];
  if (!inner) inner = std::make_unique<Listing>(folder_ / name);
  return *inner;
}

}  // namespace judge::base
