// Finds out what this machine can do: its sandbox levels, and which languages work.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exec/level.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/cache.h"

namespace judge::toolchain {

struct LevelCheck {
  exec::Level level = exec::Level::kNone;
  std::optional<std::string> obstacle;
  std::vector<std::string> cures;  // What may remove the obstacle.
};

enum class Health : std::uint8_t { kWorking, kOld, kMissing, kBroken };

[[nodiscard]] std::string_view name_of(Health health);

struct LanguageCheck {
  std::string language;
  Health health = Health::kWorking;
  std::string tool;
  std::string version;
  std::string message;  // Unless it is working: what is wrong, and the cure.
};

// `full`, then `basic`.
[[nodiscard]] std::vector<LevelCheck> check_levels();

// Builds and runs the small program of each language in `names`, or of all if there are none.
// `starting` is told each name first, from any thread.
[[nodiscard]] std::vector<LanguageCheck> check_languages(
    std::vector<std::string> names, const Cache& cache, exec::Level level,
    const std::function<void(const std::string&)>& starting);

// What goes wrong when the language's small test program is built and run with these flags, if
// anything. Throws MissingToolchain.
[[nodiscard]] std::optional<std::string> try_flags(const std::string& language,
                                                   const std::vector<std::string>& flags,
                                                   const Builder& builder, exec::Level level);

// Compares versions such as "1.9" and "1.21.3" number by number.
[[nodiscard]] bool is_older(std::string_view version, std::string_view than);

}  // namespace judge::toolchain
