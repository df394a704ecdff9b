#include "judge/formats/stray_files.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "judge/base/bytes.h"
#include "judge/base/error.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/formats/loose_cases.h"

namespace judge::formats {
namespace {

// The first two count in every format.
constexpr auto kSettingsNames =
    std::to_array<std::string_view>({"problem.json", "io.spec", "problem.yaml", "problem.xml",
                                     "domjudge-problem.ini", "metadata.yaml", "init.yml"});

struct ForeignFile {
  std::string_view name;
  std::string_view system;
  std::string_view signs;  // For a common name: words of which the file must have one.
};

constexpr std::string_view kJudgingWords =
    "subtask checker interactor time_limit timelimit memory_limit memorylimit time: memory: score";
constexpr std::array kForeignFiles = {
    ForeignFile{"info.toml", "Library Checker", "timelimit [[tests]]"},
    ForeignFile{"task.yaml", "CMS", kJudgingWords},
    ForeignFile{"config.yaml", "Hydro", kJudgingWords},
    ForeignFile{"config.yml", "Luogu or SIO2", kJudgingWords},
    ForeignFile{"config.json", "another judge", kJudgingWords},
    ForeignFile{"config.ini", "Vijos", ".in| .txt|"},
    ForeignFile{"data.yml", "SYZOJ", "subtasks inputfile specialjudge"},
    ForeignFile{"problem.conf", "UOJ"},
    ForeignFile{"problem.cfg", "ejudge"},
    ForeignFile{"problem.toml", "another judge", kJudgingWords},
    ForeignFile{"problem.rbx.yml", "rbx"},
    ForeignFile{"subtasks.json", "TPS"},
    ForeignFile{"settings.cfg", "Themis"},
    ForeignFile{"metadata.json", "atcoder-tools", R"("decimal" "multisolution" "interactive")"},
    ForeignFile{"testdata.yaml", "a part of a Kattis package", "output_validator score grad"},
    ForeignFile{"test_group.yaml", "a part of a Kattis package", "output_validator score args"},
};

bool has_sign(const fs::path& file, std::string_view signs) {
  if (!is_file(file)) return false;
  const std::string text = base::to_lower(base::Bytes::open(file).substr(0, base::kMiB));
  return std::ranges::any_of(base::split(signs, ' '), [&](std::string_view sign) {
    return text.find(sign) != std::string::npos;
  });
}

// Whether `name` is what an editor, a browser or a slip makes of `wanted`: problem.json.txt,
// problem (1).json, problem.yml. A problem.json.bak or a problem.old.json was put aside on purpose.
bool is_misnamed(std::string_view name, std::string_view wanted) {
  const std::string_view stem = wanted.substr(0, wanted.find('.'));
  if (!base::starts_in_any_case(base::trim(name), stem) || base::to_lower(name) == wanted) {
    return false;
  }
  const auto usual = [](std::string_view text) {
    return base::replace_all(base::to_lower(text), ".yml", ".yaml");
  };
  const std::string extension = usual(wanted.substr(stem.size()));
  const std::string rest = usual(base::trim(name).substr(stem.size()));
  const std::size_t place = rest.find(extension);
  if (place == std::string::npos) return false;
  const auto is_copy_mark = [](std::string_view text) {
    return text.empty() || text[0] == ' ' || text[0] == '(';
  };
  const std::string ending = rest.substr(place + extension.size());
  const std::array<std::string_view, 6> endings{".txt", ".rtf", ".", "c", "5", extension};
  return is_copy_mark(rest.substr(0, place)) &&
         (is_copy_mark(ending) || std::ranges::count(endings, ending) > 0);
}

// The folder, and those such as testdata/ in it, where some systems keep their settings.
std::vector<const Listing*> places_for_strays(const Listing& folder) {
  std::vector<const Listing*> places{&folder};
  for (const Listing::Entry& entry : folder.entries()) {
    if (!entry.is_folder || !is_case_folder(entry.name)) continue;
    if (::access(folder.path_of(entry).c_str(), R_OK) == 0)
      places.push_back(&folder.inside(entry.name));
  }
  return places;
}

// A "check.py" may be anybody's script, so such a name counts only with testlib's call inside.
bool is_checker_source(const fs::path& file, const std::string& stem) {
  constexpr auto kStems =
      std::to_array<std::string_view>({"checker", "chk", "spj", "interactor", "output_validator"});
  return is_known_source(file) && (std::ranges::count(kStems, stem) > 0 ||
                                   has_sign(file, "registertestlibcmd registerinteraction"));
}

std::vector<fs::path> stray_checkers(const Listing& folder) {
  constexpr auto kParts =
      std::to_array<std::string_view>({"check", "chk", "spj", "interact", "output_v"});
  std::vector<fs::path> files;
  for (const Listing* place : places_for_strays(folder)) {
    for (const Listing::Entry& entry : place->entries()) {
      const std::string stem = base::to_lower(entry.name.substr(0, entry.name.rfind('.')));
      const auto is_in_stem = [&](std::string_view part) {
        return stem.find(part) != std::string::npos;
      };
      if (std::ranges::none_of(kParts, is_in_stem)) continue;
      const fs::path file = place->path_of(entry);
      const bool is_program_folder = stem == "checker" || stem.starts_with("output_validator");
      if (entry.is_folder ? is_program_folder : is_checker_source(file, stem))
        files.push_back(file);
    }
  }
  return files;
}

}  // namespace

std::vector<std::string> check_settings_names(const Listing& folder, bool has_settings) {
  std::vector<std::string> warnings;
  for (const std::string_view wanted :
       std::span(kSettingsNames).first(has_settings ? 2 : kSettingsNames.size())) {
    for (const Listing::Entry& entry : folder.entries()) {
      if (entry.is_folder || !is_misnamed(entry.name, wanted)) continue;
      if (!folder.find(wanted)) {
        throw base::UserError(
            fmt::format("this file is not read under this name; rename it to {}, or remove it",
                        wanted),
            {folder.path_of(entry)});
      }
      warnings.push_back(fmt::format("{}: not used; {} is read instead", entry.name, wanted));
    }
  }
  return warnings;
}

void refuse_foreign_settings(const Listing& folder) {
  for (const Listing* place : places_for_strays(folder)) {
    for (const ForeignFile& foreign : kForeignFiles) {
      const std::optional<fs::path> file = place->find(foreign.name);
      if (!file || !has_sign(*file, foreign.signs)) continue;
      throw base::UserError(
          fmt::format("these are the settings of {}, which the judge does not read; with the cases "
                      "in this folder, run `judge new {}` and put the limits, checker and points "
                      "in its problem.json",
                      foreign.system, base::shell_quote(folder.folder().native())),
          {*file});
    }
  }
}

void heed_stray_checker(problem::Problem& problem, const Listing& folder,
                        const fs::path& solution) {
  if (problem.interactor || problem.missing_checker) return;
  std::vector<fs::path> files = stray_checkers(folder);
  std::erase_if(files, [&](const fs::path& file) {
    std::error_code ignored;
    const auto is_it = [&](const problem::Validator& validator) {
      return fs::equivalent(file, validator.program.path, ignored);
    };
    return fs::equivalent(file, solution, ignored) ||
           std::ranges::any_of(problem.validators, is_it);
  });
  if (files.empty()) return;
  const std::optional<fs::path> manifest = folder.find("problem.json");
  if (manifest && !problem.lenient_checker) {
    const base::Setting settings = base::Setting::load(*manifest);
    if (settings.find("checker") || settings.find("tolerance")) return;
  }
  if (files.size() == 1 && has_sign(files[0], "registertestlibcmd")) {
    problem.checker = problem::ProgramChecker{
        .program = {.path = files[0], .include_folders = testlib_folders(files[0].parent_path())}};
    problem.lenient_checker.reset();
    return;
  }
  const auto interactor = std::ranges::find_if(files, [](const fs::path& file) {
    return base::starts_in_any_case(file.filename().native(), "interact");
  });
  problem.missing_checker =
      interactor != files.end()
          ? base::UserError(
                "this looks like the problem's interactor; name it as \"interactor\" in a "
                "problem.json, or pass --checker tokens to judge without it",
                {*interactor})
          : base::UserError(
                fmt::format(
                    "this looks like the problem's checker; pass --checker {} to use it, or "
                    "--checker tokens not to. \"checker\" in a problem.json keeps the choice",
                    base::shell_quote(files[0].lexically_normal().native())),
                {files[0]});
}

}  // namespace judge::formats
