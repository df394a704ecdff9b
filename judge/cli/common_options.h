// The groups of options that several commands share.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/cli/command.h"
#include "judge/exam/exam.h"
#include "judge/formats/open.h"

namespace judge::cli {

[[nodiscard]] std::vector<Option> join_options(std::initializer_list<std::vector<Option>> groups);

// --problems
struct ProblemOptions {
  std::vector<std::string> folders;

  [[nodiscard]] std::vector<Option> options();
  [[nodiscard]] formats::SearchPath search_path() const;
  // An empty name is the current folder.
  [[nodiscard]] problem::Problem read(const std::string& name,
                                      const std::filesystem::path& solution) const;
  // read(), and prints the problem's warnings.
  [[nodiscard]] problem::Problem open(Context& context, const std::string& name,
                                      const std::filesystem::path& solution = {}) const;
};

// --jobs, --sandbox
struct MachineOptions {
  std::optional<std::uint64_t> jobs;
  std::string sandbox;

  [[nodiscard]] std::vector<Option> options();
  // A demanded level is tried at once, unless no program is going to run.
  [[nodiscard]] std::unique_ptr<toolchain::Machine> machine(bool runs_programs = true) const;
};

// --time-limit, --memory-limit, --checker, --checker-protocol, --tolerance, --reads, --writes,
// --include
struct OverrideOptions {
  std::optional<double> time_limit;
  std::optional<double> memory_limit;
  std::string checker;
  std::string checker_protocol;
  std::optional<double> tolerance;
  std::string reads;
  std::string writes;
  std::vector<std::string> include_folders;

  [[nodiscard]] std::vector<Option> options();
  [[nodiscard]] exam::Overrides overrides() const;
};

// --lang, --flags, --encoding
struct SourceOptions {
  std::string language;
  std::vector<std::string> flags;
  std::string encoding;

  [[nodiscard]] std::vector<Option> options();
  [[nodiscard]] toolchain::Source source(const std::filesystem::path& path) const;
};

// The positional arguments [PROBLEM] SOLUTION.
struct ProblemAndSolution {
  std::vector<std::string> words;

  [[nodiscard]] std::vector<Option> options();
  // Both throw UserError for more than two words. The problem is "" if left out, and the solution
  // is then the one in the current folder.
  [[nodiscard]] std::string problem() const;
  [[nodiscard]] std::string solution() const;
};

// --lang, for the commands that make a problem's folder.
[[nodiscard]] Option template_option(std::string& language);

// The value of --spec: the path of an existing file, or else the text itself.
[[nodiscard]] spec::Spec read_spec_option(const std::string& text_or_file);

}  // namespace judge::cli
