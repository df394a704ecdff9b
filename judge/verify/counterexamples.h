// Finds inputs on which wrong programs fail, and the fewest that fail them all.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/verify/candidates.h"
#include "judge/verify/strengthen.h"

namespace judge::verify {

// A filed solution or a mutant that passes cases which it should not.
struct Survivor {
  std::string name;
  toolchain::Source source;
  toolchain::Program program;
  std::optional<std::size_t> subtask;  // The one that its input must fit.
  bool is_mutant = false;
};

class Counterexamples {
 public:
  struct Catch {
    std::size_t survivor = 0;
    problem::Verdict verdict = problem::Verdict::kWrongAnswer;
    problem::NewCase test;
  };

  // Searches for each survivor in turn. `outcome` hears of the filed ones that nothing catches.
  Counterexamples(const exam::Exam& exam, const std::vector<Survivor>& survivors,
                  const Ambition& ambition, const Progress& progress, Report& outcome);

  [[nodiscard]] std::optional<Catch> of(std::size_t survivor) const;
  // Few inputs that catch all who can be caught, each with the first survivor that it catches.
  [[nodiscard]] std::vector<Catch> fewest();

 private:
  struct Found {
    problem::NewCase test;
    std::map<std::size_t, problem::Verdict> verdicts;  // Of the survivors that were tried on it.
  };

  [[nodiscard]] bool catches(Found& found, std::size_t survivor) const;
  [[nodiscard]] std::optional<Found> search_for(std::size_t survivor, base::Duration time);
  [[nodiscard]] std::optional<Found> recipe_for(std::size_t survivor, base::Duration time);

  const exam::Exam& exam_;
  const std::vector<Survivor>& survivors_;
  const Ambition& ambition_;
  const Progress& progress_;
  Report& outcome_;
  std::vector<Found> found_;
  std::optional<Candidates> candidates_;
  // By subtask. One whose recipe is gone has been refused.
  std::map<std::optional<std::size_t>, std::vector<problem::NewCase>> recipes_;
};

}  // namespace judge::verify
