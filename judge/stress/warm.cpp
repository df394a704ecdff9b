#include "judge/stress/warm.h"

#include <algorithm>
#include <array>
#include <memory>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/harness/tokens.h"

namespace judge::stress {
namespace {

using MaybeProgram = std::optional<lang::Program>;

// A folder that holds one of the runtimes under `name`.
lang::Cache::Entry place_runtime(const grade::Exam& exam, const std::string& runtime,
                                 const std::string& name) {
  const std::string_view text = base::embedded(runtime_files(), "runtime/" + runtime);
  return exam.machine().cache.obtain(
      base::Hasher().add(name).add(text).hex(),
      [&](const std::filesystem::path& folder) { base::write_file(folder / name, text); });
}

void let_read(lang::Program& program, const std::filesystem::path& folder,
              const std::shared_ptr<const void>& lease) {
  program.readable.push_back(folder);
  program.lease = std::make_shared<std::array<std::shared_ptr<const void>, 2>>(
      std::array{program.lease, lease});
}

// A runtime that forks needs a sandbox that allows it, where such a program would fare better than
// it does when judged.
bool may_start_processes(const lang::Program& program) {
  constexpr std::string_view kSigns =
      "fork vfork clone popen posix_spawn system subprocess multiprocessing ProcessPoolExecutor";
  return std::ranges::any_of(program.files, [&](const lang::UserFile& file) {
    const std::string text = base::read_file(file.path);
    const auto dialect =
        program.dialect == "python" ? harness::Dialect::kPython : harness::Dialect::kCpp;
    return std::ranges::any_of(harness::tokenize(dialect, text),
                               [&](const harness::Token& token) { return token.is_any(kSigns); });
  });
}

MaybeProgram warm_native(const grade::Exam& exam, lang::Source source, const lang::Program& fresh) {
  if (may_start_processes(fresh) || source.sanitized) return std::nullopt;
  const std::string name = "judge_warm." + fresh.dialect;
  const lang::Cache::Entry runtime = place_runtime(exam, "judge_warm.c", name);
  source.added_files.push_back(runtime.folder / name);
  MaybeProgram program = exam.build_solution(source).program;
  if (program) program->starts_processes = true;
  return program;
}

MaybeProgram warm_python(const grade::Exam& exam, lang::Program program) {
  const auto start =
      std::ranges::find(program.arguments, (program.folder / "support/start.py").native());
  if (start == program.arguments.end() || may_start_processes(program)) return std::nullopt;
  const lang::Cache::Entry runtime = place_runtime(exam, "judge_warm.py", "judge_warm.py");
  program.arguments.insert(start, runtime.folder / "judge_warm.py");
  let_read(program, runtime.folder, runtime.lease);
  program.starts_processes = true;
  return program;
}

MaybeProgram warm_jvm(const grade::Exam& exam, lang::Program program) {
  std::vector<std::string>& words = program.arguments;
  if (words.size() < 3 || words[words.size() - 3] != "-cp") return std::nullopt;
  const lang::Cache::Entry source = place_runtime(exam, "JudgeWarm.java", "JudgeWarm.java");
  const MaybeProgram runtime =
      exam.machine().builder.build({.path = source.folder / "JudgeWarm.java"}).program;
  if (!runtime) return std::nullopt;
  words[words.size() - 2] += ":" + runtime->folder.native();
  words.insert(words.end() - 1, {runtime->entry, program.folder.native()});
  // Classes live for one run, too short for the optimising compiler to pay.
  words.insert(words.begin() + 1, "-XX:TieredStopAtLevel=1");
  let_read(program, runtime->folder, runtime->lease);
  return program;
}

}  // namespace

MaybeProgram warm_program(const grade::Exam& exam, const lang::Source& source,
                          const lang::Program& program) {
  const problem::Problem& problem = exam.problem();
  if (problem.interactor || problem.max_passes > 1 || !problem.reads.empty() ||
      !problem.writes.empty()) {
    return std::nullopt;
  }
  if (program.call) return program;
  if (program.dialect == "c" || program.dialect == "cpp") return warm_native(exam, source, program);
  if (program.dialect == "python") return warm_python(exam, program);
  if (program.dialect == "java" || program.dialect == "kotlin") return warm_jvm(exam, program);
  return std::nullopt;
}

}  // namespace judge::stress
