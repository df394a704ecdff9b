// judge spec: a draft of a problem's io.spec.
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/listing.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/workspace/drafts.h"

namespace judge::cli {
namespace {

class SpecCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"spec",
            "draft an io.spec from a problem's samples and statement",
            "[PROBLEM]",
            {"judge spec", "judge spec 1878/a --save"}};
  }

  std::vector<Option> options() override {
    return join_options({{{"PROBLEM", "PROBLEM",
                           "a problem's id or folder (default: the current folder)", &problem_},
                          {"--save", "", "write it as io.spec, if there is none", &save_}},
                         problems_.options()});
  }

  int run(Context& context) override {
    const std::filesystem::path folder = problem_.empty() ? "." : problem_;
    const auto solutions = is_directory(folder) ? workspace::solutions_in(folder)
                                                : std::vector<std::filesystem::path>();
    const problem::Problem problem =
        problems_.open(context, problem_, solutions.size() == 1 ? solutions[0] : "");
    const std::optional<spec::Spec> draft = workspace::draft_for(problem, {});
    if (!draft) {
      throw base::UserError(
          problem.cases.empty()
              ? "this problem has no samples to draft a spec from; paste one with `judge add`"
              : "no spec was found that reads these samples; write io.spec yourself",
          {problem.folder});
    }
    if (save_) save(problem, *draft);
    if (context.json) {
      print_json(
          context,
          {{"spec", draft->text()}, {"doubts", statement::doubts_in(*draft)}, {"saved", save_}});
      return 0;
    }
    for (const std::string_view line : base::split_lines(draft->text())) context.out.line(line);
    if (save_)
      context.err.paragraph("saved ", (problem.folder / "io.spec").lexically_normal().native(),
                            report::Tone::kGood);
    return 0;
  }

 private:
  static void save(const problem::Problem& problem, const spec::Spec& draft) {
    if (!problem.archive.empty())
      throw base::UserError("nothing can be saved in an archive; unpack it first",
                            {problem.archive});
    if (base::Listing(problem.folder).find("io.spec") ||
        !base::write_new_file(problem.folder / "io.spec", draft.text())) {
      throw base::UserError(
          "this file is there already, and is kept; leave out --save to see the draft",
          {problem.folder / "io.spec"});
    }
  }

  std::string problem_;
  bool save_ = false;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_spec_command() { return std::make_unique<SpecCommand>(); }

}  // namespace judge::cli
