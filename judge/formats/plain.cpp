// A folder of inputs and answers, and perhaps a reference.EXT.
#include "judge/base/text.h"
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
  for (const Listing::Entry& entry : folder.entries()) {
    const std::string stem =
        base::to_lower(std::string_view(entry.name).substr(0, entry.name.rfind('.')));
    if ((stem == "checker" || stem == "interactor") && is_known_source(entry.name)) {
      warn(problem, folder.path_of(entry),
           stem == "checker" ? "used only if --checker or a problem.json names it"
                             : "used only if a problem.json names it");
    }
  }
}

}  // namespace judge::formats
