// A folder of inputs and answers, and perhaps a reference.EXT.
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/loose_cases.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {

bool is_plain(const fs::path& folder) { return has_loose_cases(folder); }

void read_plain(problem::Problem& problem) {
  add_loose_cases(problem);
  if (is_folder(problem.folder / "solutions" / "accepted")) {
    problem::read_solution_folders(problem.folder / "solutions", problem);
  }
  if (!problem.reference) problem::read_reference(problem.folder, problem);
  for (const fs::path& file : base::list_folder(problem.folder)) {
    const std::string stem = base::to_lower(file.stem().native());
    if (is_known_source(file) && (stem == "checker" || stem == "interactor")) {
      warn(problem, file,
           stem == "checker" ? "used only if --checker or a problem.json names it"
                             : "used only if a problem.json names it");
    }
  }
}

}  // namespace judge::formats
