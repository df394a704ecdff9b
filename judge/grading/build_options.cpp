#include "judge/grading/build_options.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/toolchain/access.h"
#include "judge/toolchain/checkup.h"

namespace judge::grading {
namespace {

// A project's build file would name them: include/ beside the source, or beside its src/.
void add_own_include_folders(toolchain::Source& source) {
  const std::filesystem::path folder = source.path.parent_path();
  for (const std::filesystem::path& headers :
       {folder / "include", folder.parent_path() / "include"}) {
    std::error_code ignored;
    if (is_directory(headers, ignored) && toolchain::Access(source).is_own(headers)) {
      source.include_folders.push_back(headers);
    }
  }
}

}  // namespace

BuildOptions::BuildOptions(toolchain::Source given, std::vector<Submission> submissions,
                           const toolchain::Machine& machine)
    : given_(std::move(given)) {
  std::erase_if(submissions, [](const Submission& each) { return !each.fault.empty(); });
  // `--lang cpp17` leaves a class's Java alone, but `--lang cpp` on nothing but .c files means
  // them.
  overrides_extensions_ =
      !given_.language.empty() && std::ranges::none_of(submissions, [&](const auto& each) {
        return fits_given_language(each);
      });
  if (given_.flags.empty() || submissions.empty()) return;
  std::set<std::string> languages;
  for (const Submission& submission : submissions) languages.insert(language_of(submission));
  for (const std::string& language : languages) {
    try {
      const auto complaint =
          toolchain::try_flags(language, given_.flags, machine.builder, machine.level.get());
      if (complaint) flag_complaints_[language] = *complaint;
    } catch (const toolchain::MissingToolchain&) {
      // Each of its submissions will say so.
    }
  }
  if (flag_complaints_.size() < languages.size()) return;
  const auto& [language, complaint] = *flag_complaints_.begin();
  throw base::UserError(fmt::format("{} does not take these --flags: {}", language, complaint));
}

bool BuildOptions::fits_given_language(const Submission& submission) const {
  const std::string wanted = toolchain::dialect_of(given_.language);
  const std::optional<std::string> own = toolchain::language_of(submission.path);
  return !own || toolchain::dialect_of(*own) == wanted;
}

std::string BuildOptions::language_of(const Submission& submission) const {
  const bool is_given =
      !given_.language.empty() && (overrides_extensions_ || fits_given_language(submission));
  return is_given ? given_.language : toolchain::language_of(submission.path).value();
}

toolchain::Source BuildOptions::source_of(const Submission& submission) const {
  toolchain::Source source = given_;
  source.path = submission.path;
  source.header_root = submission.own_files;
  source.closed_folders = submission.closed_folders;
  add_own_include_folders(source);
  source.language = language_of(submission);
  if (flag_complaints_.contains(source.language)) source.flags.clear();
  return source;
}

std::vector<std::string> BuildOptions::warnings() const {
  std::vector<std::string> lines;
  lines.reserve(flag_complaints_.size());
  for (const auto& [language, complaint] : flag_complaints_) {
    lines.push_back(fmt::format("{} is built without --flags, which it does not take: {}", language,
                                base::abbreviate(complaint, 200)));
  }
  return lines;
}

}  // namespace judge::grading
