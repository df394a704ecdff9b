#include "judge/formats/package.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"

namespace judge::formats {
namespace {

constexpr std::size_t kMostWarnings = 50;

}  // namespace

std::uint64_t from_mebibytes(double mebibytes) {
  return static_cast<std::uint64_t>(mebibytes * static_cast<double>(base::kMiB));
}

fs::path make_storage(problem::Problem& problem) {
  return problem.storage.emplace_back(std::make_shared<const base::TempFolder>())->path();
}

fs::path in_any_case(const Listing& folder, std::string_view name) {
  return folder.find(name).value_or(folder.folder() / name);
}

std::string id_of(const fs::path& path) {
  if (!is_folder(path)) return path.stem();
  return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

bool is_header(const fs::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".h" || extension == ".hpp" || extension == ".hh";
}

std::vector<fs::path> files_of(const problem::ProgramFile& program) {
  if (!is_folder(program.path)) return {program.path};
  std::vector<fs::path> files = base::list_folder(program.path);
  std::erase_if(files, [](const fs::path& file) { return !is_file(file); });
  return files;
}

std::vector<fs::path> testlib_folders(const fs::path& folder) {
  for (fs::path above = fs::weakly_canonical(fs::absolute(folder));; above = above.parent_path()) {
    for (const char* place : {"", "testlib", "third_party/testlib"}) {
      if (is_file(above / place / "testlib.h")) return {(above / place / "").parent_path()};
    }
    if (above == above.parent_path()) return {};
  }
}

void warn(problem::Problem& problem, const fs::path& file, std::string_view text) {
  std::vector<std::string>& warnings = problem.warnings;
  const std::string line =
      warnings.size() < kMostWarnings
          ? fmt::format("{}: {}", file.lexically_proximate(problem.folder).string(), text)
          : fmt::format("only the first {} warnings are shown", kMostWarnings);
  if (std::ranges::find(warnings, line) == warnings.end()) warnings.push_back(line);
}

}  // namespace judge::formats
