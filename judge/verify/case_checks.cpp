// Checks the cases themselves: their inputs, the bounds they reach, and their answers.
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/check/output_checker.h"
#include "judge/exam/load_case.h"
#include "judge/exam/scoring.h"
#include "judge/inputs/case_input.h"
#include "judge/inputs/validation.h"
#include "judge/problem/subtasks.h"
#include "judge/verify/checks.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

constexpr std::uint64_t kLongestShortAnswer = 256;

// Calls `visit(worker, index)` for each case, on all of the machine's jobs.
template <typename Visit>
void visit_cases(const Verification& verification, Check check, const Visit& visit) {
  const std::size_t total = verification.problem.cases.size();
  std::vector<std::optional<Finding>> findings(total);
  const auto visit_one = [&](std::size_t index, unsigned worker, const std::stop_token&) {
    verification.progress(fmt::format("{} {}/{}", name_of(check), index + 1, total));
    findings[index] = visit(worker, index);
  };
  base::for_each_index(verification.exam.machine().jobs, total, visit_one);
  for (std::size_t index = 0; index < total; ++index) {
    if (!findings[index]) continue;
    verification.report.add(findings[index]->severity, check,
                            verification.problem.cases[index].name, findings[index]->message);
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

// Which bounds the cases reach: those of the problem's spec, and the others that subtasks have.
class Bounds {
 public:
  explicit Bounds(const problem::Problem& problem) : problem_(problem), all_(problem.spec.value()) {
    for (const std::size_t index : problem::all_subtasks(problem)) {
      const problem::Group& group = problem.groups[index];
      if (!group.where.empty()) subtasks_.emplace(index, group.spec.value());
    }
  }

  spec::Validation add(const problem::Case& test, const std::string& input) {
    for (auto& [index, coverage] : subtasks_) {
      if (std::ranges::count(test.subtasks, index) > 0) coverage.add(input);
    }
    return all_.add(input);
  }

  void merge(const Bounds& other) {
    all_.merge(other.all_);
    for (auto& [index, coverage] : subtasks_) coverage.merge(other.subtasks_.at(index));
  }

  [[nodiscard]] std::vector<std::string> unreached() const {
    const std::vector<std::string> common = spec::Coverage(problem_.spec.value()).unreached();
    std::vector<std::string> bounds = all_.unreached();
    for (const auto& [index, coverage] : subtasks_) {
      for (const std::string& bound : coverage.unreached()) {
        if (std::ranges::count(common, bound) == 0)
          bounds.push_back(fmt::format("{} in '{}'", bound, problem_.groups[index].name));
      }
    }
    return bounds;
  }

 private:
  const problem::Problem& problem_;
  spec::Coverage all_;
  std::map<std::size_t, spec::Coverage> subtasks_;
};

void report_bounds(const Verification& verification, std::vector<Bounds>& coverages) {
  for (std::size_t worker = 1; worker < coverages.size(); ++worker)
    coverages[0].merge(coverages[worker]);
  const std::vector<std::string> unreached = coverages[0].unreached();
  if (unreached.empty())
    return verification.summarise(Check::kBounds, "the cases reach all of the spec's");
  verification.summarise(Check::kBounds, fmt::format("{} not reached", unreached.size()));
  verification.report.add(Severity::kWarning, Check::kBounds, "",
                          "no case reaches " + base::join(unreached, "; "));
}

// What is amiss with the self-test, or nothing.
std::optional<std::string> run_self_test(const exam::Exam& exam, const problem::SelfTest& self_test,
                                         inputs::InputValidator& validator,
                                         check::OutputChecker& checker) {
  using enum problem::SelfTest::Kind;
  if (self_test.kind == kValidInput || self_test.kind == kInvalidInput) {
    const spec::Validation validation =
        validator.validate(inputs::input_of(exam, self_test.test), true, &self_test.test);
    if (validation.valid() == (self_test.kind == kValidInput)) return std::nullopt;
    return validation.valid()
               ? "this input should be refused, but every validator accepts it"
               : "this input should be valid, but " + describe_fault(*validation.fault);
  }
  const check::Test test = exam::load_case(exam, self_test.test);
  exam::CaseResult result;
  checker.begin_case();
  exam::award(exam.problem(), test,
              checker.check(test, base::Bytes::open(self_test.output), result.evidence), result);
  if (result.verdict == problem::Verdict::kJudgeError) throw base::JudgeError(result.message);
  const bool accepted = result.verdict == problem::Verdict::kAccepted;
  if (accepted == (self_test.kind == kValidOutput)) return std::nullopt;
  return accepted ? "this output should be rejected, but the checker accepts it"
                  : "this output should be accepted, but the checker says: " + result.message;
}

std::optional<Finding> fault_of_answer(const problem::Problem& problem, const check::Test& test) {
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

void check_inputs(Verification& verification) {
  const exam::Exam& exam = verification.exam;
  const problem::Problem& problem = verification.problem;
  std::vector<inputs::InputValidator> validators;
  std::vector<Bounds> coverages;
  for (unsigned worker = 0; worker < exam.machine().jobs; ++worker) {
    validators.emplace_back(exam);
    if (problem.spec) coverages.emplace_back(problem);
  }
  if (!validators[0].has_rules()) {
    return verification.report.add(
        Severity::kWarning, Check::kInputs, "",
        "the inputs are not checked, as there is no io.spec and no validator");
  }
  const auto check_input = [&](unsigned worker, std::size_t index) -> std::optional<Finding> {
    const problem::Case& test = problem.cases[index];
    const base::Bytes input = inputs::input_of(exam, test);
    spec::Validation validation;
    if (problem.spec) validation = coverages[worker].add(test, input.str());
    if (validation.valid()) validation.fault = validators[worker].run_validators(input, &test);
    verification.states[index].valid = validation.valid();
    if (validation.fault) {
      return Finding{.severity = Severity::kFlaw,
                     .message = "its input is invalid: " + describe_fault(*validation.fault)};
    }
    if (validation.notes.empty()) return std::nullopt;
    return Finding{.message = "its input " + base::join(validation.notes, ", ")};
  };
  visit_cases(verification, Check::kInputs, check_input);
  verification.summarise(
      Check::kInputs, fmt::format("{} of {} valid by {}",
                                  std::ranges::count(verification.states, true, &CaseState::valid),
                                  problem.cases.size(), names_of_rules(problem)));
  if (problem.spec) report_bounds(verification, coverages);
}

void check_self_tests(Verification& verification) {
  const std::vector<problem::SelfTest>& self_tests = verification.problem.self_tests;
  if (self_tests.empty()) return;
  inputs::InputValidator validator(verification.exam);
  check::OutputChecker checker(verification.exam);
  std::size_t passed = 0;
  for (const problem::SelfTest& self_test : self_tests) {
    verification.progress(self_test.test.name);
    const bool of_input = self_test.kind == problem::SelfTest::Kind::kInvalidInput;
    if (of_input && !validator.has_rules()) {
      verification.report.add(Severity::kWarning, Check::kSelfTests, self_test.test.name,
                              "not checked, as no validator can be run");
    } else if (const auto complaint =
                   run_self_test(verification.exam, self_test, validator, checker)) {
      verification.report.add(Severity::kFlaw, Check::kSelfTests, self_test.test.name, *complaint);
    } else {
      ++passed;
    }
  }
  verification.summarise(Check::kSelfTests,
                         fmt::format("{} of {} pass", passed, self_tests.size()));
}

void check_answers(Verification& verification) {
  const exam::Exam& exam = verification.exam;
  const problem::Problem& problem = verification.problem;
  if (problem.reference && !std::ranges::all_of(problem.cases, has_stored_answer)) {
    (void)exam.reference();  // If it cannot be built, that is said once and not for each case.
  }
  visit_cases(verification, Check::kAnswers,
              [&](unsigned, std::size_t index) -> std::optional<Finding> {
                const problem::Case& test = problem.cases[index];
                CaseState& state = verification.states[index];
                if (!state.valid) return std::nullopt;  // Nothing that fails on it could be blamed.
                if (!exam.problem().can_answer(test)) {
                  return Finding{.severity = Severity::kFlaw,
                                 .message = "it has no answer, and there is no reference solution"};
                }
                (void)inputs::input_of(exam, test);  // Likewise for a generator.
                try {
                  const check::Test loaded = exam::load_case(exam, test);
                  std::optional<Finding> fault = fault_of_answer(problem, loaded);
                  state.usable = true;
                  state.input_hash = exam.input_hash(loaded);
                  if (loaded.answer && loaded.answer->size() <= kLongestShortAnswer)
                    state.short_answer = base::join(base::split_words(loaded.answer->str()), " ");
                  return fault;
                } catch (const base::JudgeError& error) {
                  return Finding{.severity = Severity::kFailure, .message = error.what()};
                }
              });
}

void summarise_answers(Verification& verification) {
  const problem::Problem& problem = verification.problem;
  if (problem.interactor) return;
  const exam::RunResult* reference = nullptr;
  for (std::size_t index = 0; index < verification.report.solutions.size(); ++index) {
    const std::optional<exam::RunResult>& result = verification.report.solutions[index].result;
    if (result && is_reference(problem, problem.solutions[index])) {
      reference = &*result;
    }
  }
  const auto stored = std::ranges::count_if(problem.cases, has_stored_answer);
  if (reference == nullptr) {
    if (stored == 0) return;
    return verification.report.add(
        Severity::kWarning, Check::kAnswers, "",
        "the answers are not compared with a reference solution, as none was run");
  }
  std::size_t agreeing = 0;
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const bool agrees = reference->cases[index].verdict == problem::Verdict::kAccepted;
    if (agrees && has_stored_answer(problem.cases[index])) ++agreeing;
  }
  const std::size_t others = problem.cases.size() - static_cast<std::size_t>(stored);
  verification.summarise(
      Check::kAnswers,
      fmt::format("{} of {} stored agree with {}{}", agreeing, stored, reference->solution,
                  others > 0 ? fmt::format(", which answers {} more", others) : ""));
}

}  // namespace judge::verify
