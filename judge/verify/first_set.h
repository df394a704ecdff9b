// Chooses a compact set of cases from nothing but the spec and the reference.
#pragma once

#include "judge/problem/case_batch.h"
#include "judge/verify/strengthen.h"

namespace judge::verify {

// Adds to `batch` what the cases of a subtask, or with none of the problem, lack: the bounds, each
// shape at full size, the known attacks, each kind of answer and the reference's branches.
void add_first_set(const exam::Exam& exam, std::optional<std::size_t> subtask,
                   const Ambition& ambition, const Progress& progress, problem::CaseBatch& batch,
                   Report& outcome);

}  // namespace judge::verify
