#include "judge/exam/case_pool.h"

#include <mutex>

#include "judge/base/parallel.h"
#include "judge/exam/examiner.h"
#include "judge/exam/load_case.h"
#include "judge/exam/scoring.h"

namespace judge::exam {
namespace {

bool is_failure(const CaseResult& result) {
  return result.verdict != Verdict::kAccepted && result.verdict != Verdict::kSkipped;
}

// Whether the case at a position is still worth running, after the failures before it.
class CaseFilter {
 public:
  CaseFilter(const problem::Problem& problem, const std::vector<std::size_t>& order,
             const RunOptions& options)
      : order_(order), scorable_(problem), first_failure_(order.size()) {
    const bool scored = !problem.groups.empty() && !options.cases;
    stops_at_failure_ = options.extent == Extent::kToFirstFailure && !scored;
    skips_unscorable_ = options.extent != Extent::kEverything && scored;
  }

  void note(std::size_t position, const CaseResult& result) {
    if (!is_failure(result)) return;
    first_failure_ = std::min(first_failure_, position);
    scorable_.note_failure(order_[position]);
  }

  [[nodiscard]] bool wants(std::size_t position) const {
    if (stops_at_failure_) return position <= first_failure_;
    return !skips_unscorable_ || scorable_.can_score(order_[position]);
  }

 private:
  const std::vector<std::size_t>& order_;
  ScorableCases scorable_;
  std::size_t first_failure_;
  bool stops_at_failure_ = false;
  bool skips_unscorable_ = false;
};

class Pool {
 public:
  Pool(const Exam& exam, const toolchain::Program& solution, const std::vector<std::size_t>& order,
       const RunOptions& options)
      : exam_(exam),
        solution_(solution),
        order_(order),
        options_(options),
        filter_(exam.problem(), order, options),
        results_(order.size()),
        tasks_(std::min<std::size_t>(options.jobs != 0 ? options.jobs : exam.machine().jobs,
                                     order.size())) {}

  std::vector<CaseResult> run(const std::stop_token& stop) {
    base::run_workers(
        static_cast<unsigned>(tasks_.size()), stop,
        [this](unsigned worker, const std::stop_token& token) { work(worker, token); });
    // Workers may have finished cases that one alone would never have started.
    CaseFilter in_order(exam_.problem(), order_, options_);
    for (std::size_t position = 0; position < order_.size(); ++position) {
      CaseResult& result = results_[position];
      if (!in_order.wants(position) || result.verdict == Verdict::kSkipped) result = {};
      in_order.note(position, result);
      result.name = exam_.problem().cases[order_[position]].name;
      result.sample = exam_.problem().cases[order_[position]].sample;
    }
    return std::move(results_);
  }

 private:
  struct Task {
    std::size_t position = 0;
    std::stop_source stop;
  };

  void work(unsigned worker, const std::stop_token& stop) {
    std::optional<Examiner> examiner;
    while (!stop.stop_requested()) {
      std::optional<Task> task = take(worker);
      if (!task) return;
      const std::stop_callback forward(stop, [&] { task->stop.request_stop(); });
      record(task->position, judge_case(examiner, task->position, task->stop.get_token()));
    }
  }

  std::optional<Task> take(unsigned worker) {
    const std::scoped_lock lock(mutex_);
    while (next_ < order_.size() && !filter_.wants(next_)) ++next_;
    if (next_ == order_.size()) return std::nullopt;
    return tasks_[worker] = Task{.position = next_++};
  }

  CaseResult judge_case(std::optional<Examiner>& examiner, std::size_t position,
                        const std::stop_token& stop) {
    try {
      const check::Test test = load_case(exam_, exam_.problem().cases[order_[position]], stop);
      if (stop.stop_requested()) return {};
      try {
        return judge_with(examiner, test, stop);
      } catch (const base::JudgeError&) {
        examiner.reset();  // Its supervisor may have been killed; a new one gets one more try.
        return judge_with(examiner, test, stop);
      }
    } catch (const base::JudgeError& error) {
      examiner.reset();
      return {.verdict = Verdict::kJudgeError, .message = error.what()};
    }
  }

  CaseResult judge_with(std::optional<Examiner>& examiner, const check::Test& test,
                        const std::stop_token& stop) {
    if (!examiner && options_.time_limit) {
      examiner.emplace(exam_, solution_, exam_.limits_for(solution_, options_.time_limit));
    }
    if (!examiner) examiner.emplace(exam_, solution_);
    return examiner->judge(test, stop).result;
  }

  void record(std::size_t position, CaseResult result) {
    const std::scoped_lock lock(mutex_);
    filter_.note(position, result);
    for (Task& task : tasks_) {
      if (!filter_.wants(task.position)) task.stop.request_stop();
    }
    results_[position] = std::move(result);
    if (options_.events.case_ended && results_[position].verdict != Verdict::kSkipped) {
      options_.events.case_ended(results_[position], ++done_, order_.size());
    }
  }

  const Exam& exam_;
  const toolchain::Program& solution_;
  const std::vector<std::size_t>& order_;
  const RunOptions& options_;
  std::mutex mutex_;
  CaseFilter filter_;
  std::vector<CaseResult> results_;
  std::vector<Task> tasks_;  // Each worker's latest.
  std::size_t next_ = 0;
  std::size_t done_ = 0;
};

}  // namespace

std::vector<CaseResult> run_cases(const Exam& exam, const toolchain::Program& solution,
                                  const std::vector<std::size_t>& order, const RunOptions& options,
                                  const std::stop_token& stop) {
  return Pool(exam, solution, order, options).run(stop);
}

}  // namespace judge::exam
