// judge new: a folder to work in.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/workspace/new_problem.h"

namespace judge::cli {
namespace {

class NewCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"new",
            "make a folder for a problem",
            "DIR",
            {"judge new maxsum --spec 'n: 1..2e5; a[n]: -1e9..1e9'"}};
  }

  std::vector<Option> options() override {
    return {{"DIR", "DIR", "the folder to make", &folder_},
            {"--spec", "TEXT|FILE", "the input's description, saved as io.spec", &spec_}};
  }

  int run(Context& context) override {
    if (folder_.empty()) throw base::UserError("name the folder to make: judge new DIR");
    std::optional<spec::Spec> spec;
    if (!spec_.empty()) spec = read_spec_option(spec_);
    std::vector<std::string> files;
    for (const auto& file : workspace::new_problem(folder_, spec)) files.push_back(file);
    if (context.json) {
      print_json(context, {{"folder", folder_}, {"files", files}});
      return 0;
    }
    context.out.paragraph("made ", base::join(files, " and "), report::Tone::kGood);
    context.out.line("Next:");
    if (folder_ != ".") context.out.line("  cd " + base::shell_quote(folder_));
    const auto step = [&](std::string_view command, std::string_view purpose) {
      context.out.add(fmt::format("  {:<42}", command)).line(purpose, report::Tone::kDim);
    };
    if (spec && spec->call()) step("judge starter --lang cpp > main.cpp", "# the empty function");
    step("$EDITOR main.cpp", "# write a solution, in any language");
    step("judge add", "# paste a sample");
    step("judge run main.cpp --watch", "# judge it on every save");
    if (spec && spec->can_generate()) {
      step("judge stress main.cpp --against brute.cpp", "# find a failing input");
    }
    return 0;
  }

 private:
  std::string folder_;
  std::string spec_;
};

}  // namespace

std::unique_ptr<Command> make_new_command() { return std::make_unique<NewCommand>(); }

}  // namespace judge::cli
