#include "judge/grading/grade_all.h"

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
#include "judge/base/text.h"
#include "judge/grading/grade_one.h"
#include "judge/grading/names.h"
#include "judge/grading/problem_faults.h"
#include "judge/grading/programs.h"

namespace judge::grading {
namespace {

// Far more than any source that compiles, and a bound on what one huge file can cost.
constexpr std::uint64_t kMostHashedBytes = 16 * base::kMiB;

// An author's files for a problem stay together, so that each shard knows which of them counts.
std::vector<const Submission*> share_of(const std::vector<Submission>& all, base::Shard shard) {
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
                    const std::vector<formats::Listed>& problems,
                    const toolchain::Source& options) {
  base::Hasher hasher;
  hasher.add(options.language).add(base::join(options.flags, " ")).add(options.encoding);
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
struct ProblemSlot {
  std::once_flag once;
  std::unique_ptr<OpenProblem> opened;
  std::exception_ptr failure;
  std::string fingerprint;
  std::atomic<std::size_t> waiting = 0;
};

class Grader {
 public:
  Grader(toolchain::Machine& machine, const std::vector<formats::Listed>& problems,
         const GradingOptions& grading)
      : machine_(machine), problems_(problems), grading_(grading) {}

  std::vector<Entry> grade(const std::vector<const Submission*>& share,
                           const BuildOptions& build_options) {
    for (const Submission* submission : share) ++slots_[submission->problem].waiting;
    progress_.total = share.size();
    grading_.on_progress(progress_);
    const auto workers = static_cast<unsigned>(std::min<std::size_t>(machine_.jobs, share.size()));
    const SubmissionOptions options{.build_options = build_options,
                                    .reveal = grading_.reveal,
                                    .jobs = machine_.jobs / std::max(workers, 1U),
                                    .resume_file = grading_.resume_file};
    std::vector<Entry> entries(share.size());
    std::atomic<std::size_t> next = 0;
    base::run_workers(workers, {}, [&](unsigned, const std::stop_token& stop) {
      for (std::size_t at = next++; at < share.size() && !stop.stop_requested(); at = next++) {
        entries[at] = entry_for(*share[at], options, stop);
      }
    });
    return entries;
  }

  // Covers the problems of other shards too, so that any two shards can be compared.
  std::string problems_hash(const std::vector<Submission>& all) {
    base::Hasher hasher;
    for (const Submission& submission : all) {
      ProblemSlot& slot = slots_[submission.problem];
      open(slot, submission.problem);
      slot.opened.reset();
      hasher.add(slot.fingerprint);
    }
    return hasher.hex();
  }

  // Then the fault is likely in an option, and is better told once than for each submission.
  void throw_if_no_problem_opened() const {
    const auto failed = [](const auto& slot) { return slot.second.failure != nullptr; };
    if (!slots_.empty() && std::ranges::all_of(slots_, failed)) {
      std::rethrow_exception(slots_.begin()->second.failure);
    }
  }

 private:
  void open(ProblemSlot& slot, std::size_t problem) {
    std::call_once(slot.once, [&] {
      try {
        slot.opened = std::make_unique<OpenProblem>(
            machine_,
            grading_.only_problem ? *grading_.only_problem
                                  : formats::read_problem(problems_[problem].path),
            grading_.overrides);
        slot.fingerprint = slot.opened->fingerprint;
        if (slot.waiting > 0) prepare_for_grading(slot.opened->exam, grading_.reveal);
      } catch (const std::exception&) {
        slot.opened.reset();
        slot.failure = std::current_exception();
        return;
      }
      const std::lock_guard lock(events_mutex_);
      for (const std::string& warning : slot.opened->exam.problem().warnings) {
        grading_.on_warning(problems_[problem].id + ": " + warning);
      }
    });
  }

  static Graded grade_at(const ProblemSlot& slot, const Submission& submission,
                         const SubmissionOptions& options, const std::stop_token& stop) {
    if (slot.opened) return grade_one(*slot.opened, submission, options, stop);
    try {
      std::rethrow_exception(slot.failure);
    } catch (const std::exception& error) {
      return {unjudged(submission, error)};
    }
  }

  Entry entry_for(const Submission& submission, const SubmissionOptions& options,
                  const std::stop_token& stop) {
    ProblemSlot& slot = slots_.at(submission.problem);
    open(slot, submission.problem);
    Graded graded = grade_at(slot, submission, options, stop);
    Entry entry{
        .author = submission.author,
        .run = std::move(graded.run),
        .lower_score_is_better = slot.opened && slot.opened->exam.problem().lower_score_is_better,
        .hand_in = submission.hand_in,
        .sources = texts_of(submission, graded.files.empty() ? files_of(submission) : graded.files,
                            options.build_options.encoding())};
    entry.run.problem = composed(problems_[submission.problem].id);
    entry.run.solution = submission.shown;
    entry.run.sandbox = exec::name_of(machine_.level.get());
    if (--slot.waiting == 0) slot.opened.reset();

    const std::lock_guard lock(events_mutex_);
    ++progress_.done;
    if (graded.resumed) ++progress_.resumed;
    grading_.on_progress(progress_);
    return entry;
  }

  toolchain::Machine& machine_;
  const std::vector<formats::Listed>& problems_;
  const GradingOptions& grading_;
  std::map<std::size_t, ProblemSlot> slots_;
  std::mutex events_mutex_;
  Progress progress_;
};

}  // namespace

Gradebook outline_of(const std::vector<formats::Listed>& problems, const FoundSubmissions& found,
                     bool lists_files) {
  Gradebook outline{.ignored = found.ignored};
  for (const Submission& submission : found.submissions) {
    outline.entries.push_back({.author = submission.author,
                               .run = {.problem = composed(problems[submission.problem].id),
                                       .solution = submission.shown,
                                       .message = submission.fault},
                               .hand_in = submission.hand_in});
    if (lists_files)
      outline.entries.back().sources = texts_of(submission, files_of(submission), "");
  }
  outline.arrange();
  return outline;
}

Gradebook grade_all(toolchain::Machine& machine, const std::vector<formats::Listed>& problems,
                    const FoundSubmissions& found, const GradingOptions& grading) {
  const BuildOptions build_options(grading.build_options, found.submissions, machine);
  for (const std::string& warning : build_options.warnings()) grading.on_warning(warning);
  Grader grader(machine, problems, grading);
  Gradebook book{.shard = grading.shard,
                 .submissions_hash = hash_of(found.submissions, problems, grading.build_options),
                 .revealed = grading.reveal,
                 .entries = grader.grade(share_of(found.submissions, grading.shard), build_options),
                 .ignored = found.ignored};
  book.problems_hash = grader.problems_hash(found.submissions);
  grader.throw_if_no_problem_opened();
  book.arrange();
  return book;
}

}  // namespace judge::grading
