// The file of --resume: a line for each result, added as it ends.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "judge/base/fd.h"
#include "judge/exam/result.h"

namespace judge::grading {

// Usable from many threads at once.
class ResumeFile {
 public:
  // Makes the file if need be, and drops a last line that a kill cut short. Throws UserError,
  // changing nothing, if it is some other file or another judge is using it.
  explicit ResumeFile(const std::filesystem::path& path);

  // What an earlier run recorded under `key`. A damaged line is as good as none.
  [[nodiscard]] std::optional<exam::RunResult> find(const std::string& key) const;
  // Throws JudgeError if the file cannot be written.
  void record(const std::string& key, const exam::RunResult& result);

 private:
  void index_lines();

  const std::filesystem::path path_;
  base::Fd file_;
  std::string earlier_;
  std::unordered_map<std::string_view, std::string_view> line_of_key_;  // Views of `earlier_`.
  std::mutex mutex_;
};

}  // namespace judge::grading
