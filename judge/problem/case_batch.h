// Gathers new secret cases in memory, and then adds all of them to the problem's folder, or none.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/problem/problem.h"

namespace judge::problem {

struct NewCase {
  std::string stem;  // Of its name, which a dash and a number end.
  base::Bytes input;
  std::optional<base::Bytes> answer;
  std::optional<SpecRecipe> recipe;    // It makes the input, from the spec of `subtask`.
  std::optional<std::size_t> subtask;  // The one that it was made for.
};

class CaseBatch {
 public:
  struct Place {
    std::string name;
    std::filesystem::path file;  // Its input, or the manifest that has its recipe.
  };

  explicit CaseBatch(Problem problem) : problem_(std::move(problem)) {}

  // With the new cases.
  [[nodiscard]] const Problem& problem() const { return problem_; }
  // Nothing if the problem has groups, and none that the case is known to fit would take it. Throws
  // UserError if the problem has no place for new cases.
  [[nodiscard]] std::optional<Place> add(NewCase test);
  // Overwrites no case. The manifest keeps its text, and gains the recipes.
  void write() const;

 private:
  struct File {
    std::filesystem::path path;
    std::string text;
  };

  [[nodiscard]] bool is_free(const std::string& name, const std::filesystem::path& input) const;
  [[nodiscard]] bool join_groups(Case& test, const std::vector<std::size_t>& fitting);
  [[nodiscard]] std::string manifest_with_recipes() const;

  Problem problem_;
  std::vector<File> files_;
  std::vector<std::string> recipes_;  // As lines of JSON.
};

}  // namespace judge::problem
