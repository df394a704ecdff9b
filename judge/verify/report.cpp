#include "judge/verify/report.h"

#include <algorithm>
#include <array>

#include "judge/base/error.h"

namespace judge::verify {

std::string_view name_of(Severity severity) {
  constexpr auto kNames = std::to_array<std::string_view>({"warning", "flaw", "error", "failure"});
  return kNames.at(static_cast<std::size_t>(severity));
}

std::string_view name_of(Check check) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"package", "inputs", "self-tests", "answers", "solutions",
                                       "time-limit", "bounds", "variety", "mutants", "strengthen"});
  return kNames.at(static_cast<std::size_t>(check));
}

void Report::add(Severity severity, Check check, std::string subject, std::string message) {
  findings.push_back({severity, check, std::move(subject), std::move(message)});
}

void Report::add(Check check, std::string subject, const std::exception& error) {
  const bool is_mistake = dynamic_cast<const base::UserError*>(&error) != nullptr;
  std::string message = base::describe(error);
  // One broken program stops every check that needs it.
  if (std::ranges::find(findings, message, &Finding::message) != findings.end()) return;
  add(is_mistake ? Severity::kError : Severity::kFailure, check, std::move(subject),
      std::move(message));
}

void Report::make_warnings_flaws() {
  for (Finding& finding : findings) finding.severity = std::max(finding.severity, Severity::kFlaw);
}

std::size_t Report::count(Severity severity) const {
  return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
}

int Report::exit_code() const {
  int code = 0;
  for (const Finding& finding : findings) code = std::max(code, static_cast<int>(finding.severity));
  return code;
}

}  // namespace judge::verify
