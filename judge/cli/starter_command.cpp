// judge starter: the empty function that a site would show.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/cli/common_options.h"
#include "judge/dialect/signature.h"
#include "judge/dialect/table.h"
#include "judge/toolchain/builder.h"

namespace judge::cli {
namespace {

class StarterCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"starter",
            "print the empty function of a function-style problem",
            "[PROBLEM] --lang L",
            {"judge starter bowling2660 --lang rust",
             "judge starter --spec 'call twoSum(int[] nums, int target) -> int[]' --lang go"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM", "PROBLEM", "a path or an id; the current folder by default", &problem_},
          {"--lang", "L", "the language, such as cpp, java or python", &language_},
          {"--spec", "TEXT|FILE", "take the call from this spec instead of a problem", &spec_}},
         problems_.options()});
  }

  int run(Context& context) override {
    if (language_.empty()) throw base::UserError("name a language, as in --lang cpp");
    const std::string dialect = toolchain::dialect_of(language_);
    const spec::Call call = chosen_call(context);
    const std::string text = dialect::starter(dialect::for_functions(dialect), call);
    if (context.json) {
      print_json(context, {{"language", dialect}, {"call", to_string(call)}, {"starter", text}});
    } else {
      context.out.raw(text);  // A call has nothing but plain names.
    }
    return 0;
  }

 private:
  [[nodiscard]] spec::Call chosen_call(Context& context) const {
    if (!spec_.empty() && !problem_.empty()) {
      throw base::UserError("give a problem or --spec, not both");
    }
    const std::optional<spec::Spec> spec =
        spec_.empty() ? problems_.open(context, problem_).spec : read_spec_option(spec_);
    if (spec && spec->call()) return *spec->call();
    throw base::UserError(
        fmt::format("{} has no `call` line, so its solution is a whole program, with no starter",
                    problem_.empty() ? "this problem" : problem_));
  }

  std::string problem_;
  std::string language_;
  std::string spec_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_starter_command() { return std::make_unique<StarterCommand>(); }

}  // namespace judge::cli
