#include "judge/toolchain/access.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/imports.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

bool is_header(const fs::path& real_path) {
  if (real_path.has_extension()) return dialect::has_header_extension(real_path);
  // <atcoder/all> has no extension, and neither have some packages' cases.
  const std::string start = base::Bytes::open(real_path).substr(0, 256);
  const std::string_view text = base::trim(base::without_bom(start));
  return text.starts_with("#include") || text.starts_with("#pragma") ||
         text.starts_with("#ifndef") || text.starts_with("// ") || text.starts_with("/*");
}

}  // namespace

bool Access::is_own(const fs::path& path) const {
  if (!source_.header_root) return true;
  const auto holds = [&](const fs::path& folder) { return base::is_inside(path, folder); };
  return !source_.header_root->empty() && holds(*source_.header_root) &&
         std::ranges::none_of(source_.closed_folders, holds);
}

std::optional<std::string> Access::refusal(const fs::path& file) {
  if (::access(file.c_str(), R_OK) != 0) return "it cannot be read";
  if (!is_own(file)) {
    // A teacher's include folder may hold the reference solution too.
    const bool offered = std::ranges::any_of(source_.include_folders, [&](const fs::path& folder) {
      return base::is_inside(file, folder);
    });
    if (!offered) return "it is not among its author's files";
    if (!is_header(fs::canonical(file))) return "an include folder offers only header files";
  }
  if (is_case_file(file)) return "it is one of the problem's cases";
  return std::nullopt;
}

bool Access::is_case_file(const fs::path& file) {
  if (!source_.case_files) return false;
  struct stat status {};
  if (!case_files_) {
    case_files_.emplace();
    for (const fs::path& path : source_.case_files()) {
      if (::stat(path.c_str(), &status) == 0) case_files_->emplace(status.st_dev, status.st_ino);
    }
  }
  return ::stat(file.c_str(), &status) == 0 &&
         case_files_->contains({status.st_dev, status.st_ino});
}

}  // namespace judge::toolchain
