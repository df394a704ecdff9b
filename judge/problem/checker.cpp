#include "judge/problem/checker.h"

#include <array>
#include <utility>

#include "judge/base/text.h"

namespace judge::problem {
namespace {

constexpr std::array<std::pair<std::string_view, BuiltinChecker>, 7> kBuiltinCheckers{{
    {"tokens", {}},
    {"lines", {.layout = Layout::kLines}},
    {"exact", {.layout = Layout::kExact}},
    {"case-insensitive", {.ignores_case = true}},
    {"any-order", {.layout = Layout::kAnyOrder}},
    {"any-order-nested", {.layout = Layout::kAnyOrderNested}},
    {"ignore-prompts", {.layout = Layout::kWithoutPrompts}},
}};

}  // namespace

const std::vector<std::string>& builtin_checker_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    all.reserve(kBuiltinCheckers.size());
    for (const auto& [name, checker] : kBuiltinCheckers) all.emplace_back(name);
    return all;
  }();
  return names;
}

std::optional<BuiltinChecker> builtin_checker(std::string_view name) {
  for (const auto& [known, checker] : kBuiltinCheckers) {
    if (known == base::to_lower(name)) return checker;
  }
  return std::nullopt;
}

}  // namespace judge::problem
