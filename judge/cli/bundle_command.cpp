// judge bundle: one file to submit.
#include <nlohmann/json.hpp>

#include "judge/cli/common_options.h"
#include "judge/workspace/solutions.h"

namespace judge::cli {
namespace {

class BundleCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"bundle",
            "print a solution as one file, with your own headers in it",
            "[FILE]",
            {"judge bundle main.cpp --include ~/library > submit.cpp"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"FILE", "FILE", "the source (default: the solution in the current folder)", &file_},
          {"--include", "DIR", "a further folder of headers", &overrides_.include_folders}},
         source_.options()});
  }

  int run(Context& context) override {
    toolchain::Source source = source_.source(file_.empty() ? workspace::only_solution_in(".")
                                                            : std::filesystem::path(file_));
    source.include_folders = overrides_.overrides().include_folders;
    const std::string text = workspace::bundle(source);
    if (context.json) {
      print_json(context, {{"source", text}});
    } else if (context.out.is_terminal()) {
      context.out.line(text);
    } else {
      context.out.raw(text);
    }
    return 0;
  }

 private:
  std::string file_;
  OverrideOptions overrides_;
  SourceOptions source_;
};

}  // namespace

std::unique_ptr<Command> make_bundle_command() { return std::make_unique<BundleCommand>(); }

}  // namespace judge::cli
