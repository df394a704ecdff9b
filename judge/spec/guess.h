// Inputs for a search: guessed, changed from one that was kept, or aimed at a known weakness.
// Each is valid, and the same for the same arguments. UserError means that the spec cannot be met.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/spec/spec.h"

namespace judge::spec {

inline constexpr std::int64_t kNoCap = std::numeric_limits<std::int64_t>::max();

// A cap gives way where the spec's bounds or rules demand more.
struct Caps {
  std::int64_t size = kNoCap;   // As in generate_up_to().
  std::int64_t value = kNoCap;  // On the magnitude of numbers that are neither sizes nor positions.
  bool reached = false;         // Whether sizes and lone values stand at or near their caps.
};

// What the programs' sources hold.
struct Constants {
  std::vector<std::int64_t> numbers;
  std::vector<std::string> texts;
};

// Two numbers that a program compared.
using Operands = std::pair<std::int64_t, std::int64_t>;

// Each seed narrows the domain in its own way, and leans to the values where bugs live.
[[nodiscard]] std::string guess(const Spec& spec, std::uint64_t seed, const Caps& caps,
                                const Constants& constants);

// The largest magnitude that Caps::value can limit, or 0.
[[nodiscard]] std::int64_t largest_value(const Spec& spec);

[[nodiscard]] bool has_reals(const Spec& spec);

// `input` after a few edits, which try to make the `wanted` numbers equal. A new guess if no edit
// gives another valid input.
[[nodiscard]] std::string mutate(const Spec& spec, std::string_view input, std::uint64_t seed,
                                 const Caps& caps, const Constants& constants,
                                 std::optional<Operands> wanted = std::nullopt);

// An input at the limits whose arrays, words and rows follow those of `input`. By seed, they are
// tiled, stretched into runs, or drawn as slopes over the whole range.
[[nodiscard]] std::string enlarge(const Spec& spec, std::string_view input, std::uint64_t seed);

// The known attacks that fit the spec, such as "thue-morse". attack() takes an index of these.
[[nodiscard]] std::vector<std::string_view> attack_names(const Spec& spec);
[[nodiscard]] inline std::size_t attack_count(const Spec& spec) {
  return attack_names(spec).size();
}
// Where a rule of the spec forbids the attack's shape, the input is only large.
[[nodiscard]] std::string attack(const Spec& spec, std::size_t index, std::uint64_t seed);

}  // namespace judge::spec
