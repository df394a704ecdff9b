// A solution's growth, as a picture.
#pragma once

#include <string>

#include "judge/scale/growth.h"

namespace judge::report {

[[nodiscard]] std::string growth_svg(const scale::Growth& growth);

}  // namespace judge::report
