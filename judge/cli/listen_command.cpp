// judge listen: problems from the Competitive Companion browser extension.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/workspace/listen.h"

namespace judge::cli {
namespace {

void report_received(Context& context, const workspace::Received& received) {
  const std::string folder = received.folder.lexically_normal();
  if (context.json) {
    return print_json(context, {{"folder", folder},
                                {"new", received.is_new},
                                {"cases", received.cases},
                                {"notes", received.notes}});
  }
  if (!received.is_new) return context.out.paragraph("kept ", folder + ", which was there already");
  context.out.paragraph("made ",
                        fmt::format("{} with {}", folder, base::plural(received.cases, "case")),
                        report::Tone::kGood);
  for (const std::string& note : received.notes) context.out.paragraph("  note: ", note);
}

class ListenCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"listen",
            "receive problems from the Competitive Companion extension",
            "[DIR]",
            {"judge listen", "judge listen contests --port 10045"}};
  }

  std::vector<Option> options() override {
    return {
        {"DIR", "DIR", "where to make their folders (default: here)", &folder_},
        {"--port", "N", "the port (default: the first free one that the extension uses)", &port_},
        template_option(language_)};
  }

  int run(Context& context) override {
    if (port_ > 65535U) throw base::UserError("--port must be from 0 to 65535");
    workspace::listen(
        folder_, workspace::find_template(language_),
        port_ ? std::optional(static_cast<int>(*port_)) : std::nullopt,
        {.listening =
             [&](int port) {
               context.err.paragraph("", fmt::format("listening on localhost:{}; click the "
                                                     "extension's green plus. Ctrl-C ends.",
                                                     port));
             },
         .received =
             [&](const workspace::Received& received) { report_received(context, received); },
         .refused =
             [&](const std::string& reason) {
               context.err.paragraph("refused a post: ", base::abbreviate(reason, 300),
                                     report::Tone::kWarning);
             }});
  }

 private:
  std::string folder_ = ".";
  std::string language_;
  std::optional<std::uint64_t> port_;
};

}  // namespace

std::unique_ptr<Command> make_listen_command() { return std::make_unique<ListenCommand>(); }

}  // namespace judge::cli
