// What verifying a problem found, as JSON.
#pragma once

#include "judge/base/json.h"
#include "judge/verify/report.h"

namespace judge::report {

[[nodiscard]] base::Json verification_to_json(const verify::Report& report);

}  // namespace judge::report
