// What the parts of the Kattis package reader share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/formats/package.h"
#include "judge/formats/yaml.h"

namespace judge::formats {

// How a case's output is judged.
struct KattisCheck {
  std::vector<std::string> arguments;
  bool must_score = false;
  fs::path file;  // Where the arguments come from.
};

// A folder under data/, or data/ itself.
struct KattisFolder {
  std::string name;            // Its path under data/.
  std::vector<Yaml> settings;  // Its own first, then those of the folders above it.
  std::vector<problem::Group::Member> members;  // A group here is an index into `folders`.
};

struct KattisPackage {
  problem::Problem& problem;
  bool legacy = true;
  bool legacy_groups = true;  // Drafts of 2025-09 still had testdata.yaml.
  bool scoring = false;
  bool interactive = false;
  bool validator_scores = false;  // The legacy "custom score".
  std::optional<problem::ProgramFile> output_validator;
  base::Duration validation_time{};
  std::uint64_t validation_memory_bytes = 0;
  Yaml grading;  // problem.yaml's, which in old packages holds keys of groups.
  std::vector<std::string> validator_flags;
  std::map<std::string, std::string> constants;  // By "name" or "name.variant".

  std::vector<KattisFolder> folders;  // The first is data/.
  std::vector<KattisCheck> checks;    // One for each case.
};

// kattis_files.cpp
// The entries whose names the format allows, in its order: bytewise, so "10" precedes "2".
[[nodiscard]] std::vector<fs::path> kattis_entries(KattisPackage& package, const fs::path& folder);
// The file or folder itself, or a self-contained copy with its constants replaced.
[[nodiscard]] fs::path with_constants(KattisPackage& package, const fs::path& path);
[[nodiscard]] Yaml load_with_constants(const KattisPackage& package, const fs::path& file);
[[nodiscard]] problem::ProgramFile kattis_program(KattisPackage& package, const fs::path& path);

// kattis_limits.cpp
void read_kattis_limits(KattisPackage& package, const Yaml& limits, bool multi_pass);

// kattis_validators.cpp
void read_kattis_validators(KattisPackage& package, bool wants_output_validator);
[[nodiscard]] problem::Checker kattis_checker(const KattisPackage& package,
                                              const KattisCheck& check);
// Gives the problem the last case's checker and common arguments, and each case what differs.
void assign_kattis_validators(KattisPackage& package);

// kattis_data.cpp
void read_kattis_data(KattisPackage& package);
// The value of the nearest file that has the key.
[[nodiscard]] std::optional<Yaml> inherited(const std::vector<Yaml>& settings,
                                            std::string_view key);

// kattis_scoring.cpp
void read_kattis_scoring(KattisPackage& package);

// kattis_submissions.cpp
void read_kattis_submissions(KattisPackage& package);

}  // namespace judge::formats
