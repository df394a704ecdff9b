#include "judge/cli/common_options.h"

#include <cstdlib>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/workspace/drafts.h"
#include "judge/workspace/solutions.h"

namespace judge::cli {
namespace {

namespace fs = std::filesystem;

double within(double value, double lowest, double highest, std::string_view flag,
              std::string_view unit) {
  if (value >= lowest && value <= highest) return value;
  throw base::UserError(fmt::format("{} must be from {} to {}{}", flag, lowest, highest, unit));
}

fs::path existing_folder(const std::string& folder, std::string_view flag) {
  std::error_code ignored;
  if (fs::is_directory(folder, ignored)) return folder;
  throw base::UserError(fmt::format("{} takes a folder, and this is none", flag), {folder});
}

}  // namespace

std::vector<Option> join_options(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const auto& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

std::vector<Option> ProblemOptions::options() {
  return {{"--problems", "DIR", "look for problem ids here first", &folders}};
}

formats::SearchPath ProblemOptions::search_path() const {
  formats::SearchPath path;
  for (const std::string& folder : folders) path.push_back(existing_folder(folder, "--problems"));
  if (const char* variable = std::getenv("JUDGE_PROBLEMS")) {
    for (const std::string_view folder : base::split(variable, ':')) {
      if (!folder.empty()) path.emplace_back(folder);
    }
  }
  path.emplace_back("problems");
  path.push_back(fs::weakly_canonical(base::installation_folder() / "share/judge/problems"));
  return path;
}

problem::Problem ProblemOptions::read(const std::string& name, const fs::path& solution) const {
  problem::Problem problem =
      formats::open_problem(name.empty() ? "." : name, search_path(), solution);
  if (!solution.empty()) workspace::adopt_signature(problem, solution);
  return problem;
}

problem::Problem ProblemOptions::open(Context& context, const std::string& name,
                                      const fs::path& solution) const {
  problem::Problem problem = read(name, solution);
  for (const std::string& warning : problem.warnings) {
    context.err.paragraph("warning: ", warning, report::Tone::kWarning);
  }
  return problem;
}

std::vector<Option> MachineOptions::options() {
  return {{"--jobs", "N", "run this many programs at once (default: all cores)", &jobs},
          {"--sandbox",
           "LEVEL",
           "demand full, basic or none (default: the best there is)",
           &sandbox,
           {"full", "basic", "none"}}};
}

std::unique_ptr<toolchain::Machine> MachineOptions::machine(bool runs_programs) const {
  const double count =
      jobs ? within(static_cast<double>(*jobs), 1, 1024, "--jobs", "") : exec::usable_cores();
  const bool demanded = runs_programs && !sandbox.empty();
  return std::make_unique<toolchain::Machine>(
      demanded ? exec::choose_level(sandbox) : exec::LevelChoice(), static_cast<unsigned>(count),
      toolchain::Cache());
}

std::vector<Option> OverrideOptions::options() {
  return {
      {"--time-limit", "SECONDS", "CPU time for each case, with no allowance added", &time_limit},
      {"--memory-limit", "MIB", "peak memory, with no allowance added", &memory_limit},
      {"--checker", "CHECKER",
       base::join(problem::builtin_checker_names(), ", ") + ", or a program's source", &checker},
      {"--checker-protocol",
       "NAME",
       "that program's convention: testlib (default) or kattis",
       &checker_protocol,
       {"testlib", "kattis"}},
      {"--tolerance", "EPS", "absolute or relative error allowed in reals", &tolerance},
      {"--reads", "NAME", "also give the input as a file of this name", &reads},
      {"--writes", "NAME", "judge the file of this name as the output", &writes},
      {"--include", "DIR", "a further folder of C and C++ headers", &include_folders}};
}

exam::Overrides OverrideOptions::overrides() const {
  exam::Overrides chosen{.checker = checker, .reads = reads, .writes = writes};
  if (time_limit) {
    chosen.time_limit =
        base::from_seconds(within(*time_limit, 0.001, 600, "--time-limit", " seconds"));
  }
  if (memory_limit) {
    chosen.memory_bytes = static_cast<std::uint64_t>(
        within(*memory_limit, 1, 65536, "--memory-limit", " MiB") * base::kMiB);
  }
  if (tolerance) chosen.tolerance = within(*tolerance, 0, 1e9, "--tolerance", "");
  if (!checker_protocol.empty() && checker.empty()) {
    throw base::UserError("--checker-protocol goes with --checker PROGRAM");
  }
  if (checker_protocol == "kattis") chosen.checker_protocol = problem::Protocol::kKattis;
  for (const std::string& folder : include_folders) {
    chosen.include_folders.push_back(existing_folder(folder, "--include"));
  }
  return chosen;
}

std::vector<Option> SourceOptions::options() {
  return {
      {"--lang", "LANG",
       "the solution's language, such as cpp17 or pypy (default: by its extension)", &language},
      {"--flags", "TEXT", "further compiler flags, as in --flags='-O0 -DLOCAL'", &flags},
      {"--encoding", "NAME", "convert the source from this encoding, such as cp949", &encoding}};
}

toolchain::Source SourceOptions::source(const fs::path& path) const {
  return {.path = path,
          .language = language,
          .flags = base::split_words(base::join(flags, " ")),
          .encoding = encoding};
}

namespace {

// Any other folder is a solution of several files.
bool is_only_a_problem(const std::vector<std::string>& words) {
  std::error_code ignored;
  return words.size() == 1 && fs::exists(fs::path(words.front()) / "problem.json", ignored) &&
         !fs::equivalent(words.front(), ".", ignored);
}

}  // namespace

std::vector<Option> ProblemAndSolution::options() {
  return {{"[PROBLEM] SOLUTION", "PROBLEM",
           "a problem's id, folder or zip (default: the current folder), and a source file "
           "(default: the one in that folder)",
           &words}};
}

std::string ProblemAndSolution::problem() const {
  if (!words.empty()) (void)solution();
  return words.size() == 2 || is_only_a_problem(words) ? words.front() : "";
}

std::string ProblemAndSolution::solution() const {
  if (words.empty()) return workspace::only_solution_in(".");
  if (is_only_a_problem(words)) return workspace::only_solution_in(words.front());
  if (words.size() > 2) {
    throw base::UserError(
        fmt::format("expected [PROBLEM] SOLUTION, such as `yut17825 my_solution.cpp`, but got {}",
                    base::plural(words.size(), "argument")));
  }
  std::error_code ignored;
  if (!fs::exists(words.back(), ignored)) {
    const bool may_be_an_id = words.size() == 1 && !fs::path(words.back()).has_extension();
    throw base::UserError(may_be_an_id
                              ? "no such file; if this is the problem, name a solution after it"
                              : "no such file; check the solution's path",
                          {words.back()});
  }
  return words.back();
}

Option template_option(std::string& language) {
  return {"--lang", "LANG", "the language of the source file to start (default: your template's)",
          &language};
}

spec::Spec read_spec_option(const std::string& text_or_file) {
  std::error_code ignored;
  if (fs::exists(text_or_file, ignored)) {
    return spec::Spec::parse(base::read_stream(text_or_file, base::kMiB), text_or_file);
  }
  if (text_or_file.ends_with(".spec")) throw base::UserError("no such file", {text_or_file});
  return spec::Spec::parse(text_or_file, "--spec");
}

}  // namespace judge::cli
