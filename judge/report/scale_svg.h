// A solution's growth, as a picture.
#pragma once

#include <string>

#include "judge/stress/growth.h"

namespace judge::report {

[[nodiscard]] std::string growth_svg(const stress::Growth& growth);

}  // namespace judge::report
