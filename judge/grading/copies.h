// Unpacks archives and gathers uploads into temporary folders, within limits.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "judge/base/temp_folder.h"
#include "judge/formats/zip.h"
#include "judge/grading/upload.h"

namespace judge::grading {

// Each of these throws a UserError that says why there is no copy.
class Copies {
 public:
  struct Unpacked {
    std::filesystem::path folder;
    bool names_are_utf8 = true;
  };

  explicit Copies(std::string encoding) : encoding_(std::move(encoding)) {}

  // Into a folder that has the archive's name.
  [[nodiscard]] Unpacked unpack_download(const std::filesystem::path& archive);
  // A student's archive, at `depth` 1, shares its limits with those inside it, which follow it.
  [[nodiscard]] Unpacked unpack_upload(const std::filesystem::path& archive, std::size_t depth);
  // Puts the `file` beside the others of its author and attempt, and returns that folder.
  [[nodiscard]] std::filesystem::path gather(const std::filesystem::path& file,
                                             const Upload& upload);

  // The copies last as long as this. Null if there are none.
  [[nodiscard]] std::shared_ptr<base::TempFolder> keeper() const { return keeper_; }

 private:
  std::filesystem::path new_folder();

  std::string encoding_;
  std::shared_ptr<base::TempFolder> keeper_;
  std::size_t folders_made_ = 0;
  formats::ZipLimits room_;  // What the student's archive at hand may still unpack.
  std::map<std::filesystem::path, std::filesystem::path> attempts_;
};

}  // namespace judge::grading
