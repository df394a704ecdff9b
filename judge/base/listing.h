// A folder's entries, read once however many questions are asked of them.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::base {

// It holds names and not paths, and asks about no file that the folder itself describes, since
// every command starts by listing what may be thousands of cases.
class Listing {
 public:
  struct Entry {
    std::string name;
    bool is_folder = false;  // Or a link to one.
  };

  // A folder that does not exist is empty. Throws UserError if it cannot be read.
  explicit Listing(std::filesystem::path folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // In natural order, without hidden ones and editors' backups.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::filesystem::path path_of(const Entry& entry) const {
    return folder_ / entry.name;
  }

  // The entry with this name in any letter case; the exact name wins.
  [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view name) const;
  // The listing of one of its folders, which is also read only once.
  [[nodiscard]] const Listing& inside(const std::string& name) const;

 private:
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  mutable std::map<std::string, std::unique_ptr<Listing>> inner_;
};

}  // namespace judge::base
