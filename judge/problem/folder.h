// Reads a problem folder in the judge's own format.
#pragma once

#include "judge/base/listing.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// True if it has a problem.json, an io.spec or a cases folder.
[[nodiscard]] bool is_problem_folder(const base::Listing& folder);

// Throws UserError if a part is broken. Having no cases is not an error here.
[[nodiscard]] Problem read_problem_folder(const base::Listing& folder);

}  // namespace judge::problem
