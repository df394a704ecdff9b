#include "judge/problem/folder.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"
#include "judge/problem/manifest.h"
#include "judge/problem/solution_folders.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

// Two for inputs. Where an input has both of the others beside it, the earlier is its answer.
constexpr std::array<std::string_view, 4> kCaseExtensions{".in", ".inp", ".ans", ".out"};

std::optional<CaseFile> as_case_file(const base::Listing& folder, const base::Listing::Entry& entry,
                                     const std::string& prefix) {
  const std::string_view name = without_txt(entry.name);
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  const auto* known = std::ranges::find(kCaseExtensions, base::to_lower(extension));
  if (entry.is_folder || known == kCaseExtensions.end()) return std::nullopt;
  const auto place = static_cast<std::size_t>(known - kCaseExtensions.begin());
  return CaseFile{
      &folder, &entry, std::string(prefix).append(name.substr(0, name.size() - extension.size())),
      place < 2, 4 * place + (extension == *known ? 0 : 1) + (name == entry.name ? 0 : 2)};
}

// The cases of NAME.in and NAME.out in this very folder.
void pair_cases(const base::Listing& folder, const std::string& prefix, Problem& problem) {
  std::vector<CaseFile> files;
  for (const base::Listing::Entry& entry : folder.entries()) {
    if (auto file = as_case_file(folder, entry, prefix)) files.push_back(std::move(*file));
  }
  const bool sample =
      base::starts_in_any_case(prefix, "sample/") || base::starts_in_any_case(prefix, "samples/");
  for (const Pairing& pairing : pair_case_files(files)) {
    if (!pairing.inputs.empty()) {
      problem.cases.emplace_back(case_of(pairing, files)).sample = sample;
    } else if (const CaseFile& answer = files[pairing.answers[0]];
               without_txt(answer.entry->name) != "a.out") {
      throw base::UserError(fmt::format("this answer has no input; add {}.in or remove it",
                                        answer.case_name.substr(prefix.size())),
                            {answer.path()});
    }
  }
}

void collect_cases(const base::Listing& folder, const std::string& prefix, Problem& problem) {
  constexpr int kDeepest = 16;
  if (std::ranges::count(prefix, '/') > kDeepest) {
    throw base::UserError("cases are nested more than 16 folders deep; is this a link to itself?",
                          {folder.folder()});
  }
  pair_cases(folder, prefix, problem);
  for (const base::Listing::Entry& entry : folder.entries()) {
    if (entry.is_folder) {
      collect_cases(folder.inside(entry.name), prefix + entry.name + "/", problem);
    } else if (!as_case_file(folder, entry, "") && !base::to_lower(entry.name).ends_with(".md")) {
      problem.warnings.push_back(folder.path_of(entry).native() +
                                 ": not used; a case is NAME.in with NAME.out");
    }
  }
}

void find_statements(const base::Listing& folder, Problem& problem) {
  for (const base::Listing::Entry& entry : folder.entries()) {
    if (!base::starts_in_any_case(entry.name, "statement.")) continue;
    const std::string name = base::to_lower(entry.name);
    const std::vector<std::string_view> parts = base::split(name, '.');
    if (parts.back() != "md" || parts.size() > 3) continue;
    problem.statements[parts.size() == 3 ? std::string(parts[1]) : "en"] = folder.path_of(entry);
  }
}

}  // namespace

bool is_problem_folder(const base::Listing& folder) {
  return std::ranges::any_of(std::array{"problem.json", "io.spec", "cases"},
                             [&](const char* name) { return folder.find(name).has_value(); });
}

Problem read_problem_folder(const base::Listing& folder) {
  Problem problem{.id = fs::canonical(folder.folder()).filename(), .folder = folder.folder()};
  find_statements(folder, problem);
  if (const auto file = folder.find("io.spec")) {
    problem.spec = spec::Spec::parse(base::read_file(*file, base::kMiB), *file);
  }
  if (const auto cases = folder.find("cases")) {
    collect_cases(folder.inside(cases->filename()), "", problem);
  } else if (std::ranges::any_of(folder.entries(), [](const base::Listing::Entry& entry) {
               return base::to_lower(entry.name).ends_with(".in");
             })) {
    pair_cases(folder, "", problem);
  }

  std::optional<fs::path> solutions;
  std::optional<base::Setting> groups, promises;
  problem.manifest = folder.find("problem.json").value_or(folder.folder() / "problem.json");
  if (const auto file = folder.find("problem.json")) {
    const base::Setting manifest = base::Setting::load(*file);
    solutions = read_manifest(manifest, problem);
    groups = manifest.find("groups");
    promises = manifest.find("promises");
  }
  sort_cases(problem.cases);
  if (groups) read_groups(*groups, problem);

  if (!solutions) solutions = folder.find("solutions");
  if (solutions) read_solution_folders(*solutions, problem);
  if (!problem.reference) read_reference(folder, problem);
  if (promises) read_promises(*promises, problem);
  return problem;
}

}  // namespace judge::problem
