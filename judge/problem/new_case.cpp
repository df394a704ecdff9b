#include "judge/problem/new_case.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/listing.h"
#include "judge/base/text.h"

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

AddedCase add_case(const Problem& problem, const std::string& input,
                   const std::optional<std::string>& answer, bool sample,
                   const std::string& prefix) {
  const fs::path folder = folder_for_new_cases(problem, sample);
  if (const auto same = case_with_input(problem, input, answer)) return {*same, false};
  const NewCases rules = problem.new_cases.value_or(NewCases());
  if (!answer && problem.needs_answers() &&
      (rules.need_answer_files || (!problem.reference && prefix != kUnansweredPrefix))) {
    throw base::UserError("the case was not added, since nothing has answered it",
                          {problem.folder});
  }
  const base::Listing present(folder);
  for (int number = 1;; ++number) {
    const auto file = [&](const char* extension) {
      return folder / fmt::format("{}{}{}", prefix, number, extension);
    };
    const auto is_taken = [&](const char* extension) {
      return present.find(file(extension).filename().native()).has_value();
    };
    if (is_taken(".out") || is_taken(".ans") || is_taken(".in")) continue;
    if (!base::write_new_file(file(".in"), input)) continue;
    if (!(answer || rules.need_answer_files) ||
        base::write_new_file(file(rules.answer_extension.c_str()), answer.value_or(""))) {
      return {file(".in"), true};
    }
    fs::remove(file(".in"));  // Another judge has just taken the name.
  }
}

}  // namespace judge::problem
