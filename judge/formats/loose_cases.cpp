#include "judge/formats/loose_cases.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>

#include "judge/base/text.h"
#include "judge/problem/case_files.h"

namespace judge::formats {
namespace {

constexpr auto kInputWords = std::to_array<std::string_view>({"in", "inp", "input", "inputs", "i"});
// Where an input has several of these beside it, the earliest is its answer.
constexpr auto kAnswerWords = std::to_array<std::string_view>(
    {"ans", "answer", "answers", "expected", "out", "output", "outputs", "o"});
constexpr auto kCaseFolders = std::to_array<std::string_view>(
    {"test", "tests", "testcase", "testcases", "testdata", "data", "sample", "samples", "example",
     "examples", "secret", "hidden", "public", "private", "pretests", "subtask", "group", "small",
     "large"});
constexpr int kDeepestCaseFolder = 3;

std::optional<std::size_t> place_among(std::span<const std::string_view> words,
                                       std::string_view word) {
  const auto found = std::ranges::find(words, base::to_lower(word));
  if (found == words.end()) return std::nullopt;
  return found - words.begin();
}

// What a file's or a folder's name says about it.
struct FileRole {
  bool is_input = false;
  std::size_t rank = 0;        // Of an answer, its place in kAnswerWords.
  std::string name;            // The case's name: what is left without the telling word.
  bool is_sure = false;        // An extension or a folder tells, not just a word in the name.
  bool needs_partner = false;  // The word is inside the name, and may well be chance.
};

std::optional<FileRole> role_of_word(std::string_view word) {
  if (place_among(kInputWords, word)) return FileRole{.is_input = true};
  if (const auto rank = place_among(kAnswerWords, word)) return FileRole{.rank = *rank};
  return std::nullopt;
}

// "sample_" and "_1" make "sample_1".
std::string join_around_word(std::string_view before, std::string_view after) {
  const auto is_joint = [](char c) { return c == '.' || c == '_' || c == '-' || c == ' '; };
  if (!after.empty() && is_joint(after.front())) after.remove_prefix(1);
  if (after.empty() && !before.empty() && is_joint(before.back())) before.remove_suffix(1);
  return std::string(before).append(after);
}

// The telling word is best the name's last, as in 1.in, input1.txt, sample_input_1.txt and I.1,
// but may be earlier, as in input_big.txt, inputA.txt and sum.in.3a.
std::optional<FileRole> role_of_file(const std::string& file) {
  const std::string name(problem::without_txt(file));
  const std::string lower = base::to_lower(name);
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t last_end = lower.find_last_of(kLetters) + 1;
  for (std::size_t end = last_end, start = 0; end != 0;
       end = start == 0 ? 0 : lower.find_last_of(kLetters, start - 1) + 1) {
    start = lower.find_last_not_of(kLetters, end - 1) + 1;
    std::string word = lower.substr(start, end - start);
    if (word.starts_with("input") || word.starts_with("output")) word.resize(word.find("put") + 3);
    std::optional<FileRole> role = role_of_word(word);
    // A single letter tells only in USACO's form; main.o is no answer.
    if (!role || (word.size() == 1 && (start != 0 || !lower.substr(1).starts_with('.')))) continue;
    role->name = join_around_word(name.substr(0, start), name.substr(start + word.size()));
    role->needs_partner = start + word.size() != last_end;
    role->is_sure = start > 0 && name[start - 1] == '.';
    const bool is_other_file =
        role->needs_partner && (is_known_source(file) || is_header(file) || lower.ends_with(".md"));
    return is_other_file ? std::nullopt : role;
  }
  return std::nullopt;
}

// Whether a file with no partner is meant as part of a case, unlike a lone check-in.txt.
bool counts_alone(const FileRole& role) {
  return !role.needs_partner && role.name != "Makefile" &&
         (role.is_sure || std::ranges::any_of(role.name, base::is_digit));
}

struct LooseFiles {
  bool wants_all = true;  // Otherwise the first input that counts alone ends the search.
  bool has_case = false;  // There is such an input.
  std::vector<problem::CaseFile> files;
  std::vector<bool> alone;  // For each file, counts_alone().
  // Folders that were not looked into, each with its parent.
  std::vector<std::pair<const Listing*, std::string>> passed_over;
};

// `inherited` is what a folder such as input/ says about all of its files.
void find_loose_files(const Listing& folder, const std::string& prefix, int depth,
                      const std::optional<FileRole>& inherited, LooseFiles& found) {
  for (const Listing::Entry& entry : folder.entries()) {
    if (found.has_case && !found.wants_all) return;
    const std::string& name = entry.name;
    if (entry.is_folder) {
      const std::optional<FileRole> side = name.size() > 1 ? role_of_word(name) : std::nullopt;
      if (depth == kDeepestCaseFolder || inherited ||
          !(side || depth > 0 || is_case_folder(name))) {
        found.passed_over.emplace_back(&folder, name);
      } else {
        find_loose_files(folder.inside(name), side ? prefix : prefix + name + "/", depth + 1, side,
                         found);
      }
      continue;
    }
    std::optional<FileRole> role = role_of_file(name);
    if (inherited && (!role || role->needs_partner || role->is_input != inherited->is_input)) {
      role = inherited;
      role->name = problem::without_txt(name);
      role->is_sure = true;
    }
    if (!role) continue;
    if (!prefix.empty()) {
      role->name = role->name.empty() ? prefix.substr(0, prefix.size() - 1) : prefix + role->name;
    }
    found.alone.push_back(counts_alone(*role));
    found.has_case = found.has_case || (role->is_input && found.alone.back());
    found.files.push_back({&folder, &entry, std::move(role->name), role->is_input, role->rank});
  }
}

// The pairings that are meant as cases, or as answers to them.
std::vector<problem::Pairing> pair_loose_files(const LooseFiles& found) {
  std::vector<problem::Pairing> pairings = problem::pair_case_files(found.files);
  std::erase_if(pairings, [&](const problem::Pairing& pairing) {
    if (pairing.answers.empty()) return !found.alone[pairing.inputs[0]];
    if (!pairing.inputs.empty()) return false;
    const std::size_t answer = pairing.answers[0];
    return !found.alone[answer] || problem::is_compiled_program(found.files[answer].path());
  });
  return pairings;
}

// "sample-1" and "examples/2", but not "counterexample1" or "secret/example".
bool names_a_sample(std::string_view case_name) {
  std::string name = base::to_lower(case_name);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c < 'a' || c > 'z'; }, ' ');
  const std::vector<std::string> words = base::split_words(name);
  const auto has_one_of = [&](std::initializer_list<std::string_view> wanted) {
    return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end()) !=
           words.end();
  };
  return has_one_of({"sample", "samples", "example", "examples"}) &&
         !has_one_of({"secret", "hidden", "not", "non", "counter"});
}

bool holds_cases(const Listing& parent, const std::string& name) {
  return ::access((parent.folder() / name).c_str(), R_OK | X_OK) == 0 &&
         has_loose_cases(parent.inside(name));
}

// Beside real cases, input.txt and output.txt are what a solution last read and wrote. So is
// TASK.INP beside Test01/TASK.INP.
bool is_scratch(const problem::CaseFile& input, const Listing& folder) {
  if (input.case_name.empty()) return true;
  if (input.folder != &folder || !base::to_lower(input.entry->name).ends_with(".inp")) return false;
  const auto test = std::ranges::find_if(folder.entries(), [](const Listing::Entry& entry) {
    return entry.is_folder && is_case_folder(entry.name) && base::is_digit(entry.name.back());
  });
  return test != folder.entries().end() && folder.inside(test->name).find(input.entry->name);
}

// Where cases are TASK01.INP or Test01/TASK.INP, solutions open TASK.INP and TASK.OUT.
void name_task_files(problem::Problem& problem) {
  if (problem.cases.empty() || !problem.reads.empty() || !problem.writes.empty()) return;
  const auto* input = std::get_if<fs::path>(&problem.cases[0].input);
  const auto* answer = std::get_if<fs::path>(&problem.cases[0].answer);
  if (input == nullptr || answer == nullptr || extension_of(*input) != ".inp") return;
  std::string task = input->stem();
  const auto* last = std::get_if<fs::path>(&problem.cases.back().input);
  const bool has_own_folder = input->parent_path() != (problem.folder / "").parent_path() &&
                              last != nullptr && last->stem() == input->stem();
  if (!has_own_folder) {
    task.resize(task.find_last_not_of("0123456789_-.") + 1);
  }
  if (task.empty()) return;
  problem.reads = task + input->extension().native();
  problem.writes = task + (input->extension() == ".INP" ? ".OUT" : ".out");
}

}  // namespace

bool is_case_folder(std::string_view name) {
  return place_among(kCaseFolders, name.substr(0, name.find_last_not_of("0123456789_- ") + 1))
      .has_value();
}

bool has_loose_cases(const Listing& folder) {
  LooseFiles found{.wants_all = false};
  find_loose_files(folder, "", 0, std::nullopt, found);
  return found.has_case ||
         std::ranges::any_of(pair_loose_files(found), [](const problem::Pairing& pairing) {
           return !pairing.inputs.empty();
         });
}

void warn_of_loose_cases(problem::Problem& problem, const Listing& folder) {
  const bool has_cases_folder = folder.find("cases").has_value();
  for (const Listing::Entry& entry : folder.entries()) {
    if (entry.is_folder) {
      if (has_cases_folder || !is_case_folder(entry.name) || !holds_cases(folder, entry.name))
        continue;
      warn(problem, folder.path_of(entry), "its cases are not used; move all cases under cases/");
    } else if (const auto role = role_of_file(entry.name); role && role->is_input &&
                                                           counts_alone(*role) &&
                                                           (has_cases_folder || !role->is_sure)) {
      warn(problem, folder.path_of(entry),
           has_cases_folder ? "not used; move it under cases/" : "not used; name it NAME.in");
    }
  }
}

void add_loose_cases(problem::Problem& problem, const Listing& folder) {
  LooseFiles found;
  find_loose_files(folder, "", 0, std::nullopt, found);
  const std::vector<problem::Pairing> pairings = pair_loose_files(found);
  for (const auto& [parent, name] : found.passed_over) {
    if (!pairings.empty() && name != "cases" && holds_cases(*parent, name)) {
      warn(problem, parent->folder() / name,
           "its cases are not used; to use them, move it to tests/");
    }
  }
  problem.cases.reserve(pairings.size());
  for (const problem::Pairing& pairing : pairings) {
    if (pairing.inputs.empty()) {
      warn(problem, found.files[pairing.answers[0]].path(),
           "this answer has no input, so it is not used");
      continue;
    }
    const problem::CaseFile& input = found.files[pairing.inputs[0]];
    if (pairings.size() > 1 && is_scratch(input, folder)) {
      warn(problem, input.path(), "not used as a case; give it a number to make it one");
      continue;
    }
    problem::Case& test = problem.cases.emplace_back(problem::case_of(pairing, found.files));
    test.sample = names_a_sample(test.name);
    if (test.name.empty()) test.name = "input";
  }
  problem::sort_cases(problem.cases);
  name_task_files(problem);
}

}  // namespace judge::formats
