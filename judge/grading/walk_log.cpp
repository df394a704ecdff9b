#include "judge/grading/walk_log.h"

#include <array>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/formats/zip.h"

namespace judge::grading {

namespace fs = std::filesystem;

void WalkLog::start_at(const fs::path& root) {
  root_ = shown_root_ = root;
  real_root_ = real_path(root.empty() ? "." : root);
  above_ = {real_root_.filename(), real_root_.parent_path().filename()};
}

void WalkLog::start_in_archive(const fs::path& archive, const fs::path& copy) {
  start_at(archive);
  root_ = copy;
  above_[0] = formats::archive_stem(archive);
}

void WalkLog::move_root_into(const std::string& folder) {
  for (fs::path* root : {&root_, &shown_root_, &real_root_}) *root /= folder;
  above_.insert(above_.begin(), folder);
}

Match WalkLog::match_of(const std::vector<std::string>& words) const {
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

std::string WalkLog::mismatch(const Match& match) const {
  if (match.problems.empty()) {
    return "matches no problem; put a problem's id or number in its name, or give --problem";
  }
  std::vector<std::string> ids;
  for (const std::size_t problem : match.problems) ids.push_back(search_.problems[problem].id);
  return fmt::format("matches {} ({}); name it by one id alone, or give --problem",
                     base::plural(ids.size(), "problem"), base::join(ids, ", "));
}

Sighting WalkLog::sighting_of(const Stop& stop, const Match& match) const {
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

void WalkLog::note_upload(const Stop& stop) {
  walk_.uploads.push_back(sighting_of(stop, match_of(stop.words)));
}

void WalkLog::note_source(const Stop& file, std::string fault) {
  const Match match = match_of(file.words);
  if (match.problems.size() != 1) return pass(file, fault.empty() ? mismatch(match) : fault);
  if (!is_new(file)) return;
  Sighting& sighting = walk_.sightings.emplace_back(sighting_of(file, match));
  sighting.submission.fault = std::move(fault);
  sighting.was_uploaded = file.upload != nullptr && file.archives == 0;
}

void WalkLog::pass(const Stop& stop, std::string reason) {
  if (is_new(stop)) walk_.passed_over.push_back({stop.real, {shown(stop), std::move(reason)}});
}

void WalkLog::pass_for_now(const Stop& stop, std::string reason) {
  ++noticed_;
  walk_.passed_over.push_back({stop.real, {shown(stop), std::move(reason)}});
}

void WalkLog::warn(const Stop& stop, const std::string& warning) {
  walk_.warnings.push_back(fmt::format("{}: {}", shown(stop), warning));
}

std::string WalkLog::shown(const Stop& stop) const {
  return stop.name.empty() ? shown_root_ : shown_root_ / stop.name;
}

// Overlapping roots reach some entries twice.
bool WalkLog::is_new(const Stop& stop) {
  ++noticed_;
  return seen_.insert(identity_of(stop)).second;
}

}  // namespace judge::grading
