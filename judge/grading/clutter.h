// Knows what editors, build tools and package managers leave beside a student's work.
#pragma once

#include <filesystem>
#include <string>

namespace judge::grading {

// What lies beside solutions without being an attempt at one: headers, cases, project files.
[[nodiscard]] bool is_companion_file(const std::filesystem::path& file);

// A folder that is passed over without a word, such as .git and __MACOSX.
[[nodiscard]] bool is_hidden_folder(const std::string& name);

// Whether tools filled this folder. People have names such as Bin too, so those count only
// `in_a_project`.
[[nodiscard]] bool is_generated_folder(const std::filesystem::path& folder, bool in_a_project);

// Whether an archive's entry lies where no program could need it.
[[nodiscard]] bool is_junk_entry(const std::filesystem::path& name);

}  // namespace judge::grading
