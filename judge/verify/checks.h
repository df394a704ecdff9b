// The steps of verifying a problem, in the order they are taken. Each adds to the report.
#pragma once

#include <string>
#include <vector>

#include "judge/exam/exam.h"
#include "judge/verify/report.h"
#include "judge/verify/verify.h"

namespace judge::verify {

struct CaseState {
  bool valid = true;    // Nothing has refused its input.
  bool usable = false;  // Solutions can be judged on it.
  std::string input_hash;
  std::string short_answer;  // Empty if it has none, or a long one.
};

struct Verification {
  exam::Exam& exam;
  const problem::Problem& problem;
  const Progress& progress;
  Report& report;
  std::vector<CaseState> states;

  void summarise(Check check, std::string text) const {
    report.summaries.push_back({check, std::move(text)});
  }
};

// case_checks.cpp
void check_inputs(Verification& verification);  // And the bounds that they reach.
void check_self_tests(Verification& verification);
void check_answers(Verification& verification);
void summarise_answers(Verification& verification);  // Once the reference has run.

// variety_checks.cpp
void check_variety(Verification& verification);

// solution_checks.cpp
void check_solutions(Verification& verification);

// time_checks.cpp
void check_time_limit(Verification& verification);

}  // namespace judge::verify
