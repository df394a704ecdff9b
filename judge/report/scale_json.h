// A solution's growth, for scripts.
#pragma once

#include "judge/base/json.h"
#include "judge/stress/growth.h"

namespace judge::report {

[[nodiscard]] base::Json growth_to_json(const stress::Growth& growth);

}  // namespace judge::report
