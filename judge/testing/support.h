// What the tests of every module share: folders of files, and real commands.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/temp_folder.h"

namespace judge::testing {

// A path in the checkout, such as "testdata/programs/sleep.c".
[[nodiscard]] std::filesystem::path source_path(std::string_view relative);
[[nodiscard]] std::filesystem::path judge_program();
// One cache for all tests, so that they share compiled programs.
[[nodiscard]] std::filesystem::path shared_cache();

// The place and message of the exception that `action` throws, or "no error".
[[nodiscard]] std::string error_of(const std::function<void()>& action);

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;

  [[nodiscard]] base::Json json() const;  // Standard output, parsed.
};

// A temporary folder to fill with files and run commands in.
class Folder {
 public:
  [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
    return path() / name;
  }

  std::filesystem::path write(std::string_view name, std::string_view contents) const;
  [[nodiscard]] std::string read(std::string_view name) const;

  // Runs a bash script here, with `judge` on PATH and $JUDGE_CACHE set to shared_cache().
  Finished shell(const std::string& script, std::string_view input = "") const;
  Finished judge(const std::vector<std::string>& arguments, std::string_view input = "") const;

 private:
  base::TempFolder folder_;
};

}  // namespace judge::testing
