#include "judge/problem/solution_folders.h"

#include <map>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

// Which extensions are languages is not known here, so this only leaves out what never is one.
bool may_be_a_program(const fs::path& path) {
  static const std::set<std::string> others{"",     ".h",   ".hpp", ".md",  ".txt",   ".in",
                                            ".out", ".ans", ".o",   ".exe", ".class", ".bak"};
  if (fs::is_directory(path)) return path.filename() != "__pycache__";
  return !others.contains(base::extension_of(path));
}

}  // namespace

std::optional<Promise> promise_of_folder(std::string_view name) {
  using enum Verdict;
  static const std::map<std::string, Promise> promises = {
      {"accepted", {.permitted = {kAccepted}}},
      {"wrong_answer", fails_with({kWrongAnswer})},
      {"time_limit_exceeded", fails_with({kTimeLimit})},
      {"memory_limit_exceeded", fails_with({kMemoryLimit})},
      {"output_limit_exceeded", fails_with({kOutputLimit})},
      {"run_time_error", fails_with({kRuntimeError})},
      {"runtime_error", fails_with({kRuntimeError})},
      {"partially_accepted", {.partial_score = true}},
      {"rejected",
       {.required = {kWrongAnswer, kTimeLimit, kMemoryLimit, kOutputLimit, kRuntimeError}}},
  };
  const auto found = promises.find(base::to_lower(name));
  return found != promises.end() ? std::optional(found->second) : std::nullopt;
}

void read_reference(const base::Listing& folder, Problem& problem) {
  for (const base::Listing::Entry& entry : folder.entries()) {
    if (!base::starts_in_any_case(entry.name, "reference")) continue;
    const fs::path file = folder.path_of(entry);
    if (base::to_lower(file.stem().native()) != "reference" || !may_be_a_program(file)) continue;
    if (!problem.reference) problem.reference = ProgramFile{.path = file};
    problem.solutions.push_back({.name = file.filename(),
                                 .label = "reference",
                                 .program = {.path = file},
                                 .promises = {{.permitted = {Verdict::kAccepted}}},
                                 .sets_time_limit = true});
  }
}

void read_solution_folders(const fs::path& folder, Problem& problem) {
  const base::Listing listing(folder);
  read_reference(listing, problem);
  for (const base::Listing::Entry& entry : listing.entries()) {
    const fs::path subfolder = listing.path_of(entry);
    const std::string& label = entry.name;
    if (base::to_lower(subfolder.stem().native()) == "reference") continue;
    if (!entry.is_folder && may_be_a_program(subfolder)) {
      problem.warnings.push_back(subfolder.native() +
                                 ": not checked; name it reference.EXT, or move it to accepted/");
    }
    const std::optional<Promise> promise = promise_of_folder(label);
    for (const fs::path& file : base::list_folder(subfolder)) {
      if (!may_be_a_program(file)) continue;
      if (!promise) {
        problem.warnings.push_back(fmt::format(
            "{} is not named after a verdict, as accepted and wrong_answer are, so its solutions "
            "are not checked",
            subfolder.native()));
        break;
      }
      problem.solutions.push_back({.name = label + "/" + file.filename().native(),
                                   .label = label,
                                   .program = {.path = file},
                                   .promises = {*promise},
                                   .sets_time_limit = base::to_lower(label) == "accepted"});
    }
  }
}

}  // namespace judge::problem
