// Works out which files and links make a list of paths visible in a sandbox.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "judge/exec/sandbox.h"

namespace judge::exec {

struct View {
  std::vector<std::filesystem::path> readable;  // They exist, hold no links, and do not nest.
  // The links, outside those, that lead from the paths asked for to them.
  std::map<std::filesystem::path, std::filesystem::path> links;
};

[[nodiscard]] View view_for(const Policy& policy);

}  // namespace judge::exec
