#include "judge/grading/copies.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/grading/clutter.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

constexpr formats::ZipLimits kDownloadLimits{16 * base::kGiB, 2'000'000, 256};
constexpr formats::ZipLimits kUploadLimits{256 * base::kMiB, 50'000, 32};
constexpr std::size_t kDeepestArchive = 3;
constexpr std::uintmax_t kLargestGatheredFile = 64 * base::kMiB;  // A video is no source.

}  // namespace

Copies::Unpacked Copies::unpack_download(const fs::path& archive) {
  const fs::path folder = new_folder() / formats::archive_stem(archive);
  const formats::Unpacked unpacked =
      formats::unpack_zip(archive, folder, kDownloadLimits, {encoding_, is_junk_entry});
  return {folder, unpacked.names_are_utf8};
}

Copies::Unpacked Copies::unpack_upload(const fs::path& archive, std::size_t depth) {
  if (depth == 1) room_ = kUploadLimits;
  if (depth > kDeepestArchive) {
    throw base::UserError(fmt::format("more than {} archives deep", kDeepestArchive));
  }
  const fs::path folder = new_folder();
  try {
    const formats::Unpacked unpacked =
        formats::unpack_zip(archive, folder, room_, {encoding_, is_junk_entry});
    room_.bytes -= unpacked.bytes;
    room_.entries -= unpacked.entries;
    return {folder, unpacked.names_are_utf8};
  } catch (const base::UserError&) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    room_.bytes /= 2;  // Or many that fail at their end would take any time.
    throw;
  }
}

fs::path Copies::gather(const fs::path& file, const Upload& upload) {
  std::error_code error;
  if (fs::file_size(file, error) > kLargestGatheredFile && !error) {
    throw base::UserError("too large to be part of a program");
  }
  fs::path& folder =
      attempts_[file.parent_path() / upload.author / upload.author_id / upload.attempt];
  if (folder.empty()) folder = new_folder();
  for (const std::string& name : upload.own_names) {
    if (!error) fs::copy_file(file, folder / name, fs::copy_options::skip_existing, error);
  }
  if (error) throw base::UserError("cannot be copied: " + error.message());
  return folder;
}

fs::path Copies::new_folder() {
  if (!keeper_) keeper_ = std::make_shared<base::TempFolder>();
  fs::path folder = keeper_->path() / std::to_string(++folders_made_);
  fs::create_directory(folder);
  return folder;
}

}  // namespace judge::grading
