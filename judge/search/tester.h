// What trying an input comes to, however it is tried.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/dialect/footprint.h"
#include "judge/search/result.h"

namespace judge::search {

struct Failure {
  Verdict verdict = Verdict::kWrongAnswer;
  std::string message;
  int signal = 0;
  Counterexample example;
  std::optional<exam::Explanation> finding;  // Set if only the sanitized build fails.
};

struct Footprints {
  dialect::Footprint solution, reference;
};

struct Trial {
  enum class Kind : std::uint8_t {
    kAgreed,
    kUnchecked,        // The solution ran well, with no answer to compare.
    kBeyondReference,  // The same, because the reference ran out of time or memory.
    kInvalid,
    kFailed,
    kStopped,
  };

  Kind kind = Kind::kAgreed;
  std::shared_ptr<Failure> failure;         // For kInvalid, its message says why.
  std::optional<std::string> answer_start;  // The first kAnswerStart bytes of the output.
  std::shared_ptr<Footprints> footprints;
};

inline constexpr std::uint64_t kAnyBytes = std::numeric_limits<std::uint64_t>::max();

// What is asked of some inputs.
struct TrialOptions {
  base::Duration patience{};        // The reference's time for each.
  std::uint64_t most_compared = 0;  // The reference is spared inputs of this many bytes or more.
  bool confirms = true;  // If not, a warm wrong answer is taken for a failure, with no details.
  bool traces = false;
  // Time is up. The solution's run is finished all the same, since it may be about to time out.
  std::stop_token closing;
};

// Holds one worker's sandboxes. Use it from one thread at a time.
class Tester {
 public:
  virtual ~Tester() = default;

  // How many inputs are worth giving to try_some() at once.
  [[nodiscard]] virtual std::size_t appetite() const { return 1; }

  // The trials of the first few inputs. Only the last of them can be a failure.
  [[nodiscard]] virtual std::vector<Trial> try_some(std::span<const std::string> inputs,
                                                    const TrialOptions& trial_options,
                                                    const std::stop_token& stop) = 0;
};

// A stop that is requested when either of two is.
class EitherStop {
 public:
  EitherStop(const std::stop_token& one, const std::stop_token& other)
      : one_(one, Forward{source_}), other_(other, Forward{source_}) {}

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  struct Forward {
    std::stop_source source;
    void operator()() { source.request_stop(); }
  };

  std::stop_source source_;
  std::stop_callback<Forward> one_, other_;
};

}  // namespace judge::search
