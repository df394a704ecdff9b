// submissions/: each filed solution, under the result that the format's grader gives it.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/exporter/package.h"
#include "judge/statement/regex.h"
#include "judge/workspace/solutions.h"

namespace judge::exporter {
namespace {

using problem::Verdict;

// For what none of the legacy version's folders promises. Its tools do not run these.
constexpr const char* kRejectedFolder = "rejected";

std::string folder_of_verdict(Verdict verdict) {
  switch (verdict) {
    case Verdict::kAccepted:
      return "accepted";
    case Verdict::kWrongAnswer:
      return "wrong_answer";
    case Verdict::kTimeLimit:
      return "time_limit_exceeded";
    case Verdict::kRuntimeError:
    case Verdict::kMemoryLimit:
      return "run_time_error";
    default:
      return kRejectedFolder;
  }
}

std::string folder_of_result(const Package& package, const exam::RunResult& result) {
  const auto failed = [&](std::size_t index) {
    return result.cases[index].verdict != Verdict::kAccepted;
  };
  const auto first = std::ranges::find_if(result.cases, [](const exam::CaseResult& test) {
    return test.verdict != Verdict::kAccepted;
  });
  if (first == result.cases.end()) return "accepted";
  std::string folder = folder_of_verdict(first->verdict);
  if (package.subtasks.empty()) return folder;
  if (result.score > 0) {
    return result.score < result.max_score ? "partially_accepted" : kRejectedFolder;
  }
  // The grader accepts it if any subtask does, and otherwise gives the first one's verdict.
  for (const Subtask& subtask : package.subtasks) {
    std::vector<std::size_t> cases = subtask.required;
    cases.insert(cases.end(), subtask.cases.begin(), subtask.cases.end());
    const auto failure = std::ranges::find_if(cases, failed);
    if (failure == cases.end() || (&subtask == &package.subtasks.front() &&
                                   folder_of_verdict(result.cases[*failure].verdict) != folder)) {
      return kRejectedFolder;
    }
  }
  return folder;
}

// By their names in the package. The main file's is `stem`, unless the format's tools need another.
std::map<fs::path, std::string> files_of_submission(const Package& package,
                                                    const toolchain::Source& source,
                                                    const std::string& stem) {
  const std::string language = toolchain::language_of_source(source);
  const std::string dialect = toolchain::dialect_of(language);
  const std::string own = toolchain::extension_of(language);
  const std::string extension = own.empty() ? toolchain::extension_of(dialect) : own;
  const std::vector<fs::path> files = toolchain::files_of(source);
  const auto is_header = [](const fs::path& file) { return !toolchain::language_of(file); };
  // They start the class that the file is named after, and of several files the one named main.
  const std::string main =
      dialect == "java" ? package.exam.build_solution(source).program.value().entry : stem;
  if (std::all_of(files.begin() + 1, files.end(), is_header)) {
    return {{(main == stem ? stem : stem + "/" + main) + extension, workspace::bundle(source)}};
  }
  if (dialect == "java" && main != "Main") {
    refuse(source.path, "this solution", "with several files, its main class must be Main");
  }
  std::map<fs::path, std::string> named;
  const fs::path top = fs::absolute(files.front()).lexically_normal().parent_path();
  for (const fs::path& file : files) {
    fs::path name = fs::absolute(file).lexically_normal().lexically_relative(top);
    if (named.empty()) name = (dialect == "java" ? "Main" : "main") + extension;
    if (!statement::match_whole(R"(\w[\w.-]*(/\w[\w.-]*)*)", name.native()) ||
        !named.emplace(stem / name, base::read_file(file)).second) {
      refuse(file, "this file of a solution",
             "it must lie beside or below the main file, with a plain name other than main");
    }
  }
  return named;
}

// The legacy version has no promises about groups. These are the next version's words for them,
// which `judge verify` reads.
std::string promises_about_groups(const Package& package, const problem::FiledSolution& solution) {
  std::string lines;
  for (const Subtask& subtask : package.subtasks) {
    if (!solution.passes || !subtask.group) continue;
    lines += fmt::format("  secret/{}: {}\n", subtask.name,
                         solution.passes->contains(*subtask.group) ? "{permitted: [AC]}"
                                                                   : "{required: [WA, TLE, RTE]}");
  }
  return lines;
}

}  // namespace

void write_submissions(Package& package) {
  std::set<std::string> taken;
  std::string promises;
  for (std::size_t index = 0; index < package.report.solutions.size(); ++index) {
    const problem::FiledSolution& solution = package.problem.solutions[index];
    const std::optional<exam::RunResult>& result = package.report.solutions[index].result;
    if (!result || result->verdict == Verdict::kCompileError) {
      package.exported.warnings.push_back(solution.name + " is left out, as it cannot be run");
      continue;
    }
    const std::string folder = folder_of_result(package, *result);
    std::string wanted = plain_name(solution.program.path.stem().native(), '_');
    if (wanted.empty() || base::is_digit(wanted.front())) wanted.insert(0, "solution");
    // One name for each, whatever their folders: problemtools builds them side by side.
    std::string stem = wanted;
    for (int number = 2; !taken.insert(base::to_lower(stem)).second; ++number) {
      stem = fmt::format("{}_{}", wanted, number);
    }
    const auto files = files_of_submission(package, package.source_of(solution.program), stem);
    std::uint64_t bytes = 0;
    for (const auto& [file, text] : files) {
      package.write(fs::path("submissions") / folder / file, text);
      bytes += text.size();
    }
    package.largest_source_bytes = std::max(package.largest_source_bytes, bytes);
    const std::string& name =
        package.exported.submissions.emplace_back(fs::path(folder) / *files.begin()->first.begin());
    if (const std::string lines = promises_about_groups(package, solution); !lines.empty()) {
      promises += fmt::format("{}:\n{}", name, lines);
    }
  }
  if (!base::is_folder(package.folder / "submissions/accepted")) {
    refuse(package.problem.folder, "a problem with no accepted solution",
           "the format needs one; add solutions/reference.EXT");
  }
  if (!promises.empty()) package.write("submissions/submissions.yaml", promises);
}

}  // namespace judge::exporter
