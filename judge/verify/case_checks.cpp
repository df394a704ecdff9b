// Checks the cases themselves: their inputs, the bounds they reach, and their answers.
#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/grade/marker.h"
#include "judge/grade/validation.h"
#include "judge/verify/checks.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using CaseFindings = std::vector<std::optional<Finding>>;

// Calls `visit(worker, index)` for each case, on all of the machine's jobs.
template <typename Visit>
void visit_cases(const Inspection& inspection, Check check, const Visit& visit) {
  const std::size_t total = inspection.problem.cases.size();
  CaseFindings findings(total);
  std::atomic<std::size_t> next = 0;
  base::run_workers(
      inspection.exam.machine().jobs, {}, [&](unsigned worker, const std::stop_token& stop) {
        for (std::size_t index = 0; !stop.stop_requested() && (index = next++) < total;) {
          inspection.progress(fmt::format("{} {}/{}", name_of(check), index + 1, total));
          findings[index] = visit(worker, index);
        }
      });
  for (std::size_t index = 0; index < total; ++index) {
    if (!findings[index]) continue;
    inspection.report.add(findings[index]->severity, check, inspection.problem.cases[index].name,
                          findings[index]->message);
  }
}

std::string describe_fault(const spec::Fault& fault) {
  return fault.line == 0 ? fault.message : fmt::format("line {}: {}", fault.line, fault.message);
}

std::string names_of_rules(const problem::Problem& problem) {
  std::vector<std::string> names;
  if (problem.spec) names.emplace_back("io.spec");
  for (const problem::Validator& validator : problem.validators) names.push_back(validator.name);
  return base::join(names, ", ");
}

void report_bounds(const Inspection& inspection, std::vector<spec::Coverage>& coverages) {
  for (std::size_t worker = 1; worker < coverages.size(); ++worker)
    coverages[0].merge(coverages[worker]);
  const std::vector<std::string> unreached = coverages[0].unreached();
  if (unreached.empty())
    return inspection.summarise(Check::kBounds, "the cases reach all of the spec's");
  inspection.summarise(Check::kBounds, fmt::format("{} not reached", unreached.size()));
  inspection.report.add(Severity::kWarning, Check::kBounds, "",
                        "no case reaches " + base::join(unreached, "; "));
}

// What is amiss with the self-test, or nothing.
std::optional<std::string> run_self_test(const grade::Exam& exam,
                                         const problem::SelfTest& self_test,
                                         grade::InputValidator& validator, grade::Marker& marker) {
  using enum problem::SelfTest::Kind;
  if (self_test.kind == kValidInput || self_test.kind == kInvalidInput) {
    const spec::Validation validation =
        validator.validate(exam.input_of(self_test.test), true, &self_test.test);
    if (validation.valid() == (self_test.kind == kValidInput)) return std::nullopt;
    return validation.valid()
               ? "this input should be refused, but every validator accepts it"
               : "this input should be valid, but " + describe_fault(*validation.fault);
  }
  const grade::Test test = exam.load(self_test.test);
  grade::CaseResult result;
  marker.begin_case();
  marker.award(test, marker.check(test, base::Bytes::open(self_test.output), result.evidence),
               result);
  if (result.verdict == grade::Verdict::kJudgeError) throw base::JudgeError(result.message);
  const bool accepted = result.verdict == grade::Verdict::kAccepted;
  if (accepted == (self_test.kind == kValidOutput)) return std::nullopt;
  return accepted ? "this output should be rejected, but the checker accepts it"
                  : "this output should be accepted, but the checker says: " + result.message;
}

std::optional<Finding> fault_of_answer(const problem::Problem& problem, const grade::Test& test) {
  if (!problem.spec || !test.answer) return std::nullopt;
  const spec::Validation validation =
      spec::validate_answer(*problem.spec, test.input.str(), test.answer->str());
  if (validation.valid()) return std::nullopt;
  return Finding{.severity = Severity::kFlaw,
                 .message = "its answer breaks the spec: " + describe_fault(*validation.fault)};
}

bool has_stored_answer(const problem::Case& test) {
  return !std::holds_alternative<std::monostate>(test.answer);
}

}  // namespace

void check_inputs(Inspection& inspection) {
  const grade::Exam& exam = inspection.exam;
  const problem::Problem& problem = inspection.problem;
  std::vector<grade::InputValidator> validators;
  std::vector<spec::Coverage> coverages;
  for (unsigned worker = 0; worker < exam.machine().jobs; ++worker) {
    validators.emplace_back(exam);
    if (problem.spec) coverages.emplace_back(*problem.spec);
  }
  if (!validators[0].has_rules()) {
    return inspection.report.add(
        Severity::kWarning, Check::kInputs, "",
        "the inputs are not checked, as there is no io.spec and no validator");
  }
  visit_cases(inspection, Check::kInputs,
              [&](unsigned worker, std::size_t index) -> std::optional<Finding> {
                const problem::Case& test = problem.cases[index];
                const base::Bytes input = exam.input_of(test);
                spec::Validation validation;
                if (problem.spec) validation = coverages[worker].add(input.str());
                if (validation.valid())
                  validation.fault = validators[worker].run_validators(input, &test);
                inspection.states[index].valid = validation.valid();
                if (validation.fault) {
                  return Finding{
                      .severity = Severity::kFlaw,
                      .message = "its input is invalid: " + describe_fault(*validation.fault)};
                }
                if (validation.notes.empty()) return std::nullopt;
                return Finding{.message = "its input " + base::join(validation.notes, ", ")};
              });
  inspection.summarise(Check::kInputs,
                       fmt::format("{} of {} valid by {}",
                                   std::ranges::count(inspection.states, true, &CaseState::valid),
                                   problem.cases.size(), names_of_rules(problem)));
  if (problem.spec) report_bounds(inspection, coverages);
}

void check_self_tests(Inspection& inspection) {
  const std::vector<problem::SelfTest>& self_tests = inspection.problem.self_tests;
  if (self_tests.empty()) return;
  grade::InputValidator validator(inspection.exam);
  grade::Marker marker(inspection.exam);
  std::size_t passed = 0;
  for (const problem::SelfTest& self_test : self_tests) {
    inspection.progress(self_test.test.name);
    const bool of_input = self_test.kind == problem::SelfTest::Kind::kInvalidInput;
    if (of_input && !validator.has_rules()) {
      inspection.report.add(Severity::kWarning, Check::kSelfTests, self_test.test.name,
                            "not checked, as no validator can be run");
    } else if (const auto complaint =
                   run_self_test(inspection.exam, self_test, validator, marker)) {
      inspection.report.add(Severity::kFlaw, Check::kSelfTests, self_test.test.name, *complaint);
    } else {
      ++passed;
    }
  }
  inspection.summarise(Check::kSelfTests, fmt::format("{} of {} pass", passed, self_tests.size()));
}

void check_answers(Inspection& inspection) {
  const grade::Exam& exam = inspection.exam;
  const problem::Problem& problem = inspection.problem;
  if (problem.reference && !std::ranges::all_of(problem.cases, has_stored_answer)) {
    (void)exam.reference();  // If it cannot be built, that is said once and not for each case.
  }
  visit_cases(inspection, Check::kAnswers,
              [&](unsigned, std::size_t index) -> std::optional<Finding> {
                const problem::Case& test = problem.cases[index];
                CaseState& state = inspection.states[index];
                if (!state.valid) return std::nullopt;  // Nothing that fails on it could be blamed.
                if (!exam.can_answer(test)) {
                  return Finding{.severity = Severity::kFlaw,
                                 .message = "it has no answer, and there is no reference solution"};
                }
                (void)exam.input_of(test);  // Likewise for a generator.
                try {
                  std::optional<Finding> fault = fault_of_answer(problem, exam.load(test));
                  state.usable = true;
                  return fault;
                } catch (const base::JudgeError& error) {
                  return Finding{.severity = Severity::kFailure, .message = error.what()};
                }
              });
}

void summarise_answers(Inspection& inspection) {
  const problem::Problem& problem = inspection.problem;
  if (problem.interactor) return;
  const grade::RunResult* reference = nullptr;
  for (std::size_t index = 0; index < inspection.report.solutions.size(); ++index) {
    const std::optional<grade::RunResult>& result = inspection.report.solutions[index].result;
    if (result && is_reference(problem, problem.solutions[index])) {
      reference = &*result;
    }
  }
  const auto stored = std::ranges::count_if(problem.cases, has_stored_answer);
  if (reference == nullptr) {
    if (stored == 0) return;
    return inspection.report.add(
        Severity::kWarning, Check::kAnswers, "",
        "the answers are not compared with a reference solution, as none was run");
  }
  std::size_t agreeing = 0;
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const bool agrees = reference->cases[index].verdict == grade::Verdict::kAccepted;
    if (agrees && has_stored_answer(problem.cases[index])) ++agreeing;
  }
  const std::size_t others = problem.cases.size() - static_cast<std::size_t>(stored);
  inspection.summarise(
      Check::kAnswers,
      fmt::format("{} of {} stored agree with {}{}", agreeing, stored, reference->solution,
                  others > 0 ? fmt::format(", which answers {} more", others) : ""));
}

}  // namespace judge::verify
