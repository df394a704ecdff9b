#include "judge/problem/promise_rules.h"

#include <algorithm>

#include "judge/base/text.h"

namespace judge::problem {

std::set<Verdict> verdicts_of_codes(std::string_view words) {
  std::set<Verdict> verdicts;
  for (const std::string& code : base::split_words(words)) {
    verdicts.insert(verdict_from_code(code).value());
  }
  return verdicts;
}

std::optional<Promise> find_promise(std::span<const PromiseRule> rules, std::string_view label,
                                    VerdictReader read) {
  const auto rule = std::ranges::find(rules, label, &PromiseRule::label);
  if (rule == rules.end()) return std::nullopt;
  return Promise{.permitted = read(rule->permitted),
                 .required = read(rule->required),
                 .partial_score = rule->partial_score};
}

}  // namespace judge::problem
