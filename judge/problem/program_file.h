// Where a problem keeps one of its programs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace judge::problem {

struct ProgramFile {
  std::filesystem::path path;  // A source file, or a folder of them.
  std::string language;        // A name as --lang takes it; empty goes by the extension.
  std::string entry;           // A folder's main file or class, if the package names one.
  std::vector<std::filesystem::path> include_folders;
};

}  // namespace judge::problem
