#include "judge/problem/case_files.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::problem {
namespace {

[[noreturn]] void refuse_rivals(const CaseFile& first, const CaseFile& second) {
  throw base::UserError(fmt::format("this file and {} are both the {} of one case; rename one",
                                    second.path().string(), first.is_input ? "input" : "answer"),
                        {first.path()});
}

}  // namespace

std::vector<Pairing> pair_case_files(const std::vector<CaseFile>& files) {
  std::vector<Pairing> pairings;
  std::unordered_map<std::string_view, std::size_t> exact(files.size());
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (!files[index].is_input) continue;
    const auto [named, is_new] = exact.emplace(files[index].case_name, pairings.size());
    (is_new ? pairings.emplace_back() : pairings[named->second]).inputs.push_back(index);
  }
  std::vector<std::size_t> unmatched;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const CaseFile& file = files[index];
    if (file.is_input || (file.entry->name == "a.out" && is_compiled_program(file.path())))
      continue;
    const auto named = exact.find(file.case_name);
    (named != exact.end() ? pairings[named->second].answers : unmatched).push_back(index);
  }
  if (unmatched.empty()) return pairings;

  std::unordered_map<std::string, std::size_t> folded;
  for (std::size_t index = 0; index < pairings.size(); ++index) {
    folded.emplace(base::to_lower(files[pairings[index].inputs[0]].case_name), index);
  }
  for (const std::size_t index : unmatched) {
    const auto [named, is_new] =
        folded.emplace(base::to_lower(files[index].case_name), pairings.size());
    (is_new ? pairings.emplace_back() : pairings[named->second]).answers.push_back(index);
  }
  return pairings;
}

Case case_of(const Pairing& pairing, const std::vector<CaseFile>& files) {
  const CaseFile& input = files[pairing.inputs.at(0)];
  if (pairing.inputs.size() > 1) refuse_rivals(input, files[pairing.inputs[1]]);
  Case test{.name = input.case_name, .input = input.path()};
  if (pairing.answers.empty()) return test;
  const auto rank_of = [&](std::size_t index) { return files[index].rank; };
  const std::size_t best = std::ranges::min(pairing.answers, {}, rank_of);
  for (const std::size_t other : pairing.answers) {
    if (other != best && rank_of(other) == rank_of(best)) refuse_rivals(files[best], files[other]);
  }
  test.answer = files[best].path();
  return test;
}

std::string_view without_txt(std::string_view name) {
  const std::size_t dot = name.size() - std::min<std::size_t>(name.size(), 4);
  return base::starts_in_any_case(name.substr(dot), ".txt") ? name.substr(0, dot) : name;
}

bool is_compiled_program(const std::filesystem::path& file) {
  return base::is_file(file) && base::Bytes::open(file).substr(0, 4) == "\177ELF";
}

void sort_cases(std::vector<Case>& cases) {
  const auto runs_before = [](const Case& left, const Case& right) {
    return left.sample != right.sample ? left.sample : base::natural_less(left.name, right.name);
  };
  // They mostly come in order, and a case is slow to move.
  if (!std::ranges::is_sorted(cases, runs_before)) std::ranges::sort(cases, runs_before);
}

bool is_plain_file_name(std::string_view name) {
  return !name.empty() && name != "." && name != ".." && name.size() <= 255 &&
         name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

}  // namespace judge::problem
