#include "judge/search/undefined_behaviour.h"

#include <set>

#include <fmt/format.h>

#include "judge/base/excerpt.h"
#include "judge/dialect/dialect.h"
#include "judge/search/constants.h"
#include "judge/search/sanitized_tester.h"
#include "judge/search/shrink_failure.h"

namespace judge::search {
namespace {

std::string_view overflowed_type(const Failure& overflow) {
  const std::string_view text = overflow.finding->text;
  return text.substr(std::min(text.find(" fit in "), text.size()));
}

// What is worked out from a hash or a random number wraps as well, so the whole type is excused.
std::set<std::string_view> types_meant_to_wrap(const SanitizedSetup& setup) {
  const toolchain::Program& solution = setup.plain.solution;
  const spec::Constants constants = constants_in({&solution});
  std::set<std::string_view> types;
  for (const auto& [place, overflow] : setup.overflows) {
    if (solution.dialect->sanitizers->watch.means_to_wrap(
            overflow.finding->text, overflow.finding->source_line, constants.numbers))
      types.insert(overflowed_type(overflow));
  }
  return types;
}

// Shrinks findings, and holds them against the reference.
class Review {
 public:
  Review(SanitizedSetup& setup, const SearchOptions& options, std::uint64_t most_compared)
      : setup_(setup), options_(options), most_compared_(most_compared), tester_(setup.plain) {}

  // What is to be reported for `failure`, if anything. `place` is set for an overflow that wraps,
  // which is harmless where the answer is right.
  std::optional<Failure> verdict_on(Failure failure, const std::optional<std::string>& place) {
    Counterexample& example = failure.example;
    example.original_bytes = example.input.size();
    const bool shrinks =
        setup_.plain.spec && !options_.input && options_.shrink_time > base::Duration();
    for (const bool is_last : {false, true}) {
      if (!is_last && (!shrinks || example.input.size() >= most_compared_)) continue;
      if (is_last) failure = shrink(failure, place, shrinks);
      const Answer answer = tester_.ask(example.input, setup_.patience, {});
      const Trial trial = tester_.judge(example.input, answer, {});
      if (trial.kind == Trial::Kind::kFailed) return *trial.failure;
      if (trial.kind == Trial::Kind::kInvalid) return std::nullopt;
      if (place && trial.kind == Trial::Kind::kAgreed) {
        harmless_lines.insert(failure.finding->line);
        return std::nullopt;
      }
      example.expected = answer.text;
      if (answer.text)
        example.evidence.expected = base::excerpt_of_start(base::Bytes(*answer.text));
    }
    return failure;
  }

  std::set<std::size_t> harmless_lines;

 private:
  Failure shrink(const Failure& failure, const std::optional<std::string>& place, bool shrinks) {
    SanitizedTester inspector(setup_);
    const auto reproduce = [&](const std::string& input, const std::stop_token& stop,
                               bool names_lines = false) {
      SanitizedTester::Inspection inspection = inspector.inspect(input, names_lines, stop);
      std::shared_ptr<Failure> same = place ? nullptr : inspection.trial.failure;
      if (place && inspection.overflows.contains(*place))
        same = std::make_shared<Failure>(std::move(inspection.overflows[*place]));
      const bool is_same = same && same->finding && same->finding->kind == failure.finding->kind;
      return is_same && inspector.is_valid(input, stop) ? same : nullptr;
    };
    const Counterexample smallest =
        shrinks ? shrink_by(*setup_.plain.spec, options_, failure, reproduce).example
                : failure.example;
    const std::shared_ptr<Failure> named = reproduce(smallest.input, {}, true);
    if (!named) return failure;
    named->example.original_bytes = smallest.original_bytes;
    named->example.reduction = smallest.reduction;
    return *named;
  }

  SanitizedSetup& setup_;
  const SearchOptions& options_;
  const std::uint64_t most_compared_;
  FreshTester tester_;
};

}  // namespace

SanitizedResult seek_undefined_behaviour(const SearchSetup& setup, Instruments& instruments,
                                         const SearchOptions& options, SanitizedPlan plan) {
  const toolchain::Build& build = instruments.sanitized();
  if (!build.program) return {.could_run = false};
  SanitizedSetup sanitized{setup, instruments, build, plan.patience};
  plan.parts.make_tester = [&] { return std::make_unique<SanitizedTester>(sanitized); };
  plan.parts.is_interrupted = [&] { return sanitized.cannot_run.load(); };
  SearchLoop loop(setup, plan.parts);
  for (Lane& lane : plan.lanes) loop.schedule().add(std::move(lane));
  loop.run(plan.until);
  const Tally& tally = loop.tally();
  SanitizedResult result{.could_run = !sanitized.cannot_run,
                         .tried = tally.counts.tried,
                         .tried_all = loop.schedule().whole_domain().has_value(),
                         .elapsed = tally.elapsed};
  Review review(sanitized, options, plan.most_compared);
  if (tally.failure) {
    result.failure =
        tally.failure->finding ? review.verdict_on(*tally.failure, {}) : *tally.failure;
  }
  const std::set<std::string_view> wrapping = types_meant_to_wrap(sanitized);
  for (const auto& [place, overflow] : sanitized.overflows) {
    if (wrapping.contains(overflowed_type(overflow))) {
      review.harmless_lines.insert(overflow.finding->line);
    } else if (!result.failure) {
      result.failure = review.verdict_on(overflow, place);
    }
  }
  review.harmless_lines.erase(0);
  if (!review.harmless_lines.empty() && !result.failure) {
    result.notes.push_back(fmt::format(
        "a signed integer overflows on line{} {}, which seems harmless, as in a hash; an unsigned "
        "type is sure to wrap",
        review.harmless_lines.size() > 1 ? "s" : "", fmt::join(review.harmless_lines, ", ")));
  }
  return result;
}

}  // namespace judge::search
