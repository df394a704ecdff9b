// What a search found. All text is raw bytes; reports make it safe.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/json.h"
#include "judge/base/shard.h"
#include "judge/exam/result.h"

namespace judge::search {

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
  check::Evidence evidence;
  std::uint64_t position = 0;  // Orders the failures of one search, whichever shard met them.
  std::uint64_t original_bytes = 0;
  Reduction reduction = Reduction::kNone;
  // For the caller to fill in.
  std::filesystem::path file;
  std::filesystem::path saved;
  std::string replay;
};

// How much of the whole domain an exhaustive search had to do, and whether it did.
struct Enumeration {
  base::Shard shard;
  bool finished = false;
  std::string fingerprint;  // The same for the shards of one search.
};

// A search that stops with fewer inputs checked, and could have checked more, is inconclusive.
inline constexpr std::uint64_t kEnoughInputs = 50;

struct Result {
  std::string solution;
  Verdict verdict = Verdict::kAccepted;  // JE: the reference or checker. SKIP: inconclusive.
  std::string message;                   // Why it failed; for CE, the compiler's words.
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;
  std::uint64_t compared = 0;   // Those of them whose output was checked.
  std::uint64_t discarded = 0;  // Invalid inputs, which do not count as tried.
  bool checks_output = true;    // False if there is no reference.
  base::Duration elapsed{};     // Without compiling and shrinking.
  std::optional<Enumeration> enumeration;
  bool covers_domain = false;  // It was not asked to try every input, but there were few.
  std::vector<std::string> notes;
  std::vector<std::string> covered;  // What a search that found nothing has seen, a line for each.
  std::optional<Counterexample> counterexample;
  std::optional<exam::Explanation> explanation;

  // The inputs that speak for the solution.
  [[nodiscard]] std::uint64_t checked() const { return checks_output ? compared : tried; }
  // Makes a search that found no failure a pass or inconclusive. `offered` is the number of inputs
  // that there were to try, if it came to their end.
  void conclude(std::optional<std::uint64_t> offered);

  // Whether every valid input was tried in full, and passed.
  [[nodiscard]] bool exhaustive() const;
};

// Without "schema".
[[nodiscard]] base::Json to_json(const Result& result);
// Throws UserError unless `document` is the result of an exhaustive search.
[[nodiscard]] Result enumeration_from_json(const base::Setting& document);

}  // namespace judge::search
