// What verifying a problem found.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exam/result.h"

namespace judge::verify {

// Each has the value of its exit code.
enum class Severity : std::uint8_t {
  kWarning = 0,  // Worth a look, or not checked.
  kFlaw = 1,     // The problem is not sound.
  kError = 2,    // A part is broken or a toolchain is missing, so a check could not be made.
  kFailure = 3,  // The judge or one of the problem's own programs failed.
};

enum class Check : std::uint8_t {
  kPackage,
  kInputs,
  kSelfTests,
  kAnswers,
  kSolutions,
  kTimeLimit,
  kBounds,
  kVariety,
  kMutants,
  kStrengthen,
};

[[nodiscard]] std::string_view name_of(Severity severity);
[[nodiscard]] std::string_view name_of(Check check);

struct Finding {
  Severity severity = Severity::kWarning;
  Check check = Check::kPackage;
  std::string subject;  // A case, a solution or a file; empty for the whole problem.
  std::string message;
};

// What a check covered, in a few words.
struct Summary {
  Check check = Check::kPackage;
  std::string text;
};

struct SolutionReport {
  std::string name;
  std::string label;
  std::optional<exam::RunResult> result;  // Nothing if it could not be run. It has every case.
  std::optional<bool> kept_promise;       // Nothing if it was not run, or promises nothing.
  bool slipped_through = false;           // It is filed as wrong, yet passes every case.
  std::vector<std::size_t> weak_groups;   // Those that it passes against its promise.
};

struct AddedCase {
  std::string name;
  std::filesystem::path file;  // Its input, or the manifest that has its recipe.
  std::string solution;        // One that fails on it, if that is why it was added.
  problem::Verdict verdict = problem::Verdict::kWrongAnswer;
};

// A mutant of the reference that passed every case.
struct MutantReport {
  std::string file;
  std::size_t line = 0;
  std::string kind;
  std::string before, after;                // That line.
  std::optional<problem::Verdict> verdict;  // Nothing if no input tells it from the reference.
  std::filesystem::path input;
};

struct Report {
  std::string problem;
  std::string format;
  std::optional<base::Duration> time_limit;
  std::optional<base::Duration> suggested_time_limit;
  std::vector<std::string> cases;
  std::vector<SolutionReport> solutions;  // In the order of Problem::solutions.
  std::vector<Summary> summaries;
  std::vector<Finding> findings;
  std::vector<AddedCase> added;
  std::vector<MutantReport> mutants;

  void add(Severity severity, Check check, std::string subject, std::string message);
  // An error or a failure, according to the exception's type.
  void add(Check check, std::string subject, const std::exception& error);

  void make_warnings_flaws();

  [[nodiscard]] std::size_t count(Severity severity) const;
  [[nodiscard]] int exit_code() const;
};

}  // namespace judge::verify
