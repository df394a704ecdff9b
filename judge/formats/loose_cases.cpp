#include "judge/formats/loose_cases.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>

#include "judge/base/text.h"
#include "judge/problem/case_files.h"

namespace judge::formats {
namespace {

constexpr auto kInputWords = std::to_array<std::string_view>({"in", "input", "inputs", "i"});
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
struct Marking {
  bool is_input = false;
  std::size_t rank = 0;        // Of an answer, its place in kAnswerWords.
  std::string name;            // The case's name: what is left without the telling word.
  bool is_sure = false;        // An extension or a folder tells, not just a word in the name.
  bool needs_partner = false;  // The word is inside the name, and may well be chance.
};

std::optional<Marking> marking_of_word(std::string_view word) {
  if (place_among(kInputWords, word)) return Marking{.is_input = true};
  if (const auto rank = place_among(kAnswerWords, word)) return Marking{.rank = *rank};
  return std::nullopt;
}

std::string without_txt(const std::string& file) {
  return base::to_lower(file).ends_with(".txt") ? file.substr(0, file.size() - 4) : file;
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
std::optional<Marking> marking_of_file(const std::string& file) {
  const std::string name = without_txt(file);
  const std::string lower = base::to_lower(name);
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t last_end = lower.find_last_of(kLetters) + 1;
  for (std::size_t end = last_end, start = 0; end != 0;
       end = start == 0 ? 0 : lower.find_last_of(kLetters, start - 1) + 1) {
    start = lower.find_last_not_of(kLetters, end - 1) + 1;
    std::string word = lower.substr(start, end - start);
    if (word.starts_with("input") || word.starts_with("output")) word.resize(word.find("put") + 3);
    std::optional<Marking> marking = marking_of_word(word);
    // A single letter tells only in USACO's form; main.o is no answer.
    if (!marking || (word.size() == 1 && (start != 0 || !lower.substr(1).starts_with('.'))))
      continue;
    marking->name = join_around_word(name.substr(0, start), name.substr(start + word.size()));
    marking->needs_partner = start + word.size() != last_end;
    marking->is_sure = start > 0 && name[start - 1] == '.';
    const bool is_other_file = marking->needs_partner &&
                               (is_known_source(file) || is_header(file) || lower.ends_with(".md"));
    return is_other_file ? std::nullopt : marking;
  }
  return std::nullopt;
}

// "tests", and with a number, "subtask2".
bool is_case_folder(std::string_view name) {
  return place_among(kCaseFolders, name.substr(0, name.find_last_not_of("0123456789_- ") + 1))
      .has_value();
}

// Whether a file with no partner is meant as part of a case, unlike a lone check-in.txt.
bool counts_alone(const Marking& marking) {
  return !marking.needs_partner && marking.name != "Makefile" &&
         (marking.is_sure || std::ranges::any_of(marking.name, base::is_digit));
}

struct Gathered {
  bool wants_all = true;  // Otherwise the first input that counts alone ends the search.
  bool has_case = false;  // There is such an input.
  std::vector<problem::CaseFile> files;
  std::vector<bool> alone;            // For each file, counts_alone().
  std::vector<fs::path> passed_over;  // Folders that were not looked into.
};

// `inherited` is what a folder such as input/ says about all of its files.
void gather_loose_files(const Listing& folder, const std::string& prefix, int depth,
                        const std::optional<Marking>& inherited, Gathered& found) {
  for (const Listing::Entry& entry : folder.entries()) {
    if (found.has_case && !found.wants_all) return;
    const std::string& name = entry.name;
    if (entry.is_folder) {
      const std::optional<Marking> side = name.size() > 1 ? marking_of_word(name) : std::nullopt;
      if (depth == kDeepestCaseFolder || inherited ||
          !(side || depth > 0 || is_case_folder(name))) {
        found.passed_over.push_back(folder.path_of(entry));
      } else {
        gather_loose_files(folder.inside(name), side ? prefix : prefix + name + "/", depth + 1,
                           side, found);
      }
      continue;
    }
    std::optional<Marking> marking = marking_of_file(name);
    if (inherited &&
        (!marking || marking->needs_partner || marking->is_input != inherited->is_input)) {
      marking = inherited;
      marking->name = without_txt(name);
      marking->is_sure = true;
    }
    if (!marking) continue;
    if (!prefix.empty()) {
      marking->name =
          marking->name.empty() ? prefix.substr(0, prefix.size() - 1) : prefix + marking->name;
    }
    found.alone.push_back(counts_alone(*marking));
    found.has_case = found.has_case || (marking->is_input && found.alone.back());
    found.files.push_back(
        {&folder, &entry, std::move(marking->name), marking->is_input, marking->rank});
  }
}

// The pairings that are meant as cases, or as answers to them.
std::vector<problem::Pairing> pair_loose_files(const Gathered& found) {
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

bool holds_cases(const fs::path& folder) {
  return ::access(folder.c_str(), R_OK | X_OK) == 0 && has_loose_cases(Listing(folder));
}

}  // namespace

bool has_loose_cases(const Listing& folder) {
  Gathered found{.wants_all = false};
  gather_loose_files(folder, "", 0, std::nullopt, found);
  return found.has_case ||
         std::ranges::any_of(pair_loose_files(found), [](const problem::Pairing& pairing) {
           return !pairing.inputs.empty();
         });
}

void warn_of_loose_folders(problem::Problem& problem, const Listing& folder) {
  for (const Listing::Entry& entry : folder.entries()) {
    if (entry.is_folder && is_case_folder(entry.name) && holds_cases(folder.path_of(entry))) {
      warn(problem, folder.path_of(entry), "its cases are not used; move all cases under cases/");
    }
  }
}

void add_loose_cases(problem::Problem& problem, const Listing& folder) {
  Gathered found;
  gather_loose_files(folder, "", 0, std::nullopt, found);
  const std::vector<problem::Pairing> pairings = pair_loose_files(found);
  for (const fs::path& other : found.passed_over) {
    if (!pairings.empty() && other.filename() != "cases" && holds_cases(other)) {
      warn(problem, other, "its cases are not used; to use them, move it to tests/");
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
    if (input.case_name.empty() && pairings.size() > 1) {
      // Beside real cases, input.txt and output.txt are what a solution last read and wrote.
      warn(problem, input.path(), "not used as a case; give it a number to make it one");
      continue;
    }
    problem::Case& test = problem.cases.emplace_back(problem::case_of(pairing, found.files));
    test.sample = names_a_sample(test.name);
    if (test.name.empty()) test.name = "input";
  }
  problem::sort_cases(problem.cases);
}

}  // namespace judge::formats
