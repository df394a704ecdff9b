#include "judge/exam/exam.h"

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/base/text.h"

namespace judge::exam {
namespace {

// " x 2 + 1 s", or whichever part of it applies.
std::string adjustment(double factor, bool has_extra, const std::string& extra) {
  return (factor != 1 ? " x " + base::format_points(factor) : "") +
         (has_extra ? " + " + extra : "");
}

}  // namespace

exec::Limits with_time_limit(exec::Limits limits, base::Duration cpu) {
  limits.cpu = cpu;
  limits.wall = 2 * cpu + std::chrono::seconds(1);
  return limits;
}

Exam::Exam(toolchain::Machine& machine, problem::Problem problem, const Overrides& overrides)
    : ProblemPrograms(machine, with_overrides(std::move(problem), overrides),
                      overrides.include_folders),
      overrides_(overrides) {}

base::Duration Exam::time_limit() const {
  const auto* stated = std::get_if<base::Duration>(&problem().time_limit);
  return stated != nullptr ? *stated : derived_time_limit_.value();
}

std::string Exam::input_hash(const check::Test& test) const {
  const auto hash = [&] { return base::Hasher().add(test.input).hex(); };
  if (std::holds_alternative<problem::InlineText>(test.origin->input)) return hash();
  return input_hashes_.get(test.label, hash);
}

toolchain::Allowance Exam::allowance_for(const toolchain::Program& solution) const {
  toolchain::Allowance allowance;
  if (!problem().allowances) return allowance;
  if (!overrides_.time_limit) {
    allowance.time_factor = solution.allowance.time_factor;
    allowance.extra_time = solution.allowance.extra_time;
  }
  if (!overrides_.memory_bytes) {
    allowance.memory_factor = solution.allowance.memory_factor;
    allowance.extra_memory_bytes = solution.allowance.extra_memory_bytes;
  }
  return allowance;
}

exec::Limits Exam::limits_for(const toolchain::Program& solution,
                              std::optional<base::Duration> final_time_limit) const {
  const toolchain::Allowance allowance = allowance_for(solution);
  const double memory = static_cast<double>(problem().memory_bytes) * allowance.memory_factor;
  return with_time_limit(
      {.memory_bytes = static_cast<std::uint64_t>(memory) + allowance.extra_memory_bytes,
       .output_bytes = problem().stream_ceiling_bytes()},
      final_time_limit
          ? *final_time_limit
          : base::from_seconds(base::to_seconds(time_limit()) * allowance.time_factor) +
                allowance.extra_time);
}

std::string Exam::describe_allowance(const toolchain::Program& solution) const {
  const toolchain::Allowance allowance = allowance_for(solution);
  const std::string time = adjustment(allowance.time_factor, allowance.extra_time.count() != 0,
                                      base::format_duration(allowance.extra_time));
  const std::string memory = adjustment(allowance.memory_factor, allowance.extra_memory_bytes != 0,
                                        base::format_bytes(allowance.extra_memory_bytes));
  std::vector<std::string> parts;
  if (!time.empty()) parts.push_back(base::format_duration(time_limit()) + time);
  if (!memory.empty()) parts.push_back(base::format_bytes(problem().memory_bytes) + memory);
  return parts.empty() ? "" : base::join(parts, " and ") + " for " + solution.language;
}

}  // namespace judge::exam
