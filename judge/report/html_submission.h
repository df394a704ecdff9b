// The part of the gradebook's page that shows one submission.
#pragma once

#include <string>
#include <string_view>

#include "judge/batch/gradebook.h"

namespace judge::report {

// A folded <details> element with this `id`: its cases, their times and their differences.
[[nodiscard]] std::string submission_html(const batch::Entry& entry, std::string_view id);

}  // namespace judge::report
