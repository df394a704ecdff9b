// Sizes and durations, with their spelling for people.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace judge::base {

inline constexpr std::uint64_t kKiB = 1024;
inline constexpr std::uint64_t kMiB = 1024 * kKiB;
inline constexpr std::uint64_t kGiB = 1024 * kMiB;

using Duration = std::chrono::microseconds;

[[nodiscard]] Duration from_seconds(double seconds);
[[nodiscard]] double to_seconds(Duration duration);
[[nodiscard]] double to_milliseconds(Duration duration);

[[nodiscard]] std::string format_duration(Duration duration);  // "1.2 ms", "350 ms", "2.5 s"
[[nodiscard]] std::string format_bytes(std::uint64_t bytes);   // "12 B", "1.4 MiB", "512 MiB"
[[nodiscard]] std::string format_count(std::uint64_t count);   // "970,299"
[[nodiscard]] std::string format_points(double points);        // "100", "33.33"

}  // namespace judge::base
