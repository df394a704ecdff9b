#include "judge/stress/search.h"

#include <limits>

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/grade/excerpt.h"
#include "judge/stress/hunt.h"
#include "judge/stress/reduce.h"
#include "judge/stress/warm.h"

namespace judge::stress {
namespace {

// Most wrong solutions fail within so many inputs, and then no warm program need be built.
constexpr std::uint64_t kInputsBeforeWarming = 8;

std::optional<spec::Spec> spec_to_use(const problem::Problem& problem, const Plan& plan) {
  const std::optional<spec::Spec>& spec = plan.spec ? plan.spec : problem.spec;
  return spec && spec->can_generate() ? spec : std::nullopt;
}

std::vector<problem::ProgramFile> generators_to_use(const problem::Problem& problem,
                                                    const Plan& plan) {
  if (plan.generator) return {*plan.generator};
  if (plan.spec || plan.exhaustive || plan.input) return {};
  return problem.generators;
}

Supply supply_for(const problem::Problem& problem, const Plan& plan) {
  if (plan.input) return single_supply(*plan.input);
  const std::optional<spec::Spec> spec = plan.generator ? std::nullopt : spec_to_use(problem, plan);
  const std::vector<problem::ProgramFile> generators = generators_to_use(problem, plan);
  const bool quick_runs = problem.call() != nullptr;
  if (plan.exhaustive && !spec) {
    throw base::UserError("--exhaustive needs a spec that describes the whole input; pass --spec");
  }
  if (plan.exhaustive) return exhaustive_supply(*spec, plan.shard, quick_runs);
  if (!spec && generators.empty()) {
    throw base::UserError(
        "nothing describes this problem's inputs; pass one such as --spec 'n: 1..100; a[n]: 1..9', "
        "or --gen PROGRAM",
        {problem.folder});
  }
  return random_supply(spec, generators, plan.seed, quick_runs);
}

void run_both(unsigned jobs, const std::function<void()>& first,
              const std::function<void()>& second) {
  const unsigned workers = std::min(jobs, 2U);
  base::run_workers(workers, {}, [&](unsigned worker, const std::stop_token&) {
    if (worker == 0) first();
    if (worker == workers - 1) second();
  });
}

std::string sweep_fingerprint(const Match& match, const lang::Source& source) {
  base::Hasher hasher;
  hasher.add(match.exam.fingerprint()).add(match.spec->text()).add(match.solution.language);
  hasher.add(base::join(source.flags, "\n"));
  for (const lang::UserFile& file : match.solution.files) hasher.add(base::Bytes::open(file.path));
  return hasher.hex();
}

class Search {
 public:
  Search(const Match& match, const lang::Source& source, const Plan& plan)
      : match_(match), problem_(match.exam.problem()), source_(source), plan_(plan) {}

  void run(Supply supply, Result& result) {
    hunt(std::move(supply));
    const Tally& tally = hunt_->tally();
    result.tried = tally.tried;
    result.compared = tally.compared;
    result.discarded = tally.discarded;
    result.checks_output = match_.checks_output();
    result.elapsed = tally.elapsed;
    if (plan_.exhaustive) {
      result.sweep = {plan_.shard, tally.ran_out, sweep_fingerprint(match_, source_)};
    }
    if (!tally.failure) require_something_learnt(tally);
    if (tally.failure) {
      const Failure failure = with_answer(reduce(*tally.failure));
      result.verdict = failure.verdict;
      result.message = failure.message;
      result.counterexample = failure.example;
    }
    add_notes(result.notes);
  }

 private:
  void hunt(Supply supply) {
    constexpr std::uint64_t kAll = std::numeric_limits<std::uint64_t>::max();
    hunt_.emplace(match_, plan_, std::move(supply), warmth_, base::Duration());
    // The first input shows how long the reference must be waited for.
    hunt_->run(1);
    if (!plan_.fresh) {
      hunt_->run(kInputsBeforeWarming);
      if (!hunt_->is_over()) warm_up();
    }
    hunt_->run(kAll);
    if (!warmth_.discredited || hunt_->tally().failure) return;
    const base::Duration elapsed = hunt_->tally().elapsed;
    hunt_.emplace(match_, plan_, supply_for(problem_, plan_), warmth_, elapsed);
    hunt_->run(kAll);
  }

  void warm_up() {
    const grade::Exam& exam = match_.exam;
    run_both(
        exam.machine().jobs,
        [&] { warmth_.solution.program = warm_program(exam, source_, match_.solution); },
        [&] {
          if (match_.reference == nullptr) return;
          warmth_.reference.program =
              warm_program(exam, grade::source_of(*problem_.reference), *match_.reference);
        });
  }

  // "No difference found" must not stand for "nothing was compared".
  void require_something_learnt(const Tally& tally) const {
    if (tally.tried == 0 && tally.discarded > 0 && plan_.shard.count == 1) {
      throw base::UserError("no input was valid for this problem: " + tally.why_discarded);
    }
    if (tally.tried == 0 && tally.ran_out && plan_.shard.count == 1) {
      throw base::UserError("no input meets the spec; loosen its ranges or its `where`");
    }
    if (tally.tried > 0 && tally.compared == 0 && match_.checks_output()) {
      throw base::JudgeError(
          "the reference ran out of time or memory on every input; give it smaller ones with "
          "--spec, or more time with --duration");
    }
  }

  [[nodiscard]] base::Duration patience() const { return hunt_->pace().terms_for({}).patience; }

  Failure reduce(Failure failure) {
    failure.example.original_bytes = failure.example.input.size();
    if (plan_.input || plan_.shrink_time == base::Duration()) return failure;
    if (plan_.events.shrinking)
      plan_.events.shrinking(failure.verdict, failure.example.input.size());
    if (match_.spec) {
      return shrink_failure(match_, warmth_, plan_, patience(), std::move(failure));
    }
    return smallest_of_more_seeds(match_, warmth_, plan_, generators_to_use(problem_, plan_),
                                  patience(), std::move(failure));
  }

  // A crash or a timeout is found without an answer. If the reference fails too, the input is more
  // likely at fault than the solution.
  [[nodiscard]] Failure with_answer(Failure failure) const {
    Counterexample& example = failure.example;
    if (example.expected || failure.verdict == Verdict::kJudgeError) return failure;
    const Answer answer = Tester(match_).ask(example.input, patience(), {});
    if (answer.finding.failure) {
      Counterexample& blamed = answer.finding.failure->example;
      blamed.position = example.position;
      blamed.original_bytes = example.original_bytes;
      blamed.reduction = example.reduction;
      return *answer.finding.failure;
    }
    example.expected = answer.text;
    if (answer.text) example.evidence.expected = grade::excerpt_of_start(base::Bytes(*answer.text));
    return failure;
  }

  void add_notes(std::vector<std::string>& notes) const {
    const Tally& tally = hunt_->tally();
    if (const std::optional<std::string> note = hunt_->pace().note(tally.failure != nullptr))
      notes.push_back(*note);
    if (hunt_->supply().fell_short && hunt_->supply().fell_short()) {
      notes.emplace_back(
          "the spec's largest inputs cannot be generated, so smaller ones stood for its limits; "
          "`judge gen --size max` says why");
    }
    if (tally.discarded > 0) {
      notes.push_back(fmt::format("left out {}, such as: {}",
                                  base::plural(tally.discarded, "invalid input"),
                                  tally.why_discarded));
    }
    if (warmth_.discredited) {
      notes.emplace_back(
          "a program gave another result in a reused process than in a new one, so new ones were "
          "used; look for state that outlives a run, uninitialised memory or randomness");
    }
  }

  const Match& match_;
  const problem::Problem& problem_;
  const lang::Source& source_;
  const Plan& plan_;
  Warmth warmth_;
  std::optional<Hunt> hunt_;
};

}  // namespace

bool can_search(const problem::Problem& problem) {
  return spec_to_use(problem, {}) || !problem.generators.empty();
}

Result search(const grade::Exam& exam, const lang::Source& solution, const Plan& plan) {
  const problem::Problem& problem = exam.problem();
  Supply supply = supply_for(problem, plan);
  const std::vector<problem::ProgramFile> generators = generators_to_use(problem, plan);
  if (plan.events.compiling) plan.events.compiling();
  lang::Build build;
  const lang::Program* reference = nullptr;
  run_both(
      exam.machine().jobs, [&] { build = exam.build_solution(solution); },
      [&] {
        if (problem.reference && problem.needs_answers()) reference = &exam.reference();
        for (const auto& generator : generators)
          static_cast<void>(exam.tool(generator, "generator"));
      });
  Result result{.solution = solution.path, .seed = plan.seed, .notes = build.notes};
  if (!build.program) {
    result.verdict = Verdict::kCompileError;
    result.message = build.diagnostics;
    if (plan.exhaustive) result.sweep = {plan.shard};
    return result;
  }
  const Match match{.exam = exam,
                    .solution = *build.program,
                    .reference = reference,
                    .spec = spec_to_use(problem, plan),
                    .obeys_own_spec = !plan.spec && !plan.input && generators.empty()};
  Search(match, solution, plan).run(std::move(supply), result);
  return result;
}

}  // namespace judge::stress
