#include "judge/exec/level.h"

#include <sched.h>

#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/exec/sandbox.h"

namespace judge::exec {
namespace {

constexpr std::array kLevelsBestFirst{Level::kFull, Level::kBasic, Level::kNone};

}  // namespace

std::string_view name_of(Level level) {
  return level == Level::kFull ? "full" : level == Level::kBasic ? "basic" : "none";
}

std::optional<std::string> obstacle_to(Level level) {
  try {
    const Sandbox trial({.level = level});
    return std::nullopt;
  } catch (const base::JudgeError& error) {
    return error.what();
  }
}

Level choose_level(std::string_view name) {
  for (const Level level : kLevelsBestFirst) {
    if (!name.empty() && name != name_of(level)) continue;
    const std::optional<std::string> obstacle = obstacle_to(level);
    if (!obstacle) return level;
    if (level == Level::kNone) throw base::JudgeError(*obstacle);
    if (name.empty()) continue;
    throw base::UserError(
        fmt::format("this machine cannot give the '{}' sandbox ({}); `judge doctor` says how to "
                    "raise the level",
                    name, *obstacle));
  }
  throw base::UserError(fmt::format("unknown sandbox '{}'; use full, basic or none", name));
}

unsigned usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<unsigned>(CPU_COUNT(&cores));
}

}  // namespace judge::exec
