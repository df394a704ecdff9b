#include "judge/problem/new_case.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/listing.h"
#include "judge/base/text.h"
#include "judge/problem/subtasks.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

bool holds_text(const fs::path& file, const std::string& text) {
  const base::Bytes bytes = base::Bytes::open(file);
  return bytes.size() <= 2 * text.size() + 8 &&
         base::trim(base::clean_text(bytes.str())) == base::trim(text);
}

std::optional<fs::path> case_with_input(const Problem& problem, const std::string& input,
                                        const std::optional<std::string>& answer) {
  for (const Case& test : problem.cases) {
    const auto* file = std::get_if<fs::path>(&test.input);
    if (file == nullptr || !holds_text(*file, input)) continue;
    const auto* known = std::get_if<fs::path>(&test.answer);
    const auto* builtin = std::get_if<BuiltinChecker>(&problem.checker);
    const bool has_one_answer = builtin != nullptr && builtin->layout == Layout::kTokens &&
                                !builtin->tolerance && problem.call() == nullptr;
    if (answer && known != nullptr && has_one_answer &&
        base::split_words(base::clean_text(base::read_file(*known))) !=
            base::split_words(*answer)) {
      throw base::UserError("this case has the same input but another answer; correct or remove it",
                            {*known});
    }
    return *file;
  }
  return std::nullopt;
}

std::optional<fs::path> folder_by_layout(const Problem& problem, const char* kind) {
  if (const auto cases = base::Listing(problem.folder).find("cases")) {
    return base::Listing(*cases).find(kind).value_or(*cases / kind);
  }
  // A new cases folder would hide loose ones.
  const auto last =
      std::find_if(problem.cases.rbegin(), problem.cases.rend(),
                   [](const Case& test) { return std::holds_alternative<fs::path>(test.input); });
  if (last == problem.cases.rend()) return problem.folder / "cases" / kind;
  const auto& input = std::get<fs::path>(last->input);
  const auto* answer = std::get_if<fs::path>(&last->answer);
  if (base::extension_of(input) != ".in" ||
      (answer != nullptr && answer->parent_path() != input.parent_path())) {
    return std::nullopt;
  }
  return input.parent_path();
}

// The last group, if its points need every grouped case to pass. Any other may have bounds of its
// own, which a new input could break.
const Group* whole_problem_group(const std::vector<Group>& groups) {
  if (groups.empty()) return nullptr;
  std::set<std::size_t> needed_groups{groups.size() - 1}, needed_cases, all_cases;
  // The first group holds the others, and each depends only on earlier ones.
  for (std::size_t index = groups.size() - 1; index > 0; --index) {
    const bool is_needed = needed_groups.contains(index);
    for (const Group::Member& member : groups[index].members) {
      all_cases.insert(member.index);
      if (is_needed) needed_cases.insert(member.index);
    }
    if (is_needed) needed_groups.insert(groups[index].depends.begin(), groups[index].depends.end());
  }
  return needed_cases == all_cases ? &groups.back() : nullptr;
}

}  // namespace

fs::path folder_for_new_cases(const Problem& problem, bool sample) {
  if (problem.folder.empty()) {
    throw base::UserError(
        "--save needs a problem to add the case to; name its folder, such as `.`, or make one with "
        "`judge new`");
  }
  if (!problem.archive.empty()) {
    throw base::UserError("cases cannot be added to an archive; unpack it first",
                          {problem.archive});
  }
  if (problem.new_cases) {
    const fs::path& folder =
        sample ? problem.new_cases->sample_folder : problem.new_cases->secret_folder;
    if (!folder.empty()) return folder;
  } else if (const auto folder = folder_by_layout(problem, sample ? "sample" : "secret")) {
    return *folder;
  }
  throw base::UserError(
      "the judge adds cases only as NAME.in files, which this problem's layout has "
      "no place for; add this one by hand",
      {problem.folder});
}

std::string whole_group_prefix(const Problem& problem) {
  constexpr std::string_view kSecret = "secret/";
  if (problem.new_cases || !all_subtasks(problem).empty() ||
      folder_for_new_cases(problem, /*sample=*/false).filename() != "secret") {
    return "";
  }
  const Group* group = whole_problem_group(problem.groups);
  if (group == nullptr) return "";
  std::optional<std::string> shared;
  for (const Group::Member& member : group->members) {
    const std::string& name = problem.cases[member.index].name;
    if (!name.starts_with(kSecret)) continue;
    if (!shared) shared = name;
    shared->erase(std::ranges::mismatch(*shared, name).in1, shared->end());
  }
  std::string prefix = shared ? shared->substr(kSecret.size()) : "";
  while (!prefix.empty() && base::is_digit(prefix.back())) prefix.pop_back();
  return prefix.empty() || prefix.ends_with('/') || prefix.ends_with('-') ? prefix : prefix + "-";
}

bool is_case_taken(const fs::path& input) {
  const base::Listing present(input.parent_path());
  return std::ranges::any_of(std::array{".in", ".out", ".ans"}, [&](const char* extension) {
    return present.find(input.stem().native() + extension).has_value();
  });
}

AddedCase add_case(const Problem& problem, const std::string& input,
                   const std::optional<std::string>& answer, bool sample,
                   const std::string& prefix) {
  fs::path folder = folder_for_new_cases(problem, sample);
  if (!sample) folder /= folder_of(problem, subtasks_that_fit(problem, input));
  if (const auto same = case_with_input(problem, input, answer)) return {*same, false};
  const NewCases rules = problem.new_cases.value_or(NewCases());
  if (!answer && problem.needs_answers() &&
      (rules.need_answer_files || (!problem.reference && prefix != kUnansweredPrefix))) {
    throw base::UserError("the case was not added, since nothing has answered it",
                          {problem.folder});
  }
  for (int number = 1;; ++number) {
    const auto file = [&](const char* extension) {
      return folder / fmt::format("{}{}{}", prefix, number, extension);
    };
    if (is_case_taken(file(".in")) || !base::write_new_file(file(".in"), input)) continue;
    if (!(answer || rules.need_answer_files) ||
        base::write_new_file(file(rules.answer_extension.c_str()), answer.value_or(""))) {
      return {file(".in"), true};
    }
    fs::remove(file(".in"));  // Another judge has just taken the name.
  }
}

}  // namespace judge::problem
