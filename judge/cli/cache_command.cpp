// judge cache: the size of the cache, and clearing it.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/cli/command.h"
#include "judge/report/doctor_text.h"

namespace judge::cli {
namespace {

class CacheCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {.name = "cache",
            .summary = "show the size of the cache, or clear it",
            .usage = "[size|clear]",
            .examples = {"judge cache", "judge cache clear"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"ACTION", "ACTION", "size (the default) or clear", &action_, {"size", "clear"}}};
  }

  [[nodiscard]] int run(Context& context) override {
    const toolchain::Cache cache;
    const std::uint64_t before = cache.size_bytes();
    if (action_ == "clear") cache.clear();
    const std::uint64_t freed_bytes = before - std::min(before, cache.size_bytes());
    if (context.json) {
      base::Json document = report::cache_json(cache);
      document["freed_bytes"] = freed_bytes;
      print_json(context, document);
      return 0;
    }
    if (action_ == "clear") context.out.line("freed    " + base::format_bytes(freed_bytes));
    report::print_cache(context.out, cache);
    return 0;
  }

 private:
  std::string action_;
};

}  // namespace

std::unique_ptr<Command> make_cache_command() { return std::make_unique<CacheCommand>(); }

}  // namespace judge::cli
