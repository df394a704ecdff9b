// Knows what editors, build tools and package managers leave beside a student's work.
#pragma once

#include <filesystem>
#include <string>

namespace judge::grading {

// What lies beside solutions without being an attempt at one: headers, cases, project files.
[[nodiscard]] bool is_companion_file(const std::filesystem::path& file);

[[nodiscard]] bool is_hidden_name(const std::string& name);

// A hidden folder in which editors let beginners save their programs, such as .venv and .vscode.
[[nodiscard]] bool is_hidden_workplace(const std::string& name);

// Whether someone may have left a source in this hidden folder. No one does in .git.
[[nodiscard]] bool hides_a_source(const std::filesystem::path& folder);

// Whether tools filled this folder. People have names such as Bin too, so those count only
// `in_a_project`.
[[nodiscard]] bool is_generated_folder(const std::filesystem::path& folder, bool in_a_project);

// Whether an archive's entry lies where no program could need it.
[[nodiscard]] bool is_junk_entry(const std::filesystem::path& name);

}  // namespace judge::grading
