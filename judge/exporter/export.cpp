#include "judge/exporter/export.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/exporter/package.h"
#include "judge/formats/languages.h"
#include "judge/problem/site.h"
#include "judge/statement/regex.h"

namespace judge::exporter {
namespace {

void refuse_what_the_format_lacks(const problem::Problem& problem) {
  const auto refuse_if = [&](bool applies, std::string_view what, std::string_view why) {
    if (applies) refuse(problem.folder, what, why);
  };
  refuse_if(problem.call() != nullptr, "a function problem",
            "the format's solutions are whole programs");
  refuse_if(!problem.reads.empty() || !problem.writes.empty(),
            "a problem that reads or writes a file",
            "the format has only standard input and output; remove \"reads\" and \"writes\"");
  refuse_if(problem.max_passes > 1, "a problem of several passes",
            "Kattis and problemtools run a solution once on each case");
  if (problem.missing_checker) throw base::UserError(*problem.missing_checker);
  refuse_if(std::holds_alternative<problem::BuiltinChecker>(problem.checker) &&
                !problem.interactor && (problem.several_answers || problem.lenient_checker),
            "a problem whose checker is unknown", "name one as \"checker\" in problem.json");
  refuse_if(!problem.added_files.empty(), "files that are added to each solution",
            "make each solution a whole program");
  refuse_if(problem.lower_score_is_better, "a score that is better when lower",
            "only points for groups are");
  for (const problem::Case& test : problem.cases) {
    refuse_if(test.checker || !test.solution_arguments.empty() || !test.files.empty() ||
                  !test.validator_arguments.empty(),
              "the case " + test.name, "it has a checker, arguments or files of its own");
  }
  refuse_if(!problem.spec && problem.validators.empty(), "a problem with no io.spec",
            "the format needs an input validator; `judge spec` drafts a spec to make one of");
}

problem::Problem under_the_formats_rules(problem::Problem problem) {
  problem.allowances = false;
  problem.output_count = problem::OutputCount::kStandardOutput;
  for (problem::FiledSolution& solution : problem.solutions) {
    formats::choose_kattis_runtime(solution.program);
  }
  return problem;
}

void refuse_unless_sound(const Package& package) {
  std::string faults;
  for (std::size_t count = 0; const verify::Finding& finding : package.report.findings) {
    if (finding.severity == verify::Severity::kWarning || ++count > 5) continue;
    faults += fmt::format("\n{}{}{}", finding.subject, finding.subject.empty() ? "" : ": ",
                          finding.message);
  }
  if (faults.empty()) return;
  const std::string why =
      "mend what `judge verify` finds, and mind that the format has the same limits for every "
      "language and runs Python with PyPy" +
      faults;
  if (package.report.count(verify::Severity::kFailure) > 0) throw base::JudgeError(why);
  refuse(package.problem.folder, "a problem that is not sound", why);
}

std::string yaml_text(std::string_view text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << base::printable_line(text);
  return emitter.c_str();
}

// Kattis takes no time limit, but this many times the slowest accepted run. Its default would let
// solutions pass that are too slow here.
double time_multiplier(const Package& package) {
  double multiplier = 5;
  for (const verify::SolutionReport& solution : package.report.solutions) {
    if (!solution.result || solution.result->verdict != problem::Verdict::kAccepted) continue;
    for (const exam::CaseResult& test : solution.result->cases) {
      const double room = base::to_seconds(package.exam.time_limit()) / base::to_seconds(test.cpu);
      multiplier = std::min(multiplier, std::max(1.0, std::floor(9 * room) / 10));
    }
  }
  return multiplier;
}

void write_settings(const Package& package) {
  const problem::Problem& problem = package.problem;
  const auto units = [](std::uint64_t bytes, std::uint64_t unit) {
    return (bytes + unit - 1) / unit;
  };
  // The same for each export, so that an archive sees an update and not a new problem.
  const std::string uuid = statement::replace(
      "(.{8})(.{4}).(.{3}).(.{3})(.{12})", "$1-$2-8$3-a$4-$5",
      base::Hasher().add(problem.id).add(problem.title).add(problem.source).hex());
  std::string text =
      fmt::format("problem_format_version: legacy\nname: {}\nuuid: {}\n",
                  yaml_text(problem.title.empty() ? problem.id : problem.title), uuid);
  if (const std::string host = problem::host_of(problem.source); !host.empty()) {
    text += fmt::format("source: {}\nsource_url: {}\n", yaml_text(host), yaml_text(problem.source));
  } else if (!problem.source.empty()) {
    text += fmt::format("source: {}\n", yaml_text(problem.source));
  }
  if (!package.subtasks.empty()) text += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  text += package.validation;
  text += fmt::format(
      "limits:\n  time_multiplier: {}\n  time_safety_margin: {}\n  memory: {}\n  output: {}\n",
      time_multiplier(package), problem.time_margin_above, units(problem.memory_bytes, base::kMiB),
      units(problem.output_bytes, base::kMiB));
  if (package.largest_source_bytes > 128 * base::kKiB) {
    text += fmt::format("  code: {}\n", units(package.largest_source_bytes, base::kKiB));
  }
  package.write("problem.yaml", text);
  package.write(".timelimit", fmt::format("{}\n", base::to_seconds(package.exam.time_limit())));
}

[[noreturn]] void refuse_to_overwrite(const fs::path& folder) {
  throw base::UserError("this exists already; name a new folder, or remove this one", {folder});
}

}  // namespace

Exported export_kattis(toolchain::Machine& machine, problem::Problem problem,
                       const exam::Overrides& overrides, const fs::path& folder,
                       const verify::Progress& progress) {
  const fs::path target = folder.has_filename() ? folder : folder.parent_path();
  if (fs::exists(fs::symlink_status(target))) refuse_to_overwrite(target);
  exam::Exam exam(machine, under_the_formats_rules(std::move(problem)), overrides);
  refuse_what_the_format_lacks(exam.problem());

  // On the target's file system, so that the package gets there in one step.
  const fs::path parent = fs::absolute(target).parent_path();
  fs::path nearest = parent;
  while (!fs::exists(nearest)) nearest = nearest.parent_path();
  if (!base::is_folder(nearest)) throw base::UserError("this is no folder", {nearest});
  const base::TempFolder staging(nearest);
  Package package{.exam = exam,
                  .problem = exam.problem(),
                  .overrides = overrides,
                  .folder = staging.path() / "package",
                  .subtasks = subtasks_of(exam.problem())};
  write_statements(package);
  package.report = verify::verify_problem(exam, progress);
  refuse_unless_sound(package);
  progress("writing");
  write_data(package);
  write_input_validators(package);
  write_output_validator(package);
  write_submissions(package);
  write_settings(package);

  fs::create_directories(parent);
  // A rename would replace an empty folder that has come since, but this one is our own.
  if (!fs::create_directory(target)) refuse_to_overwrite(target);
  fs::rename(package.folder, target);
  if (!statement::match_whole("[a-z0-9]+", target.filename().native())) {
    package.exported.warnings.emplace_back(
        "Kattis takes the folder's name as the problem's; rename it to have only a-z and 0-9");
  }
  return package.exported;
}

}  // namespace judge::exporter
