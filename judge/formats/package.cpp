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

constexpr auto kRankedExtensions =
    std::to_array<std::string_view>({".cpp", ".cc", ".cxx", ".c++", ".c", ".rs", ".go", ".java",
                                     ".cs", ".py", ".py3", ".js", ".kt"});

// By the spelling without its version: "cpp" stands for cpp17 and cpp.g++17 too.
constexpr auto kLanguageSpellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"c", "c"},
    {"cpp", "cpp"},
    {"csharp", "csharp"},
    {"go", "go"},
    {"golang", "go"},
    {"java", "java"},
    {"javascript", "javascript"},
    {"js", "javascript"},
    {"nodejs", "javascript"},
    {"kotlin", "kotlin"},
    {"pypy", "pypy"},
    {"python", "python"},
    {"rust", "rust"},
});

std::optional<std::size_t> rank_of_file(const fs::path& file) {
  const auto* found = std::ranges::find(kRankedExtensions, extension_of(file));
  if (found == kRankedExtensions.end()) return std::nullopt;
  return found - kRankedExtensions.begin();
}

}  // namespace

std::uint64_t from_mebibytes(double mebibytes) {
  return static_cast<std::uint64_t>(mebibytes * static_cast<double>(base::kMiB));
}

fs::path make_storage(problem::Problem& problem) {
  return problem.storage.emplace_back(std::make_shared<const base::TempFolder>())->path();
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

fs::path in_any_case(const Listing& folder, std::string_view name) {
  return folder.find(name).value_or(folder.folder() / name);
}

std::string extension_of(const fs::path& path) { return base::to_lower(path.extension().native()); }

std::string id_of(const fs::path& path) {
  if (!is_folder(path)) return path.stem();
  return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

std::string with_line_feeds(std::string text) {
  if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

void refuse_outside_links(const fs::path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    if (entry->is_symlink() && !base::is_inside(entry->path(), folder)) {
      throw base::UserError("this link leads out of the package; put a copy of its target there",
                            {entry->path()});
    }
    if (entry->path().filename() == ".git") entry.disable_recursion_pending();
  }
  if (error) throw base::UserError("cannot read all of this folder: " + error.message(), {folder});
}

bool is_known_source(const fs::path& file) { return rank_of_file(file).has_value(); }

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

std::optional<std::size_t> language_rank(const problem::ProgramFile& program) {
  if (program.language == "python2") return std::nullopt;
  for (const fs::path& file : files_of(program)) {
    if (const auto rank = rank_of_file(file)) return rank;
  }
  return std::nullopt;
}

std::string language_named(std::string_view spelling) {
  std::string name = base::to_lower(spelling);
  if (name.starts_with("python.pypy")) name.erase(0, name.find('.') + 1);
  if (name == "python.2" || name.starts_with("python2") || name.starts_with("pypy2")) {
    return "python2";
  }
  const std::string family = name.substr(0, name.find_first_of("0123456789."));
  for (const auto& [theirs, ours] : kLanguageSpellings) {
    if (family == theirs) return std::string(ours);
  }
  return name;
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
