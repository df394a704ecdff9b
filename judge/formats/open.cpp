#include "judge/formats/open.h"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"

namespace judge::formats {
namespace {

std::optional<problem::Problem> read_by_id(const std::string& id, const fs::path& folder,
                                           const fs::path& solution) {
  if (auto problem = read_if_problem(folder / id, solution)) return problem;
  for (const fs::path& entry : base::list_folder(folder)) {
    if (base::to_lower(id_of(entry)) != base::to_lower(id)) continue;
    if (auto problem = read_if_problem(entry, solution)) return problem;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_unknown(const std::string& name, const SearchPath& search) {
  std::vector<std::string> ids;
  for (const Listed& listed : list_problems(search)) ids.push_back(listed.id);
  const std::string suggestion = base::did_you_mean(name, ids);
  throw base::UserError(
      fmt::format("no problem or folder is named '{}'{}", name,
                  suggestion.empty() ? "; 'judge list' shows the ids" : suggestion));
}

}  // namespace

std::vector<Listed> list_problems(const SearchPath& search) {
  std::vector<Listed> problems;
  std::set<std::string> seen;
  for (const fs::path& folder : search) {
    for (const fs::path& entry : base::list_folder(folder)) {
      if (is_problem(entry) && seen.insert(base::to_lower(id_of(entry))).second) {
        problems.push_back({id_of(entry), entry});
      }
    }
  }
  return problems;
}

problem::Problem open_problem(const std::string& name, const SearchPath& search,
                              const fs::path& solution) {
  const fs::path path = name.empty() ? "." : name;
  // A compiled solution, or a folder of attempts, often has the problem's id as its name.
  const bool may_be_id = path.is_relative() && *path.begin() != "." && *path.begin() != "..";
  if (may_be_id) {
    if (auto problem = read_if_problem(path, solution)) return std::move(*problem);
    for (const fs::path& folder : search) {
      if (auto problem = read_by_id(name, folder, solution)) return std::move(*problem);
    }
  }
  if (!is_folder(path) && !is_file(path)) refuse_unknown(name, search);
  return read_problem(path, solution);
}

}  // namespace judge::formats
