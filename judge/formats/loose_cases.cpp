#include "judge/formats/loose_cases.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"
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

std::string without_txt(const fs::path& file) {
  return extension_of(file) == ".txt" ? file.stem() : file.filename();
}

// "sample_" and "_1" make "sample_1".
std::string join_around_word(std::string_view before, std::string_view after) {
  const auto is_joint = [](char c) { return c == '.' || c == '_' || c == '-' || c == ' '; };
  if (!after.empty() && is_joint(after.front())) after.remove_prefix(1);
  if (after.empty() && !before.empty() && is_joint(before.back())) before.remove_suffix(1);
  return fmt::format("{}{}", before, after);
}

// The telling word is best the name's last, as in 1.in, input1.txt, sample_input_1.txt and I.1,
// but may be earlier, as in input_big.txt, inputA.txt and sum.in.3a.
std::optional<Marking> marking_of_file(const fs::path& file) {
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
    const bool is_other_file = is_known_source(file) || is_header(file) || lower.ends_with(".md");
    return marking->needs_partner && is_other_file ? std::nullopt : marking;
  }
  return std::nullopt;
}

// "tests", and with a number, "subtask2".
bool is_case_folder(std::string_view name) {
  return place_among(kCaseFolders, name.substr(0, name.find_last_not_of("0123456789_- ") + 1))
      .has_value();
}

struct LooseFile {
  fs::path path;
  Marking marking;
};

struct Gathered {
  std::vector<LooseFile> files;
  std::vector<fs::path> passed_over;  // Folders that were not looked into.
};

// `inherited` is what a folder such as input/ says about all of its files.
void gather_loose_files(const fs::path& folder, const std::string& prefix, int depth,
                        const std::optional<Marking>& inherited, Gathered& found) {
  for (const fs::path& entry : base::list_folder(folder)) {
    const std::string name = entry.filename();
    // Not asking about what is plainly a case's file saves two system calls for each case.
    if (!name.ends_with(".in") && !name.ends_with(".out") && is_folder(entry)) {
      const std::optional<Marking> side = name.size() > 1 ? marking_of_word(name) : std::nullopt;
      if (depth == kDeepestCaseFolder || inherited ||
          !(side || depth > 0 || is_case_folder(name))) {
        found.passed_over.push_back(entry);
      } else if (side) {
        gather_loose_files(entry, prefix, depth + 1, side, found);
      } else {
        gather_loose_files(entry, prefix + name + "/", depth + 1, std::nullopt, found);
      }
      continue;
    }
    std::optional<Marking> marking = marking_of_file(entry);
    if (inherited &&
        (!marking || marking->needs_partner || marking->is_input != inherited->is_input)) {
      marking = inherited;
      marking->name = without_txt(entry);
      marking->is_sure = true;
    }
    if (!marking) continue;
    if (!marking->name.empty() || !prefix.empty()) {
      marking->name =
          marking->name.empty() ? prefix.substr(0, prefix.size() - 1) : prefix + marking->name;
    }
    found.files.push_back({entry, *marking});
  }
}

struct LoosePair {
  std::vector<LooseFile> inputs;
  std::vector<LooseFile> answers;
};

bool is_compiled(const fs::path& file) {
  return is_file(file) && base::Bytes::open(file).substr(0, 4) == "\177ELF";
}

// Whether these files are meant as a case, unlike a lone check-in.txt or a program's a.out.
bool looks_like_case(const std::string& name, const LoosePair& pair) {
  if (!pair.inputs.empty() && !pair.answers.empty()) return true;
  const LooseFile& file = pair.inputs.empty() ? pair.answers[0] : pair.inputs[0];
  if (file.marking.needs_partner || name == "Makefile" ||
      (pair.inputs.empty() && is_compiled(file.path)))
    return false;
  return file.marking.is_sure || std::ranges::any_of(name, base::is_digit);
}

// An answer goes with the input of exactly its name, or else with one in another letter case.
std::map<std::string, LoosePair> pair_loose_files(const std::vector<LooseFile>& files) {
  std::map<std::string, LoosePair> pairs;
  std::map<std::string, std::string> spellings;
  for (const LooseFile& file : files) {
    if (!file.marking.is_input) continue;
    pairs[file.marking.name].inputs.push_back(file);
    spellings.emplace(base::to_lower(file.marking.name), file.marking.name);
  }
  for (const LooseFile& file : files) {
    if (file.marking.is_input) continue;
    const std::string& name = file.marking.name;
    const auto spelling = spellings.emplace(base::to_lower(name), name).first;
    pairs[pairs.contains(name) ? name : spelling->second].answers.push_back(file);
  }
  std::erase_if(pairs,
                [](const auto& named) { return !looks_like_case(named.first, named.second); });
  return pairs;
}

[[noreturn]] void refuse_rivals(const LooseFile& first, const LooseFile& second) {
  throw base::UserError(
      fmt::format("this file and {} are both the {} of one case; rename one", second.path.string(),
                  first.marking.is_input ? "input" : "answer"),
      {first.path});
}

// "sample-1" and "examples/2", but not "counterexample1" or "secret/example".
bool names_a_sample(std::string name) {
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

problem::Case case_of_pair(LoosePair pair) {
  if (pair.inputs.size() > 1) refuse_rivals(pair.inputs[0], pair.inputs[1]);
  const LooseFile& input = pair.inputs[0];
  const std::string lower = base::to_lower(input.marking.name);
  problem::Case test{.name = lower.empty() ? "input" : input.marking.name,
                     .sample = names_a_sample(lower),
                     .input = input.path};
  std::vector<LooseFile>& answers = pair.answers;
  std::ranges::stable_sort(answers, {}, [](const LooseFile& file) { return file.marking.rank; });
  if (answers.size() > 1 && answers[0].marking.rank == answers[1].marking.rank) {
    refuse_rivals(answers[0], answers[1]);
  }
  if (!answers.empty()) test.answer = answers[0].path;
  return test;
}

}  // namespace

bool has_loose_cases(const fs::path& folder) {
  // The usual folder is known at a glance, and pairing thousands of files twice is not free.
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name.ends_with(".in") && base::is_digit(name.front()) && is_file(entry)) return true;
  }
  Gathered found;
  gather_loose_files(folder, "", 0, std::nullopt, found);
  return std::ranges::any_of(pair_loose_files(found.files),
                             [](const auto& named) { return !named.second.inputs.empty(); });
}

void add_loose_cases(problem::Problem& problem) {
  Gathered found;
  gather_loose_files(problem.folder, "", 0, std::nullopt, found);
  const std::map<std::string, LoosePair> pairs = pair_loose_files(found.files);
  for (const fs::path& folder : found.passed_over) {
    const bool is_readable = ::access(folder.c_str(), R_OK | X_OK) == 0;
    if (!pairs.empty() && is_readable && folder.filename() != "cases" && has_loose_cases(folder)) {
      warn(problem, folder, "its cases are not used; to use them, move it to tests/");
    }
  }
  for (const auto& [name, pair] : pairs) {
    if (pair.inputs.empty()) {
      warn(problem, pair.answers[0].path, "this answer has no input, so it is not used");
    } else if (name.empty() && pairs.size() > 1) {
      // Beside real cases, input.txt and output.txt are what a solution last read and wrote.
      warn(problem, pair.inputs[0].path, "not used as a case; give it a number to make it one");
    } else {
      problem.cases.push_back(case_of_pair(pair));
    }
  }
  problem::sort_cases(problem.cases);
}

}  // namespace judge::formats
