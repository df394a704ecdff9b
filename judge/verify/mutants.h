// Runs mutants of the reference on the cases, and keeps those that pass them all.
#pragma once

#include <filesystem>
#include <vector>

#include "judge/verify/counterexamples.h"

namespace judge::verify {

struct MutantTrial {
  std::size_t possible = 0;  // Whether or not they compile.
  std::size_t tried = 0;
  // Those that pass every case, in the source's order.
  std::vector<MutantReport> passing;
  // For each of those. Nothing if it builds to the very program that the reference does.
  std::vector<std::optional<Survivor>> survivors;
};

// Throws UserError unless the reference is in a language that has mutants.
void require_mutable_reference(const exam::Exam& exam);

// The reference must pass every case. The mutants' sources are written under `scratch`.
[[nodiscard]] MutantTrial try_mutants(const exam::Exam& exam, const Ambition& ambition,
                                      const std::filesystem::path& scratch,
                                      const Progress& progress, Report& outcome);

}  // namespace judge::verify
