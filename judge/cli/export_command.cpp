// judge export: a package for another judge.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/exporter/export.h"

namespace judge::cli {
namespace {

class ExportCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"export",
            "write a problem as a package for DOMjudge and Kattis",
            "[PROBLEM] --to kattis DIR",
            {"judge export tightrope --to kattis packages/tightrope"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"[PROBLEM] DIR", "PROBLEM", "a problem (default: the current folder), and a new folder",
           &words_},
          {"--to", "FORMAT", "the package's format", &format_, {"kattis"}},
          {"--include", "DIR", "a further folder of headers", &overrides_.include_folders}},
         machine_.options(),
         problems_.options()});
  }

  int run(Context& context) override {
    if (format_.empty() || words_.empty() || words_.size() > 2 || words_.back().empty()) {
      throw base::UserError(
          "name the format and a new folder: judge export PROBLEM --to kattis DIR");
    }
    const std::string& folder = words_.back();
    const auto machine = machine_.machine();
    const exporter::Exported exported = exporter::export_kattis(
        *machine, problems_.open(context, words_.size() == 2 ? words_.front() : ""),
        overrides_.overrides(), folder,
        [&](const std::string& activity) { context.err.progress(activity); });
    context.err.clear_progress();
    for (const std::string& warning : exported.warnings) {
      context.err.paragraph("warning: ", warning, report::Tone::kWarning);
    }
    if (context.json) {
      print_json(context, {{"folder", folder},
                           {"cases", exported.cases},
                           {"submissions", exported.submissions},
                           {"warnings", exported.warnings}});
    } else {
      context.out.line(fmt::format("wrote {} with {} and {}", folder,
                                   base::plural(exported.cases, "case"),
                                   base::plural(exported.submissions.size(), "solution")));
    }
    return 0;
  }

 private:
  std::vector<std::string> words_;
  std::string format_;
  OverrideOptions overrides_;
  MachineOptions machine_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace judge::cli
