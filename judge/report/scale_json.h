// A solution's growth, for scripts.
#pragma once

#include "judge/base/json.h"
#include "judge/scale/growth.h"

namespace judge::report {

[[nodiscard]] base::Json growth_to_json(const scale::Growth& growth);

}  // namespace judge::report
