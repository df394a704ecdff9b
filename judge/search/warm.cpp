#include "judge/search/warm.h"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/dialect/target.h"

namespace judge::search {
namespace {

// All runs of one warm process share the temporary folders, and a batch of calls the working one.
bool may_keep_files(const dialect::Scan& source, bool is_function) {
  const auto is_temporary = [](const dialect::Token& token) {
    return dialect::match(token.text, "/tmp") || dialect::match(token.text, "/dev/shm") ||
           dialect::match(token.text, "tmpdir");
  };
  for (std::size_t at = 0; is_function && at < source.size(); ++at) {
    if (source[at] == "open" && source[at + 1] == "(" && source[at + 2] != "0") return true;
  }
  return std::ranges::any_of(source.tokens, is_temporary) ||
         std::ranges::any_of(source.directives, is_temporary);
}

bool is_unfit(const toolchain::Program& program, const dialect::WarmRuntime& runtime) {
  std::deque<std::string> texts;
  std::vector<dialect::Scan> files;
  for (const toolchain::UserFile& file : program.files) {
    const dialect::Scan& source =
        files.emplace_back(program.dialect->lexis, texts.emplace_back(base::read_file(file.path)));
    if (source.mentions(runtime.unfit_words) || may_keep_files(source, program.call.has_value()))
      return true;
  }
  return runtime.is_unfit && runtime.is_unfit(files);
}

struct Placed {
  toolchain::Cache::Entry entry;
  std::filesystem::path file;
};

// A file that is to be compiled `with` a program takes the extension of that program's.
Placed place_runtime(const exam::Exam& exam, std::string_view file,
                     const toolchain::Program* with = nullptr) {
  std::filesystem::path name = file;
  if (with != nullptr)
    name.replace_extension(std::filesystem::path(with->files.front().built_name).extension());
  const std::string text = dialect::runtime_file(file).text;
  const toolchain::Cache::Entry entry = exam.machine().cache.obtain(
      base::Hasher().add(name.native()).add(text).hex(),
      [&](const std::filesystem::path& folder) { base::write_file(folder / name, text); });
  return {entry, entry.folder / name};
}

void let_read(toolchain::Program& program, const std::filesystem::path& folder,
              const std::shared_ptr<const void>& lease) {
  program.readable.push_back(folder);
  program.lease = std::make_shared<std::array<std::shared_ptr<const void>, 2>>(
      std::array{program.lease, lease});
}

// `fresh` with the runtime's file, which is built with it or named on its command line.
std::optional<toolchain::Program> with_runtime(const exam::Exam& exam, toolchain::Source source,
                                               const toolchain::Program& fresh,
                                               const dialect::WarmRuntime& runtime,
                                               const std::stop_token& stop) {
  using Kind = dialect::WarmRuntime::Kind;
  const auto [placed, file] =
      place_runtime(exam, runtime.file, runtime.kind == Kind::kLinked ? &fresh : nullptr);
  if (runtime.kind == Kind::kLinked) {
    source.added_files.push_back(file);
    return source.sanitized ? std::nullopt : exam.build_solution(source, stop).program;
  }
  std::shared_ptr<const void> lease = placed.lease;
  source.warm_runtime = placed.folder;
  if (runtime.kind == Kind::kProgram) {
    const auto built = exam.machine().builder.build({.path = file}).program;
    if (!built) return std::nullopt;
    lease = built->lease;
    source.warm_runtime = built->folder;
  }
  std::optional<toolchain::Program> program = exam.build_solution(source).program;
  // A `run` of the user's own may lack {warm}.
  if (!program || program->arguments.size() == fresh.arguments.size()) return std::nullopt;
  let_read(*program, source.warm_runtime, lease);
  return program;
}

}  // namespace

std::optional<toolchain::Program> warm_program(const exam::Exam& exam, toolchain::Source source,
                                               const toolchain::Program& fresh,
                                               const std::stop_token& stop) {
  using Kind = dialect::WarmRuntime::Kind;
  const problem::Problem& problem = exam.problem();
  const dialect::WarmRuntime& runtime = fresh.dialect->warm(fresh.call.has_value());
  if (problem.interactor || problem.max_passes > 1 || !problem.reads.empty() ||
      !problem.writes.empty() || !fresh.working_files.empty() || runtime.kind == Kind::kNone ||
      is_unfit(fresh, runtime)) {
    return std::nullopt;
  }
  std::optional<toolchain::Program> program =
      runtime.kind == Kind::kHarness ? fresh
                                     : with_runtime(exam, std::move(source), fresh, runtime, stop);
  if (!program) return std::nullopt;
  if (runtime.kind == Kind::kHarness) program->environment.emplace_back("JUDGE_MANY_CALLS=1");
  program->starts_processes |= runtime.forks;
  return program;
}

std::optional<toolchain::Program> traced_program(const exam::Exam& exam, toolchain::Source source,
                                                 const toolchain::Program& fresh,
                                                 const std::stop_token& stop) {
  const dialect::Tracer& tracer = fresh.dialect->tracer;
  if (tracer.file.empty()) return std::nullopt;
  const auto [placed, file] =
      place_runtime(exam, tracer.file, tracer.start_with ? nullptr : &fresh);
  if (!tracer.start_with) {
    source.added_files.push_back(file);
    source.flags.emplace_back(tracer.flags);
  }
  std::optional<toolchain::Program> program = warm_program(exam, std::move(source), fresh, stop);
  if (program && tracer.start_with) {
    tracer.start_with(file, program->arguments, program->environment);
    let_read(*program, placed.folder, placed.lease);
  }
  return program;
}

}  // namespace judge::search
