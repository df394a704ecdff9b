#include "judge/search/save.h"

#include <algorithm>
#include <optional>
#include <set>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/problem/new_case.h"

namespace judge::search {

namespace fs = std::filesystem;

namespace {

// The last group, if its points need every grouped case to pass. Any other may have bounds of its
// own, which a new input could break.
const problem::Group* whole_problem_group(const std::vector<problem::Group>& groups) {
  if (groups.empty()) return nullptr;
  std::set<std::size_t> needed_groups{groups.size() - 1}, needed_cases, all_cases;
  // The first group holds the others, and each depends only on earlier ones.
  for (std::size_t index = groups.size() - 1; index > 0; --index) {
    const bool is_needed = needed_groups.contains(index);
    for (const problem::Group::Member& member : groups[index].members) {
      all_cases.insert(member.index);
      if (is_needed) needed_cases.insert(member.index);
    }
    if (is_needed) needed_groups.insert(groups[index].depends.begin(), groups[index].depends.end());
  }
  return needed_cases == all_cases ? &groups.back() : nullptr;
}

// How the names of that group's secret cases start: "full-" or "large/".
std::string group_prefix(const problem::Problem& problem) {
  constexpr std::string_view kSecret = "secret/";
  if (problem.new_cases ||
      problem::folder_for_new_cases(problem, /*sample=*/false).filename() != "secret") {
    return "";
  }
  const problem::Group* group = whole_problem_group(problem.groups);
  if (group == nullptr) return "";
  std::optional<std::string> shared;
  for (const problem::Group::Member& member : group->members) {
    const std::string& name = problem.cases[member.index].name;
    if (!name.starts_with(kSecret)) continue;
    if (!shared) shared = name;
    shared->erase(std::ranges::mismatch(*shared, name).in1, shared->end());
  }
  std::string prefix = shared ? shared->substr(kSecret.size()) : "";
  while (!prefix.empty() && base::is_digit(prefix.back())) prefix.pop_back();
  return prefix.empty() || prefix.ends_with('/') || prefix.ends_with('-') ? prefix : prefix + "-";
}

}  // namespace

fs::path keep_input(const toolchain::Cache& cache, const std::string& input) {
  const std::string name = base::Hasher().add(input).hex().substr(0, 12) + ".in";
  fs::path file = cache.is_writable() ? cache.folder() / "inputs" / name
                                      : fs::temp_directory_path() / ("judge-" + name);
  base::write_file(file, input);
  return file;
}

fs::path save_case(const problem::Problem& problem, const Counterexample& example) {
  return problem::add_case(problem, example.input, example.expected, /*sample=*/false,
                           group_prefix(problem) + "stress-")
      .input;
}

}  // namespace judge::search
