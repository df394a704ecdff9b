#include "judge/formats/links.h"

#include <algorithm>
#include <variant>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/formats/package.h"

namespace judge::formats {
namespace {

// Links can make a small folder look endless.
constexpr std::size_t kMostLinkedEntries = 10'000;

[[noreturn]] void refuse_link(const fs::path& link) {
  throw base::UserError("this link leads out of the package; put a copy of its target there",
                        {link});
}

std::vector<fs::path> outside_links(const fs::path& folder) {
  std::vector<fs::path> links;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    if (entry->is_symlink() && !base::is_inside(entry->path(), folder)) {
      links.push_back(entry->path());
    }
    if (entry->path().filename() == ".git") entry.disable_recursion_pending();
  }
  if (error) throw base::UserError("cannot read all of this folder: " + error.message(), {folder});
  return links;
}

// The file itself, or those under the folder, through links too.
std::vector<fs::path> files_reached(const fs::path& path) {
  if (!is_folder(path)) return {path};
  std::vector<fs::path> files;
  std::size_t entries = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::follow_directory_symlink)) {
    if (++entries > kMostLinkedEntries) {
      throw base::UserError(
          fmt::format("this folder has more than the limit of {} files; does a link form a loop?",
                      base::format_count(kMostLinkedEntries)),
          {path});
    }
    if (is_file(entry.path())) files.push_back(entry.path());
  }
  return files;
}

bool has_code_name(const fs::path& file) {
  return is_known_source(file) || is_header(file) || file.filename() == "build" ||
         file.filename() == "run";
}

bool leads_to_code(const fs::path& file) { return has_code_name(fs::weakly_canonical(file)); }

void refuse_outside_files_of(const problem::Problem& problem, const problem::Case& test) {
  for (const fs::path* file :
       {std::get_if<fs::path>(&test.input), std::get_if<fs::path>(&test.answer)}) {
    if (file != nullptr) refuse_if_outside(problem, *file);
  }
  for (const fs::path& file : test.files) refuse_if_outside(problem, file);
}

}  // namespace

void refuse_outside_links(const fs::path& folder) {
  const std::vector<fs::path> links = outside_links(folder);
  if (!links.empty()) refuse_link(links.front());
}

void refuse_if_outside(const problem::Problem& problem, const fs::path& path) {
  for (const fs::path& file : files_reached(path)) {
    const auto holds_it = [&](const auto& storage) {
      return base::is_inside(file, storage->path());
    };
    if (!base::is_inside(file, problem.folder) && std::ranges::none_of(problem.storage, holds_it)) {
      refuse_link(file);
    }
  }
}

void refuse_exposed_links(const problem::Problem& problem) {
  const std::vector<fs::path> links = outside_links(problem.folder);
  if (links.empty()) return;  // Resolving every case's path would slow each start.
  for (const fs::path& link : links) {
    if (!is_file(link)) continue;
    if (extension_of(link) == ".spec" || (has_code_name(link) && !leads_to_code(link))) {
      refuse_link(link);
    }
  }
  for (const problem::Case& test : problem.cases) refuse_outside_files_of(problem, test);
  for (const problem::SelfTest& self_test : problem.self_tests) {
    refuse_outside_files_of(problem, self_test.test);
    if (!self_test.output.empty()) refuse_if_outside(problem, self_test.output);
  }
  for (const auto& [language, file] : problem.statements) refuse_if_outside(problem, file);
  for (const auto& [language, files] : problem.added_files) {
    for (const fs::path& file : files) refuse_if_outside(problem, file);
  }
}

fs::path self_contained(problem::Problem& problem, const fs::path& path, const Rewrite& rewrite) {
  std::vector<fs::path> files = files_reached(path);
  if (!is_folder(path)) {
    for (const fs::path& neighbour : base::list_folder(path.parent_path())) {
      if (is_header(neighbour) && is_file(neighbour) && neighbour != path)
        files.push_back(neighbour);
    }
  }
  bool unchanged = true;
  const fs::path home = is_folder(path) ? path : path.parent_path();
  for (const fs::path& file : files) {
    const bool outside = !base::is_inside(file, problem.folder);
    if (outside && !leads_to_code(file)) refuse_link(file);
    if (outside || (file != path && (fs::is_symlink(file) || !base::is_inside(file, home)))) {
      unchanged = false;
    } else if (unchanged && rewrite) {
      const std::string text = base::read_file(file);
      unchanged = rewrite(text) == text;
    }
  }
  if (unchanged) return path;
  // One folder holds all of the copies, each at its place in the package.
  if (problem.rewritten.empty()) static_cast<void>(make_storage(problem));
  const auto copy_of = [&](const fs::path& original) {
    return problem.storage.back()->path() / "copy" / original.lexically_proximate(problem.folder);
  };
  for (const fs::path& file : files) {
    if (is_file(copy_of(file))) continue;
    const std::string text = base::read_file(file);
    base::write_file(copy_of(file), rewrite ? rewrite(text) : text);
    fs::permissions(copy_of(file), fs::status(file).permissions());
  }
  return problem.rewritten[fs::canonical(path)] = copy_of(path);
}

}  // namespace judge::formats
