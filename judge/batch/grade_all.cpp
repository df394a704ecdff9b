#include "judge/batch/grade_all.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/batch/grade_one.h"
#include "judge/batch/names.h"

namespace judge::batch {
namespace {

// Far more than any source that compiles, and a bound on what one huge file can cost.
constexpr std::uint64_t kMostHashedBytes = 16 * base::kMiB;

// An author's files for a problem stay together, so that each shard knows which of them counts.
std::vector<const Submission*> share_of(const std::vector<Submission>& all, grade::Shard shard) {
  std::vector<const Submission*> share;
  std::uint64_t position = 0;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at > 0 &&
        (all[at].problem != all[at - 1].problem || all[at].author != all[at - 1].author)) {
      ++position;
    }
    if (shard.holds(position)) share.push_back(&all[at]);
  }
  return share;
}

std::string hash_of(const std::vector<Submission>& all,
                    const std::vector<formats::Listed>& problems) {
  base::Hasher hasher;
  for (const Submission& submission : all) {
    hasher.add(composed(problems[submission.problem].id)).add(submission.name);
    try {
      hasher.add(base::Bytes::open(submission.path).substr(0, kMostHashedBytes));
    } catch (const base::UserError&) {
      hasher.add("");  // Its own result says why.
    }
  }
  return hasher.hex();
}

// A problem is open only from its first submission to its last: a repository may have thousands.
struct Desk {
  std::once_flag opened;
  std::unique_ptr<const Paper> paper;
  std::exception_ptr failure;
  std::string fingerprint;
  std::atomic<std::size_t> waiting = 0;
};

class Grader {
 public:
  Grader(grade::Machine& machine, const std::vector<formats::Listed>& problems,
         const Grading& grading)
      : machine_(machine), problems_(problems), grading_(grading) {}

  std::vector<Entry> grade(const std::vector<const Submission*>& share) {
    for (const Submission* submission : share) ++desks_[submission->problem].waiting;
    progress_.total = share.size();
    grading_.on_progress(progress_);
    const auto workers = static_cast<unsigned>(std::min<std::size_t>(machine_.jobs, share.size()));
    const Terms terms{.reveal = grading_.reveal,
                      .jobs = machine_.jobs / std::max(workers, 1U),
                      .journal = grading_.journal};
    std::vector<Entry> entries(share.size());
    std::atomic<std::size_t> next = 0;
    base::run_workers(workers, {}, [&](unsigned, const std::stop_token& stop) {
      for (std::size_t at = next++; at < share.size() && !stop.stop_requested(); at = next++) {
        entries[at] = entry_for(*share[at], terms, stop);
      }
    });
    return entries;
  }

  // Covers the problems of other shards too, so that any two shards can be compared.
  std::string problems_hash(const std::vector<Submission>& all) {
    base::Hasher hasher;
    for (const Submission& submission : all) {
      Desk& desk = desks_[submission.problem];
      open(desk, submission.problem);
      desk.paper.reset();
      hasher.add(desk.fingerprint);
    }
    return hasher.hex();
  }

  // Then the fault is likely in an option, and is better told once than for each submission.
  void throw_if_no_problem_opened() const {
    const auto failed = [](const auto& desk) { return desk.second.failure != nullptr; };
    if (!desks_.empty() && std::ranges::all_of(desks_, failed)) {
      std::rethrow_exception(desks_.begin()->second.failure);
    }
  }

 private:
  void open(Desk& desk, std::size_t problem) {
    std::call_once(desk.opened, [&] {
      try {
        desk.paper = std::make_unique<const Paper>(
            machine_,
            grading_.only_problem ? *grading_.only_problem
                                  : formats::read_problem(problems_[problem].path),
            grading_.overrides);
      } catch (const std::exception&) {
        desk.failure = std::current_exception();
        return;
      }
      desk.fingerprint = desk.paper->fingerprint;
      const std::lock_guard lock(events_mutex_);
      for (const std::string& warning : desk.paper->exam.problem().warnings) {
        grading_.on_warning(problems_[problem].id + ": " + warning);
      }
    });
  }

  static Graded grade_at(const Desk& desk, const Submission& submission, const Terms& terms,
                         const std::stop_token& stop) {
    if (desk.paper) return grade_one(*desk.paper, submission, terms, stop);
    try {
      std::rethrow_exception(desk.failure);
    } catch (const std::exception& error) {
      return {unjudged(submission, error)};
    }
  }

  Entry entry_for(const Submission& submission, const Terms& terms, const std::stop_token& stop) {
    Desk& desk = desks_.at(submission.problem);
    open(desk, submission.problem);
    Graded graded = grade_at(desk, submission, terms, stop);
    Entry entry{
        .author = submission.author,
        .run = std::move(graded.run),
        .lower_score_is_better = desk.paper && desk.paper->exam.problem().lower_score_is_better};
    entry.run.problem = composed(problems_[submission.problem].id);
    entry.run.solution = submission.path;
    entry.run.sandbox = exec::name_of(machine_.level.get());
    if (--desk.waiting == 0) desk.paper.reset();

    const std::lock_guard lock(events_mutex_);
    ++progress_.done;
    if (graded.resumed) ++progress_.resumed;
    grading_.on_progress(progress_);
    return entry;
  }

  grade::Machine& machine_;
  const std::vector<formats::Listed>& problems_;
  const Grading& grading_;
  std::map<std::size_t, Desk> desks_;
  std::mutex events_mutex_;
  Progress progress_;
};

}  // namespace

Gradebook grade_all(grade::Machine& machine, const std::vector<formats::Listed>& problems,
                    const Found& found, const Grading& grading) {
  Grader grader(machine, problems, grading);
  Gradebook book{.shard = grading.shard,
                 .submissions_hash = hash_of(found.submissions, problems),
                 .revealed = grading.reveal,
                 .entries = grader.grade(share_of(found.submissions, grading.shard)),
                 .ignored = found.ignored};
  book.problems_hash = grader.problems_hash(found.submissions);
  grader.throw_if_no_problem_opened();
  book.arrange();
  return book;
}

}  // namespace judge::batch
