#include "judge/grade/exam.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grade/exam_state.h"

namespace judge::grade {
namespace {

lang::Program program_of(lang::Build build, const std::filesystem::path& file,
                         std::string_view role) {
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

// " x 2 + 1 s", or whichever part of it applies.
std::string adjustment(double factor, bool has_extra, const std::string& extra) {
  return (factor != 1 ? " x " + base::format_points(factor) : "") +
         (has_extra ? " + " + extra : "");
}

}  // namespace

lang::Source source_of(const problem::ProgramFile& file) {
  return {.path = file.path,
          .language = file.language,
          .entry = file.entry,
          .include_folders = file.include_folders};
}

exec::Limits with_time_limit(exec::Limits limits, base::Duration cpu) {
  limits.cpu = cpu;
  limits.wall = 2 * cpu + std::chrono::seconds(1);
  return limits;
}

Exam::Exam(Machine& machine, problem::Problem problem, const Overrides& overrides)
    : state_(new State{machine, overrides, with_overrides(std::move(problem), overrides)}) {}

Exam::~Exam() = default;

Machine& Exam::machine() const { return state_->machine; }

const problem::Problem& Exam::problem() const { return state_->problem; }

base::Duration Exam::time_limit() const {
  if (const auto* fixed = std::get_if<base::Duration>(&problem().time_limit)) return *fixed;
  return state_->derived_time_limit.get({}, [this] {
    return derive_time_limit(*this, std::get<problem::DerivedTimeLimit>(problem().time_limit));
  });
}

lang::Allowance Exam::allowance_for(const lang::Program& solution) const {
  lang::Allowance allowance;
  if (!problem().allowances) return allowance;
  if (!state_->overrides.time_limit) {
    allowance.time_factor = solution.allowance.time_factor;
    allowance.extra_time = solution.allowance.extra_time;
  }
  if (!state_->overrides.memory_bytes) {
    allowance.memory_factor = solution.allowance.memory_factor;
    allowance.extra_memory_bytes = solution.allowance.extra_memory_bytes;
  }
  return allowance;
}

exec::Limits Exam::limits_for(const lang::Program& solution,
                              std::optional<base::Duration> final_time_limit) const {
  const lang::Allowance allowance = allowance_for(solution);
  const double memory = static_cast<double>(problem().memory_bytes) * allowance.memory_factor;
  return with_time_limit(
      {.memory_bytes = static_cast<std::uint64_t>(memory) + allowance.extra_memory_bytes,
       .output_bytes = problem().output_bytes},
      final_time_limit
          ? *final_time_limit
          : base::from_seconds(base::to_seconds(time_limit()) * allowance.time_factor) +
                allowance.extra_time);
}

std::string Exam::describe_allowance(const lang::Program& solution) const {
  const lang::Allowance allowance = allowance_for(solution);
  const std::string time = adjustment(allowance.time_factor, allowance.extra_time.count() != 0,
                                      base::format_duration(allowance.extra_time));
  const std::string memory = adjustment(allowance.memory_factor, allowance.extra_memory_bytes != 0,
                                        base::format_bytes(allowance.extra_memory_bytes));
  std::vector<std::string> parts;
  if (!time.empty()) parts.push_back(base::format_duration(time_limit()) + time);
  if (!memory.empty()) parts.push_back(base::format_bytes(problem().memory_bytes) + memory);
  return parts.empty() ? "" : base::join(parts, " and ") + " for " + solution.language;
}

lang::Build Exam::build(lang::Source source, const std::stop_token& stop) const {
  const auto& folders = state_->overrides.include_folders;
  source.include_folders.insert(source.include_folders.end(), folders.begin(), folders.end());
  return machine().builder.build(source, stop);
}

lang::Build Exam::build_solution(lang::Source source, const std::stop_token& stop) const {
  if (const spec::Call* call = problem().call()) source.call = *call;
  const auto& added = problem().added_files;
  if (!added.empty()) {
    auto files = added.find(lang::language_of(source.path).value_or(source.language));
    if (files == added.end()) files = added.find("");
    if (files != added.end()) source.added_files = files->second;
  }
  return build(std::move(source), stop);
}

const lang::Program& Exam::tool(const problem::ProgramFile& file, std::string_view role) const {
  return state_->programs.get({"tool", file.path},
                              [&] { return program_of(build(source_of(file)), file.path, role); });
}

const lang::Program& Exam::reference() const {
  if (!problem().reference) {
    throw base::UserError("this problem has no reference solution; add solutions/reference.EXT",
                          {problem().folder});
  }
  const problem::ProgramFile& file = *problem().reference;
  return state_->programs.get({"reference", file.path}, [&] {
    return program_of(build_solution(source_of(file)), file.path, "reference");
  });
}

}  // namespace judge::grade
