#include "judge/search/search.h"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "judge/base/excerpt.h"
#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/search/constants.h"
#include "judge/search/history.h"
#include "judge/search/instruments.h"
#include "judge/search/shrink_failure.h"
#include "judge/search/summary.h"
#include "judge/search/undefined_behaviour.h"
#include "judge/search/warm.h"
#include "judge/spec/enumerate.h"

namespace judge::search {
namespace {

constexpr std::uint64_t kAll = std::numeric_limits<std::uint64_t>::max();
// Most wrong solutions fail within so many inputs, and then no warm program need be built.
constexpr std::uint64_t kInputsBeforeWarming = 8;
// For a search that has checked too few inputs when its time is up.
constexpr std::chrono::seconds kOvertime(20);
// A call costs about a fiftieth of a process.
constexpr std::uint64_t kCallsPerProcess = 50;
constexpr std::uint64_t kLargestSmallDomain = 20'000;
constexpr double kWeightOfASmallDomain = 40;
// Sanitizers get this part of the time, or of the number of inputs.
constexpr int kTimePerSanitizedTime = 6;
constexpr std::uint64_t kInputsPerSanitizedInput = 128;
constexpr std::uint64_t kLeastSanitizedOfAll = 128;  // With --exhaustive.
// A domain of this size takes the sanitizers about ten seconds.
constexpr std::uint64_t kLargestSanitizedDomain = 2000;
constexpr base::Duration kLeastSanitizedTime = std::chrono::milliseconds(500);

std::optional<spec::Spec> spec_to_use(const problem::Problem& problem,
                                      const SearchOptions& options) {
  const std::optional<spec::Spec>& spec = options.spec ? options.spec : problem.spec;
  return spec && spec->can_generate() ? spec : std::nullopt;
}

std::vector<problem::ProgramFile> generators_to_use(const problem::Problem& problem,
                                                    const SearchOptions& options) {
  if (options.generator) return {*options.generator};
  if (options.spec || options.exhaustive || options.input) return {};
  return problem.generators;
}

// Throws UserError if there are none to try. Returns their number, if all are to be tried.
std::optional<std::uint64_t> require_inputs(const problem::Problem& problem,
                                            const SearchOptions& options) {
  constexpr std::uint64_t kMostInputsInAShard = 1'000'000'000;
  const std::optional<spec::Spec> spec = spec_to_use(problem, options);
  if (!options.exhaustive) {
    if (options.input || spec || !generators_to_use(problem, options).empty()) return std::nullopt;
    throw base::UserError(
        "nothing describes this problem's inputs; pass one such as --spec 'n: 1..100; a[n]: 1..9', "
        "or --gen PROGRAM",
        {problem.folder});
  }
  if (!spec)
    throw base::UserError("--exhaustive needs a spec that describes the whole input; pass --spec");
  const base::Shard& shard = options.shard;
  const spec::InputCount count = spec::count_inputs(*spec);
  if (count.value / static_cast<long double>(shard.count) > kMostInputsInAShard) {
    throw base::UserError(fmt::format(
        "there are {} valid inputs, and --exhaustive takes at most {} in each shard; narrow the "
        "bounds with --spec",
        count.text(), base::format_count(kMostInputsInAShard)));
  }
  return (static_cast<std::uint64_t>(count.value) + shard.count - shard.index) / shard.count;
}

void run_both(unsigned jobs, const std::function<void()>& first,
              const std::function<void()>& second) {
  const unsigned workers = std::min(jobs, 2U);
  base::run_workers(workers, {}, [&](unsigned worker, const std::stop_token&) {
    if (worker == 0) first();
    if (worker == workers - 1) second();
  });
}

// They would be built on first use, out of the search's time.
void build_tools(const exam::Exam& exam, const std::vector<problem::ProgramFile>& generators) {
  const problem::Problem& problem = exam.problem();
  const auto build = [&](const problem::ProgramFile& file, std::string_view role) {
    static_cast<void>(exam.tool(file, role));
  };
  for (const auto& generator : generators) build(generator, "generator");
  for (const auto& validator : problem.validators) build(validator.program, "validator");
  if (problem.interactor) build(problem.interactor->program, "interactor");
  const auto* checker = std::get_if<problem::ProgramChecker>(&problem.checker);
  if (checker && problem.needs_answers() && problem.reference) build(checker->program, "checker");
}

std::string enumeration_fingerprint(const SearchSetup& setup, const toolchain::Source& source) {
  base::Hasher hasher;
  hasher.add(setup.exam.fingerprint()).add(setup.spec->text()).add(setup.solution.language);
  hasher.add(base::join(source.flags, "\n"));
  for (const toolchain::UserFile& file : setup.solution.files)
    hasher.add(base::Bytes::open(file.path));
  return hasher.hex();
}

Pace pace_for(const SearchSetup& setup, const SearchOptions& options) {
  const base::Duration generous =
      std::max<base::Duration>(std::chrono::seconds(20), 5 * setup.exam.time_limit());
  const bool insists = options.exhaustive || options.input;
  const auto bounded = [&](base::Duration wish) {
    return insists ? generous : std::clamp<base::Duration>(wish, std::chrono::seconds(1), generous);
  };
  return {.jobs = setup.exam.machine().jobs,
          .is_timed = options.duration && !options.iterations && !insists,
          .insists = insists,
          .largest_batch = setup.solution.call ? 1024U : 16U,
          .first_patience = bounded(options.duration.value_or(std::chrono::seconds(10))),
          .patience = bounded(options.duration.value_or(base::Duration()) / 4)};
}

class Search {
 public:
  Search(const SearchSetup& setup, const toolchain::Source& source, const SearchOptions& options,
         std::optional<std::uint64_t> total)
      : setup_(setup),
        problem_(setup.exam.problem()),
        source_(source),
        options_(options),
        total_(total),
        history_(setup, options),
        earlier_(history_.inputs()),
        sanitizes_(options.sanitizes && setup.solution.dialect->sanitizers &&
                   options.shard.index == 1) {
    if (!setup.spec || options.generator || options.input) return;
    guessing_.emplace(
        *setup.spec, options.seed, options.blind,
        options.blind ? spec::Constants() : constants_in({&setup.solution, setup.reference}));
  }

  void run(Result& result) {
    begin_plain();
    SanitizedResult sanitized;
    if (sanitizes_ && !loop_->tally().failure) {
      Until first_part = until(plain_time());
      // Half of the time finds nearly all plain failures, which say more than the sanitizers can.
      if (is_timed()) {
        first_part.has_other_work = [this](base::Duration elapsed) {
          return 2 * elapsed >= *options_.duration && instruments_->is_done();
        };
      }
      run_plain(first_part);
      if (!loop_->tally().failure && !has_no_answers()) sanitized = run_sanitized();
    }
    if (!sanitized.could_run) {
      result.notes.emplace_back(
          "undefined behaviour was not looked for, since the sanitizers do not build or run here");
    }
    if (!sanitized.failure) {
      run_plain(until(is_timed() ? *options_.duration - sanitized.elapsed : options_.duration));
    }
    instruments_.reset();
    const Tally& tally = loop_->tally();
    count_into(result);
    result.elapsed = tally.elapsed + sanitized.elapsed;
    if (tally.failure || sanitized.failure) {
      report(tally.failure ? *tally.failure : *sanitized.failure, result);
    } else {
      require_something_learnt(tally.counts, tally.why_discarded);
      result.conclude(offered());
      if (result.verdict == Verdict::kAccepted) result.covered = covered(sanitized);
    }
    add_notes(result.notes);
    result.notes.insert(result.notes.end(), sanitized.notes.begin(), sanitized.notes.end());
  }

 private:
  [[nodiscard]] Until until(std::optional<base::Duration> time, std::uint64_t inputs = kAll) const {
    return {std::min(inputs, options_.iterations.value_or(kAll)), time, kOvertime};
  }

  [[nodiscard]] bool is_timed() const { return pace_for(setup_, options_).is_timed; }

  [[nodiscard]] bool has_no_answers() const {
    const Counts& counts = loop_->tally().counts;
    return counts.tried > 0 && counts.compared == 0 && setup_.checks_output();
  }

  [[nodiscard]] std::optional<base::Duration> plain_time() const {
    if (!sanitizes_ || !is_timed()) return options_.duration;
    return *options_.duration - *options_.duration / kTimePerSanitizedTime;
  }

  [[nodiscard]] std::vector<Lane> random_lanes() {
    if (options_.input) return {given_lane({*options_.input})};
    std::vector<Lane> lanes = guessing_ ? spec_lanes(*guessing_) : std::vector<Lane>();
    if (!earlier_.empty()) lanes.push_back(given_lane(earlier_));
    for (const problem::ProgramFile& generator : generators_to_use(problem_, options_))
      lanes.push_back(generator_lane(generator, options_.seed));
    return lanes;
  }

  // All inputs, if there are at most `iterations` of them, or without that a few seconds' worth.
  [[nodiscard]] std::optional<Lane> small_domain(std::optional<std::uint64_t> iterations,
                                                 bool of_calls) const {
    const std::uint64_t most = kLargestSmallDomain * (of_calls ? kCallsPerProcess : 1);
    if (!domain_ || *domain_ > iterations.value_or(most)) return std::nullopt;
    return every_lane(*setup_.spec, {}, iterations ? 1e9 : kWeightOfASmallDomain);
  }

  void begin_loop(base::Duration elapsed) {
    const auto progress = [this](const Tally& tally) {
      if (options_.events.searching)
        options_.events.searching(
            {tally.counts.tried + tally.counts.discarded, tally.elapsed, total_});
    };
    loop_.emplace(
        setup_,
        SearchLoop::Parts{
            .pace = pace_for(setup_, options_),
            .make_tester = [this] { return std::make_unique<WarmTester>(setup_, warm_); },
            .on_progress = progress,
            .is_interrupted = [this,
                               was = warm_.discredited.load()] { return warm_.discredited != was; },
            // Not where a count is asked for, nor for calls, which cost less than remembering them.
            .avoids_repeats = !options_.iterations && !options_.exhaustive && !setup_.solution.call,
            .can_prove = !bar_to_proof(setup_),
            .elapsed = elapsed});
    if (options_.exhaustive)
      return loop_->schedule().add(every_lane(*setup_.spec, options_.shard, 1));
    for (Lane& lane : random_lanes()) loop_->schedule().add(std::move(lane));
  }

  // Those that the first inputs do not wait for.
  void add_later_lanes() {
    if (!guessing_ || options_.exhaustive) return;
    const bool of_calls = setup_.solution.call.has_value();
    const std::optional<std::uint64_t> left =
        options_.iterations ? std::optional(*options_.iterations - loop_->done()) : std::nullopt;
    if (std::optional<Lane> lane = small_domain(left, of_calls))
      loop_->schedule().add(std::move(*lane));
    if (options_.blind) return;
    guide_ = std::make_unique<Guide>(*guessing_);
    const double cost = of_calls ? kCallsPerProcess : 1;
    for (Lane& lane : guide_->lanes(cost, [this] { return instruments_->can_trace(); }))
      loop_->schedule().add(std::move(lane));
  }

  void begin_plain() {
    begin_loop({});
    // The first inputs show how long the reference must be waited for. An enumeration keeps its
    // order, and leaves the earlier counterexamples to the sanitizers.
    const std::uint64_t recalled = options_.exhaustive ? 0 : earlier_.size();
    loop_->run(until(plain_time(), recalled + 1));
    loop_->run(until(plain_time(), recalled + kInputsBeforeWarming));
    if (loop_->tally().failure) return;
    const bool goes_on = !loop_->is_over(until(plain_time()));
    if (goes_on) warm_up();
    const bool traces =
        goes_on && guessing_ && !options_.fresh && !options_.blind && !options_.exhaustive;
    instruments_.emplace(setup_, source_, traces ? &warm_ : nullptr, sanitizes_);
    if (!goes_on) return;
    loop_->schedule().forget_times();
    add_later_lanes();
  }

  void run_plain(const Until& end) {
    const bool was_discredited = warm_.discredited;
    loop_->run(end);
    if (warm_.discredited == was_discredited || loop_->tally().failure) return;
    begin_loop(loop_->tally().elapsed);
    add_later_lanes();
    loop_->run(end);
  }

  void warm_up() {
    const exam::Exam& exam = setup_.exam;
    run_both(
        exam.machine().jobs,
        [&] {
          if (!options_.fresh)
            warm_.solution.program = warm_program(exam, source_, setup_.solution);
        },
        [&] {
          count_domain();
          if (options_.fresh || setup_.reference == nullptr) return;
          warm_.reference.program =
              warm_program(exam, toolchain::source_of(*problem_.reference), *setup_.reference);
        });
  }

  void count_domain() {
    if (!guessing_ || std::exchange(is_counted_, true)) return;
    if (total_ && *total_ > kLargestSanitizedDomain) return;
    const spec::InputCount count = spec::count_inputs(*setup_.spec);
    if (count.kind == spec::InputCount::Kind::kExact && count.value < 1e18L)
      domain_ = static_cast<std::uint64_t>(count.value);
  }

  SanitizedResult run_sanitized() {
    count_domain();
    const Reach reach = loop_->schedule().reach();
    SanitizedPlan plan{.parts = {.pace = pace_for(setup_, options_), .avoids_repeats = true},
                       .lanes = random_lanes(),
                       .patience = patience(),
                       .most_compared = reach.reference_fell_short ? 2 * reach.bytes : kAnyBytes};
    plan.parts.pace.largest_batch = 1;
    // What the guide has kept takes every branch in few inputs.
    if (guide_) plan.lanes.push_back(given_lane(guide_->kept(), 8));
    const bool takes_all =
        domain_ && *domain_ <= kLargestSanitizedDomain && loop_->has_passed_all();
    if (is_timed()) {
      base::Duration time = std::max(*options_.duration - *plain_time(), kLeastSanitizedTime);
      if (takes_all) time = std::max(time, *options_.duration - loop_->tally().elapsed);
      plan.until = {.time = time, .grace = kLeastSanitizedTime};
    } else {
      if (takes_all) plan.lanes.clear();
      plan.until.inputs = takes_all ? kAll : earlier_.size() + share_to_sanitize();
      plan.parts.avoids_repeats = false;
    }
    if (takes_all) plan.lanes.push_back(every_lane(*setup_.spec, {}, kWeightOfASmallDomain));
    return seek_undefined_behaviour(setup_, *instruments_, options_, std::move(plan));
  }

  [[nodiscard]] std::uint64_t share_to_sanitize() const {
    const std::uint64_t done = loop_->done();
    const std::uint64_t least = options_.iterations ? kEnoughInputs : kLeastSanitizedOfAll;
    const std::uint64_t per_input = setup_.solution.call ? kCallsPerProcess : 1;
    return std::max(std::min(done, least), done / per_input / kInputsPerSanitizedInput);
  }

  [[nodiscard]] std::vector<std::string> covered(const SanitizedResult& sanitized) const {
    if (options_.input || (options_.exhaustive && !loop_->has_passed_all())) return {};
    if (!options_.exhaustive) return covered_lines(setup_, *loop_, guide_.get(), sanitized.tried);
    return limits_of_enumeration(setup_, sanitized.tried_all ? 0 : sanitized.tried);
  }

  void count_into(Result& result) const {
    const std::optional<Counts> all = loop_->schedule().whole_domain();
    result.covers_domain = loop_->has_proof() && !options_.exhaustive && !options_.input;
    const Counts& counts = result.covers_domain ? *all : loop_->tally().counts;
    result.tried = counts.tried;
    result.compared = counts.compared;
    result.discarded = counts.discarded;
    result.checks_output = setup_.checks_output();
    if (options_.exhaustive)
      result.enumeration = {options_.shard, all.has_value(),
                            enumeration_fingerprint(setup_, source_)};
  }

  // How many inputs there were to try, if it came to their end.
  [[nodiscard]] std::optional<std::uint64_t> offered() const {
    if (loop_->has_passed_all() || loop_->schedule().is_spent()) {
      if (const std::optional<Counts> all = loop_->schedule().whole_domain()) return all->tried;
    }
    return loop_->done() == options_.iterations ? options_.iterations : std::nullopt;
  }

  void report(Failure failure, Result& result) {
    // A shard's positions interleave with the others'. Sanitizers have their turn after all.
    std::uint64_t& position = failure.example.position;
    if (!loop_->tally().failure) position = loop_->done();
    if (!failure.finding) failure = with_answer(reduce(std::move(failure)));
    position = position * options_.shard.count + options_.shard.index - 1;
    result.verdict = failure.verdict;
    result.message = failure.message;
    result.counterexample = failure.example;
    result.explanation = failure.finding;
    if (!is_solutions_fault(failure.verdict)) return;
    history_.add(failure.example.input);
    if (!failure.example.expected && inputs::may_declare_invalid(setup_.exam))
      result.notes.emplace_back("the reference is too slow to say whether this input is valid");
  }

  // "No difference found" must not stand for "nothing was compared".
  void require_something_learnt(const Counts& counts, const std::string& why_discarded) const {
    if (counts.tried == 0 && counts.discarded > 0 && options_.shard.count == 1) {
      throw base::UserError("no input was valid for this problem: " + why_discarded +
                            "; narrow the ranges with --spec");
    }
    if (counts.tried == 0 && loop_->schedule().is_spent() && options_.shard.count == 1) {
      throw base::UserError("no input meets the spec; loosen its ranges or its `where`");
    }
    if (has_no_answers()) {
      throw base::JudgeError(
          "the reference ran out of time or memory on every input that it was given; see whether "
          "it ends on the smallest, or give it more time with --duration");
    }
  }

  [[nodiscard]] base::Duration patience() const { return loop_->schedule().patience(); }

  Failure reduce(Failure failure) {
    failure.example.original_bytes = failure.example.input.size();
    if (options_.input || options_.shrink_time == base::Duration()) return failure;
    if (failure.verdict == Verdict::kTimeLimit && !options_.shrinks_timeouts) return failure;
    if (options_.events.shrinking)
      options_.events.shrinking(failure.verdict, failure.example.input.size());
    if (setup_.spec) {
      return shrink_failure(setup_, warm_, options_, patience(), std::move(failure));
    }
    return smallest_of_more_seeds(setup_, warm_, options_, generators_to_use(problem_, options_),
                                  patience(), std::move(failure));
  }

  // A crash or a timeout is found without an answer. If the reference fails too, the input is more
  // likely at fault than the solution.
  [[nodiscard]] Failure with_answer(Failure failure) const {
    Counterexample& example = failure.example;
    if (example.expected || failure.verdict == Verdict::kJudgeError) return failure;
    const Answer answer = FreshTester(setup_).ask(example.input, patience(), {});
    if (answer.trial.kind == Trial::Kind::kFailed) {
      Counterexample& blamed = answer.trial.failure->example;
      blamed.position = example.position;
      blamed.original_bytes = example.original_bytes;
      blamed.reduction = example.reduction;
      return *answer.trial.failure;
    }
    example.expected = answer.text;
    if (answer.text) example.evidence.expected = base::excerpt_of_start(base::Bytes(*answer.text));
    return failure;
  }

  void add_notes(std::vector<std::string>& notes) const {
    if (const auto note = shortfall_note(setup_, *loop_)) notes.push_back(*note);
    if (guessing_ && guessing_->fell_short) {
      notes.emplace_back(
          "the spec's largest inputs cannot be generated, so smaller ones stood for its limits; "
          "`judge gen --size max` says why");
    }
    if (const auto note = left_out_note(loop_->tally())) notes.push_back(*note);
    if (warm_.discredited) {
      notes.emplace_back(
          "a program gave another result in a reused process than in a new one, so new ones were "
          "used; look for state that outlives a run, uninitialised memory or randomness");
    }
  }

  const SearchSetup& setup_;
  const problem::Problem& problem_;
  const toolchain::Source& source_;
  const SearchOptions& options_;
  const std::optional<std::uint64_t> total_;
  History history_;
  const std::vector<std::string> earlier_;
  const bool sanitizes_;
  std::optional<Guessing> guessing_;
  std::optional<std::uint64_t> domain_;  // The number of valid inputs, if it is known.
  bool is_counted_ = false;
  WarmPrograms warm_;
  std::optional<Instruments> instruments_;
  std::unique_ptr<Guide> guide_;
  std::optional<SearchLoop> loop_;
};

}  // namespace

bool can_search(const problem::Problem& problem) {
  return spec_to_use(problem, {}) || !problem.generators.empty();
}

Result search(const exam::Exam& exam, const toolchain::Source& solution,
              const SearchOptions& options) {
  const problem::Problem& problem = exam.problem();
  const std::optional<std::uint64_t> total = require_inputs(problem, options);
  const std::vector<problem::ProgramFile> generators = generators_to_use(problem, options);
  if (options.events.compiling) options.events.compiling();
  toolchain::Build build;
  const toolchain::Program* reference = nullptr;
  run_both(
      exam.machine().jobs, [&] { build = exam.build_solution(solution); },
      [&] {
        if (problem.reference && problem.needs_answers()) reference = &exam.reference();
        build_tools(exam, generators);
      });
  Result result{.solution = solution.path, .seed = options.seed, .notes = build.notes};
  if (!build.program) {
    result.verdict = Verdict::kCompileError;
    result.message = build.diagnostics;
    if (options.exhaustive) result.enumeration = {options.shard};
    return result;
  }
  const SearchSetup setup{.exam = exam,
                          .solution = *build.program,
                          .reference = reference,
                          .spec = spec_to_use(problem, options),
                          .obeys_own_spec = !options.spec && !options.input && generators.empty(),
                          .warnings = build.warnings};
  Search(setup, solution, options, total).run(result);
  return result;
}

}  // namespace judge::search
