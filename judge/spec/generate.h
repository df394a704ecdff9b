// Makes valid inputs from a seed.
#pragma once

#include <cstdint>
#include <string>

#include "judge/spec/spec.h"

namespace judge::spec {

enum class Size : std::uint8_t { kMin, kSmall, kAny, kMax };

// The same bytes for the same arguments on every machine. Throws UserError if the spec cannot
// be met.
[[nodiscard]] std::string generate(const Spec& spec, std::uint64_t seed, Size size);

}  // namespace judge::spec
