// Finds a problem by path or id, and reads it in whichever format it has.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.h"

namespace judge::formats {

// Folders whose entries are problems, in the order they are searched.
using SearchPath = std::vector<std::filesystem::path>;

struct Listed {
  std::string id;
  std::filesystem::path path;
};

// True if `path` looks like something that read_problem() takes. It may still be broken.
[[nodiscard]] bool is_problem(const std::filesystem::path& path);

// Every problem on the search path, unread. An id hides the same id in a later folder.
[[nodiscard]] std::vector<Listed> list_problems(const SearchPath& search);

// Reads a folder, an archive or a .prob file. Throws UserError if it is broken or no problem.
// `solution`, if known, picks among the cph files of a folder.
[[nodiscard]] problem::Problem read_problem(const std::filesystem::path& path,
                                            const std::filesystem::path& solution = {});

// read_problem() if is_problem(), but with one look at the folder.
[[nodiscard]] std::optional<problem::Problem> read_if_problem(
    const std::filesystem::path& path, const std::filesystem::path& solution);

// `name` is a path, or failing that an id in any letter case. An unknown one suggests the nearest.
[[nodiscard]] problem::Problem open_problem(const std::string& name, const SearchPath& search,
                                            const std::filesystem::path& solution = {});

// Adds the cases that a format's own tools try only when they verify a problem.
void add_verification_cases(problem::Problem& problem);

}  // namespace judge::formats
