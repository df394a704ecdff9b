// Does the time limit leave a margin on both sides, and which one would?
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/exam/judge_solution.h"
#include "judge/verify/checks.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using problem::Verdict;

class TimeCheck {
 public:
  explicit TimeCheck(Verification& verification)
      : verification_(verification), problem_(verification.problem), report_(verification.report) {}

  void run() {
    for (std::size_t index = 0; index < report_.solutions.size(); ++index) {
      const problem::FiledSolution& solution = problem_.solutions[index];
      const std::optional<exam::RunResult>& result = report_.solutions[index].result;
      if (!result || result->verdict == Verdict::kCompileError) continue;
      if (result->verdict == Verdict::kAccepted && solution.rules_out(Verdict::kTimeLimit))
        check_room_below(solution, *result);
      if (must_time_out(solution)) check_room_above(solution, *result);
    }
    const bool derived = std::holds_alternative<problem::DerivedTimeLimit>(problem_.time_limit);
    verification_.summarise(
        Check::kTimeLimit,
        fmt::format("{}{}; {}; {}{}", base::format_duration(report_.time_limit.value()),
                    derived ? ", derived" : "",
                    largest_share_ ? fmt::format("the slowest AC uses {:.0f}%",
                                                 std::ceil(*largest_share_ * 100))
                                   : "no AC",
                    slow_ > 0 ? fmt::format("{} of {} still TLE at {:g}x", clearly_slow_, slow_,
                                            problem_.time_margin_above)
                              : "no TLE to measure",
                    largest_share_ ? "; " + suggest() : ""));
  }

 private:
  // The problem's limit, in seconds, at which this solution's own would be `time`.
  [[nodiscard]] double limit_behind(const problem::FiledSolution& solution, double time) const {
    const exam::Exam& exam = verification_.exam;
    const toolchain::Allowance allowance = exam.allowance_for(
        exam.build_solution(toolchain::source_of(solution.program)).program.value());
    return (time - base::to_seconds(allowance.extra_time)) / allowance.time_factor;
  }

  static const exam::CaseResult& slowest_of(const exam::RunResult& result) {
    return *std::ranges::max_element(result.cases, {}, &exam::CaseResult::cpu);
  }

  void check_room_below(const problem::FiledSolution& solution, const exam::RunResult& result) {
    const exam::CaseResult& slowest = slowest_of(result);
    const double share = base::to_seconds(slowest.cpu) / base::to_seconds(result.time_limit);
    const double margin = problem_.time_margin_below;
    largest_share_ = std::max(largest_share_.value_or(0), share);
    least_ = std::max(least_, limit_behind(solution, base::to_seconds(slowest.cpu) * margin));
    if (share * margin <= 1) return;
    report_.add(Severity::kWarning, Check::kTimeLimit, result.solution,
                fmt::format("takes {} on {}, so its time limit of {} lacks a margin of {:g}x",
                            base::format_duration(slowest.cpu), slowest.name,
                            base::format_duration(result.time_limit), margin));
  }

  // Gives the cases that timed out more time. Nothing if one times out again.
  [[nodiscard]] std::optional<base::Duration> time_to_end(const problem::FiledSolution& solution,
                                                          const exam::RunResult& result) const {
    const base::Duration longer =
        base::from_seconds(base::to_seconds(result.time_limit) * problem_.time_margin_above);
    verification_.progress(fmt::format("{} with {}", solution.name, base::format_duration(longer)));
    base::Duration slowest = slowest_of(result).cpu;
    for (std::size_t index = result.cases.size(); index-- > 0;) {  // Later cases tend to be larger.
      if (result.cases[index].verdict != Verdict::kTimeLimit) continue;
      const exam::RunResult again =
          exam::judge_solution(verification_.exam, toolchain::source_of(solution.program),
                               {.cases = {{index}}, .time_limit = longer});
      if (again.verdict == Verdict::kTimeLimit) return std::nullopt;
      if (again.verdict == Verdict::kJudgeError) throw base::JudgeError(again.message);
      slowest = std::max(slowest, again.cases.at(0).cpu);
    }
    return slowest;
  }

  void check_room_above(const problem::FiledSolution& solution, const exam::RunResult& result) {
    const bool timed_out =
        std::ranges::count(result.cases, Verdict::kTimeLimit, &exam::CaseResult::verdict) > 0;
    if (!timed_out && result.verdict != Verdict::kAccepted) return;
    const double margin = problem_.time_margin_above;
    const std::optional<base::Duration> time = time_to_end(solution, result);
    if (time) most_ = std::min(most_, limit_behind(solution, base::to_seconds(*time) / margin));
    if (!timed_out) return;
    ++slow_;
    clearly_slow_ += time ? 0 : 1;
    if (!time) return;
    report_.add(
        Severity::kWarning, Check::kTimeLimit, solution.name,
        fmt::format(
            "is too slow only just: it ends in {}, within the margin of {:g}x its time limit of {}",
            base::format_duration(*time), margin, base::format_duration(result.time_limit)));
  }

  // The lowest that leaves both margins, and a round one if there is room.
  [[nodiscard]] std::string suggest() const {
    // A solution that never ended is known to be too slow only for the present limit.
    const double known =
        clearly_slow_ > 0 ? base::to_seconds(report_.time_limit.value()) + 1e-6 : HUGE_VAL;
    for (const double most : {std::min(known, most_), most_}) {
      for (const double step : {1.0, 0.5, 0.1}) {
        const double limit = std::max(std::ceil(least_ / step), 1.0) * step;
        if (limit > most) continue;
        report_.suggested_time_limit = base::from_seconds(limit);
        return "suggested: " + base::format_duration(*report_.suggested_time_limit) +
               (limit > known ? ", if the slow ones still fail with that" : "");
      }
    }
    return "no limit parts the accepted from the slow by the margins";
  }

  Verification& verification_;
  const problem::Problem& problem_;
  Report& report_;
  std::optional<double> largest_share_;  // Of its limit, that an accepted solution takes.
  std::size_t slow_ = 0, clearly_slow_ = 0;
  double least_ = 0, most_ = HUGE_VAL;  // The limits that would do, in seconds.
};

}  // namespace

void check_time_limit(Verification& verification) {
  if (verification.report.time_limit) TimeCheck(verification).run();
}

}  // namespace judge::verify
