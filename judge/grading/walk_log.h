// Notes what a walk meets: under which path it is shown, and which problem it is for.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/grading/upload.h"
#include "judge/grading/walk.h"

namespace judge::grading {

// A file or folder on the way.
struct Stop {
  std::filesystem::path real;
  std::filesystem::path name;      // From the path that is searched, through any archives.
  std::vector<std::string> words;  // Its folders and its stem, with people's names left empty.
  bool sorts = true;               // What lies in it may be people.
  const Upload* upload = nullptr;
  std::filesystem::path own_files;  // Known in a download, and in an archive.
  std::filesystem::path archive;    // The name of the outermost one.
  std::size_t archives = 0;

  [[nodiscard]] Stop operator/(const std::string& entry) const {
    Stop inner = *this;
    inner.real /= entry;
    inner.name /= entry;
    inner.words.push_back(entry);
    return inner;
  }
};

class WalkLog {
 public:
  WalkLog(const SubmissionSearch& search, const ProblemNames& names)
      : search_(search), names_(names) {}

  // The names of stops start at the root.
  void start_at(const std::filesystem::path& root);
  void start_in_archive(const std::filesystem::path& archive, const std::filesystem::path& copy);
  void move_root_into(const std::string& folder);
  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  [[nodiscard]] const std::string& root_name() const { return above_.front(); }
  // The same from whichever root the stop is reached.
  [[nodiscard]] std::filesystem::path identity_of(const Stop& stop) const {
    return real_root_ / stop.name;
  }

  // The problems that `words` speak of, or failing that the names above the root.
  [[nodiscard]] Match match_of(const std::vector<std::string>& words) const;

  void note_upload(const Stop& stop);
  void note_source(const Stop& file, std::string fault = "");
  void pass(const Stop& stop, std::string reason);
  // For what may still be given as a path of its own.
  void pass_for_now(const Stop& stop, std::string reason);
  void warn(const Stop& stop, const std::string& warning);
  // Grows with each source and each thing passed over, even one that was met before.
  [[nodiscard]] std::size_t size() const { return noticed_; }

  [[nodiscard]] Walk take() { return std::move(walk_); }

 private:
  [[nodiscard]] std::string shown(const Stop& stop) const;
  [[nodiscard]] std::string mismatch(const Match& match) const;
  [[nodiscard]] Sighting sighting_of(const Stop& stop, const Match& match) const;
  bool is_new(const Stop& stop);

  const SubmissionSearch& search_;
  const ProblemNames& names_;
  std::filesystem::path root_;  // Where it can be read.
  std::filesystem::path shown_root_;
  std::filesystem::path real_root_;
  std::vector<std::string> above_;  // The root's name and those around it, the nearest first.
  std::size_t noticed_ = 0;
  std::set<std::string> seen_;
  Walk walk_;
};

}  // namespace judge::grading
