// Files in a problem's folder that no reader takes, and that would change a verdict unseen.
#pragma once

#include "judge/formats/package.h"

namespace judge::formats {

// Throws UserError for a settings file under a wrong name, such as problem.json.txt. If the right
// name is there too, it returns a warning. With `has_settings`, no other format's file would count.
[[nodiscard]] std::vector<std::string> check_settings_names(const Listing& folder,
                                                            bool has_settings);

// Throws UserError for the settings of a system that has no reader.
void refuse_foreign_settings(const Listing& folder);

// For a problem that names no checker: takes a testlib checker that lies in its folder, and lets
// any other checker or interactor stop the judging.
void heed_stray_checker(problem::Problem& problem, const Listing& folder, const fs::path& solution);

}  // namespace judge::formats
