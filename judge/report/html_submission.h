// The part of the gradebook's page that shows one submission.
#pragma once

#include <string>
#include <string_view>

#include "judge/grading/gradebook.h"

namespace judge::report {

// A <details> element with these `attributes`: its cases, their differences and its sources.
[[nodiscard]] std::string submission_html(const grading::Entry& entry, std::string_view attributes);

}  // namespace judge::report
