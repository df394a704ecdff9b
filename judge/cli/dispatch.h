// Picks the command, runs it, and turns its errors into exit codes.
#pragma once

#include <string>
#include <vector>

namespace judge::cli {

[[nodiscard]] int dispatch(const std::vector<std::string>& arguments);

}  // namespace judge::cli
