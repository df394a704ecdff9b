#include "judge/toolchain/problem_programs.h"

#include <fmt/core.h>

#include "judge/base/files.h"

namespace judge::toolchain {
namespace {

Program program_of(Build build, const std::filesystem::path& file, std::string_view role) {
  if (build.program) return std::move(*build.program);
  if (build.diagnostics.find("testlib.h: No such file") != std::string::npos) {
    throw base::UserError(fmt::format("this {} needs testlib.h; put it in the package or a folder "
                                      "above it, or pass --include DIR",
                                      role),
                          {file});
  }
  throw base::JudgeError(
      fmt::format("the {} {} does not compile:\n{}", role, file.native(), build.diagnostics));
}

std::vector<std::filesystem::path> case_files_of(const problem::Problem& problem) {
  std::vector<std::filesystem::path> files;
  for (const problem::Case& test : problem.cases) {
    if (const auto* file = std::get_if<std::filesystem::path>(&test.input)) files.push_back(*file);
    if (const auto* file = std::get_if<std::filesystem::path>(&test.answer)) files.push_back(*file);
  }
  return files;
}

}  // namespace

Source source_of(const problem::ProgramFile& file) {
  return {.path = file.path,
          .language = file.language,
          .entry = file.entry,
          .include_folders = file.include_folders,
          .from_problem = true};
}

Build ProblemPrograms::build(Source source, const std::stop_token& stop) const {
  source.include_folders.insert(source.include_folders.end(), include_folders_.begin(),
                                include_folders_.end());
  source.case_files = [this] { return case_files_of(problem()); };
  return machine().builder.build(source, stop);
}

Build ProblemPrograms::build_solution(Source source, const std::stop_token& stop) const {
  if (!problem().rewritten.empty()) {
    const auto copy = problem().rewritten.find(std::filesystem::weakly_canonical(source.path));
    if (copy != problem().rewritten.end()) source.path = copy->second;
  }
  if (const spec::Call* call = problem().call()) source.call = *call;
  const auto& added = problem().added_files;
  if (!added.empty()) {
    const std::string language = language_of_source(source);
    for (const std::string& name : {language, dialect_of(language), std::string()}) {
      const auto files = added.find(name);
      if (files == added.end()) continue;
      source.added_files.insert(source.added_files.end(), files->second.begin(),
                                files->second.end());
      break;
    }
  }
  return build(std::move(source), stop);
}

const Program& ProblemPrograms::tool(const problem::ProgramFile& file,
                                     std::string_view role) const {
  return programs_.get({"tool", file.path},
                       [&] { return program_of(build(source_of(file)), file.path, role); });
}

const Program& ProblemPrograms::reference() const {
  if (!problem().reference) {
    throw base::UserError("this problem has no reference solution; add solutions/reference.EXT",
                          {problem().folder});
  }
  const problem::ProgramFile& file = *problem().reference;
  return programs_.get({"reference", file.path}, [&] {
    return program_of(build_solution(source_of(file)), file.path, "reference");
  });
}

const std::string& ProblemPrograms::reference_text() const {
  return reference_text_.get({}, [this] {
    std::string text;
    if (!problem().reference) return text;
    for (const std::filesystem::path& file : files_of(source_of(*problem().reference))) {
      if (std::filesystem::is_regular_file(file)) text += base::read_file(file) + "\n";
    }
    return text;
  });
}

}  // namespace judge::toolchain
