// How strongly programs are confined.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge::exec {

enum class Level : std::uint8_t {
  kNone,   // Limits alone.
  kBasic,  // Landlock and seccomp.
  kFull,   // Namespaces and seccomp.
};

[[nodiscard]] std::string_view name_of(Level level);

// Why this machine cannot give `level`, or nothing if it can. Finds out by trying.
[[nodiscard]] std::optional<std::string> obstacle_to(Level level);

// The level named, or the best there is for "". Throws UserError if it is unknown or unavailable.
[[nodiscard]] Level choose_level(std::string_view name);

// The cores this process may use.
[[nodiscard]] unsigned usable_cores();

}  // namespace judge::exec
