// The .prob files of the cph editor extension, each of which holds one solution's cases.
#include <algorithm>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/problem/site.h"

namespace judge::formats {
namespace {

constexpr std::uint64_t kLargestCphFile = 64 * base::kMiB;

// Their names start with a dot, so base::list_folder() would leave them out.
std::vector<fs::path> cph_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".cph", ignored)) {
    if (extension_of(entry.path()) == ".prob") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

// "a.cpp" for ".a.cpp_<hash>.prob".
std::string cph_source_name(const fs::path& file) {
  std::string stem = file.stem();
  if (!stem.starts_with('.')) return stem;
  return stem.substr(1, stem.rfind('_') - 1);
}

std::string cph_file_name(const base::Setting& settings, const std::string& stream) {
  const std::optional<std::string> name = problem::stream_file(settings, stream);
  if (!name) settings.at(stream).fail("must name one file, with no folder and no pattern");
  return *name;
}

}  // namespace

bool is_cph(const Listing& folder) { return !cph_files(folder.folder()).empty(); }

std::optional<fs::path> cph_file_for(const fs::path& folder, const fs::path& solution) {
  std::vector<fs::path> files = cph_files(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return cph_source_name(file) != solution.filename().native();
  });
  if (files.empty()) return std::nullopt;
  if (files.size() == 1) return files[0];
  // A solution that was moved keeps its old file too, under the hash of its old path.
  return std::ranges::max(files, {}, [&](const fs::path& file) {
    const fs::path source =
        problem::stated_text(base::Setting::load(file, kLargestCphFile), "srcPath");
    return std::pair(source == fs::absolute(solution).lexically_normal(),
                     fs::last_write_time(file));
  });
}

void read_cph(problem::Problem& problem, const Listing& folder) {
  const std::vector<fs::path> files = cph_files(folder.folder());
  if (files.size() != 1) {
    throw base::UserError(
        "cph keeps " + base::plural(files.size(), "problem") + " here; name one of the .prob files",
        {problem.folder / ".cph"});
  }
  read_cph_file(problem, files[0]);
}

void read_cph_file(problem::Problem& problem, const fs::path& file) {
  const base::Setting settings = base::Setting::load(file, kLargestCphFile);
  problem = problem::read_companion_message(settings);
  problem.id = fs::path(cph_source_name(file)).stem();
  problem.format = "cph";
  problem.folder = fs::absolute(file).parent_path();
  problem.new_cases = problem::NewCases();
  problem.reads = cph_file_name(settings, "input");
  problem.writes = cph_file_name(settings, "output");
  problem::follow_site(problem);
  const std::string checker = problem::stated_text(settings, "customCheckerPath");
  if (problem::is_interactive(settings)) {
    problem::note_missing_interactor(problem, file);
  } else if (!base::trim(checker).empty()) {
    // One that counts its arguments would reject every output.
    problem.missing_checker = base::UserError(
        "'customCheckerPath' names a checker that expects two arguments, and ours get the answer "
        "as "
        "a third; if it does not mind, pass --checker " +
            base::shell_quote(checker),
        {file});
  }
}

}  // namespace judge::formats
