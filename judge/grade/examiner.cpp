#include "judge/grade/examiner.h"

#include <csignal>
#include <shared_mutex>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/exec/streams.h"
#include "judge/grade/excerpt.h"
#include "judge/grade/interaction.h"
#include "judge/grade/marker.h"
#include "judge/grade/run_verdict.h"
#include "judge/harness/wire.h"
#include "judge/spec/values.h"

namespace judge::grade {
namespace {

// One run of the solution, and what is to be made of it.
struct Pass {
  Attempt attempt;
  Ruling ruling;
  base::Bytes printed;  // A function's standard output.
  base::Duration waiting_allowance{};
};

void put_tree(Runner& runner, const std::filesystem::path& source,
              const std::filesystem::path& name) {
  if (!std::filesystem::is_directory(source)) return runner.put(name, base::Bytes::open(source));
  for (const auto& entry : base::list_folder(source))
    put_tree(runner, entry, name / entry.filename());
}

// With the cache's paths turned back into the user's.
Excerpt excerpt_of_errors(const lang::Program& program, const base::Bytes& errors) {
  if (errors.size() > base::kMiB) return excerpt_of_end(errors);
  return excerpt_of_end(base::Bytes(lang::with_user_paths(program, errors.str())));
}

void gather_evidence(const lang::Program& program, const Test& test, Pass& pass) {
  Evidence& evidence = pass.attempt.result.evidence;
  evidence.input = excerpt_of_start(test.input);
  if (!pass.attempt.errors.empty())
    evidence.errors = excerpt_of_errors(program, pass.attempt.errors);
  if (!pass.printed.empty()) evidence.printed = excerpt_of_end(pass.printed);
  if (evidence.transcript || evidence.actual) return;
  if (test.answer) evidence.expected = excerpt_of_start(*test.answer, 7);
  if (!pass.attempt.output.empty() || pass.attempt.outcome.succeeded()) {
    evidence.actual = excerpt_of_start(pass.attempt.output, 7);
  }
}

}  // namespace

struct Examiner::State {
  State(const Exam& its_exam, const lang::Program& solution,
        const std::optional<exec::Limits>& given)
      : exam(its_exam),
        problem(exam.problem()),
        limits(given ? *given : exam.limits_for(solution)),
        reruns(!given),
        runner(exam.machine().level, solution, first_limits()),
        marker(exam) {}

  // Beside other jobs a solution runs slower, so it may go on a while to show how narrow a miss is.
  [[nodiscard]] exec::Limits first_limits() const {
    exec::Limits first = limits;
    if (reruns && exam.machine().jobs > 1) first.cpu += limits.cpu / 2;
    return first;
  }

  [[nodiscard]] bool deserves_a_second_run(const Pass& pass) const {
    const exec::Outcome& outcome = pass.attempt.outcome;
    if (!reruns || pass.ruling.verdict == Verdict::kSkipped) return false;
    if (outcome.breach == exec::Breach::kWallTime) return pass.waiting_allowance > limits.wall / 5;
    // A SIGKILL that was not ours may have come from the kernel, short of memory.
    return outcome.breach == exec::Breach::kNone &&
           (outcome.cpu > limits.cpu || outcome.signal == SIGKILL);
  }

  Pass start_pass(const exec::Outcome& outcome, const base::Bytes& errors) const {
    Pass pass{{verdict_of_run(runner.program(), limits, outcome, errors), outcome, {}, errors}};
    pass.ruling = {pass.attempt.result.verdict, pass.attempt.result.message};
    return pass;
  }

  Pass run_program(const Test& test, const std::vector<std::string>& arguments,
                   const std::stop_token& stop) {
    if (!problem.reads.empty()) {
      runner.put(problem.reads, base::Bytes(exec::sealed_clean_input(test.input)));
    }
    const Execution run = runner.run(test.input, arguments, stop);
    Pass pass = start_pass(run.outcome, run.errors);
    pass.attempt.output = run.output;
    if (!problem.writes.empty()) {
      // Standard output serves if there is no such file, so that one reference fits both ways.
      pass.attempt.output = runner.sandbox().get(problem.writes).value_or(run.output);
    }
    return pass;
  }

  Pass run_function(const spec::Call& call, const Test& test, const std::stop_token& stop) {
    const base::Json arguments = spec::read_arguments(call, test.input.str(), test.label);
    const Execution run = runner.run(
        base::Bytes(harness::encode_call(call, arguments, marker.expected_value(test))), {}, stop);
    Pass pass = start_pass(run.outcome, run.errors);
    pass.printed = run.output;
    if (pass.ruling.verdict != Verdict::kAccepted) return pass;
    const std::string results = run.results.str();
    const std::size_t line_end = results.find('\n');
    const std::optional<base::Json> value =
        line_end == std::string::npos
            ? std::nullopt
            : harness::decode_result(call, std::string_view(results).substr(0, line_end));
    if (value) {
      pass.attempt.output = base::Bytes(base::dump_json(*value) + "\n");
    } else if (results.empty()) {
      pass.ruling = {Verdict::kRuntimeError, "the program ended before the function returned"};
    } else {
      pass.ruling = {Verdict::kWrongAnswer, fmt::format("the function did not return a valid {}",
                                                        spec::to_string(call.result))};
    }
    return pass;
  }

  Pass run_interactive(const Test& test, const std::vector<std::string>& arguments,
                       const std::stop_token& stop) {
    const problem::ProgramChecker& settings = marker.interactor_for(test);
    Referee& interactor = marker.referee(settings, "interactor");
    const Interaction talk = interact(runner, arguments, interactor, settings, test, stop);
    Pass pass = start_pass(talk.outcome, talk.errors);
    pass.attempt.result.evidence.transcript = talk.transcript;
    pass.waiting_allowance = talk.waiting_allowance;
    if (talk.ruling.verdict == Verdict::kJudgeError || talk.rejected_on_its_words ||
        pass.ruling.verdict == Verdict::kAccepted) {
      const Verdict own = std::exchange(pass.ruling, talk.ruling).verdict;
      if (talk.ruling.verdict == Verdict::kJudgeError && exit_code_for(own) == 1) {
        pass.attempt.result.evidence.hints.push_back(fmt::format(
            "the solution itself got {}: {}", problem::code_of(own), pass.attempt.result.message));
      }
    } else if (talk.outcome.breach == exec::Breach::kWallTime) {
      pass.attempt.result.evidence.hints.emplace_back(
          "both sides may be waiting; flush standard output after every line");
    }
    if (settings.protocol == problem::Protocol::kTestlib) {
      pass.attempt.output = interactor.result_file();
    }
    return pass;
  }

  [[nodiscard]] bool checker_has_a_say(const Test& test) const {
    return !problem.interactor ||
           (problem.interactor->protocol == problem::Protocol::kTestlib &&
            std::holds_alternative<problem::ProgramChecker>(marker.checker_for(test)));
  }

  Pass run_pass(const Test& test, const std::stop_token& stop) {
    std::vector<std::string> arguments;
    if (test.origin != nullptr) {
      arguments = test.origin->solution_arguments;
      for (const auto& file : test.origin->files) put_tree(runner, file, file.filename());
    }
    const spec::Call* call = problem.call();
    Pass pass = problem.interactor ? run_interactive(test, arguments, stop)
                : call != nullptr  ? run_function(*call, test, stop)
                                   : run_program(test, arguments, stop);
    if (pass.ruling.verdict == Verdict::kAccepted && checker_has_a_say(test)) {
      pass.ruling = marker.check(test, pass.attempt.output, pass.attempt.result.evidence, stop);
    }
    if (pass.ruling.verdict == Verdict::kWrongAnswer) {
      if (const auto refusal = refused_allocation(runner.program(), pass.attempt.errors)) {
        pass.ruling = {Verdict::kMemoryLimit, *refusal};
        pass.attempt.result.evidence.hints.clear();
      }
    }
    return pass;
  }

  // The last pass, with the figures of the most demanding.
  Pass run_passes(Test test, const std::stop_token& stop) {
    marker.begin_case();
    CaseResult peak;
    for (int number = 1;; ++number) {
      Pass pass = run_pass(test, stop);
      CaseResult& result = pass.attempt.result;
      result.cpu = peak.cpu = std::max(peak.cpu, result.cpu);
      result.wall = peak.wall = std::max(peak.wall, result.wall);
      result.memory_bytes = peak.memory_bytes = std::max(peak.memory_bytes, result.memory_bytes);
      if (pass.ruling.next_input && number < problem.max_passes) {
        test.input = *pass.ruling.next_input;
        continue;
      }
      if (pass.ruling.next_input) {
        pass.ruling = {Verdict::kJudgeError,
                       fmt::format("the checker asked for pass {}, but the problem allows {}",
                                   number + 1, problem.max_passes)};
      }
      marker.award(test, pass.ruling, result);
      if (result.verdict == Verdict::kSkipped) return pass;
      if (result.verdict == Verdict::kAccepted && !test.wants_evidence) {
        result.evidence = {};
        return pass;
      }
      if (number > 1) result.message = fmt::format("pass {}: {}", number, result.message);
      gather_evidence(runner.program(), test, pass);
      return pass;
    }
  }

  const Exam& exam;
  const problem::Problem& problem;
  const exec::Limits limits;
  const bool reruns;
  Runner runner;
  Marker marker;
};

Examiner::Examiner(const Exam& exam, const lang::Program& solution,
                   const std::optional<exec::Limits>& limits)
    : state_(std::make_unique<State>(exam, solution, limits)) {}

Examiner::~Examiner() = default;

Attempt Examiner::judge(const Test& test, const std::stop_token& stop) {
  State& state = *state_;
  Gate& gate = state.exam.machine().gate;
  Pass pass = [&] {
    const std::shared_lock beside_others(gate);
    return state.run_passes(test, stop);
  }();
  if (state.deserves_a_second_run(pass)) {
    const std::unique_lock alone(gate);
    exec::Limits second = state.limits;
    second.wall += pass.waiting_allowance;
    state.runner.set_limits(second);
    pass = state.run_passes(test, stop);
    state.runner.set_limits(state.first_limits());
  }
  pass.attempt.result.name = test.origin != nullptr ? test.origin->name : test.label;
  pass.attempt.result.sample = test.origin != nullptr && test.origin->sample;
  return std::move(pass.attempt);
}

CaseResult Examiner::check(const Test& test, const base::Bytes& output) {
  CaseResult result;
  state_->marker.begin_case();
  state_->marker.award(test, state_->marker.check(test, output, result.evidence), result);
  return result;
}

}  // namespace judge::grade
