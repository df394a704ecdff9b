#include "judge/search/sanitized_tester.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/excerpt.h"
#include "judge/dialect/dialect.h"
#include "judge/explain/blame.h"

namespace judge::search {
namespace {

// A run that needs more is passed over, so these only bound what is wasted.
exec::Limits with_room_for_sanitizers(const SearchSetup& setup) {
  exec::Limits limits = setup.exam.limits_for(setup.solution);
  limits.memory_bytes = 3 * limits.memory_bytes + 256 * base::kMiB;
  return exam::with_time_limit(limits, 3 * limits.cpu + std::chrono::seconds(2));
}

// Debug output may come before a report or after it.
std::string both_ends(const base::Bytes& errors) {
  if (errors.size() <= 2 * base::kMiB) return errors.str();
  return errors.substr(0, base::kMiB) + "\n" +
         errors.substr(errors.size() - base::kMiB, base::kMiB);
}

toolchain::Program hushed(toolchain::Program program) {
  program.dialect->sanitizers->watch.hush(program.environment);
  return program;
}

Failure failure_of(const exam::Explanation& finding, const std::string& input,
                   const exam::Attempt& plain) {
  const auto excerpt = [](const base::Bytes& text) { return base::excerpt_of_start(text); };
  Failure failure{
      .verdict = Verdict::kRuntimeError,
      .message = fmt::format("{}{}; the plain build passes here, but may not on the site",
                             finding.line != 0 ? fmt::format("line {}: ", finding.line) : "",
                             finding.text),
      .example = {.input = input, .actual = plain.output.str()},
      .finding = finding};
  failure.example.evidence.input = excerpt(base::Bytes(input));
  failure.example.evidence.actual = excerpt(plain.output);
  return failure;
}

bool precedes(const std::string& input, const std::string& other) {
  return input.size() != other.size() ? input.size() < other.size() : input < other;
}

}  // namespace

SanitizedTester::SanitizedTester(SanitizedSetup& setup)
    : setup_(setup),
      program_(*setup.build.program),
      sanitizers_(*program_.dialect->sanitizers),
      reference_may_refuse_(program_.call || inputs::may_declare_invalid(setup.plain.exam)),
      tester_(setup.plain),
      plain_(setup.plain.exam, setup.plain.solution),
      sanitized_(setup.plain.exam, program_, with_room_for_sanitizers(setup.plain)),
      hushed_(setup.plain.exam, hushed(program_), with_room_for_sanitizers(setup.plain)) {}

std::optional<exam::Explanation> SanitizedTester::fatal_finding(const exam::Attempt& attempt,
                                                                std::string_view errors) const {
  const std::optional<dialect::Failure> failure = sanitizers_.read_report(
      errors, attempt.outcome.exit_code,
      [&](std::string_view line) { return explain::is_users_frame(program_, line); });
  // The sanitizers need more stack and memory than the plain build does.
  if (!failure || failure->kind == dialect::kEndlessRecursion ||
      failure->kind == dialect::kFullStack || failure->kind == "out-of-memory") {
    return std::nullopt;
  }
  return explain::blame(program_, *failure);
}

bool SanitizedTester::builds_differ(const std::string& input, const exam::Attempt& plain,
                                    const exam::Attempt& sanitized) {
  const SearchSetup& setup = setup_.plain;
  // A program that watches the clock gets less done with sanitizers.
  if (setup_.output_varies || setup.exam.problem().interactor ||
      8 * plain.outcome.cpu > setup.exam.limits_for(setup.solution).cpu) {
    return false;
  }
  const std::string ours = plain.output.str(), theirs = sanitized.output.str();
  if (ours == theirs || tester_.accepts(input, ours, theirs)) return false;
  for (int repeat = 0; repeat < 3; ++repeat) {
    if (plain_.judge(test_of(input)).output.str() != ours ||
        hushed_.judge(test_of(input)).output.str() != theirs) {
      setup_.output_varies = true;
      return false;
    }
  }
  return true;
}

bool SanitizedTester::depends_on_filling(const std::string& input, const exam::Attempt& sanitized) {
  if (!zeroed_) {
    const std::optional<toolchain::Program>& program = setup_.instruments.zeroed().program;
    if (!program) return false;
    zeroed_.emplace(setup_.plain.exam, hushed(*program), with_room_for_sanitizers(setup_.plain));
  }
  const exam::Attempt attempt = zeroed_->judge(test_of(input));
  return attempt.result.verdict == Verdict::kAccepted &&
         attempt.output.str() != sanitized.output.str();
}

// Builds also differ for harmless reasons, such as the addresses that order a set of pointers.
std::optional<exam::Explanation> SanitizedTester::blame_difference(const std::string& input,
                                                                   const exam::Attempt& sanitized,
                                                                   const Inspection& inspection) {
  dialect::Failure failure{"uninitialised",
                           "uninitialised value: the output depends on memory that was never set"};
  for (const auto* warnings : {&setup_.plain.warnings, &setup_.build.warnings}) {
    for (const std::string& warning : *warnings) {
      if (dialect::match(warning, sanitizers_.watch.unset_warning))
        failure.trace.push_back(warning);
    }
  }
  // Warnings name the files as the user does.
  toolchain::Program named = program_;
  for (toolchain::UserFile& file : named.files) file.built_name = file.path;
  exam::Explanation finding = explain::blame(named, failure);
  if (finding.line != 0) return finding;
  if (!depends_on_filling(input, sanitized)) return std::nullopt;
  if (inspection.overflows.empty()) return finding;
  finding = *inspection.overflows.begin()->second.finding;
  finding.text += ", and the output depends on memory that was never set";
  return finding;
}

SanitizedTester::Inspection SanitizedTester::inspect(const std::string& input, bool names_lines,
                                                     const std::stop_token& stop) {
  if (std::optional<Trial> refusal = tester_.refusal(input)) return {*refusal};
  const exam::Attempt attempt = (names_lines ? sanitized_ : hushed_).judge(test_of(input), stop);
  if (attempt.result.verdict == Verdict::kSkipped) return {{Trial::Kind::kStopped}};
  const std::string errors = both_ends(attempt.errors);
  std::optional<exam::Explanation> finding;
  std::map<std::string, exam::Explanation> overflows;
  for (const auto& [place, failure] : sanitizers_.watch.read_survived(errors)) {
    exam::Explanation survived = explain::blame(program_, failure);
    if (failure.kind == dialect::kSignedOverflow) {
      overflows.emplace(place, std::move(survived));
    } else if (!finding && !sanitizers_.watch.is_idiom(failure, survived.source_line)) {
      finding = std::move(survived);
    }
  }
  if (!finding) finding = fatal_finding(attempt, errors);
  if (!finding && attempt.result.verdict != Verdict::kAccepted) {
    if (sanitizers_.gave_up(errors)) setup_.cannot_run = true;
    return {{Trial::Kind::kUnchecked}};
  }
  const exam::Attempt plain = plain_.judge(test_of(input));
  if (plain.result.verdict != Verdict::kAccepted)
    return {tester_.judge(input, {{Trial::Kind::kUnchecked}}, {})};
  Inspection inspection{
      {setup_.plain.checks_output() ? Trial::Kind::kAgreed : Trial::Kind::kUnchecked}};
  for (const auto& [place, overflow] : overflows)
    inspection.overflows.emplace(place, failure_of(overflow, input, plain));
  if (!finding && builds_differ(input, plain, attempt))
    finding = blame_difference(input, attempt, inspection);
  if (finding) {
    inspection.trial = {Trial::Kind::kFailed,
                        std::make_shared<Failure>(failure_of(*finding, input, plain))};
  }
  return inspection;
}

bool SanitizedTester::is_valid(const std::string& input, const std::stop_token& stop) {
  return !reference_may_refuse_ ||
         (tester_.ask(input, setup_.patience, stop).trial.kind != Trial::Kind::kInvalid &&
          !stop.stop_requested());
}

std::vector<Trial> SanitizedTester::try_some(std::span<const std::string> inputs,
                                             const TrialOptions& trial_options,
                                             const std::stop_token& stop) {
  const std::string& input = inputs.front();
  Inspection inspection = inspect(input, false, EitherStop(stop, trial_options.closing).token());
  if (inspection.trial.failure && inspection.trial.failure->finding)
    inspection = inspect(input, true, stop);
  std::unique_lock lock(setup_.mutex);
  const auto is_known = [&](const auto& overflow) {
    constexpr std::size_t kMostPlaces = 8;
    const auto known = setup_.overflows.find(overflow.first);
    return known == setup_.overflows.end() ? setup_.overflows.size() >= kMostPlaces
                                           : !precedes(input, known->second.example.input);
  };
  std::erase_if(inspection.overflows, is_known);
  lock.unlock();
  if (inspection.trial.kind != Trial::Kind::kFailed && inspection.overflows.empty())
    return {inspection.trial};
  if (!is_valid(input, stop)) return {invalid_trial(inputs::kDeclaredInvalid)};
  lock.lock();
  std::erase_if(inspection.overflows, is_known);
  for (auto& [place, failure] : inspection.overflows) setup_.overflows[place] = std::move(failure);
  return {inspection.trial};
}

}  // namespace judge::search
