// The .prob files of the cph editor extension, each of which holds one solution's cases.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/problem/case_files.h"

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

std::string cph_text(const base::Setting& settings, const std::string& key) {
  const std::optional<base::Setting> value = settings.find(key);
  return value && !value->json().is_null() ? value->text() : "";
}

std::string cph_file_name(const base::Setting& settings, const std::string& key) {
  const std::optional<base::Setting> stream = settings.find(key);
  if (!stream) return "";
  if (cph_text(*stream, "type") == "regex") stream->fail("of the type 'regex' is not supported");
  std::string name = cph_text(*stream, "fileName");
  if (!name.empty() && !problem::is_plain_file_name(name))
    stream->fail("must name a file, with no folder");
  return name;
}

}  // namespace

bool is_cph(const Listing& folder) { return !cph_files(folder.folder()).empty(); }

std::optional<fs::path> cph_file_for(const fs::path& folder, const fs::path& solution) {
  std::vector<fs::path> files = cph_files(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return cph_source_name(file) != solution.filename().native();
  });
  if (files.empty()) return std::nullopt;
  // A solution that was moved keeps its old file too, under the hash of its old path.
  return std::ranges::max(files, {}, [&](const fs::path& file) {
    const fs::path source = cph_text(base::Setting::load(file, kLargestCphFile), "srcPath");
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
  problem.id = fs::path(cph_source_name(file)).stem();
  problem.format = "cph";
  problem.folder = fs::absolute(file).parent_path();
  problem.title = cph_text(settings, "name");
  problem.source = cph_text(settings, "url");
  problem.reads = cph_file_name(settings, "input");
  problem.writes = cph_file_name(settings, "output");
  if (const auto interactive = settings.find("interactive");
      interactive && interactive->boolean()) {
    interactive->fail("is not supported, because a .prob file has no interactor");
  }
  if (const auto limit = settings.find("timeLimit")) {
    problem.time_limit = base::from_seconds(limit->number(1, kLongestSeconds * 1000) / 1000);
  }
  if (const auto limit = settings.find("memoryLimit")) {
    problem.memory_bytes = from_mebibytes(limit->number(1, kLargestMebibytes));
  }
  if (!cph_text(settings, "customCheckerPath").empty()) {
    warn(problem, fs::absolute(file),
         "'customCheckerPath' is not used; name a checker with --checker");
  }
  for (const base::Setting& test : settings.at("tests").items()) {
    problem.cases.push_back({.name = std::to_string(problem.cases.size() + 1),
                             .sample = true,
                             .input = problem::InlineText{test.at("input").text()},
                             .answer = problem::InlineText{test.at("output").text()}});
  }
}

}  // namespace judge::formats
