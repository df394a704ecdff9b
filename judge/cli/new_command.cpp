// judge new: a folder to work in, empty or from a problem's page.
#include <unistd.h>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/described_problem.h"
#include "judge/workspace/drafts.h"
#include "judge/workspace/new_problem.h"

namespace judge::cli {
namespace {

std::vector<std::string> notes_on(const workspace::NewProblem& made) {
  if (!made.page) return {};
  const statement::Page& page = *made.page;
  if (page.interactive) {
    return {
        "it is interactive, so its samples are in transcripts/; judging it takes an interactor"};
  }
  std::vector<std::string> notes;
  if (!made.spec)
    notes.emplace_back("no spec was found that reads the samples; to stress it, write io.spec");
  if (!page.seconds || !page.mebibytes)
    notes.emplace_back("a limit that the page does not state has the default; see problem.json");
  if (page.tolerance) notes.push_back(fmt::format("reals may be off by {}", *page.tolerance));
  if (page.any_case) notes.emplace_back("the answer may be in any letter case");
  if (page.any_order) notes.emplace_back("the answer may be in any order");
  if (page.several_answers)
    notes.emplace_back(
        "it has several right answers, so one that differs from a sample's cannot be judged "
        "without a checker");
  return notes;
}

class NewCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"new",
            "make a folder for a problem, from its page if you have it",
            "DIR",
            {"judge new rotate --from page.html",
             "judge new maxsum --spec 'n: 1..2e5; a[n]: -1e9..1e9'"}};
  }

  std::vector<Option> options() override {
    return {
        {"DIR", "DIR", "the folder to make", &folder_},
        {"--from", "FILE", "the problem's page as HTML, Markdown or text (- to paste it)", &page_},
        {"--spec", "TEXT|FILE", "the input's description, saved as io.spec", &spec_},
        template_option(language_)};
  }

  int run(Context& context) override {
    if (folder_.empty()) throw base::UserError("name the folder to make: judge new DIR");
    workspace::NewProblem wanted{.source = workspace::find_template(language_)};
    if (!spec_.empty()) wanted.spec = read_spec_option(spec_);
    if (!page_.empty()) read_from_page(context, wanted);
    std::vector<std::string> files, shown;
    for (const auto& file : workspace::new_problem(folder_, wanted)) {
      files.push_back(file);
      if (file == std::filesystem::path(folder_) / file.filename()) shown.push_back(file);
    }
    if (context.json) {
      print_json(context, {{"folder", folder_}, {"files", files}, {"notes", notes_on(wanted)}});
      return 0;
    }
    if (wanted.page) shown.push_back(base::plural(wanted.page->samples.size(), "sample"));
    const std::string last = shown.back();
    shown.pop_back();
    context.out.paragraph("made ", base::join(shown, ", ") + (shown.empty() ? "" : " and ") + last,
                          report::Tone::kGood);
    if (wanted.spec && spec_.empty()) print_draft(context.out, *wanted.spec);
    for (const std::string& note : notes_on(wanted)) context.out.paragraph("note: ", note);
    print_next_steps(context, wanted);
    return 0;
  }

 private:
  void read_from_page(Context& context, workspace::NewProblem& wanted) const {
    if (page_ == "-" && ::isatty(STDIN_FILENO) != 0) {
      context.err.line("Paste the page, then press Enter and Ctrl-D:", report::Tone::kBold);
    }
    if (page_.starts_with("http:") || page_.starts_with("https:")) {
      throw base::UserError(
          "the judge fetches nothing; save the page and name the file, or paste its text after "
          "--from -");
    }
    const std::string name = page_ == "-" ? "the pasted text" : page_;
    const statement::Page& page = wanted.page.emplace(
        statement::read_page(base::read_stream(page_, statement::kMostPageBytes), name));
    if (page.samples.empty() && !page.interactive) {
      throw base::UserError(
          "found no sample under a heading such as 'Sample Input 1', 'Example 1:' or '입출력 예'; "
          "give the whole of a problem's page",
          {name});
    }
    if (wanted.spec) return;
    const bool has_folder = std::filesystem::is_directory(folder_);
    wanted.spec = statement::draft_spec(
        page, workspace::call_finder(page.code, has_folder ? workspace::solutions_in(folder_)
                                                           : std::vector<std::filesystem::path>()));
    if (page.is_function && !wanted.spec && !page.interactive) {
      throw base::UserError(
          "the examples fit no function that the judge can call; pass its signature, as in --spec "
          "'call f(int[] a) -> int'",
          {name});
    }
  }

  void print_next_steps(Context& context, const workspace::NewProblem& made) const {
    context.out.line("Next:");
    if (folder_ != ".") context.out.line("  cd " + base::shell_quote(folder_));
    const auto step = [&](std::string_view command, std::string_view purpose) {
      context.out.add(fmt::format("  {:<38}", command)).line(purpose, report::Tone::kDim);
    };
    if (!made.source && made.spec && made.spec->call())
      step("judge starter --lang cpp > main.cpp", "# the empty function");
    step("$EDITOR " + (made.source ? made.source->file_name : "main.cpp"),
         "# write a solution, in any language");
    if (!made.page) step("judge add", "# paste a sample");
    step("judge run --watch", "# judge it on every save");
    step("judge stress", "# compare it with a brute.py of yours");
  }

  std::string folder_;
  std::string page_;
  std::string spec_;
  std::string language_;
};

}  // namespace

std::unique_ptr<Command> make_new_command() { return std::make_unique<NewCommand>(); }

}  // namespace judge::cli
