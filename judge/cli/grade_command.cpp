// judge grade: judges every submission under some folders.
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/batch/grade_all.h"
#include "judge/cli/common_options.h"
#include "judge/cli/grade_command_reports.h"
#include "judge/report/grade_text.h"

namespace judge::cli {
namespace {

// A live line on a terminal; in a CI log, a line now and then.
class GradingProgress {
 public:
  explicit GradingProgress(report::Console& console) : console_(console) {}

  void show(const batch::Progress& progress) {
    latest_ = progress;
    const std::string text =
        fmt::format("graded {} of {}", progress.done, base::plural(progress.total, "submission"));
    console_.progress(text);
    const auto now = std::chrono::steady_clock::now();
    if (console_.is_terminal() || now - logged_ < std::chrono::seconds(30)) return;
    logged_ = now;
    console_.line(text);
  }

  void finish(const std::string& resume_file) {
    console_.clear_progress();
    if (latest_.resumed == 0) return;
    console_.line(fmt::format("took {} from {} and judged {}",
                              base::plural(latest_.resumed, "result"), resume_file,
                              latest_.done - latest_.resumed));
  }

 private:
  report::Console& console_;
  batch::Progress latest_;
  std::chrono::steady_clock::time_point logged_ = std::chrono::steady_clock::now();
};

class GradeCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {.name = "grade",
            .summary = "grade a class or a repository of solutions",
            .usage = "PATH...",
            .examples = {"judge grade class --csv grades.csv --html grades.html",
                         "judge grade homework --problem yut17825 --min-score 60",
                         "judge grade class --shard 2/4 --resume 2.jsonl --json > 2.json"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return join_options(
        {{{"PATH...", "PATH", "folders of submissions, or single files", &paths_},
          {"--problem", "PROBLEM", "the problem of every submission, whatever its name", &problem_},
          {"--shard", "I/N", "grade only part I of N; `judge merge` joins the parts", &shard_},
          {"--resume", "FILE", "record each result here, and reuse those that still hold",
           &resume_}},
         reports_.options(),
         search_.options(),
         machine_.options(),
         overrides_.options()});
  }

  [[nodiscard]] int run(Context& context) override {
    if (paths_.empty()) throw base::UserError("give a folder of submissions: judge grade PATH...");
    batch::Grading grading{.overrides = overrides_.overrides(),
                           .shard = grade::parse_shard(shard_),
                           .reveal = reports_.reveal};
    if (!problem_.empty())
      grading.only_problem = formats::open_problem(problem_, search_.search_path());
    const batch::Search search = make_search(grading);
    const batch::Found found = batch::find_submissions(search);
    if (found.submissions.empty()) refuse_nothing_found(context, found);
    const std::unique_ptr<grade::Machine> machine = sandboxed_machine();
    reports_.check({resume_});
    std::optional<batch::Journal> journal;
    if (!resume_.empty()) grading.journal = &journal.emplace(resume_);

    GradingProgress progress(context.err);
    grading.on_progress = [&](const batch::Progress& now) { progress.show(now); };
    grading.on_warning = [&](const std::string& warning) {
      context.err.paragraph("warning: ", warning, report::Tone::kWarning);
    };
    for (const std::string& warning : found.warnings) grading.on_warning(warning);
    batch::Gradebook book = batch::grade_all(*machine, search.problems, found, grading);
    progress.finish(resume_);
    return reports_.publish(context, std::move(book));
  }

 private:
  [[nodiscard]] batch::Search make_search(const batch::Grading& grading) const {
    const std::optional<problem::Problem>& only = grading.only_problem;
    return {.paths = {paths_.begin(), paths_.end()},
            .problems = only ? std::vector{formats::Listed{only->id, only->folder}}
                             : formats::list_problems(search_.search_path()),
            .outright = only.has_value(),
            .include_folders = grading.overrides.include_folders};
  }

  [[nodiscard]] std::unique_ptr<grade::Machine> sandboxed_machine() const {
    std::unique_ptr<grade::Machine> machine = machine_.machine();
    if (machine->level.get() != exec::Level::kNone || !machine_.sandbox.empty()) return machine;
    throw base::UserError(
        "this machine gives no sandbox, so submissions could read and change your files; `judge "
        "doctor` says how to get one, or give --sandbox none if you trust every author");
  }

  [[noreturn]] static void refuse_nothing_found(Context& context, const batch::Found& found) {
    report::print_ignored(context.err, found.ignored);
    if (found.ignored.empty()) {
      throw base::UserError("found no submission: there is no source file under the paths given");
    }
    throw base::UserError(fmt::format("found no submission, and ignored {}, such as {}: {}",
                                      base::plural(found.ignored.size(), "path"),
                                      found.ignored.front().path, found.ignored.front().reason));
  }

  std::vector<std::string> paths_;
  std::string problem_;
  std::string shard_;
  std::string resume_;
  GradebookOptions reports_;
  SearchOptions search_;
  MachineOptions machine_;
  OverrideOptions overrides_;
};

}  // namespace

std::unique_ptr<Command> make_grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace judge::cli
