#include "judge/formats/contest_folder.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/formats/loose_cases.h"

namespace judge::formats {
namespace {

constexpr std::string_view kDigits = "0123456789";
// Besides the names of case folders.
constexpr auto kKindsOfCase = std::to_array<std::string_view>(
    {"case", "big", "edge", "corner", "random", "custom", "my", "extra", "stress"});

std::vector<std::string> words_of_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || c == '.' || c == '_' || c == '-'; }, ' ');
  return base::split_words(name);
}

// What is left of a case's name without its number and its kind: "A" for "tests/A_sample_2".
std::string label_of(const problem::Case& test) {
  if (test.name.find_first_not_of(kDigits) == std::string::npos) return "";
  std::vector<std::string> words =
      words_of_name(test.name.substr(0, test.name.find_last_not_of(kDigits) + 1));
  std::erase_if(words, [](const std::string& word) {
    return is_case_folder(word) || std::ranges::count(kKindsOfCase, base::to_lower(word)) > 0;
  });
  return base::join(words, " ");
}

// "A" or "c2", as contests name their problems.
bool is_problem_letter(std::string_view label) {
  const char first = label.empty() ? '\0' : base::to_lower(label[0]);
  return first >= 'a' && first <= 'z' &&
         (label.size() == 1 || (label.size() == 2 && base::is_digit(label[1])));
}

// "1000" or "1878A", as sites number their problems.
bool is_problem_number(std::string_view label) {
  const std::size_t digits = std::min(label.find_first_not_of(kDigits), label.size());
  return digits >= 3 && (digits == label.size() || is_problem_letter(label.substr(digits)));
}

// A_input0.txt is how tools name the cases of A.cpp, while a1.in may be of a first subtask.
bool is_named_by_a_tool(const problem::Case& test) {
  const auto* file = std::get_if<fs::path>(&test.input);
  if (file == nullptr) return false;
  const std::vector<std::string> words = words_of_name(base::to_lower(file->stem().native()));
  return std::any_of(words.begin() + (words.empty() ? 0 : 1), words.end(), [](std::string word) {
    word.resize(word.find_last_not_of(kDigits) + 1);
    return word == "in" || word == "input";
  });
}

// Whether `label` is among the words of `name`. "1878A" counts as having an "a".
bool mentions(const std::string& name, const std::string& label) {
  std::string words = " ";
  for (const std::string& word : words_of_name(base::to_lower(name))) {
    const std::string rest = word.substr(std::min(word.find_first_not_of(kDigits), word.size()));
    words += (rest != word && rest == label ? rest : word) + " ";
  }
  return words.find(" " + label + " ") != std::string::npos;
}

// The cases whose names have one label.
struct CaseSet {
  std::string label;  // As it is spelled.
  bool by_tool = false;
  bool has_source = false;  // A source file in the folder has just this name.
};
using CaseSets = std::map<std::string, CaseSet>;  // By the label in lower case.

CaseSets case_sets_of(const problem::Problem& problem, const Listing& folder) {
  CaseSets sets;
  for (const problem::Case& test : problem.cases) {
    const std::string label = label_of(test);
    const auto [set, is_new] = sets.try_emplace(base::to_lower(label), CaseSet{label});
    if (is_new) set->second.by_tool = is_named_by_a_tool(test);
  }
  if (sets.size() == sets.count("")) return sets;
  for (const Listing::Entry& entry : folder.entries()) {
    const std::string stem = base::to_lower(entry.name.substr(0, entry.name.rfind('.')));
    const auto set = sets.find(base::join(words_of_name(stem), " "));
    if (set != sets.end() && is_known_source(entry.name)) set->second.has_source = true;
  }
  return sets;
}

// The set that the solution, or else its folder, is named after. The longest label wins.
const CaseSet* case_set_of(const CaseSets& sets, const fs::path& solution) {
  for (const std::string name : {solution.stem(), solution.parent_path().filename()}) {
    const CaseSet* best = nullptr;
    for (const auto& [key, set] : sets) {
      const bool is_longer = key.size() > (best != nullptr ? best->label.size() : 0);
      if (is_longer && mentions(name, key)) best = &set;
    }
    if (best != nullptr) return best;
  }
  return nullptr;
}

}  // namespace

void keep_one_problem(problem::Problem& problem, const Listing& folder, const fs::path& solution) {
  CaseSets sets = case_sets_of(problem, folder);
  const bool has_manifest = folder.find("problem.json").has_value();
  const bool has_one_set = sets.size() == 1 && !has_manifest;
  // A word, as in greedy.in beside greedy.py, may be one problem's case for that solution. Leaving
  // the others out would accept a wrong solution, so only letters and numbers name problems.
  const auto is_certain = [](const CaseSet& set) {
    return set.by_tool && is_problem_letter(set.label);
  };
  const auto is_a_problem = [&](const CaseSet& set) {
    const bool is_id = is_problem_letter(set.label) || is_problem_number(set.label);
    return is_certain(set) || (is_id && set.has_source && !has_manifest);
  };
  std::erase_if(sets, [&](const auto& entry) { return !is_a_problem(entry.second); });
  const CaseSet* own = case_set_of(sets, solution);
  std::vector<std::string> labels;
  bool is_a_guess = false;
  for (const auto& [key, set] : sets) {
    labels.push_back(set.label);
    is_a_guess = is_a_guess || !is_certain(set);
  }
  // B.cpp, when only A.cpp has its cases yet.
  if (own == nullptr && has_one_set && !sets.empty() && !is_a_guess &&
      sets.begin()->second.has_source && is_problem_letter(solution.stem().native())) {
    throw base::UserError(fmt::format("the cases here are problem {}'s; add some for {}", labels[0],
                                      solution.filename().native()),
                          {problem.folder});
  }
  if (labels.size() < 2) return;
  if (own == nullptr) {
    throw base::UserError(
        fmt::format("the cases here are of several problems ({}); name the solution after one, as "
                    "in {}.cpp, or give each problem a folder. If they are one problem's, number "
                    "them 1.in, 2.in and so on",
                    base::join(labels, ", "), base::replace_all(labels[0], " ", "_")),
        {problem.folder});
  }
  std::erase(labels, own->label);
  std::erase_if(problem.cases, [&](const problem::Case& test) {
    const auto set = sets.find(base::to_lower(label_of(test)));
    return set != sets.end() && &set->second != own;
  });
  problem.id = own->label;
  problem.new_cases = problem::NewCases();  // A stress-1.in would be every problem's.
  if (is_a_guess) {
    problem.warnings.push_back(
        fmt::format("the cases of {} are taken for other problems'; if they are not, run `judge "
                    "new` on this folder",
                    base::join(labels, ", ")));
  }
}

}  // namespace judge::formats
