#include "judge/cli/stress_command_replay.h"

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::cli {
namespace {

std::vector<std::string> given_values(const bool* flag) {
  return std::vector<std::string>(*flag ? 1 : 0);
}

std::vector<std::string> given_values(const std::string* text) {
  return std::vector<std::string>(text->empty() ? 0 : 1, *text);
}

std::vector<std::string> given_values(const std::vector<std::string>* texts) { return *texts; }

template <typename Number>
std::vector<std::string> given_values(const std::optional<Number>* number) {
  if (!*number) return {};
  return {fmt::format("{}", **number)};
}

}  // namespace

std::string given_options(const std::vector<Option>& options) {
  std::string words;
  for (const Option& option : options) {
    const auto values =
        std::visit([](auto* target) { return given_values(target); }, option.target);
    for (const std::string& value : values) {
      const bool looks_like_a_flag = value.starts_with('-');
      if (!option.name.starts_with("--")) {
        words += " " + base::shell_quote(looks_like_a_flag ? "./" + value : value);
      } else if (std::holds_alternative<bool*>(option.target)) {
        words += " " + option.name;
      } else {
        words += " " + option.name + (looks_like_a_flag ? "=" : " ") + base::shell_quote(value);
      }
    }
  }
  return words;
}

}  // namespace judge::cli
