// Tells which format a path has, and hands it to that format's reader.
#include <algorithm>
#include <array>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/contest_folder.h"
#include "judge/formats/links.h"
#include "judge/formats/loose_cases.h"
#include "judge/formats/open.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/formats/stray_files.h"
#include "judge/formats/zip.h"
#include "judge/problem/folder.h"

namespace judge::formats {
namespace {

struct Format {
  std::string_view name;
  bool (*recognises)(const Listing& folder);
  void (*read)(problem::Problem& problem, const Listing& folder);
  bool is_package = false;  // Made by somebody else, so it may not reach outside its folder.
};

bool has_problem_json(const Listing& folder) { return folder.find("problem.json").has_value(); }

void read_own(problem::Problem& problem, const Listing& folder) {
  problem::Problem own = problem::read_problem_folder(folder);
  own.id = problem.id;
  own.storage = problem.storage;
  problem = std::move(own);
  // Adding an io.spec to a plain folder must not hide its cases without a word.
  const bool has_files = std::ranges::any_of(problem.cases, [](const problem::Case& test) {
    return std::holds_alternative<fs::path>(test.input);
  });
  if (!has_files && problem.groups.empty()) {
    add_loose_cases(problem, folder);
  } else {
    warn_of_loose_cases(problem, folder);
  }
}

// The first that recognises a folder reads it. A package with an io.spec added stays a package.
constexpr std::array kFormats = {
    Format{"judge", has_problem_json, read_own},
    Format{"kattis", is_kattis, read_kattis, true},
    Format{"polygon", is_polygon, read_polygon, true},
    Format{"testcase.ac", is_testcase_ac, read_testcase_ac, true},
    Format{"dmoj", is_dmoj, read_dmoj, true},
    Format{"judge", problem::is_problem_folder, read_own},
    Format{"plain", has_loose_cases, read_plain},
    Format{"cph", is_cph, read_cph},
};

// A folder, listed once, and the format that it has.
struct ProblemFolder {
  explicit ProblemFolder(const fs::path& path) : listing(path) {
    const auto* found = std::ranges::find_if(
        kFormats, [&](const Format& candidate) { return candidate.recognises(listing); });
    if (found != kFormats.end()) format = found;
  }

  Listing listing;
  const Format* format = nullptr;  // None if it is no problem.
};

// Nothing if the folder is no problem, or cannot be read.
std::optional<ProblemFolder> problem_folder(const fs::path& path) {
  try {
    ProblemFolder folder(path);
    if (folder.format != nullptr) return folder;
    return std::nullopt;
  } catch (const base::UserError&) {
    return std::nullopt;
  }
}

[[noreturn]] void refuse_as_no_problem(const fs::path& folder) {
  throw base::UserError(
      "this folder is not a problem: it has no cases such as 1.in and 1.out, and no io.spec, "
      "problem.json, problem.yaml or problem.xml; name a problem's folder, or an id from "
      "'judge list'",
      {folder == "." ? fs::current_path() : folder});
}

void read_folder(problem::Problem& problem, const ProblemFolder& folder, const fs::path& solution) {
  problem.folder = folder.listing.folder();
  const bool is_package = folder.format != nullptr && folder.format->is_package;
  const bool has_settings = is_package || has_problem_json(folder.listing);
  const std::vector<std::string> misnamed = check_settings_names(folder.listing, has_settings);
  if (!has_settings) refuse_foreign_settings(folder.listing);
  if (folder.format == nullptr) refuse_as_no_problem(problem.folder);
  problem.format = folder.format->name;
  folder.format->read(problem, folder.listing);
  if (is_package) refuse_exposed_links(problem);
  problem.warnings.insert(problem.warnings.end(), misnamed.begin(), misnamed.end());
  if (!is_package && problem.format != "cph") {
    if (problem.groups.empty() && !folder.listing.find("cases")) {
      keep_one_problem(problem, folder.listing, solution);
    }
    heed_stray_checker(problem, folder.listing, solution);
  }
  const fs::path spec_file = in_any_case(folder.listing, "io.spec");
  if (!problem.spec && is_file(spec_file)) {
    problem.spec = spec::Spec::parse(base::read_file(spec_file, base::kMiB), spec_file);
  }
}

// People zip either a problem's files or its folder.
ProblemFolder root_of_unpacked(const fs::path& path) {
  ProblemFolder folder(path);
  const std::vector<Listing::Entry>& entries = folder.listing.entries();
  if (folder.format != nullptr || entries.size() != 1 || !entries[0].is_folder) return folder;
  const fs::path inner = folder.listing.path_of(entries[0]);
  return fs::is_symlink(inner) ? std::move(folder) : root_of_unpacked(inner);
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

void read_zip(problem::Problem& problem, const fs::path& zip, const fs::path& solution) {
  const fs::path unpacked = make_storage(problem);
  // The unpacked files do not last, so they are named by their place in the archive.
  const auto in_archive = [&](std::string_view text) {
    return base::replace_all(text, unpacked.native(), zip.native());
  };
  try {
    unpack_zip(zip, unpacked);
    refuse_outside_links(unpacked);
    read_folder(problem, root_of_unpacked(unpacked), solution);
    if (problem.format == "judge") refuse_outside_programs(problem, unpacked);
    problem.archive = zip;
    for (std::string& warning : problem.warnings) warning = in_archive(warning);
  } catch (const base::UserError& error) {
    base::Place place = error.place();
    place.file = in_archive(place.file);
    throw base::UserError(in_archive(error.what()), place);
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

problem::Problem titled(problem::Problem problem) {
  if (problem.title.empty()) problem.title = problem.id;
  return problem;
}

problem::Problem read_problem_in(const ProblemFolder& folder, const fs::path& solution) {
  problem::Problem problem{.id = id_of(folder.listing.folder())};
  if (const auto file = cph_choice(folder.listing.folder(), folder.format, solution)) {
    read_cph_file(problem, *file);
  } else {
    read_folder(problem, folder, solution);
  }
  return titled(std::move(problem));
}

}  // namespace

bool is_problem(const fs::path& path) {
  if (is_file(path)) return is_zip_name(path) || extension_of(path) == ".prob";
  return is_folder(path) && problem_folder(path);
}

problem::Problem read_problem(const fs::path& path, const fs::path& solution) {
  if (is_folder(path)) return read_problem_in(ProblemFolder(path), solution);
  if (!is_file(path)) throw base::UserError("there is no such problem folder or file", {path});
  problem::Problem problem{.id = id_of(path)};
  if (is_zip_name(path)) {
    read_zip(problem, path, solution);
  } else if (extension_of(path) == ".prob") {
    read_cph_file(problem, path);
  } else {
    throw base::UserError(
        "this file is not a problem; name a folder, a .zip, a .prob file or an id from "
        "'judge list', and put it before the solution",
        {path});
  }
  return titled(std::move(problem));
}

std::optional<problem::Problem> read_if_problem(const fs::path& path, const fs::path& solution) {
  if (!is_folder(path)) {
    return is_problem(path) ? std::optional(read_problem(path, solution)) : std::nullopt;
  }
  const std::optional<ProblemFolder> folder = problem_folder(path);
  return folder ? std::optional(read_problem_in(*folder, solution)) : std::nullopt;
}

void add_verification_cases(problem::Problem& problem) {
  if (problem.format == "testcase.ac") prepare_testcase_ac_verification(problem);
}

}  // namespace judge::formats
