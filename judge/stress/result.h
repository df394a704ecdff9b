// What a search found. All text is raw bytes; reports make it safe.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/json.h"
#include "judge/grade/result.h"
#include "judge/grade/shard.h"

namespace judge::stress {

using problem::Verdict;

enum class Reduction : std::uint8_t {
  kNone,
  kMinimal,
  kOutOfTime,
  kSmallestMet,  // There is no spec to shrink it by, so other seeds were tried.
};

struct Counterexample {
  std::string input;
  std::optional<std::string> expected;  // Nothing if no reference answered it.
  std::string actual;
  grade::Evidence evidence;
  std::uint64_t position = 0;  // Orders the failures of one search, whichever shard met them.
  std::uint64_t original_bytes = 0;
  Reduction reduction = Reduction::kNone;
  // For the caller to fill in.
  std::filesystem::path file;
  std::filesystem::path saved;
  std::string replay;
};

// How much of the whole domain an exhaustive search had to do, and whether it did.
struct Sweep {
  grade::Shard shard;
  bool finished = false;
  std::string fingerprint;  // The same for the shards of one search.
};

struct Result {
  std::string solution;
  Verdict verdict = Verdict::kAccepted;  // JE if the reference or the checker failed.
  std::string message;                   // Why it failed; for CE, the compiler's words.
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;
  std::uint64_t compared = 0;   // Those of them whose output was checked.
  std::uint64_t discarded = 0;  // Invalid inputs, which do not count as tried.
  bool checks_output = true;    // False if there is no reference.
  base::Duration elapsed{};     // Without compiling and shrinking.
  std::optional<Sweep> sweep;
  std::vector<std::string> notes;
  std::optional<Counterexample> counterexample;
  std::optional<grade::Explanation> explanation;

  // Whether every valid input was tried in full, and passed.
  [[nodiscard]] bool exhaustive() const;
};

// Without "schema".
[[nodiscard]] base::Json to_json(const Result& result);
// Throws UserError unless `document` is the result of an exhaustive search.
[[nodiscard]] Result sweep_from_json(const base::Setting& document);

}  // namespace judge::stress
