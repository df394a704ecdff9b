#include "judge/grading/walk.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/zip.h"
#include "judge/grading/clutter.h"
#include "judge/grading/copies.h"
#include "judge/grading/downloads.h"
#include "judge/grading/items.h"
#include "judge/grading/walk_log.h"
#include "judge/toolchain/builder.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDeepestFolder = 64;
constexpr const char* kNamesAreNotUtf8 =
    "the names in this archive are not UTF-8; give their encoding, as in --encoding cp949 for "
    "Korean Windows";

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

class Walker {
 public:
  Walker(const SubmissionSearch& search, const ProblemNames& names)
      : search_(search),
        names_(names),
        looks_(search, names),
        copies_(search.encoding),
        log_(search, names) {
    for (const formats::Listed& problem : search.problems) {
      reserved_[real_path(problem.path)] =
          fmt::format("the folder of the problem {}, not of submissions", problem.id);
    }
    for (const fs::path& folder : search.include_folders) {
      reserved_[real_path(folder)] = "an --include folder";
    }
    for (const fs::path& handout : search.handouts) reserved_[real_path(handout)] = "a --handout";
  }

  void search(const fs::path& path) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (error) {
      throw base::UserError(
          fmt::format("cannot read this: {}; give a folder of submissions", error.message()),
          {path});
    }
    const bool is_archive = !is_folder && formats::is_archive_name(path);
    if (is_archive && search_.author.empty() && search_archive(path)) return;
    log_.start_at(is_folder ? path : path.parent_path());
    const Upload whole{.author = search_.author};
    Stop root{.real = log_.root()};
    if (!search_.author.empty()) {
      root = {.real = log_.root(), .sorts = false, .upload = &whole, .own_files = path};
      log_.note_upload(is_folder ? root : root / path.filename());
    }
    if (is_folder) return visit_folder(root, search_.lists_everything);
    const Item file{path.filename()};
    Stop stop = root / file.name;
    stop.words.back() = file.stem();
    if (is_archive) return visit_archive(stop);
    looks_.is_source(path) ? visit_file(stop) : log_.pass(stop, unknown_language(path));
  }

  Walk take() {
    Walk walk = log_.take();
    walk.copies = copies_.keeper();
    return walk;
  }

 private:
  // False if the archive is one author's, and not a class.
  bool search_archive(const fs::path& path) {
    const bool is_one_of_several = search_.paths.size() > 1;
    Copies::Unpacked unpacked;
    try {
      unpacked = copies_.unpack_download(path);
    } catch (const base::UserError&) {
      if (is_one_of_several) return false;
      throw;
    }
    log_.start_in_archive(path, unpacked.folder);
    const auto is_download = [&] { return download_in(log_.root(), log_.root_name()).has_value(); };
    // Zipping a folder puts that folder around everything.
    for (std::vector<Item> items = shown_items_in(log_.root());
         items.size() == 1 && items[0].is_folder && !is_link(log_.root() / items[0].name) &&
         items[0].name != "src" && !is_download();
         items = shown_items_in(log_.root())) {
      log_.move_root_into(items[0].name);
    }
    if (!is_download() && looks_.project_share(log_.root()) >= (is_one_of_several ? 0.25 : 0.5)) {
      return false;
    }
    if (!unpacked.names_are_utf8) throw base::UserError(kNamesAreNotUtf8, {path});
    visit_folder({.real = log_.root()}, true);
    return true;
  }

  static std::string unknown_language(const fs::path& file) {
    return fmt::format("'{}' is not the extension of a language that the judge knows",
                       file.extension().string());
  }

  static std::optional<Download> download_in(const fs::path& folder, const std::string& name) {
    std::vector<std::string> entries;
    for (const Item& item : shown_items_in(folder)) entries.push_back(item.name);
    return recognise_download(folder, name, entries);
  }

  // One level down, as for `judge grade .`, a download is told from one author's work by having
  // several authors.
  bool visit_as_download(const Stop& folder) {
    if (folder.upload != nullptr || folder.words.size() > 2 ||
        (folder.words.size() == 2 && folder.archives != 1)) {
      return false;
    }
    std::optional<Download> download;
    try {
      download =
          download_in(folder.real, folder.name.empty() ? log_.root_name() : folder.words.back());
    } catch (const base::UserError&) {
      if (folder.name.empty()) throw;
    }
    if (!download) return false;
    const auto is_anothers = [&](const Upload& upload) {
      return upload.author != download->uploads[0].author;
    };
    if (!folder.name.empty() && std::ranges::none_of(download->uploads, is_anothers)) return false;

    std::map<std::string, const Upload*> uploads;
    for (const Upload& upload : download->uploads) uploads[upload.entry] = &upload;
    for (const Item& item : shown_items_in(folder.real)) {
      Stop entry = folder / item.name;
      entry.words.pop_back();
      entry.sorts = false;
      if (uploads.contains(item.name)) {
        visit_upload(entry, item, *uploads[item.name]);
      } else {
        log_.pass(entry, fmt::format("not named as {} names a submission", download->system));
      }
    }
    return true;
  }

  void visit_upload(Stop stop, const Item& item, const Upload& upload) {
    stop.upload = &upload;
    stop.own_files = stop.real;
    stop.words.insert(stop.words.end(), upload.topics.begin(), upload.topics.end());
    log_.note_upload(stop);
    if (is_link(stop.real)) return log_.pass(stop, "a link, which is not followed");
    const std::size_t before = log_.size();
    if (item.is_folder) {
      visit_folder(stop);
    } else if (!upload.own_names.empty() && formats::is_archive_name(upload.own_names[0])) {
      visit_archive(stop);
    } else if (!upload.own_names.empty()) {
      try {
        stop.own_files = copies_.gather(stop.real, upload);
      } catch (const base::UserError& error) {
        return log_.pass(stop, error.what());
      }
      stop.real = stop.own_files / upload.own_names[0];
      visit_file(stop);
    }
    if (log_.size() == before)
      log_.pass(stop, item.is_folder ? "holds no program" : "not a program");
  }

  void visit_folder(const Stop& folder, bool lists_files = false) {
    std::error_code error;
    const std::vector<Item> items = items_in(folder.real, error);
    if (error) return log_.pass(folder, "cannot read this folder: " + error.message());
    if (visit_as_download(folder)) return;
    bool in_a_project = false;
    int lead_of_people = 0;
    for (const Item& item : items) {
      in_a_project = in_a_project || looks_.is_project_part(item) ||
                     (!folder.sorts && !item.is_folder && looks_.is_source(item.name));
      if (folder.sorts && item.is_folder && !item.is_hidden()) {
        lead_of_people += names_.match(std::array{item.name}).problems.empty() ? 1 : -1;
      }
    }
    const Surroundings around{.match = log_.match_of(folder.words),
                              .is_problems_folder = !folder.words.empty(),
                              .has_people = lead_of_people >= 0 && search_.paths.size() == 1};
    for (const Item& item : items) {
      Stop stop = folder / item.name;
      stop.words.back() = item.stem();
      if (folder.sorts && looks_.is_namesake(folder.real, item, around)) {
        stop.words.back().clear();
      }
      stop.sorts = folder.sorts && names_.is_bare_mention(stop.words.back());
      const std::size_t before = log_.size();
      if (item.is_hidden() && (folder.sorts || !is_hidden_workplace(item.name))) {
        pass_hidden(stop, item);
      } else {
        visit(stop, item, in_a_project);
      }
      // Without --problem, a repository has folders of all sorts.
      const bool may_be_work =
          item.is_folder && folder.name.empty() && folder.sorts && search_.outright;
      if (log_.size() == before && !item.is_hidden() && (lists_files || may_be_work)) {
        log_.pass(stop, item.is_folder ? "holds no program" : "not a program");
      }
    }
  }

  void pass_hidden(const Stop& stop, const Item& item) {
    // macOS puts a "._" file of attributes beside each real one.
    if (item.is_folder ? !is_link(stop.real) && hides_a_source(stop.real)
                       : toolchain::language_of(item.name) && !item.name.starts_with("._")) {
      log_.pass(stop, item.is_folder ? "a hidden folder" : "a hidden file");
    }
  }

  void visit(const Stop& stop, const Item& item, bool in_a_project) {
    if (const auto reserved = reserved_.find(log_.identity_of(stop)); reserved != reserved_.end()) {
      log_.pass_for_now(stop, reserved->second);
    } else if (!item.is_folder) {
      formats::is_archive_name(item.name) ? visit_archive(stop) : visit_file(stop);
    } else if (is_link(stop.real)) {
      log_.pass(stop, "a link to a folder, which is not followed");
    } else if (is_generated_folder(stop.real, in_a_project)) {
      log_.pass(stop, "made by a build tool or a package manager");
    } else if (stop.words.size() > kDeepestFolder) {
      log_.pass(stop, fmt::format("more than {} folders deep", kDeepestFolder));
    } else {
      visit_folder(stop);
    }
  }

  void visit_archive(const Stop& archive) {
    std::error_code ignored;
    if (!is_regular_file(fs::symlink_status(archive.real, ignored))) {
      return log_.pass(archive, "a link or a device, which is not unpacked");
    }
    Stop inside = archive;
    inside.sorts = false;
    if (inside.archives++ == 0) inside.archive = archive.name;
    try {
      const Copies::Unpacked unpacked = copies_.unpack_upload(archive.real, inside.archives);
      inside.real = inside.own_files = unpacked.folder;
      if (!unpacked.names_are_utf8) {
        log_.warn(archive, kNamesAreNotUtf8);
      }
    } catch (const base::UserError& error) {
      return log_.note_source(archive, error.what());
    }
    const std::size_t before = log_.size();
    visit_folder(inside);
    if (log_.size() == before) log_.pass(archive, "holds no program");
  }

  void visit_file(const Stop& file) {
    if (looks_.is_source(file.real)) return log_.note_source(file);
    if (!is_companion_file(file.real) && !log_.match_of(file.words).problems.empty()) {
      log_.pass(file, unknown_language(file.real));
    }
  }

  const SubmissionSearch& search_;
  const ProblemNames& names_;
  const Looks looks_;
  Copies copies_;
  std::map<fs::path, std::string> reserved_;  // What is not searched, and why.
  WalkLog log_;
};

}  // namespace

Walk walk_paths(const SubmissionSearch& search, const ProblemNames& names) {
  Walker walker(search, names);
  for (const fs::path& path : search.paths) walker.search(path);
  return walker.take();
}

}  // namespace judge::grading
