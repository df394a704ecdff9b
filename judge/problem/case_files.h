// Makes cases of files: pairs each input with its answer, and puts the cases in order.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/listing.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// A file whose name makes it one side of a case. It points into its folder's listing.
struct CaseFile {
  const base::Listing* folder = nullptr;
  const base::Listing::Entry* entry = nullptr;
  std::string case_name;
  bool is_input = false;
  std::size_t rank = 0;  // Of several answers to one input, the lowest is used.

  [[nodiscard]] std::filesystem::path path() const { return folder->path_of(*entry); }
};

// The files of one case, as indexes into those given to pair_case_files(). One side may be empty.
struct Pairing {
  std::vector<std::size_t> inputs;
  std::vector<std::size_t> answers;
};

// An answer goes with the input of exactly its case name, or else with one in another letter case.
// A compiler's a.out is left out.
[[nodiscard]] std::vector<Pairing> pair_case_files(const std::vector<CaseFile>& files);

// The case of a pairing that has an input. Throws UserError if two files claim one place.
[[nodiscard]] Case case_of(const Pairing& pairing, const std::vector<CaseFile>& files);

// Notepad saves 1.in as 1.in.txt.
[[nodiscard]] std::string_view without_txt(std::string_view name);

[[nodiscard]] bool is_compiled_program(const std::filesystem::path& file);

// Samples first, then by natural order of name.
void sort_cases(std::vector<Case>& cases);

// Whether a name can be given to a file in a solution's working folder.
[[nodiscard]] bool is_plain_file_name(std::string_view name);

}  // namespace judge::problem
