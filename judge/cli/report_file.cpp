#include "judge/cli/report_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"

namespace judge::cli {
namespace {

namespace fs = std::filesystem;

// By identity, since a case may be a link to a file elsewhere.
bool is_or_holds(const fs::path& input, const fs::path& file) {
  std::error_code error, ignored;
  if (fs::equivalent(input, file, ignored) || base::is_inside(file, input)) return true;
  for (fs::recursive_directory_iterator next(input, error); !error && next != fs::end(next);
       next.increment(error)) {
    if (next->is_symlink(ignored) && base::is_inside(file, next->path())) return true;
  }
  return false;
}

std::string start_of(const fs::path& file) { return base::Bytes::open(file).substr(0, base::kKiB); }

bool is_report(const fs::path& file, const ReportKind& kind) {
  std::error_code ignored;
  return is_regular_file(fs::symlink_status(file, ignored)) &&
         start_of(file).find(kind.signature) != std::string::npos;
}

// Why no file could be made in it, if so.
std::string obstacle_in(const fs::path& folder) {
  std::error_code ignored;  // The trial reports what matters.
  fs::create_directories(folder, ignored);
  try {
    const base::TempFolder trial(folder);
    return "";
  } catch (const base::JudgeError& failure) {
    return fmt::format("this report could not be written: {}", failure.what());
  }
}

}  // namespace

void check_report_file(const fs::path& file, const ReportKind& kind,
                       const std::vector<fs::path>& inputs) {
  const auto refuse = [&](std::string_view reason) {
    throw base::UserError(fmt::format("{}; give {} another file", reason, kind.option), {file});
  };
  std::error_code error;
  const fs::file_status status = fs::symlink_status(file, error);
  if (!fs::status_known(status)) refuse("cannot write this file: " + error.message());
  if (!file.has_filename() || (exists(status) && !is_regular_file(status))) {
    refuse("this is a folder, a link or a device");
  }
  const std::string start = exists(status) ? start_of(file) : "";
  if (exists(status) && start.find(kind.signature) == std::string::npos) {
    const auto is_read = [&](const fs::path& input) {
      return !input.empty() && is_or_holds(input, file);
    };
    if (std::ranges::any_of(inputs, is_read)) refuse("this command reads this file");
    if (!start.empty() && base::to_lower(file.extension().native()) != kind.extension) {
      refuse("this file would be replaced, and it is not an earlier report");
    }
  }
  const std::string obstacle = obstacle_in(fs::absolute(file).parent_path());
  if (!obstacle.empty()) refuse(obstacle);
}

void check_report_folder(const fs::path& folder, const std::vector<std::string>& names,
                         const ReportKind& kind, const std::vector<fs::path>& inputs) {
  const auto refuse = [&](std::string_view reason, const fs::path& place) {
    throw base::UserError(fmt::format("{}; give {} another folder", reason, kind.option), {place});
  };
  for (const fs::path& input : inputs) {
    if (!input.empty() && base::is_inside(folder, input)) {
      refuse("this is among a problem's or an author's files", folder);
    }
  }
  const std::string obstacle = obstacle_in(folder);
  if (!obstacle.empty()) refuse(obstacle, folder);
  for (const std::string& name : names) {
    std::error_code ignored;
    if (exists(fs::symlink_status(folder / name, ignored)) && !is_report(folder / name, kind)) {
      refuse("this file would be replaced, and it is not an earlier report", folder / name);
    }
  }
}

void remove_reports_in(const fs::path& folder, const ReportKind& kind) {
  for (const fs::path& file : base::list_folder(folder)) {
    if (base::extension_of(file) != kind.extension || !is_report(file, kind)) continue;
    std::error_code error;
    fs::remove(file, error);
    if (error) {
      throw base::JudgeError(fmt::format("cannot remove {}, which is out of date: {}",
                                         file.native(), error.message()));
    }
  }
}

}  // namespace judge::cli
