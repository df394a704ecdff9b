#include "judge/grading/resume_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstring>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/exam/result_json.h"

namespace judge::grading {
namespace {

constexpr std::string_view kResumeHeading = R"({"judge_resume":1})";
constexpr std::string_view kRecordStart = R"({"key":")";

base::Fd open_resume_file(const std::filesystem::path& path) {
  std::error_code ignored;  // open() reports what matters.
  std::filesystem::create_directories(path.parent_path(), ignored);
  base::Fd file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file) {
    throw base::UserError(fmt::format("cannot write this file: {}", std::strerror(errno)), {path});
  }
  // Some network file systems have no locks, which is no reason to stop.
  if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw base::UserError(
        "another judge is using this file; wait for it, or give each shard a --resume file of its "
        "own",
        {path});
  }
  return file;
}

}  // namespace

ResumeFile::ResumeFile(const std::filesystem::path& path)
    : path_(path), file_(open_resume_file(path)) {
  const base::Bytes contents = base::Bytes::open(path);
  const std::string start = contents.substr(0, 2 * kResumeHeading.size());
  // A kill may have cut even the heading short.
  if (!kResumeHeading.starts_with(start) && !base::without_bom(start).starts_with(kResumeHeading)) {
    throw base::UserError(
        "this is not a resume file, so it is left alone; give --resume the name of a new file",
        {path});
  }
  earlier_ = contents.str();
  earlier_.resize(earlier_.rfind('\n') + 1);
  if (::ftruncate(file_.get(), static_cast<off_t>(earlier_.size())) != 0) {
    base::throw_system_error("write " + path.string());
  }
  if (earlier_.empty())
    base::write_all(file_.get(), fmt::format("{}\n", kResumeHeading), path.native());
  index_lines();
}

void ResumeFile::index_lines() {
  for (const std::string_view line : base::split_lines(earlier_)) {
    if (!line.starts_with(kRecordStart)) continue;
    const std::string_view rest = line.substr(kRecordStart.size());
    line_of_key_[rest.substr(0, rest.find('"'))] = line;
  }
}

std::optional<exam::RunResult> ResumeFile::find(const std::string& key) const {
  const auto found = line_of_key_.find(key);
  if (found == line_of_key_.end()) return std::nullopt;
  try {
    return exam::result_from_json(
        base::Setting::parse(std::string(found->second), path_).at("result"));
  } catch (const base::UserError&) {
    return std::nullopt;
  }
}

void ResumeFile::record(const std::string& key, const exam::RunResult& result) {
  const std::string line =
      base::dump_json({{"key", key}, {"result", exam::result_to_json(result)}}) + "\n";
  const std::lock_guard lock(mutex_);
  base::write_all(file_.get(), line, path_.native());
}

}  // namespace judge::grading
