// A folder of inputs and answers, and perhaps a reference.EXT.
#include "judge/formats/loose_cases.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {

void read_plain(problem::Problem& problem, const Listing& folder) {
  add_loose_cases(problem, folder);
  if (is_folder(problem.folder / "solutions" / "accepted")) {
    problem::read_solution_folders(problem.folder / "solutions", problem);
  }
  if (!problem.reference) problem::read_reference(folder, problem);
}

}  // namespace judge::formats
