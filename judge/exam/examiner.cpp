#include "judge/exam/examiner.h"

#include <csignal>
#include <shared_mutex>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/excerpt.h"
#include "judge/base/files.h"
#include "judge/check/output_checker.h"
#include "judge/dialect/wire.h"
#include "judge/exam/interaction.h"
#include "judge/exam/run_verdict.h"
#include "judge/exam/scoring.h"
#include "judge/exec/streams.h"
#include "judge/inputs/case_text.h"
#include "judge/spec/values.h"

namespace judge::exam {
namespace {

// One run of the solution, and what is to be made of it.
struct Pass {
  Attempt attempt;
  check::Ruling ruling;
  base::Bytes printed;  // A function's standard output.
  base::Duration waiting_allowance{};
};

void gather_debug_text(const toolchain::Program& program, Pass& pass, std::size_t lines) {
  check::Evidence& evidence = pass.attempt.result.evidence;
  base::Bytes errors = pass.attempt.errors;
  if (errors.size() <= base::kMiB)
    errors = base::Bytes(toolchain::with_user_paths(program, errors.str()));
  if (!errors.empty()) evidence.errors = base::excerpt_of_end(errors, lines);
  if (!pass.printed.empty()) evidence.printed = base::excerpt_of_end(pass.printed, lines);
}

void gather_evidence(const toolchain::Program& program, const check::Test& test, Pass& pass) {
  check::Evidence& evidence = pass.attempt.result.evidence;
  evidence.input = base::excerpt_of_start(test.input);
  gather_debug_text(program, pass, 12);
  if (evidence.transcript || evidence.actual) return;
  if (test.answer) evidence.expected = base::excerpt_of_start(*test.answer, 7);
  if (!pass.attempt.output.empty() || pass.attempt.outcome.succeeded()) {
    evidence.actual = base::excerpt_of_start(pass.attempt.output, 7);
  }
}

}  // namespace

struct Examiner::State {
  State(const Exam& its_exam, const toolchain::Program& solution,
        const std::optional<exec::Limits>& given)
      : exam(its_exam),
        problem(exam.problem()),
        limits(given ? *given : exam.limits_for(solution)),
        reruns(!given),
        runner(exam.machine().level, solution, first_limits()),
        checker(exam) {}

  // Beside other jobs a solution runs slower, so it may go on a while to show how narrow a miss is.
  [[nodiscard]] exec::Limits first_limits() const {
    exec::Limits first = limits;
    if (reruns && exam.machine().jobs > 1) first.cpu += limits.cpu / 2;
    return first;
  }

  [[nodiscard]] bool was_held_up(const Pass& pass, base::Duration allowed) const {
    return reruns && pass.attempt.outcome.breach == exec::Breach::kWallTime &&
           pass.ruling.verdict == Verdict::kTimeLimit &&
           pass.waiting_allowance > std::max(limits.wall / 5, 2 * allowed);
  }

  [[nodiscard]] bool deserves_a_second_run(const Pass& pass) const {
    const exec::Outcome& outcome = pass.attempt.outcome;
    if (!reruns || pass.ruling.verdict == Verdict::kSkipped) return false;
    if (was_held_up(pass, {})) return true;
    // A SIGKILL that was not ours may have come from the kernel, short of memory.
    return outcome.breach == exec::Breach::kNone &&
           (outcome.cpu > limits.cpu || outcome.signal == SIGKILL);
  }

  Pass start_pass(const exec::Outcome& outcome, const base::Bytes& errors) const {
    Pass pass{{verdict_of_run(runner.program(), limits, outcome, errors), outcome, {}, errors}};
    pass.ruling = {pass.attempt.result.verdict, pass.attempt.result.message};
    return pass;
  }

  Pass run_program(const check::Test& test, const std::vector<std::string>& arguments,
                   const std::stop_token& stop) {
    if (!problem.reads.empty()) {
      runner.put(problem.reads, base::Bytes(exec::sealed_clean_input(test.input)));
    }
    const toolchain::Execution run = runner.run(test.input, arguments, stop);
    Pass pass = start_pass(run.outcome, run.errors);
    pass.attempt.output = run.output;
    if (!problem.writes.empty()) {
      // Standard output serves if there is no such file, so that one reference fits both ways.
      pass.attempt.output = runner.sandbox().get(problem.writes).value_or(run.output);
    }
    return pass;
  }

  Pass run_function(const spec::Call& call, const check::Test& test, const std::stop_token& stop) {
    const base::Json arguments = spec::read_arguments(call, test.input.str(), test.label);
    const toolchain::Execution run =
        runner.run(base::Bytes(dialect::encode_call(call, arguments)), {}, stop);
    Pass pass = start_pass(run.outcome, run.errors);
    pass.printed = run.output;
    if (pass.ruling.verdict != Verdict::kAccepted) return pass;
    const std::string results = run.results.str();
    const std::size_t line_end = results.find('\n');
    const std::optional<base::Json> value =
        line_end == std::string::npos
            ? std::nullopt
            : dialect::decode_result(call, std::string_view(results).substr(0, line_end));
    if (value) {
      pass.attempt.output = base::Bytes(base::dump_json(*value) + "\n");
    } else if (results.empty()) {
      pass.ruling = {Verdict::kRuntimeError,
                     fmt::format("the program ended before the {} returned",
                                 call.is_class() ? "last call" : "function")};
    } else if (call.is_class()) {
      pass.ruling = {Verdict::kWrongAnswer, "a method did not return a valid result"};
    } else {
      pass.ruling = {Verdict::kWrongAnswer, fmt::format("the function did not return a valid {}",
                                                        spec::to_string(call.result))};
    }
    return pass;
  }

  // The judge cannot tell such a result from a right one, and neither would the site.
  void refuse_unknown_length(const check::Test& test, const base::Bytes& output,
                             const std::stop_token& stop) {
    if (!runner.program().infers_lengths || !test.answer) return;
    const base::Json result = base::Json::parse(output.str(), nullptr, false);
    const base::Json answer = base::Json::parse(test.answer->str(), nullptr, false);
    if (result.is_discarded() || answer.is_discarded()) return;
    const base::Json cut = dialect::without_padding(result, answer);
    if (cut == result) return;
    check::Evidence unused;
    const base::Bytes shorter(base::dump_json(cut) + "\n");
    if (checker.check(test, shorter, unused, stop).verdict != Verdict::kAccepted) return;
    throw base::UserError(
        fmt::format("{} cannot be judged: the length of the returned array is unknown; return "
                    "memory from malloc, with nothing written past the result",
                    test.label),
        {runner.program().files.front().path});
  }

  Pass run_interactive(const check::Test& test, const std::vector<std::string>& arguments,
                       const std::stop_token& stop) {
    const problem::ProgramChecker& settings = checker.interactor_for(test);
    check::CheckerRunner& interactor = checker.runner_for(settings, "interactor");
    const Interaction talk = interact(runner, arguments, interactor, settings, test, stop);
    Pass pass = start_pass(talk.outcome, talk.errors);
    pass.attempt.result.evidence.transcript = talk.transcript;
    pass.waiting_allowance = talk.waiting_allowance;
    if (talk.ruling.verdict == Verdict::kJudgeError || talk.rejected_on_its_words ||
        pass.ruling.verdict == Verdict::kAccepted) {
      const Verdict own = std::exchange(pass.ruling, talk.ruling).verdict;
      if (talk.ruling.verdict == Verdict::kJudgeError && is_solutions_fault(own)) {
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

  [[nodiscard]] bool checker_has_a_say(const check::Test& test) const {
    return !problem.interactor ||
           (problem.interactor->protocol == problem::Protocol::kTestlib &&
            std::holds_alternative<problem::ProgramChecker>(checker.checker_for(test)));
  }

  Pass run_pass(const check::Test& test, const std::stop_token& stop) {
    std::vector<std::string> arguments;
    if (test.origin != nullptr) {
      arguments = test.origin->solution_arguments;
      for (const auto& file : test.origin->files) runner.put_tree(file, file.filename());
    }
    const spec::Call* call = problem.call();
    Pass pass = problem.interactor ? run_interactive(test, arguments, stop)
                : call != nullptr  ? run_function(*call, test, stop)
                                   : run_program(test, arguments, stop);
    if (pass.ruling.verdict == Verdict::kAccepted && !problem.interactor) {
      pass.ruling =
          checker.check_size(pass.attempt.output, pass.attempt.errors).value_or(pass.ruling);
    }
    if (pass.ruling.verdict == Verdict::kAccepted && checker_has_a_say(test)) {
      base::Bytes& output = pass.attempt.output;
      if (test.answer_was_retyped) output = inputs::retyped(output).value_or(output);
      pass.ruling = checker.check(test, output, pass.attempt.result.evidence, stop);
      if (pass.ruling.verdict == Verdict::kWrongAnswer) refuse_unknown_length(test, output, stop);
    }
    if (pass.ruling.verdict == Verdict::kWrongAnswer) {
      if (const auto refusal =
              starved_thread(runner.program(), pass.attempt.outcome, pass.attempt.errors)) {
        pass.ruling = {Verdict::kMemoryLimit, *refusal};
        pass.attempt.result.evidence.hints.clear();
      }
    }
    return pass;
  }

  // The last pass, with the figures of the most demanding.
  Pass run_passes(check::Test test, const std::stop_token& stop) {
    checker.begin_case();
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
      award(problem, test, pass.ruling, result);
      if (result.verdict == Verdict::kSkipped) return pass;
      if (result.verdict == Verdict::kAccepted && !test.wants_evidence) {
        result.evidence = {};
        if (test.origin != nullptr && test.origin->sample)
          gather_debug_text(runner.program(), pass, 3);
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
  toolchain::Runner runner;
  check::OutputChecker checker;
};

Examiner::Examiner(const Exam& exam, const toolchain::Program& solution,
                   const std::optional<exec::Limits>& limits)
    : state_(std::make_unique<State>(exam, solution, limits)) {}

Examiner::~Examiner() = default;

Attempt Examiner::judge(const check::Test& test, const std::stop_token& stop) {
  State& state = *state_;
  base::Gate& gate = state.exam.machine().gate;
  Pass pass = [&] {
    const std::shared_lock beside_others(gate);
    return state.run_passes(test, stop);
  }();
  if (state.deserves_a_second_run(pass)) {
    const std::unique_lock alone(gate);
    base::Duration allowed;
    do {
      allowed = pass.waiting_allowance;
      exec::Limits longer = state.limits;
      longer.wall += allowed;
      state.runner.set_limits(longer);
      pass = state.run_passes(test, stop);
    } while (state.was_held_up(pass, allowed));
    state.runner.set_limits(state.first_limits());
  }
  pass.attempt.result.name = test.origin != nullptr ? test.origin->name : test.label;
  pass.attempt.result.sample = test.origin != nullptr && test.origin->sample;
  return std::move(pass.attempt);
}

CaseResult Examiner::check(const check::Test& test, const base::Bytes& output) {
  CaseResult result;
  state_->checker.begin_case();
  award(state_->problem, test, state_->checker.check(test, output, result.evidence), result);
  return result;
}

}  // namespace judge::exam
