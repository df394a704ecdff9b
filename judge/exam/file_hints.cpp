#include "judge/exam/file_hints.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <set>
#include <shared_mutex>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/inputs/case_input.h"
#include "judge/toolchain/runner.h"

namespace judge::exam {
namespace {

// The last parts of quoted paths that end as data files do.
std::set<std::string> data_file_names(std::string_view source) {
  constexpr std::size_t kMostNames = 8, kLongestName = 100;
  std::set<std::string> names;
  for (std::size_t end = 0; names.size() < kMostNames &&
                            (end = source.find_first_of("\"'`", end + 1)) != std::string::npos;) {
    const std::string_view before = source.substr(0, end).substr(end - std::min(end, kLongestName));
    const std::string name(before.substr(before.find_last_of("\"'`/\\\n") + 1));
    for (const std::string_view ending : {".txt", ".in", ".inp", ".out"}) {
      if (name.size() > ending.size() && base::to_lower(name).ends_with(ending)) names.insert(name);
    }
  }
  return names;
}

std::string reads_hint(const std::string& name) {
  return fmt::format(
      "it opens {0}, which does not exist here or on the site; read standard input, "
      "or pass --reads {1} if the problem uses that file",
      name, base::shell_quote(name));
}

}  // namespace

std::vector<std::string> file_hints(const Exam& exam, const toolchain::Source& source,
                                    const toolchain::Program& program, const problem::Case& test,
                                    const CaseResult& failure) {
  if (!std::filesystem::is_regular_file(source.path)) return {};
  std::set<std::string> names = data_file_names(base::read_file(source.path));
  names.erase(exam.problem().reads);
  names.erase(exam.problem().writes);
  const std::string errors =
      base::join(failure.evidence.errors.value_or(base::Excerpt()).lines, "\n");
  for (const std::string& name : names) {
    if (errors.find(name) != std::string::npos) return {reads_hint(name)};
  }
  if (names.empty() || program.call || exam.problem().interactor) return {};

  // Each file is dated 1970, so that its times tell what was done to it.
  toolchain::Runner runner(exam.machine().level, program,
                           exam.limits_for(program, std::chrono::seconds(1)));
  const base::Bytes input = inputs::input_of(exam, test);
  const std::array<timespec, 2> long_ago{};
  for (const std::string& name : names) {
    runner.put(name, base::Bytes(input.substr(0, base::kMiB) + "\n"));
    ::utimensat(AT_FDCWD, (runner.sandbox().scratch() / name).c_str(), long_ago.data(), 0);
  }
  const std::shared_lock beside_others(exam.machine().gate);
  (void)runner.run(input);
  std::vector<std::string> hints;
  for (const std::string& name : names) {
    struct stat status {};
    if (::stat((runner.sandbox().scratch() / name).c_str(), &status) != 0) continue;
    if (status.st_mtime != 0) {
      hints.push_back(
          fmt::format("it writes {0}, which is not judged; print to standard output, "
                      "or pass --writes {1} if the problem uses that file",
                      name, base::shell_quote(name)));
    } else if (status.st_atime != 0) {
      hints.push_back(reads_hint(name));
    }
  }
  return hints;
}

}  // namespace judge::exam
