#include "judge/stress/save.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/problem/case_files.h"
#include "judge/stress/tester.h"

namespace judge::stress {
namespace {

namespace fs = std::filesystem;

const fs::path* input_file(const problem::Case& test) { return std::get_if<fs::path>(&test.input); }

fs::path entry_of(const fs::path& folder, const char* name) {
  return problem::find_entry(folder, name).value_or(folder / name);
}

std::optional<fs::path> folder_by_layout(const problem::Problem& problem) {
  if (!fs::is_directory(problem.folder)) return std::nullopt;
  if (problem.format == "testcase.ac") return problem.folder;
  if (problem.format == "kattis") {
    // Which group a case belongs to is for the problem's author to say.
    const fs::path secret = problem.folder / "data" / "secret";
    const bool has_groups = std::ranges::any_of(
        base::list_folder(secret), [](const fs::path& entry) { return fs::is_directory(entry); });
    return has_groups ? std::nullopt : std::optional(secret);
  }
  const auto last = std::find_if(problem.cases.rbegin(), problem.cases.rend(), input_file);
  const bool has_files = last != problem.cases.rend();
  if (problem.format == "judge" && (!has_files || problem::find_entry(problem.folder, "cases"))) {
    return entry_of(entry_of(problem.folder, "cases"), "secret");
  }
  if (problem.format != "judge" && problem.format != "plain") return std::nullopt;
  if (!has_files || input_file(*last)->extension() != ".in") return std::nullopt;
  const auto* answer = std::get_if<fs::path>(&last->answer);
  const fs::path folder = input_file(*last)->parent_path();
  return answer == nullptr || answer->parent_path() == folder ? std::optional(folder)
                                                              : std::nullopt;
}

}  // namespace

fs::path keep_input(const lang::Cache& cache, const std::string& input) {
  const std::string name = base::Hasher().add(input).hex().substr(0, 12) + ".in";
  const fs::path file = cache.is_writable() ? cache.folder() / "inputs" / name
                                            : fs::temp_directory_path() / ("judge-" + name);
  base::write_file(file, input);
  return file;
}

fs::path folder_for_new_cases(const problem::Problem& problem) {
  if (problem.folder.empty()) {
    throw base::UserError("--save needs a problem to add the case to; make one with `judge new`");
  }
  // An archive's folder is a temporary one.
  const bool is_unpacked =
      problem.storage && base::is_inside(problem.folder, fs::temp_directory_path());
  if (const std::optional<fs::path> folder =
          is_unpacked ? std::nullopt : folder_by_layout(problem)) {
    return *folder;
  }
  throw base::UserError(
      "the judge cannot tell where a new case goes in this problem; leave out --save, and copy "
      "the input's file yourself",
      {problem.folder});
}

fs::path save_case(const problem::Problem& problem, const std::string& input,
                   const std::optional<std::string>& answer) {
  const fs::path folder = folder_for_new_cases(problem);
  for (const problem::Case& test : problem.cases) {
    const fs::path* file = input_file(test);
    if (file == nullptr) continue;
    const base::Bytes bytes = base::Bytes::open(*file);
    if (bytes.size() == input.size() && bytes.str() == input) return *file;
  }
  const bool is_kattis = problem.format == "kattis";
  if (!answer && Match::needs_reference(problem) && (is_kattis || !problem.reference)) {
    throw base::UserError("the input was not saved, since no reference has answered it",
                          {problem.folder});
  }
  for (int number = 1;; ++number) {
    const fs::path stem = folder / fmt::format("stress-{}", number);
    const auto with = [&](const char* extension) { return fs::path(stem) += extension; };
    if (fs::exists(with(".out")) || fs::exists(with(".ans"))) continue;
    if (!base::write_new_file(with(".in"), input)) continue;
    if ((answer || is_kattis) &&
        !base::write_new_file(with(is_kattis ? ".ans" : ".out"), answer.value_or(""))) {
      fs::remove(with(".in"));
      continue;
    }
    return with(".in");
  }
}

}  // namespace judge::stress
