#include "judge/workspace/solutions.h"

#include <numeric>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/problem/new_case.h"
#include "judge/statement/regex.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/encoding.h"
#include "judge/toolchain/language_table.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;

// Those whose names, without the extension, match.
std::vector<fs::path> sources_named(const fs::path& folder, const std::string& pattern) {
  std::vector<fs::path> sources;
  for (const fs::path& file : base::list_folder(folder)) {
    if (statement::has(pattern, file.stem().native()) && toolchain::language_of(file) &&
        fs::is_regular_file(file)) {
      sources.push_back(file.lexically_normal());
    }
  }
  return sources;
}

}  // namespace

std::optional<Template> find_template(const std::string& language) {
  const std::string dialect = language.empty() ? "" : toolchain::dialect_of(language);
  for (const fs::path& file :
       sources_named(toolchain::LanguageTable::user_file().parent_path(), "(?i)^template$")) {
    const std::string own = toolchain::language_of(file).value_or("");
    if (!dialect.empty() && toolchain::dialect_of(own) != dialect) continue;
    return Template{own, "main" + file.extension().native(), base::read_file(file, base::kMiB)};
  }
  if (language.empty()) return std::nullopt;
  return Template{language, "main" + toolchain::extension_of(language)};
}

std::vector<fs::path> solutions_in(const fs::path& folder) {
  return sources_named(
      folder,
      R"((?i)^(?!brute|(?:reference|gen|generator|check|checker|validator|interactor|template|bundled?|submit)(?![a-z])))");
}

fs::path only_solution_in(const fs::path& folder) {
  const std::vector<fs::path> solutions = solutions_in(folder);
  if (solutions.size() == 1) return solutions[0];
  if (solutions.empty()) {
    throw base::UserError(
        "this folder has no solution; name one, as in `judge run yut17825 my_solution.cpp`");
  }
  throw base::UserError(fmt::format("{} and {} could both be the solution; name one",
                                    solutions[0].native(), solutions[1].native()));
}

void adopt_brute_force(problem::Problem& problem, const fs::path& solution) {
  if (problem.reference) return;
  const fs::path folder =
      problem.folder.empty() ? fs::absolute(solution).parent_path() : problem.folder;
  for (const fs::path& file : sources_named(folder, "(?i)^brute(?:.?force)?$")) {
    if (!problem.reference && !fs::equivalent(file, solution)) problem.reference = {file};
  }
}

std::vector<problem::Case> take_unanswered(const problem::Problem& problem,
                                           exam::RunOptions& plan) {
  std::vector<std::size_t> order(problem.cases.size());
  std::iota(order.begin(), order.end(), 0);
  if (plan.cases) order = *plan.cases;
  std::vector<problem::Case> unanswered;
  std::erase_if(order, [&](std::size_t index) {
    const problem::Case& test = problem.cases[index];
    if (problem.can_answer(test) || test.name.find(problem::kUnansweredPrefix) == std::string::npos)
      return false;
    unanswered.push_back(test);
    return true;
  });
  if (!unanswered.empty()) plan.cases = order;
  return unanswered;
}

std::string bundle(const toolchain::Source& source) {
  const dialect::Dialect& own =
      dialect::named(toolchain::dialect_of(toolchain::language_of_source(source)));
  std::vector<dialect::SourceText> files;
  for (const fs::path& file : toolchain::files_of(source)) {
    files.push_back(
        {fs::absolute(file), std::string(base::without_bom(toolchain::read_loosely(file)))});
  }
  if (files.size() == 1) return files[0].text;
  if (own.imports.bundle != nullptr) return own.imports.bundle(own, files);
  throw base::UserError(
      "the program needs this file too, and only headers can be bundled; copy its code in",
      {files.at(1).path});
}

}  // namespace judge::workspace
