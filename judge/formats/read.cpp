// Tells which format a path has, and hands it to that format's reader.
#include <algorithm>
#include <array>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/loose_cases.h"
#include "judge/formats/open.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/formats/zip.h"
#include "judge/problem/case_files.h"
#include "judge/problem/folder.h"

namespace judge::formats {
namespace {

constexpr std::uint64_t kVerifiedSeeds = 100;

struct Format {
  std::string_view name;
  bool (*recognises)(const fs::path& folder);
  void (*read)(problem::Problem& problem);
  bool is_package = false;  // Made by somebody else, so it may not reach outside its folder.
};

bool has_problem_json(const fs::path& folder) {
  return problem::find_entry(folder, "problem.json").has_value();
}

void read_own(problem::Problem& problem) {
  problem::Problem own = problem::read_problem_folder(problem.folder);
  own.id = problem.id;
  own.storage = problem.storage;
  problem = std::move(own);
  // Adding an io.spec to a plain folder must not hide its cases.
  const bool has_files = std::ranges::any_of(problem.cases, [](const problem::Case& test) {
    return std::holds_alternative<fs::path>(test.input);
  });
  if (!has_files && problem.groups.empty()) add_loose_cases(problem);
}

// The first that recognises a folder reads it. A package with an io.spec added stays a package.
constexpr std::array kFormats = {
    Format{"judge", has_problem_json, read_own},
    Format{"kattis", is_kattis, read_kattis, true},
    Format{"polygon", is_polygon, read_polygon, true},
    Format{"testcase.ac", is_testcase_ac, read_testcase_ac, true},
    Format{"judge", problem::is_problem_folder, read_own},
    Format{"plain", is_plain, read_plain},
    Format{"cph", is_cph, read_cph},
};

const Format* format_of(const fs::path& folder) {
  const auto* found = std::ranges::find_if(
      kFormats, [&](const Format& format) { return format.recognises(folder); });
  return found == kFormats.end() ? nullptr : found;
}

[[noreturn]] void refuse_as_no_problem(const fs::path& folder) {
  throw base::UserError(
      "this folder is not a problem: it has no cases such as 1.in and 1.out, and no io.spec, "
      "problem.json, problem.yaml or problem.xml; name a problem's folder, or an id from "
      "'judge list'",
      {folder == "." ? fs::current_path() : folder});
}

void read_folder(problem::Problem& problem, const Format* format) {
  if (format == nullptr) refuse_as_no_problem(problem.folder);
  problem.format = format->name;
  if (format->is_package) refuse_outside_links(problem.folder);
  format->read(problem);
  const fs::path spec_file = in_any_case(problem.folder, "io.spec");
  if (!problem.spec && is_file(spec_file)) {
    problem.spec = spec::Spec::parse(base::read_file(spec_file, base::kMiB), spec_file);
  }
}

// People zip either a problem's files or its folder.
fs::path root_of_unpacked(fs::path folder) {
  for (std::vector<fs::path> entries; format_of(folder) == nullptr &&
                                      (entries = base::list_folder(folder)).size() == 1 &&
                                      is_folder(entries[0]) && !fs::is_symlink(entries[0]);) {
    folder = entries[0];
  }
  return folder;
}

// problem.json may name any path, which is fine in a folder of one's own.
void refuse_outside_programs(const problem::Problem& problem, const fs::path& unpacked) {
  std::vector<problem::ProgramFile> programs = problem.generators;
  if (problem.interactor) programs.push_back(problem.interactor->program);
  if (const auto* checker = std::get_if<problem::ProgramChecker>(&problem.checker))
    programs.push_back(checker->program);
  for (const problem::Validator& validator : problem.validators)
    programs.push_back(validator.program);
  for (const problem::FiledSolution& solution : problem.solutions)
    programs.push_back(solution.program);
  for (const problem::Case& test : problem.cases) {
    if (const auto* recipe = std::get_if<problem::GeneratorRecipe>(&test.input))
      programs.push_back(recipe->generator);
  }
  for (const problem::ProgramFile& program : programs) {
    if (base::is_inside(program.path, unpacked)) continue;
    throw base::UserError("this names " + program.path.string() + ", which is outside the archive",
                          {problem.folder / "problem.json"});
  }
}

void read_zip(problem::Problem& problem, const fs::path& zip) {
  const fs::path unpacked = make_storage(problem);
  try {
    unpack_zip(zip, unpacked);
    refuse_outside_links(unpacked);
    problem.folder = root_of_unpacked(unpacked);
    read_folder(problem, format_of(problem.folder));
    if (problem.format == "judge") refuse_outside_programs(problem, unpacked);
    problem.archive = zip;
  } catch (const base::UserError& error) {
    // The unpacked files are about to go, so name them by their place in the archive.
    base::Place place = error.place();
    place.file = base::replace_all(place.file, unpacked.native(), zip.native());
    throw base::UserError(base::replace_all(error.what(), unpacked.native(), zip.native()), place);
  }
}

// cph's file for this very solution beats loose cases, which may belong to any solution.
std::optional<fs::path> cph_choice(const fs::path& folder, const Format* format,
                                   const fs::path& solution) {
  if (solution.empty()) return std::nullopt;
  if (format == nullptr && folder == ".") return cph_file_for(solution.parent_path(), solution);
  const bool is_loose = format != nullptr && (format->name == "plain" || format->name == "cph");
  if (!is_loose) return std::nullopt;
  std::optional<fs::path> file = cph_file_for(folder, solution);
  if (!file && format->name == "cph") file = cph_file_for(solution.parent_path(), solution);
  if (!file && format->name == "cph") {
    throw base::UserError("cph has no cases for " + solution.filename().string() +
                              "; to use another file's, name its .prob file as the problem",
                          {folder / ".cph"});
  }
  return file;
}

}  // namespace

bool is_problem(const fs::path& path) {
  if (is_file(path)) return is_zip_name(path) || extension_of(path) == ".prob";
  try {
    return is_folder(path) && format_of(path) != nullptr;
  } catch (const base::UserError&) {
    return false;  // It cannot be read.
  }
}

problem::Problem read_problem(const fs::path& path, const fs::path& solution) {
  problem::Problem problem;
  problem.id = id_of(path);
  if (is_folder(path)) {
    problem.folder = path;
    const Format* format = format_of(path);
    if (const auto file = cph_choice(path, format, solution)) {
      read_cph_file(problem, *file);
    } else {
      read_folder(problem, format);
    }
  } else if (!is_file(path)) {
    throw base::UserError("there is no such problem folder or file", {path});
  } else if (is_zip_name(path)) {
    read_zip(problem, path);
  } else if (extension_of(path) == ".prob") {
    read_cph_file(problem, path);
  } else {
    throw base::UserError(
        "this file is not a problem; name a folder, a .zip, a .prob file or an id from "
        "'judge list', and put it before the solution",
        {path});
  }
  if (problem.title.empty()) problem.title = problem.id;
  return problem;
}

void add_verification_cases(problem::Problem& problem) {
  if (problem.format == "testcase.ac") add_seeded_cases(problem, kVerifiedSeeds);
}

}  // namespace judge::formats
