#include "judge/batch/find.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/batch/names.h"
#include "judge/lang/builder.h"

namespace judge::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDeepestFolder = 64;

// What lies beside solutions without being an attempt at one.
bool is_companion_file(const fs::path& file) {
  constexpr std::array kExtensions{"",     ".h",    ".hh",   ".hpp", ".hxx",   ".md",
                                   ".in",  ".out",  ".ans",  ".o",   ".exe",   ".class",
                                   ".pyc", ".json", ".yaml", ".yml", ".xml",   ".html",
                                   ".csv", ".png",  ".jpg",  ".svg", ".jsonl", ".spec"};
  return file.native().ends_with('~') ||
         std::ranges::count(kExtensions, base::to_lower(file.extension().native())) > 0;
}

fs::path real_path(const fs::path& path) {
  std::error_code ignored;  // An empty path equals no real one.
  return fs::canonical(path, ignored);
}

std::vector<std::string> ids_of(const Search& search) {
  std::vector<std::string> ids;
  ids.reserve(search.problems.size());
  for (const formats::Listed& problem : search.problems) ids.push_back(problem.id);
  return ids;
}

class Finder {
 public:
  explicit Finder(const Search& search) : search_(search), ids_(ids_of(search)), names_(ids_) {
    for (const formats::Listed& problem : search.problems) {
      reserved_[real_path(problem.path)] =
          fmt::format("the folder of the problem {}, not of submissions", problem.id);
    }
    for (const fs::path& folder : search.include_folders) {
      reserved_[real_path(folder)] = "an --include folder";
    }
  }

  void search(const fs::path& path) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (error) {
      throw base::UserError(
          fmt::format("cannot read this: {}; give a folder of submissions", error.message()),
          {path});
    }
    root_ = is_folder ? path : path.parent_path();
    real_root_ = real_path(root_.empty() ? "." : root_);
    if (is_folder) {
      visit_folder({}, 0);
    } else if (lang::language_of(path)) {
      visit_file(path.filename());
    } else {
      ignore(path.filename(), unknown_language(path));
    }
  }

  Found take() { return std::move(found_); }

 private:
  static std::string unknown_language(const fs::path& file) {
    return fmt::format("'{}' is not the extension of a language that the judge knows",
                       file.extension().string());
  }

  // `entry` is always a path from the root. Overlapping roots reach some entries twice.
  bool is_new(const fs::path& entry) { return seen_.insert((real_root_ / entry).native()).second; }

  void ignore(const fs::path& entry, std::string reason) {
    if (is_new(entry)) found_.ignored.push_back({root_ / entry, std::move(reason)});
  }

  void visit_folder(const fs::path& folder, std::size_t depth) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator next(root_ / folder, error); !error && next != fs::end(next);
         next.increment(error)) {
      names.push_back(next->path().filename());
    }
    if (error) return ignore(folder, "cannot read this folder: " + error.message());
    std::ranges::sort(names, base::natural_less);
    for (const std::string& name : names) visit(folder / name, depth + 1);
  }

  void visit(const fs::path& entry, std::size_t depth) {
    const std::string name = entry.filename();
    std::error_code error;
    if (!fs::is_directory(root_ / entry, error)) {
      if (!name.starts_with('.')) return visit_file(entry);
      // macOS puts a "._" file of attributes beside each real one.
      if (lang::language_of(entry) && !name.starts_with("._")) ignore(entry, "a hidden file");
      return;
    }
    if (name.starts_with('.')) return;
    if (fs::is_symlink(root_ / entry, error)) {
      return ignore(entry, "a link to a folder, which is not followed");
    }
    if (const auto reserved = reserved_.find(real_root_ / entry); reserved != reserved_.end()) {
      // Not marked as seen, since it may be given as a path of its own.
      found_.ignored.push_back({root_ / entry, reserved->second});
    } else if (depth > kDeepestFolder) {
      ignore(entry, fmt::format("more than {} folders deep", kDeepestFolder));
    } else {
      visit_folder(entry, depth);
    }
  }

  // The problems that `names` speak of, or failing that the root's own name or its parent's.
  [[nodiscard]] Match match_of(const std::vector<std::string>& names) const {
    Match match = names_.match(names);
    for (const fs::path& folder : {real_root_, real_root_.parent_path()}) {
      if (match.certain) break;
      const Match above = names_.match(std::array{folder.filename().string()});
      if (above.certain && above.problems != match.problems) match = {.problems = above.problems};
      match.certain = above.certain;
    }
    if (search_.outright) match.problems = {0};
    return match;
  }

  [[nodiscard]] std::string mismatch(const Match& match) const {
    if (match.problems.empty()) {
      return "matches no problem; put a problem's id or number in its name, or give --problem";
    }
    std::vector<std::string> ids;
    for (const std::size_t problem : match.problems) ids.push_back(ids_[problem]);
    return fmt::format("matches {} ({}); name it by one id alone, or give --problem",
                       base::plural(ids.size(), "problem"), base::join(ids, ", "));
  }

  void visit_file(const fs::path& file) {
    const bool is_source = lang::language_of(file).has_value();
    if (!is_source && is_companion_file(file)) return;
    std::vector<std::string> names(file.begin(), file.end());
    names.back() = file.stem();
    const Match match = match_of(names);
    if (!is_source) {
      if (!match.problems.empty()) ignore(file, unknown_language(file));
      return;
    }
    if (match.problems.size() != 1) return ignore(file, mismatch(match));

    std::size_t author = 0;
    while (author + 1 < names.size() && match.names.contains(author)) ++author;
    fs::path own_files;
    std::for_each_n(file.begin(), author + 1, [&](const fs::path& name) { own_files /= name; });
    if (std::optional<std::string> reason = obstacle(file, own_files)) {
      return ignore(file, std::move(*reason));
    }
    if (!is_new(file)) return;
    found_.submissions.push_back({.path = root_ / file,
                                  .name = composed(file.native()),
                                  .problem = *match.problems.begin(),
                                  .author = composed(names[author]),
                                  .own_files = root_ / own_files});
  }

  [[nodiscard]] std::optional<std::string> obstacle(const fs::path& file,
                                                    const fs::path& own_files) const {
    std::error_code error;
    if (fs::is_symlink(root_ / file, error) &&
        (file == own_files || !base::is_inside(root_ / file, root_ / own_files))) {
      return "a link that leads outside its author's own folder, which is not followed";
    }
    if (fs::is_regular_file(root_ / file, error)) return std::nullopt;
    return error ? "cannot read this file: " + error.message() : "not a regular file";
  }

  const Search& search_;
  const std::vector<std::string> ids_;
  const ProblemNames names_;
  std::map<fs::path, std::string> reserved_;  // Folders that are not searched, and why.
  fs::path root_;
  fs::path real_root_;
  std::set<std::string> seen_;
  Found found_;
};

void refuse_exposing_includes(const Search& search, const std::vector<Submission>& submissions) {
  const bool has_one_author = std::ranges::all_of(
      submissions, [&](const Submission& each) { return each.author == submissions[0].author; });
  if (has_one_author) return;
  for (const fs::path& folder : search.include_folders) {
    for (const Submission& submission : submissions) {
      if (!base::is_inside(submission.path, folder)) continue;
      throw base::UserError(
          fmt::format("this --include folder holds {}, so authors could include each other's "
                      "files; keep shared headers in a folder of their own",
                      submission.path.string()),
          {folder});
    }
  }
}

// "alice/sum.py" and "bob/sum.py", searched as "alice" and "bob", are both by the author "sum".
std::vector<std::string> warn_of_namesakes(const std::vector<Submission>& submissions) {
  std::vector<std::string> warnings;
  std::set<std::string> authors;
  for (std::size_t at = 1; at < submissions.size(); ++at) {
    const Submission &left = submissions[at - 1], &right = submissions[at];
    if (left.problem != right.problem || left.author != right.author) continue;
    if (left.own_files != left.path || right.own_files != right.path) continue;
    if (left.path.parent_path() == right.path.parent_path()) continue;
    if (!authors.insert(left.author).second) continue;
    warnings.push_back(fmt::format(
        "{} and {} count as one author, '{}'; to tell people apart, give the folder that holds a "
        "folder for each, and keep the problem out of those folders' names",
        left.path.string(), right.path.string(), left.author));
  }
  return warnings;
}

}  // namespace

Found find_submissions(const Search& search) {
  Finder finder(search);
  for (const fs::path& path : search.paths) finder.search(path);
  Found found = finder.take();
  std::ranges::stable_sort(found.submissions, {}, [&](const Submission& submission) {
    return std::tie(search.problems[submission.problem].id, submission.author, submission.name);
  });
  refuse_exposing_includes(search, found.submissions);
  found.warnings = warn_of_namesakes(found.submissions);
  return found;
}

}  // namespace judge::batch
