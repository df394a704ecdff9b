// What a spec's bounds mean for measuring growth.
#pragma once

#include <cstdint>

#include "judge/spec/spec.h"

namespace judge::stress {

// The size that the bounds raise any smaller one to, or up to half less.
[[nodiscard]] std::int64_t smallest_size(const spec::Spec& spec, std::int64_t largest);

// How many tests of the size `largest` one input can hold.
[[nodiscard]] std::int64_t tests_at_full_size(const spec::Spec& spec, std::int64_t largest);

}  // namespace judge::stress
