// input_validators/ and output_validators/: each program is a flat folder with a build script.
#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/check/output_checker.h"
#include "judge/exam/load_case.h"
#include "judge/exporter/package.h"
#include "judge/exporter/standalone.h"
#include "judge/statement/regex.h"
#include "judge/workspace/solutions.h"

namespace judge::exporter {
namespace {

using problem::ProgramChecker;
using problem::Protocol;

void write_standalone(const Package& package, const fs::path& folder, const std::string& source) {
  package.write(folder / "main.cpp", source);
  // -fwhole-program drops what is not called, part of which lacks its definitions.
  package.write_script(folder / "build",
                       "#!/bin/sh\nexec g++ -std=gnu++20 -Og -fwhole-program -o run main.cpp\n");
}

// The problem's own programs, as functions of runtime/adapter.sh.
class Adapter {
 public:
  Adapter(const Package& package, fs::path folder)
      : package_(package), folder_(std::move(folder)) {}

  void add(const std::string& role, const problem::ProgramFile& file,
           const std::vector<std::string>& arguments) {
    const toolchain::Source source = package_.source_of(file);
    const std::string dialect = toolchain::dialect_of(toolchain::language_of_source(source));
    if (dialect != "c" && dialect != "cpp" && dialect != "python") {
      refuse(file.path, "this " + role, "the format runs only those in C, C++ or Python");
    }
    if (!package_.exam.tool(file, role).working_files.empty()) {
      refuse(file.path, "this " + role, "it has data files; put what they hold in its source");
    }
    const std::string name = role + toolchain::extension_of(dialect);
    package_.write(folder_ / name, workspace::bundle(source));
    if (dialect == "c") build_ += fmt::format("gcc -O2 -DONLINE_JUDGE -o {} {} -lm\n", role, name);
    if (dialect == "cpp") {
      build_ += fmt::format(
          "compile() {{ g++ -std=gnu++\"$1\" -O2 -DONLINE_JUDGE -o {} {}; }}\n"
          "compile 20 || compile 2b || compile 17\n",
          role, name);
    }
    run_ += dialect == "python" ? fmt::format(R"({}() {{ run_python "$here/{}" "$@")", role, name)
                                : fmt::format(R"({0}() {{ "$here/{0}" "$@")", role);
    for (const std::string& word : arguments) {
      run_ += " '" + base::replace_all(word, "'", "'\\''") + "'";
    }
    run_ += "; }\n";
  }

  // Returns the command that calls it.
  std::string add(const std::string& role, const ProgramChecker& checker) {
    if (checker.trims_lines) {
      refuse(checker.program.path, "this " + role, "the format does not trim outputs for it");
    }
    if (gives_scores(checker)) {
      refuse(checker.program.path, "partial scores from this " + role,
             "it may only accept or reject; give points by groups");
    }
    add(role, checker.program, checker.arguments);
    return (checker.protocol == Protocol::kKattis ? "kattis " : "testlib_") + role;
  }

  void finish(const std::string& command) const {
    package_.write_script(folder_ / "build", build_);
    package_.write_script(folder_ / "run", run_ + command + "\n");
  }

 private:
  [[nodiscard]] bool gives_scores(const ProgramChecker& checker) const {
    const char* sign =
        checker.protocol == Protocol::kKattis
            ? R"(\bscore(_multiplier)?\.txt)"
            : R"(\b(quitpi?|_pc)\s*\(|\b_points\b|partially correct|(exit\s*\(\s*7\s*\)))";
    return std::ranges::any_of(
        toolchain::files_of(package_.source_of(checker.program)), [&](const fs::path& file) {
          // These two are the protocols' libraries, which can always give scores.
          return file.filename() != "testlib.h" && file.filename() != "validate.h" &&
                 statement::has(sign, base::read_file(file));
        });
  }

  const Package& package_;
  const fs::path folder_;
  std::string build_ = "#!/bin/sh\nset -e\n";
  std::string run_{base::embedded(shipped_files(), "runtime/adapter.sh")};
};

// verifyproblem gives a checker such outputs, and refuses the package if it fails on one.
void refuse_fragile_checker(const Package& package, const ProgramChecker& settings) {
  check::OutputChecker checker(package.exam);
  const check::Test test = exam::load_case(package.exam, package.problem.cases.front());
  for (const std::string junk : {"", "a", "-1", "2\n-1 1", "9223372036854775808", "\x80"}) {
    check::Evidence evidence;
    checker.begin_case();
    const check::Ruling ruling = checker.check(test, base::Bytes(junk), evidence);
    if (ruling.verdict != problem::Verdict::kJudgeError) continue;
    refuse(settings.program.path, "this checker",
           fmt::format("it must reject any wrong output, but for '{}' on {} {}",
                       base::printable_line(junk), test.origin->name, ruling.message));
  }
}

void write_builtin_checker(Package& package, const problem::BuiltinChecker& checker) {
  if (checker.layout != problem::Layout::kTokens || package.tolerance_blurs_integers) {
    package.validation = "validation: custom\n";
    return write_standalone(package, "output_validators/compare", output_validator_source(checker));
  }
  std::string flags = checker.ignores_case ? "" : " case_sensitive";
  const auto [absolute, relative, _] = checker.tolerance.value_or(problem::Tolerance());
  if (absolute && absolute == relative) {
    flags += fmt::format(" float_tolerance {}", *absolute);
  } else {
    if (absolute) flags += fmt::format(" float_absolute_tolerance {}", *absolute);
    if (relative) flags += fmt::format(" float_relative_tolerance {}", *relative);
  }
  if (!flags.empty()) package.validation = "validator_flags:" + flags + "\n";
}

}  // namespace

void write_input_validators(Package& package) {
  const problem::Problem& problem = package.problem;
  if (problem.spec) {
    std::map<std::string, std::string> specs = {{"", problem.spec->text()}};
    for (const Subtask& subtask : package.subtasks) {
      if (subtask.spec) specs[subtask.name] = subtask.spec->text();
    }
    write_standalone(package, "input_validators/spec",
                     input_validator_source(specs, package.inputs_are_tidy));
  }
  for (std::size_t number = 0; const problem::Validator& validator : problem.validators) {
    Adapter adapter(package, fmt::format("input_validators/validator{}", ++number));
    adapter.add("validator", validator.program, validator.arguments);
    adapter.finish(fmt::format("input_validator {}", validator.valid_exit_code));
  }
}

void write_output_validator(Package& package) {
  const problem::Problem& problem = package.problem;
  const auto* checker = std::get_if<ProgramChecker>(&problem.checker);
  Adapter adapter(package, "output_validators/validator");
  if (problem.interactor) {
    std::string command = adapter.add("interactor", *problem.interactor);
    if (problem.needs_answers()) command = "after_interactor " + adapter.add("checker", *checker);
    adapter.finish(command);
    package.validation = "validation: custom interactive\n";
  } else if (checker != nullptr) {
    adapter.finish(adapter.add("checker", *checker));
    refuse_fragile_checker(package, *checker);
    package.validation = "validation: custom\n";
  } else {
    write_builtin_checker(package, std::get<problem::BuiltinChecker>(problem.checker));
  }
}

}  // namespace judge::exporter
