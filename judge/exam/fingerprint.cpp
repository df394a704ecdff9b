// Hashes everything in an Exam that a verdict depends on, by content and never by place.
#include <unistd.h>

#include <map>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/exam/exam.h"
#include "judge/toolchain/builder.h"

namespace judge::exam {
namespace {

namespace fs = std::filesystem;

class Fingerprinter {
 public:
  explicit Fingerprinter(std::vector<fs::path> include_folders)
      : include_folders_(std::move(include_folders)) {}

  [[nodiscard]] std::string hex() const { return hasher_.hex(); }

  template <typename... Parts>
  void add(const Parts&... parts) {
    (add_one(parts), ...);
  }

 private:
  template <typename Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  void add_one(Number number) { hasher_.add(fmt::format("{}", static_cast<double>(number))); }
  template <typename Part>
  void add_one(const std::optional<Part>& part) {
    add(part.has_value());
    if (part) add(*part);
  }
  template <typename Part>
  void add_one(const std::vector<Part>& parts) {
    add(parts.size());
    for (const Part& part : parts) add(part);
  }
  template <typename... Parts>
  void add_one(const std::variant<Parts...>& part) {
    add(part.index());
    std::visit([this](const auto& held) { this->add(held); }, part);
  }

  void add_one(std::monostate) {}
  void add_one(const std::string& text) { hasher_.add(text); }
  void add_one(base::Duration duration) { add(duration.count()); }
  void add_one(const spec::Spec& spec) { add(spec.text()); }
  void add_one(const problem::InlineText& text) { add(text.text); }
  void add_one(const problem::DerivedTimeLimit& rule) { add(rule.factor, rule.step); }
  void add_one(const problem::Group::Member& member) { add(member.is_group, member.index); }

  void add_one(const fs::path& path) {
    // Thousands of cases may name one checker.
    auto [known, is_new] = file_hashes_.try_emplace(path);
    if (is_new) known->second = hash_of_tree(path, 0);
    add(known->second);
  }

  static std::string hash_of_tree(const fs::path& path, int depth) {
    base::Hasher hasher;
    if (!fs::is_directory(path) || depth > 16) return hasher.add(base::Bytes::open(path)).hex();
    for (const fs::path& entry : base::list_folder(path)) {
      hasher.add(entry.filename().native()).add(hash_of_tree(entry, depth + 1));
    }
    return hasher.hex();
  }

  void add_one(const problem::ProgramFile& file) {
    auto [files, is_new] = program_files_.try_emplace(file.path);
    if (is_new) {
      std::vector<fs::path> folders = include_folders_;
      folders.insert(folders.end(), file.include_folders.begin(), file.include_folders.end());
      files->second = toolchain::files_of({.path = file.path,
                                           .language = file.language,
                                           .entry = file.entry,
                                           .include_folders = folders,
                                           .from_problem = true});
      std::erase_if(files->second,
                    [](const fs::path& path) { return ::access(path.c_str(), R_OK) != 0; });
    }
    add(files->second, file.language, file.entry);
  }

  void add_one(const problem::SpecRecipe& recipe) {
    add(std::to_string(recipe.seed), recipe.size, recipe.spec);
    if (!recipe.look.empty()) add(recipe.look.shape, recipe.look.values);
  }
  void add_one(const problem::GeneratorRecipe& recipe) {
    add(recipe.generator, recipe.arguments, recipe.output_file);
  }
  void add_one(const problem::Tolerance& tolerance) {
    add(tolerance.absolute, tolerance.relative, tolerance.covers_integers);
  }
  void add_one(const problem::BuiltinChecker& checker) {
    add(checker.layout, checker.ignores_case, checker.tolerance);
  }
  void add_one(const problem::ProgramChecker& checker) {
    add(checker.program, checker.protocol, checker.arguments, checker.points_are_percent,
        checker.must_score, checker.trims_lines, checker.time_limit, checker.memory_bytes);
  }
  void add_one(const problem::Case& test) {
    add(test.name, test.sample, test.input, test.answer, test.points, test.points_if_rejected,
        test.checker, test.solution_arguments, test.files);
  }
  void add_one(const problem::Group& group) {
    add(group.name, group.members, group.aggregation, group.acceptance, group.points,
        group.stops_at_rejection, group.void_if_rejected, group.depends);
  }

  base::Hasher hasher_;
  std::map<fs::path, std::string> file_hashes_;
  std::map<fs::path, std::vector<fs::path>> program_files_;  // Each with its headers.
  std::vector<fs::path> include_folders_;
};

}  // namespace

std::string Exam::fingerprint() const {
  const problem::Problem& judged = problem();
  Fingerprinter print(overrides_.include_folders);
  print.add(judged.time_limit, judged.memory_bytes, judged.output_bytes, judged.allowances,
            overrides_.time_limit, overrides_.memory_bytes, judged.reads, judged.writes,
            judged.spec, judged.cases, judged.groups, judged.checker, judged.interactor,
            judged.max_passes, judged.reference, judged.output_count,
            judged.scores_may_exceed_points, judged.lenient_checker, judged.several_answers);
  for (const auto& [language, files] : judged.added_files) print.add(language, files);
  if (std::holds_alternative<problem::DerivedTimeLimit>(judged.time_limit)) {
    for (const problem::FiledSolution& solution : judged.solutions) {
      if (!solution.sets_time_limit) continue;
      print.add(solution.program);
      if (const auto& timed = solution.timed_cases)
        print.add(std::vector(timed->begin(), timed->end()));
    }
  }
  return print.hex();
}

}  // namespace judge::exam
