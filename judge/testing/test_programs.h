// The small programs that each dialect keeps for the tests; judge/dialect/README.md lists them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::testing {

// Empty if the dialect has no program of that name, in any letter case and with any extension.
[[nodiscard]] inline std::filesystem::path test_program(std::string_view dialect,
                                                        std::string_view stem) {
  for (const std::filesystem::path& file :
       base::list_folder(source_path("judge/dialect") / dialect / "testdata")) {
    if (base::to_lower(file.stem().native()) == stem) return file;
  }
  return {};
}

}  // namespace judge::testing
