// Writes a problem as a package for Kattis and DOMjudge, in the format's legacy version.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/verify/verify.h"

namespace judge::exporter {

struct Exported {
  std::size_t cases = 0;
  std::vector<std::string> submissions;  // Such as "accepted/reference.cpp".
  std::vector<std::string> warnings;
};

// Verifies the problem under the format's rules first. Throws UserError if `folder` exists, the
// format cannot say the problem, or the problem is not sound. Nothing is written then.
[[nodiscard]] Exported export_kattis(toolchain::Machine& machine, problem::Problem problem,
                                     const exam::Overrides& overrides,
                                     const std::filesystem::path& folder,
                                     const verify::Progress& progress);

}  // namespace judge::exporter
