// The package that is being written, and the steps that write its parts.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exporter/export.h"

namespace judge::exporter {

namespace fs = std::filesystem;

// A folder of data/secret in a problem with points.
struct Subtask {
  std::string name;
  std::optional<std::size_t> group;  // In Problem::groups. The cases in no group have none.
  double points = 0;
  bool shares_points = false;  // Each case earns a part.
  std::vector<std::size_t> cases;
  std::vector<std::size_t> required;  // The cases of the groups that it depends on.
  std::optional<spec::Spec> spec;

  [[nodiscard]] std::string folder_of_cases() const {
    return "secret/" + name + (required.empty() ? "" : "/2-own");
  }
};

struct Package {
  const exam::Exam& exam;
  const problem::Problem& problem;
  const exam::Overrides& overrides;
  fs::path folder;
  Exported exported;

  std::vector<Subtask> subtasks;
  verify::Report report;
  bool inputs_are_tidy = true;            // A strict validator accepts them all.
  bool tolerance_blurs_integers = false;  // It would let another integer pass for an answer's.
  std::string validation;                 // The lines of problem.yaml that say how to judge.
  std::uint64_t largest_source_bytes = 0;

  void write(const fs::path& name, std::string_view contents) const;
  void write_script(const fs::path& name, std::string_view contents) const;
  [[nodiscard]] toolchain::Source source_of(const problem::ProgramFile& program) const;
};

// Throws the UserError "`what` cannot be exported: `why`".
[[noreturn]] void refuse(const fs::path& place, std::string_view what, std::string_view why);

// The letters and digits of `text`, with `joint` for what stands between them.
[[nodiscard]] std::string plain_name(std::string_view text, char joint);

// In the order that they are called. Those after the first two need the report.
[[nodiscard]] std::vector<Subtask> subtasks_of(const problem::Problem& problem);
void write_statements(Package& package);
void write_data(Package& package);
void write_input_validators(Package& package);
void write_output_validator(Package& package);
void write_submissions(Package& package);

}  // namespace judge::exporter
