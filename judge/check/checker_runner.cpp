#include "judge/check/checker_runner.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/check/testlib_ending.h"
#include "judge/exec/streams.h"

namespace judge::check {
namespace {

using problem::ProgramChecker;
using problem::Protocol;

constexpr std::size_t kMessageBytes = 2000;

std::string message_in(const base::Bytes& text) {
  const std::string head = text.substr(0, kMessageBytes + 4);
  return std::string(base::trim(head.substr(0, base::character_start(head, kMessageBytes))));
}

base::Bytes without_line_end_spaces(const base::Bytes& text) {
  const std::string whole = text.str();
  std::string trimmed;
  for (const std::string_view line : base::split_lines(whole)) {
    trimmed.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).push_back('\n');
  }
  trimmed.erase(trimmed.find_last_not_of('\n') + 1);
  return base::Bytes(std::move(trimmed));
}

// Long enough for a checker that solves the problem itself, short enough to notice a hang.
exec::Limits checker_limits(const problem::Problem& problem, const ProgramChecker& settings) {
  const auto* limit = std::get_if<base::Duration>(&problem.time_limit);
  exec::Limits limits = toolchain::tool_limits();
  if (limit != nullptr) limits.cpu = std::max<base::Duration>(std::chrono::seconds(10), 5 * *limit);
  limits.cpu = std::max(limits.cpu, settings.time_limit.value_or(limits.cpu));
  limits.memory_bytes = settings.memory_bytes.value_or(limits.memory_bytes);
  limits.wall = limits.cpu + std::chrono::seconds(1);
  limits.output_bytes += problem.output_bytes;
  return limits;
}

}  // namespace

CheckerRunner::CheckerRunner(const toolchain::ProblemPrograms& programs,
                             const ProgramChecker& settings, std::string role)
    : role_(std::move(role)),
      limits_(checker_limits(programs.problem(), settings)),
      runner_(programs.machine().level, programs.tool(settings.program, role_), limits_) {}

std::vector<std::string> CheckerRunner::prepare(const ProgramChecker& checker, const Test& test,
                                                const base::Bytes& output) {
  const auto put = [&](const char* name, const base::Bytes& text) {
    runner_.put(name, checker.trims_lines ? without_line_end_spaces(text) : text);
  };
  runner_.put("input", base::Bytes(exec::sealed_clean_input(test.input)));
  put("answer", base::Bytes(exec::sealed_clean_input(test.answer.value_or(base::Bytes()))));
  // Absolute, for a program that changes its folder.
  const auto inside = [&](const char* name) {
    return (sandbox().scratch_inside() / name).native();
  };
  std::vector<std::string> arguments;
  if (checker.protocol == Protocol::kTestlib) {
    put("output", output);
    arguments = {inside("input"), inside("output"), inside("answer")};
  } else {
    std::filesystem::create_directory(sandbox().scratch() / "feedback");
    for (const auto& [name, contents] : feedback_) runner_.put("feedback/" + name, contents);
    arguments = {inside("input"), inside("answer"), inside("feedback/")};
  }
  arguments.insert(arguments.end(), checker.arguments.begin(), checker.arguments.end());
  return arguments;
}

Ruling CheckerRunner::check(const ProgramChecker& checker, const Test& test,
                            const base::Bytes& output, const std::stop_token& stop) {
  const std::vector<std::string> arguments = prepare(checker, test, output);
  const base::Fd input =
      exec::sealed_input(checker.protocol == Protocol::kKattis ? output : base::Bytes());
  // Hand-written checkers put their message on either stream.
  base::Fd printed = exec::capture_file();
  runner_.start({input.get(), printed.get(), printed.get()}, arguments);
  const exec::Outcome outcome = sandbox().wait(stop);
  return interpret(checker, outcome, base::Bytes(std::move(printed)), output);
}

void CheckerRunner::start(const ProgramChecker& interactor, const Test& test,
                          std::vector<int> streams, base::Duration patience) {
  exec::Limits limits = limits_;
  limits.wall += patience;
  runner_.set_limits(limits);
  runner_.start(std::move(streams), prepare(interactor, test, base::Bytes()));
}

base::Bytes CheckerRunner::result_file() { return sandbox().get("output").value_or(base::Bytes()); }

Ruling CheckerRunner::failure(std::string_view how) const {
  return {Verdict::kJudgeError, fmt::format("the {} failed: {}", role_, how)};
}

Ruling CheckerRunner::interpret(const ProgramChecker& checker, const exec::Outcome& outcome,
                                const base::Bytes& errors,
                                const std::optional<base::Bytes>& output) {
  if (outcome.breach == exec::Breach::kCancelled) return {Verdict::kSkipped};
  if (outcome.breach != exec::Breach::kNone || outcome.signal != 0) {
    return failure(toolchain::describe_failure(outcome, errors));
  }
  Ruling ruling = checker.protocol == Protocol::kKattis
                      ? interpret_kattis(outcome, errors)
                      : interpret_testlib(checker, outcome, errors, output);
  if (checker.must_score && ruling.verdict == Verdict::kAccepted && !ruling.points &&
      !ruling.share && !ruling.next_input) {
    return failure("it accepted the output without giving a score");
  }
  return ruling;
}

Ruling CheckerRunner::interpret_testlib(const ProgramChecker& checker, const exec::Outcome& outcome,
                                        const base::Bytes& errors,
                                        const std::optional<base::Bytes>& output) const {
  const std::string message = message_in(errors);
  const int code = outcome.exit_code;
  const TestlibEnding ending = read_testlib_ending(runner_.program(), code, errors, output);
  if (ending.verdict == Verdict::kWrongAnswer) {
    return {Verdict::kWrongAnswer, message.empty() ? "rejected by the " + role_ : message};
  }
  if (ending.verdict == Verdict::kAccepted) {
    Ruling ruling{.message = message,
                  .points = ending.points,
                  .partial_is_wrong = true,
                  .whole_points = ending.is_partial_code};
    if (checker.points_are_percent && ending.points) {
      ruling.share = *ending.points / 100;
      ruling.points.reset();
    }
    return ruling;
  }
  if (code == 7) return failure("its score is not a number: " + message);
  const bool looks_like_kattis = code == 42 || code == 43;
  return failure(toolchain::describe_failure(outcome, errors) +
                 (looks_like_kattis ? "\nif it follows the Kattis convention, pass "
                                      "--checker-protocol kattis, or say so in problem.json"
                                    : ""));
}

Ruling CheckerRunner::interpret_kattis(const exec::Outcome& outcome, const base::Bytes& errors) {
  if (outcome.exit_code != 42 && outcome.exit_code != 43) {
    return failure("it must exit with 42 or 43, but gave " +
                   toolchain::describe_failure(outcome, errors));
  }
  feedback_.clear();
  for (const std::filesystem::path& entry : base::list_folder(sandbox().scratch() / "feedback")) {
    const std::string name = entry.filename();
    if (auto contents = sandbox().get("feedback/" + name)) feedback_[name] = *contents;
  }
  Ruling ruling{outcome.exit_code == 42 ? Verdict::kAccepted : Verdict::kWrongAnswer};
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (ruling.message.empty() && feedback_.contains(name)) {
      ruling.message = message_in(feedback_[name]);
    }
  }
  if (ruling.message.empty()) ruling.message = message_in(errors);
  if (auto next = feedback_.extract("nextpass.in")) ruling.next_input = next.mapped();
  if (ruling.verdict == Verdict::kWrongAnswer) {
    if (ruling.next_input) return failure("it rejected the output, yet asked for another pass");
    if (ruling.message.empty()) ruling.message = "rejected by the " + role_;
    return ruling;
  }
  for (const auto& [name, score] :
       {std::pair("score.txt", &ruling.points), std::pair("score_multiplier.txt", &ruling.share)}) {
    if (!feedback_.contains(name)) continue;
    *score = base::parse_real(message_in(feedback_[name]));
    if (!*score) return failure(fmt::format("its {} does not hold a number", name));
  }
  if (ruling.points && ruling.share) return failure("it wrote both a score and a multiplier");
  return ruling;
}

}  // namespace judge::check
