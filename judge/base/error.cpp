#include "judge/base/error.h"

#include <cerrno>
#include <cstring>

#include <fmt/core.h>

namespace judge::base {

void throw_system_error(std::string_view action) {
  throw JudgeError(fmt::format("cannot {}: {}", action, std::strerror(errno)));
}

std::string describe(const std::exception& error) {
  const auto* mistake = dynamic_cast<const UserError*>(&error);
  if (mistake == nullptr || mistake->place().file.empty()) return error.what();
  const Place& place = mistake->place();
  if (place.line == 0) return fmt::format("{}: {}", place.file, error.what());
  return fmt::format("{}:{}: {}", place.file, place.line, error.what());
}

}  // namespace judge::base
