// Finds the law by which measured times grow. It runs nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace judge::scale {

struct Timing {
  double size = 0;
  double ms = 0;  // With the start-up time.
};

enum class Order : std::uint8_t {
  kTooFast,    // Too few times stand out from the start-up time to tell.
  kIrregular,  // They follow no law.
  kLinear,     // Or n log n, or less: caches alone move a time by more than a logarithm.
  kBetween,    // Such as n sqrt n.
  kQuadratic,
  kCubic,
  kHigherPower,
  kExponential,
};

// "linear", "quadratic", ...; "unknown" for the first two.
[[nodiscard]] std::string_view name_of(Order order);

struct GrowthLaw {
  Order order = Order::kTooFast;
  std::optional<double> exponent;  // For an exponential, that of the sizes measured.
  double rate = 0;                 // An exponential's logarithm grows by this with each step.
  double fixed_ms = 0;             // Start-up and warm-up.
  Timing anchor;                   // The largest size measured, and the time on top of `fixed_ms`.

  // Nothing if the order is unknown. Always finite.
  [[nodiscard]] std::optional<double> predict_ms(double size) const;
};

// How far above the start-up time a time must be to count.
[[nodiscard]] double noise_ms(double startup_ms);

// `timings` are in order of size.
[[nodiscard]] GrowthLaw fit_law(std::span<const Timing> timings, double startup_ms);

}  // namespace judge::scale
