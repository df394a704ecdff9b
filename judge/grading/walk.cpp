#include "judge/grading/walk.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/zip.h"
#include "judge/grading/clutter.h"
#include "judge/grading/downloads.h"
#include "judge/grading/items.h"
#include "judge/toolchain/builder.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDeepestFolder = 64;
constexpr std::size_t kDeepestArchive = 3;
constexpr formats::ZipLimits kDownloadLimits{16 * base::kGiB, 2'000'000, 256};
// For one archive of a student's, together with those inside it.
constexpr formats::ZipLimits kUploadLimits{256 * base::kMiB, 50'000, 32};
constexpr const char* kNamesAreNotUtf8 =
    "the names in this archive are not UTF-8; give their encoding, as in --encoding cp949 for "
    "Korean Windows";

// A file or folder on the way.
struct Stop {
  fs::path real;
  fs::path name;                   // From the path that is searched, through any archives.
  std::vector<std::string> words;  // Its folders and its stem, with people's names left empty.
  bool sorts = true;               // What lies in it may be people.
  const Upload* upload = nullptr;
  fs::path own_files;  // Known in a download, and in an archive.
  fs::path archive;    // The name of the outermost one.
  std::size_t archives = 0;

  [[nodiscard]] Stop operator/(const std::string& entry) const {
    Stop inner = *this;
    inner.real /= entry;
    inner.name /= entry;
    inner.words.push_back(entry);
    return inner;
  }
};

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

class Walker {
 public:
  Walker(const SubmissionSearch& search, const ProblemNames& names)
      : search_(search), names_(names), looks_(search, names) {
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
    start_at(is_folder ? path : path.parent_path());
    const Upload whole{.author = search_.author};
    Stop root{.real = root_};
    if (!search_.author.empty()) {
      root = {.real = root_, .sorts = false, .upload = &whole, .own_files = path};
      note_upload(is_folder ? root : root / path.filename());
    }
    if (is_folder) return visit_folder(root, search_.lists_everything);
    const Item file{path.filename()};
    Stop stop = root / file.name;
    stop.words.back() = file.stem();
    if (is_archive) return visit_archive(stop);
    looks_.is_source(path) ? visit_file(stop) : pass(stop, unknown_language(path));
  }

  Walk take() { return std::move(walk_); }

 private:
  void start_at(const fs::path& root) {
    root_ = shown_root_ = root;
    real_root_ = real_path(root.empty() ? "." : root);
    above_ = {real_root_.filename(), real_root_.parent_path().filename()};
  }

  fs::path new_folder() {
    if (!walk_.copies) walk_.copies = std::make_shared<base::TempFolder>();
    fs::path folder = walk_.copies->path() / std::to_string(++folders_made_);
    fs::create_directory(folder);
    return folder;
  }

  // False if the archive is one author's, and not a class.
  bool search_archive(const fs::path& path) {
    const bool is_one_of_several = search_.paths.size() > 1;
    start_at(path);
    root_ = new_folder() / (above_[0] = formats::archive_stem(path));
    bool names_are_utf8 = false;
    try {
      names_are_utf8 =
          formats::unpack_zip(path, root_, kDownloadLimits, {search_.encoding, is_junk_entry})
              .names_are_utf8;
    } catch (const base::UserError&) {
      if (is_one_of_several) return false;
      throw;
    }
    // Zipping a folder puts that folder around everything.
    for (std::vector<Item> items = shown_items_in(root_);
         items.size() == 1 && items[0].is_folder && !is_link(root_ / items[0].name) &&
         items[0].name != "src" && !download_in(root_, above_[0]);
         items = shown_items_in(root_)) {
      for (fs::path* root : {&root_, &shown_root_, &real_root_}) *root /= items[0].name;
      above_.insert(above_.begin(), items[0].name);
    }
    if (!download_in(root_, above_[0]) &&
        looks_.project_share(root_) >= (is_one_of_several ? 0.25 : 0.5)) {
      return false;
    }
    if (!names_are_utf8) throw base::UserError(kNamesAreNotUtf8, {path});
    visit_folder({.real = root_}, true);
    return true;
  }

  static std::string unknown_language(const fs::path& file) {
    return fmt::format("'{}' is not the extension of a language that the judge knows",
                       file.extension().string());
  }

  [[nodiscard]] std::string shown(const Stop& stop) const {
    return stop.name.empty() ? shown_root_ : shown_root_ / stop.name;
  }

  // Overlapping roots reach some entries twice.
  bool is_new(const Stop& stop) {
    ++noticed_;
    return seen_.insert((real_root_ / stop.name).native()).second;
  }

  void pass(const Stop& stop, std::string reason) {
    if (is_new(stop)) walk_.passed_over.push_back({stop.real, {shown(stop), std::move(reason)}});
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
      download = download_in(folder.real, folder.name.empty() ? above_[0] : folder.words.back());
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
    std::map<std::string, fs::path> attempts;
    for (const Item& item : shown_items_in(folder.real)) {
      Stop entry = folder / item.name;
      entry.words.pop_back();
      entry.sorts = false;
      if (uploads.contains(item.name)) {
        visit_upload(entry, item, *uploads[item.name], attempts);
      } else {
        pass(entry, fmt::format("not named as {} names a submission", download->system));
      }
    }
    return true;
  }

  // Files that a system laid side by side are copied to a folder for each author and attempt.
  void visit_upload(Stop stop, const Item& item, const Upload& upload,
                    std::map<std::string, fs::path>& attempts) {
    stop.upload = &upload;
    stop.own_files = stop.real;
    stop.words.insert(stop.words.end(), upload.topics.begin(), upload.topics.end());
    note_upload(stop);
    if (is_link(stop.real)) return pass(stop, "a link, which is not followed");
    const std::size_t before = noticed_;
    if (item.is_folder) {
      visit_folder(stop);
    } else if (!upload.own_names.empty() && formats::is_archive_name(upload.own_names[0])) {
      visit_archive(stop);
    } else if (!upload.own_names.empty()) {
      fs::path& folder = attempts[upload.author + "/" + upload.author_id + "/" + upload.attempt];
      if (folder.empty()) folder = new_folder();
      std::error_code error;
      // No source is as large as a video.
      const bool is_small = fs::file_size(stop.real, error) <= 64 * base::kMiB;
      for (const std::string& name : upload.own_names) {
        if (is_small && !error)
          fs::copy_file(stop.real, folder / name, fs::copy_options::skip_existing, error);
      }
      if (error) return pass(stop, "cannot be copied: " + error.message());
      if (!is_small) return pass(stop, "too large to be part of a program");
      stop.real = folder / upload.own_names[0];
      stop.own_files = folder;
      visit_file(stop);
    }
    if (noticed_ == before) pass(stop, item.is_folder ? "holds no program" : "not a program");
  }

  void visit_folder(const Stop& folder, bool lists_files = false) {
    std::error_code error;
    const std::vector<Item> items = items_in(folder.real, error);
    if (error) return pass(folder, "cannot read this folder: " + error.message());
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
    const Surroundings around{.match = match_of(folder.words),
                              .is_problems_folder = !folder.words.empty(),
                              .has_people = lead_of_people >= 0 && search_.paths.size() == 1};
    for (const Item& item : items) {
      Stop stop = folder / item.name;
      stop.words.back() = item.stem();
      if (folder.sorts && looks_.is_namesake(folder.real, item, around)) {
        stop.words.back().clear();
      }
      stop.sorts = folder.sorts && names_.is_bare_mention(stop.words.back());
      const std::size_t before = noticed_;
      visit(stop, item, in_a_project);
      // Without --problem, a repository has folders of all sorts.
      const bool may_be_work =
          item.is_folder && folder.name.empty() && folder.sorts && search_.outright;
      if (noticed_ == before && !item.is_hidden() && (lists_files || may_be_work)) {
        pass(stop, item.is_folder ? "holds no program" : "not a program");
      }
    }
  }

  void visit(const Stop& stop, const Item& item, bool in_a_project) {
    if (item.is_hidden()) {
      // macOS puts a "._" file of attributes beside each real one.
      if (!item.is_folder && toolchain::language_of(item.name) && !item.name.starts_with("._")) {
        pass(stop, "a hidden file");
      }
    } else if (const auto reserved = reserved_.find(real_root_ / stop.name);
               reserved != reserved_.end()) {
      // Not marked as seen, since it may be given as a path of its own.
      walk_.passed_over.push_back({stop.real, {shown(stop), reserved->second}});
      ++noticed_;
    } else if (!item.is_folder) {
      formats::is_archive_name(item.name) ? visit_archive(stop) : visit_file(stop);
    } else if (is_link(stop.real)) {
      pass(stop, "a link to a folder, which is not followed");
    } else if (is_generated_folder(stop.real, in_a_project)) {
      pass(stop, "made by a build tool or a package manager");
    } else if (stop.words.size() > kDeepestFolder) {
      pass(stop, fmt::format("more than {} folders deep", kDeepestFolder));
    } else {
      visit_folder(stop);
    }
  }

  void visit_archive(const Stop& archive) {
    std::error_code ignored;
    if (!is_regular_file(fs::symlink_status(archive.real, ignored))) {
      return pass(archive, "a link or a device, which is not unpacked");
    }
    if (archive.archives == 0) room_ = kUploadLimits;
    Stop inside = archive;
    inside.sorts = false;
    if (inside.archives++ == 0) inside.archive = archive.name;
    if (inside.archives > kDeepestArchive) {
      return note_source(archive, fmt::format("more than {} archives deep", kDeepestArchive));
    }
    inside.real = inside.own_files = new_folder();
    try {
      const formats::Unpacked unpacked =
          formats::unpack_zip(archive.real, inside.real, room_, {search_.encoding, is_junk_entry});
      room_.bytes -= unpacked.bytes;
      room_.entries -= unpacked.entries;
      if (!unpacked.names_are_utf8) {
        walk_.warnings.push_back(fmt::format("{}: {}", shown(archive), kNamesAreNotUtf8));
      }
    } catch (const base::UserError& error) {
      fs::remove_all(inside.real, ignored);
      room_.bytes /= 2;  // Or many that fail at their end would take any time.
      return note_source(archive, error.what());
    }
    const std::size_t before = noticed_;
    visit_folder(inside);
    if (noticed_ == before) pass(archive, "holds no program");
  }

  // The problems that `words` speak of, or failing that the names above the root.
  [[nodiscard]] Match match_of(const std::vector<std::string>& words) const {
    Match match = names_.match(words);
    for (const std::string& name : above_) {
      if (match.certain) break;
      const Match above = names_.match(std::array{name});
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
    for (const std::size_t problem : match.problems) ids.push_back(search_.problems[problem].id);
    return fmt::format("matches {} ({}); name it by one id alone, or give --problem",
                       base::plural(ids.size(), "problem"), base::join(ids, ", "));
  }

  void visit_file(const Stop& file) {
    if (looks_.is_source(file.real)) return note_source(file);
    if (!is_companion_file(file.real) && !match_of(file.words).problems.empty()) {
      pass(file, unknown_language(file.real));
    }
  }

  [[nodiscard]] Sighting sighting_of(const Stop& stop, const Match& match) const {
    Sighting sighting{
        {.path = stop.real,
         .shown = shown(stop),
         .name = composed(stop.name.native()),
         .problem = match.problems.size() == 1 ? *match.problems.begin() : search_.problems.size(),
         .own_files = stop.own_files}};
    if (stop.upload == nullptr) {
      sighting.candidate = {root_, stop.archive.empty() ? stop.name : stop.archive,
                            sighting.submission.problem, match.names};
      return sighting;
    }
    sighting.submission.author = composed(stop.upload->author);
    sighting.submission.hand_in = stop.upload->hand_in;
    sighting.author_id = composed(stop.upload->author_id);
    sighting.age = stop.upload->age;
    return sighting;
  }

  void note_upload(const Stop& stop) {
    walk_.uploads.push_back(sighting_of(stop, match_of(stop.words)));
  }

  void note_source(const Stop& file, std::string fault = "") {
    const Match match = match_of(file.words);
    if (match.problems.size() != 1) return pass(file, fault.empty() ? mismatch(match) : fault);
    if (!is_new(file)) return;
    Sighting& sighting = walk_.sightings.emplace_back(sighting_of(file, match));
    sighting.submission.fault = std::move(fault);
    sighting.was_uploaded = file.upload != nullptr && file.archives == 0;
  }

  const SubmissionSearch& search_;
  const ProblemNames& names_;
  const Looks looks_;
  std::map<fs::path, std::string> reserved_;  // What is not searched, and why.
  fs::path root_;                             // Where it can be read.
  fs::path shown_root_;
  fs::path real_root_;
  std::vector<std::string> above_;  // The root's name and those around it, the nearest first.
  formats::ZipLimits room_;         // What the archive at hand may still unpack.
  std::size_t folders_made_ = 0;
  std::size_t noticed_ = 0;
  std::set<std::string> seen_;
  Walk walk_;
};

}  // namespace

Walk walk_paths(const SubmissionSearch& search, const ProblemNames& names) {
  Walker walker(search, names);
  for (const fs::path& path : search.paths) walker.search(path);
  return walker.take();
}

}  // namespace judge::grading
