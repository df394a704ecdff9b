// Reads the JSON that Competitive Companion sends.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/problem/case_files.h"
#include "judge/problem/site.h"

namespace judge::problem {
namespace {

// Parsers send null, 0 or -1 for a limit that the page does not state.
std::optional<double> stated_limit(const base::Setting& message, const std::string& key,
                                   double largest) {
  const std::optional<base::Setting> setting = stated(message, key);
  const double limit = setting ? setting->number(-1, 1e15) : 0;
  return limit >= 1 ? std::optional(std::min(limit, largest)) : std::nullopt;
}

}  // namespace

std::optional<base::Setting> stated(const base::Setting& object, const std::string& key) {
  std::optional<base::Setting> value = object.find(key);
  return value && !value->json().is_null() ? value : std::nullopt;
}

std::string stated_text(const base::Setting& object, const std::string& key) {
  const std::optional<base::Setting> value = stated(object, key);
  return value ? value->text() : "";
}

Problem read_companion_message(const base::Setting& message) {
  Problem problem{.title = stated_text(message, "name"), .source = stated_text(message, "url")};
  if (const auto limit = stated_limit(message, "timeLimit", 600'000)) {
    problem.time_limit = base::from_seconds(*limit / 1000);
  }
  if (const auto limit = stated_limit(message, "memoryLimit", 65536)) {
    problem.memory_bytes = static_cast<std::uint64_t>(*limit * base::kMiB);
  }
  const base::Setting tests = message.at("tests");
  if (tests.json().is_null()) return problem;
  for (const base::Setting& given : tests.items()) {
    Case test{.name = std::to_string(problem.cases.size() + 1),
              .sample = true,
              .input = InlineText{stated_text(given, "input")}};
    if (const auto answer = stated(given, "output")) test.answer = InlineText{answer->text()};
    problem.cases.push_back(std::move(test));
  }
  return problem;
}

bool is_interactive(const base::Setting& message) {
  const std::optional<base::Setting> flag = stated(message, "interactive");
  return flag && flag->boolean();
}

std::optional<std::string> stream_file(const base::Setting& message, const std::string& stream) {
  const std::optional<base::Setting> setting = stated(message, stream);
  if (!setting) return "";
  const std::string type = stated_text(*setting, "type"), name = stated_text(*setting, "fileName");
  if (type.starts_with("std") || (type.empty() && name.empty())) return "";
  return is_plain_file_name(name) ? std::optional(name) : std::nullopt;
}

}  // namespace judge::problem
