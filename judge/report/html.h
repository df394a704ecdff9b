// A gradebook as one web page that needs no other file.
#pragma once

#include <span>
#include <string>

#include "judge/base/embedded.h"
#include "judge/batch/gradebook.h"

namespace judge::report {

// The files of judge/report/page.
[[nodiscard]] std::span<const base::EmbeddedFile> page_files();

[[nodiscard]] std::string gradebook_html(const batch::Gradebook& book);

}  // namespace judge::report
