#include "judge/problem/folder.h"

#include <algorithm>
#include <array>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"
#include "judge/problem/manifest.h"
#include "judge/problem/solution_folders.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

void collect_cases(const fs::path& folder, const std::string& prefix, Problem& problem) {
  constexpr int kDeepest = 16;
  if (std::ranges::count(prefix, '/') > kDeepest) {
    throw base::UserError("cases are nested more than 16 folders deep; is this a link to itself?",
                          {folder});
  }
  for (Case& test : pair_case_files(folder, prefix)) {
    const std::string lowered = base::to_lower(prefix);
    test.sample = lowered.starts_with("sample/") || lowered.starts_with("samples/");
    problem.cases.push_back(std::move(test));
  }
  for (const fs::path& entry : base::list_folder(folder)) {
    const std::string extension = base::to_lower(entry.extension().native());
    if (extension == ".in" || extension == ".out" || extension == ".ans") continue;
    if (fs::is_directory(entry)) {
      collect_cases(entry, prefix + entry.filename().native() + "/", problem);
    } else if (extension != ".md") {
      problem.warnings.push_back(entry.native() + ": not used; a case is NAME.in with NAME.out");
    }
  }
}

void find_statements(Problem& problem) {
  for (const fs::path& file : base::list_folder(problem.folder)) {
    const std::string name = base::to_lower(file.filename().native());
    const std::vector<std::string_view> parts = base::split(name, '.');
    if (parts.front() != "statement" || parts.back() != "md" || parts.size() > 3) continue;
    problem.statements[parts.size() == 3 ? std::string(parts[1]) : "en"] = file;
  }
}

}  // namespace

bool is_problem_folder(const fs::path& folder) {
  return std::ranges::any_of(std::array{"problem.json", "io.spec", "cases"}, [&](const char* name) {
    return find_entry(folder, name).has_value();
  });
}

Problem read_problem_folder(const fs::path& folder) {
  Problem problem{.id = fs::canonical(folder).filename(), .folder = folder};
  find_statements(problem);
  if (const auto file = find_entry(folder, "io.spec")) {
    problem.spec = spec::Spec::parse(base::read_file(*file, base::kMiB), *file);
  }
  if (const auto cases = find_entry(folder, "cases")) {
    collect_cases(*cases, "", problem);
    for (const fs::path& file : base::list_folder(folder)) {
      if (file.extension() == ".in" && fs::exists(fs::path(file).replace_extension(".out"))) {
        problem.warnings.push_back(file.native() + ": not used; move it under cases/");
      }
    }
  } else {
    problem.cases = pair_case_files(folder);
  }

  std::optional<fs::path> solutions;
  std::optional<base::Setting> groups;
  if (const auto file = find_entry(folder, "problem.json")) {
    const base::Setting manifest = base::Setting::load(*file);
    solutions = read_manifest(manifest, problem);
    groups = manifest.find("groups");
  }
  sort_cases(problem.cases);
  if (groups) read_groups(*groups, problem);

  if (!solutions) solutions = find_entry(folder, "solutions");
  if (solutions) read_solution_folders(*solutions, problem);
  if (!problem.reference) read_reference(folder, problem);
  return problem;
}

}  // namespace judge::problem
