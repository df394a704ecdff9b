// A gradebook, for a terminal.
#pragma once

#include <vector>

#include "judge/batch/gradebook.h"
#include "judge/report/console.h"

namespace judge::report {

void print_gradebook(Console& console, const batch::Gradebook& book);
void print_ignored(Console& console, const std::vector<batch::Ignored>& ignored);

}  // namespace judge::report
