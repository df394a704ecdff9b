// A gradebook as one web page that needs no other file.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "judge/base/embedded.h"
#include "judge/grading/gradebook.h"
#include "judge/grading/marks.h"

namespace judge::report {

// The files of judge/report/page.
[[nodiscard]] std::span<const base::EmbeddedFile> page_files();

// All that comes before a page's first heading.
[[nodiscard]] std::string page_start(std::string_view title);

[[nodiscard]] std::string gradebook_html(const grading::Gradebook& book,
                                         const std::optional<grading::Marks>& marks = {});

}  // namespace judge::report
