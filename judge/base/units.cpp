#include "judge/base/units.h"

#include <cmath>

#include <fmt/core.h>

namespace judge::base {
namespace {

std::string without_trailing_zeros(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace

Duration from_seconds(double seconds) { return Duration(std::llround(seconds * 1e6)); }

double to_seconds(Duration duration) { return static_cast<double>(duration.count()) / 1e6; }

double to_milliseconds(Duration duration) { return static_cast<double>(duration.count()) / 1e3; }

std::string format_duration(Duration duration) {
  // Rounded up, so that a figure past a limit never reads as the limit itself.
  const std::int64_t tenths = (duration.count() + 99) / 100, milliseconds = (tenths + 9) / 10;
  if (tenths < 100) return fmt::format("{}.{} ms", tenths / 10, tenths % 10);
  if (milliseconds < 1000) return fmt::format("{} ms", milliseconds);
  return without_trailing_zeros(static_cast<double>(milliseconds) / 1000, 3) + " s";
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < kKiB) return fmt::format("{} B", bytes);
  const auto [unit, name] = bytes < kMiB       ? std::pair(kKiB, " KiB")
                            : bytes < 4 * kGiB ? std::pair(kMiB, " MiB")
                                               : std::pair(kGiB, " GiB");
  const double tenths = std::ceil(static_cast<double>(bytes) * 10 / static_cast<double>(unit));
  return without_trailing_zeros(tenths / 10, 1) + name;
}

std::string format_count(std::uint64_t count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", format_count(count / 1000), count % 1000);
}

std::string format_points(double points) { return without_trailing_zeros(points, 2); }

}  // namespace judge::base
