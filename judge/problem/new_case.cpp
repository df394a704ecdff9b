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

}  // namespace

fs::path folder_for_new_cases(const Problem& problem, bool sample) {
  const char* kind = sample ? "sample" : "secret";
  const auto last_file =
      std::find_if(problem.cases.rbegin(), problem.cases.rend(),
                   [](const Case& test) { return std::holds_alternative<fs::path>(test.input); });
  const auto* last =
      last_file == problem.cases.rend() ? nullptr : &std::get<fs::path>(last_file->input);
  if (problem.folder.empty()) {
    throw base::UserError(
        "--save needs a problem to add the case to; name its folder, such as `.`, or make one with "
        "`judge new`");
  }
  if (!problem.archive.empty()) {
    throw base::UserError("cases cannot be added to an archive; unpack it first",
                          {problem.archive});
  }
  if (problem.format == "judge") {
    if (const auto cases = base::Listing(problem.folder).find("cases")) {
      return base::Listing(*cases).find(kind).value_or(*cases / kind);
    }
    // A new cases folder would hide loose ones.
    if (last == nullptr) return problem.folder / "cases" / kind;
  }
  if (problem.format == "testcase.ac") return problem.folder;
  if (problem.format == "kattis") {
    // Which group a case belongs to is for the problem's author to say.
    fs::path folder = problem.folder / "data" / kind;
    const auto is_group = [](const fs::path& entry) { return fs::is_directory(entry); };
    if (std::ranges::none_of(base::list_folder(folder), is_group)) return folder;
  }
  const bool has_loose_cases = problem.format == "judge" || problem.format == "plain";
  if (has_loose_cases && last != nullptr && base::to_lower(last->extension().native()) == ".in") {
    const auto* answer = std::get_if<fs::path>(&last_file->answer);
    if (answer == nullptr || answer->parent_path() == last->parent_path())
      return last->parent_path();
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
  const bool is_kattis = problem.format == "kattis";  // Every case there has its answer's file.
  if (!answer && problem.needs_answers() && (is_kattis || !problem.reference)) {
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
    if (!(answer || is_kattis) ||
        base::write_new_file(file(is_kattis ? ".ans" : ".out"), answer.value_or(""))) {
      return {file(".in"), true};
    }
    fs::remove(file(".in"));  // Another judge has just taken the name.
  }
}

}  // namespace judge::problem
