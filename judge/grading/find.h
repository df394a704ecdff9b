// Finds the submissions in folders and archives, and tells the problem and the author of each.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "judge/base/temp_folder.h"
#include "judge/formats/open.h"
#include "judge/grading/gradebook.h"

namespace judge::grading {

struct SubmissionSearch {
  std::vector<std::filesystem::path> paths;  // Folders, archives and files.
  std::vector<formats::Listed> problems;
  bool outright = false;          // Every source is for the first problem, whatever its name.
  bool takes_text_files = false;  // A language was given, so a .txt file may be a source.
  std::vector<std::filesystem::path> include_folders;
  std::vector<std::filesystem::path> handouts;  // Files and folders that the teacher gave out.
  std::string author;                           // If set, all the paths are this one's.
  std::string encoding;                         // Of names in archives that are not UTF-8.
  bool takes_every_attempt = false;             // Otherwise only each author's last.
  bool lists_everything = false;                // Even a README beside the authors' folders.
};

struct Submission {
  std::filesystem::path path;  // Where it can be read, which may be a temporary copy.
  std::string shown;           // The path that the user knows, such as "download.zip/kim/a.c".
  std::string name;         // The part under the path that was searched: the same on every machine.
  std::size_t problem = 0;  // An index into SubmissionSearch::problems.
  std::string author;
  HandIn hand_in;
  // All that it may include or link to: the author's folder, or else just the file itself.
  std::filesystem::path own_files;
  std::vector<std::filesystem::path> closed_folders;  // Problems that lie in that folder.
  std::string fault;  // If set, why there is no program to judge, as in a damaged archive.
};

struct FoundSubmissions {
  std::vector<Submission> submissions;  // By problem id, author and name.
  std::vector<Ignored> ignored;
  std::vector<std::string> warnings;
  std::shared_ptr<base::TempFolder> copies;  // What was unpacked lasts as long as this.
};

// Throws UserError if a path cannot be read, or an include folder would expose authors' files.
[[nodiscard]] FoundSubmissions find_submissions(const SubmissionSearch& search);

}  // namespace judge::grading
