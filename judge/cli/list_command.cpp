// judge list: the problems that can be named by id.
#include <nlohmann/json.hpp>

#include "judge/cli/common_options.h"
#include "judge/report/problem_text.h"

namespace judge::cli {
namespace {

class ListCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"list", "list the problems that can be named by id", "", {"judge list"}};
  }

  std::vector<Option> options() override { return problems_.options(); }

  int run(Context& context) override {
    std::vector<problem::Problem> problems;
    base::Json entries = base::Json::array();
    for (const formats::Listed& listed : formats::list_problems(problems_.search_path())) {
      try {
        problems.push_back(formats::read_problem(listed.path));
        problems.back().id = listed.id;
        problems.back().storage.clear();  // Or every zip would lie unpacked at once.
        entries.push_back(report::problem_to_json(problems.back()));
      } catch (const base::UserError& error) {
        context.err.paragraph("warning: ", base::describe(error), report::Tone::kWarning);
      }
    }
    if (context.json) {
      print_json(context, {{"problems", entries}});
    } else {
      report::print_problem_list(context.out, problems);
    }
    return 0;
  }

 private:
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_list_command() { return std::make_unique<ListCommand>(); }

}  // namespace judge::cli
