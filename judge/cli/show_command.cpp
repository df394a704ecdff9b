// judge show: a problem's statement, spec and samples.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/inputs/case_input.h"
#include "judge/report/problem_text.h"

namespace judge::cli {
namespace {

class ShowCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"show",
            "print a problem's statement, spec and samples",
            "[PROBLEM]",
            {"judge show yut17825", "judge show yut17825 --lang ko"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM", "PROBLEM", "a problem's id, folder or zip", &problem_},
          {"--lang", "CODE", "the statement's language, such as en or ko", &language_}},
         problems_.options()});
  }

  int run(Context& context) override {
    const problem::Problem problem = problems_.open(context, problem_);
    const std::string statement = statement_of(problem);
    std::vector<report::Sample> samples;
    for (const problem::Case& test : problem.cases) {
      // An interactor's input is what the solution has to find out.
      const bool is_public = test.sample && !problem.interactor;
      const auto input = is_public ? inputs::stored_text(test.input) : std::nullopt;
      if (!input) continue;
      samples.push_back({test.name, input->str()});
      if (const auto answer = inputs::stored_text(test.answer))
        samples.back().answer = answer->str();
    }
    if (!context.json) {
      report::print_problem(context.out, problem, statement, samples);
      return 0;
    }
    base::Json json = report::problem_to_json(problem);
    json["statement"] = statement;
    json["spec"] = problem.spec ? base::Json(problem.spec->text()) : base::Json();
    json["samples"] = base::Json::array();
    for (const report::Sample& sample : samples) {
      json["samples"].push_back(
          {{"name", sample.name},
           {"input", sample.input},
           {"output", sample.answer ? base::Json(*sample.answer) : base::Json()}});
    }
    print_json(context, json);
    return 0;
  }

 private:
  [[nodiscard]] std::string statement_of(const problem::Problem& problem) const {
    const auto& statements = problem.statements;
    auto found = statements.find(language_.empty() ? "en" : base::to_lower(language_));
    if (found == statements.end() && language_.empty()) found = statements.begin();
    if (found != statements.end()) return base::read_file(found->second, 16 * base::kMiB);
    if (language_.empty()) return "";
    std::vector<std::string> codes;
    codes.reserve(statements.size());
    for (const auto& [code, file] : statements) codes.push_back(code);
    throw base::UserError(fmt::format("{} has no statement in '{}'; it has: {}", problem.id,
                                      language_, codes.empty() ? "none" : base::join(codes, ", ")));
  }

  std::string problem_;
  std::string language_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace judge::cli
