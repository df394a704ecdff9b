// Starts a Python program so that it leaves footprints.
#pragma once

#include "judge/dialect/footprint.h"

namespace judge::dialect {

[[nodiscard]] Tracer python_tracer();

}  // namespace judge::dialect
