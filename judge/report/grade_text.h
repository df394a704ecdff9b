// A gradebook, for a terminal.
#pragma once

#include <optional>
#include <vector>

#include "judge/grading/gradebook.h"
#include "judge/grading/marks.h"
#include "judge/report/console.h"

namespace judge::report {

void print_gradebook(Console& console, const grading::Gradebook& book,
                     const std::optional<grading::Marks>& marks);
// Who handed in what, before anything is judged.
void print_outline(Console& console, const grading::Gradebook& outline,
                   const std::optional<grading::Marks>& marks);
void print_ignored(Console& console, const std::vector<grading::Ignored>& ignored,
                   std::string_view heading = "Ignored");

}  // namespace judge::report
