// judge grade: judges every submission in a download, or under some folders.
#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/cli/grade_command_reports.h"
#include "judge/cli/report_file.h"
#include "judge/formats/zip.h"
#include "judge/grading/grade_all.h"
#include "judge/report/grade_text.h"

namespace judge::cli {
namespace {

// A live line on a terminal; in a CI log, a line now and then.
class GradingProgress {
 public:
  explicit GradingProgress(report::Console& console) : console_(console) {}

  void show(const grading::Progress& progress) {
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
  grading::Progress latest_;
  std::chrono::steady_clock::time_point logged_ = std::chrono::steady_clock::now();
};

class GradeCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {
        .name = "grade",
        .summary = "grade a class or a repository of solutions",
        .usage = "PATH...",
        .examples = {"judge grade download.zip --problem hw3 --dry-run",
                     "judge grade download.zip --problem hw3 --roster class.csv --csv marks.csv",
                     "judge grade class --html grades.html --feedback feedback",
                     "judge grade class --shard 2/4 --resume 2.jsonl --json > 2.json"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return join_options(
        {{{"PATH...", "PATH", "a class's download, folders of submissions, or single files",
           &paths_},
          {"--problem", "PROBLEM", "the problem of every submission, whatever its name", &problem_},
          {"--dry-run", "", "list who handed in what, and judge nothing", &dry_run_},
          {"--attempt",
           "WHICH",
           "which of an author's attempts counts: last (default) or best",
           &attempt_,
           {"last", "best"}},
          {"--handout", "PATH", "files that you gave out; an unchanged copy is no submission",
           &handouts_},
          {"--author", "NAME", "take all the files for one author's", &author_},
          {"--shard", "I/N", "grade only part I of N; `judge merge` joins the parts", &shard_},
          {"--resume", "FILE", "record each result here, and reuse those that still hold",
           &resume_}},
         reports_.options(),
         source_.options(),
         problems_.options(),
         machine_.options(),
         overrides_.options()});
  }

  [[nodiscard]] int run(Context& context) override {
    if (paths_.empty()) throw base::UserError("give a folder of submissions: judge grade PATH...");
    grading::GradingOptions grading{.overrides = overrides_.overrides(),
                                    .build_options = source_.source({}),
                                    .shard = base::parse_shard(shard_),
                                    .reveal = reports_.reveal};
    if (!problem_.empty())
      grading.only_problem = formats::open_problem(problem_, problems_.search_path());
    const grading::SubmissionSearch search = make_search(grading);
    const grading::FoundSubmissions found = grading::find_submissions(search);
    grading.on_warning = [&](const std::string& warning) {
      context.err.paragraph("warning: ", warning, report::Tone::kWarning);
    };
    for (const std::string& warning : found.warnings) grading.on_warning(warning);
    if (found.submissions.empty()) refuse_nothing_found(context, found);
    grading::Gradebook outline = grading::outline_of(search.problems, found, dry_run_);
    outline.shard = grading.shard;
    reports_.read_roster(outline, source_.encoding);
    if (dry_run_) {
      reports_.list(context, outline);
      return 0;
    }
    const std::unique_ptr<toolchain::Machine> machine = sandboxed_machine();
    const std::vector<std::filesystem::path> inputs = inputs_of(search, found);
    reports_.check(outline, inputs, resume_);
    if (!resume_.empty()) check_report_file(resume_, {"--resume", ".jsonl", "{\"judge_"}, inputs);
    std::optional<grading::ResumeFile> resume_file;
    if (!resume_.empty()) grading.resume_file = &resume_file.emplace(resume_);

    GradingProgress progress(context.err);
    grading.on_progress = [&](const grading::Progress& now) { progress.show(now); };
    grading::Gradebook book = grading::grade_all(*machine, search.problems, found, grading);
    progress.finish(resume_);
    return reports_.publish(context, std::move(book));
  }

 private:
  [[nodiscard]] grading::SubmissionSearch make_search(
      const grading::GradingOptions& grading) const {
    const std::optional<problem::Problem>& only = grading.only_problem;
    // Even with --problem the others are listed, so that their folders stay closed.
    std::vector<formats::Listed> problems = formats::list_problems(problems_.search_path());
    // Any zip passes for a problem, even the download.
    std::erase_if(problems, [&](const formats::Listed& listed) {
      return formats::is_zip_name(listed.path) &&
             std::ranges::any_of(paths_, [&](const std::string& path) {
               return base::is_inside(path, listed.path);
             });
    });
    if (only) {
      problems.insert(problems.begin(),
                      {only->id, only->archive.empty() ? only->folder : only->archive});
    }
    return {.paths = {paths_.begin(), paths_.end()},
            .problems = std::move(problems),
            .outright = only.has_value(),
            .takes_text_files = !source_.language.empty(),
            .include_folders = grading.overrides.include_folders,
            .handouts = {handouts_.begin(), handouts_.end()},
            .author = author_,
            .encoding = source_.encoding,
            .takes_every_attempt = base::to_lower(attempt_) == "best",
            .lists_everything = dry_run_};
  }

  [[nodiscard]] std::vector<std::filesystem::path> inputs_of(
      const grading::SubmissionSearch& search, const grading::FoundSubmissions& found) const {
    std::vector<std::filesystem::path> inputs = search.include_folders;
    inputs.emplace_back(overrides_.checker);
    for (const formats::Listed& problem : search.problems) inputs.push_back(problem.path);
    inputs.insert(inputs.end(), search.handouts.begin(), search.handouts.end());
    for (const grading::Submission& each : found.submissions) {
      // With --author the folder is as likely the one to work in, as for `judge grade .`.
      inputs.push_back(author_.empty() ? each.own_files : each.path);
      if (each.path != each.shown) inputs.emplace_back(each.shown);
    }
    return inputs;
  }

  [[nodiscard]] std::unique_ptr<toolchain::Machine> sandboxed_machine() const {
    std::unique_ptr<toolchain::Machine> machine = machine_.machine();
    if (machine->level.get() != exec::Level::kNone || !machine_.sandbox.empty()) return machine;
    throw base::UserError(
        "this machine gives no sandbox, so submissions could read and change your files; `judge "
        "doctor` says how to get one, or give --sandbox none if you trust every author");
  }

  [[noreturn]] static void refuse_nothing_found(Context& context,
                                                const grading::FoundSubmissions& found) {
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
  bool dry_run_ = false;
  std::string attempt_;
  std::vector<std::string> handouts_;
  std::string author_;
  std::string shard_;
  std::string resume_;
  GradebookOptions reports_;
  SourceOptions source_;
  ProblemOptions problems_;
  MachineOptions machine_;
  OverrideOptions overrides_;
};

}  // namespace

std::unique_ptr<Command> make_grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace judge::cli
