// A testcase.ac folder: one flat folder in which a file's name gives its role.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/formats/package.h"
#include "judge/formats/readers.h"
#include "judge/formats/yaml.h"
#include "judge/problem/case_files.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {
namespace {

// So that a folder with generators alone can still be run.
constexpr std::uint64_t kSeedsWithoutFixedCases = 10;
constexpr std::uint64_t kSeedsToVerify = 100;

bool has_role(const fs::path& file, const std::string& role) {
  const std::string stem = base::to_lower(file.stem().native());
  return is_known_source(file) && (stem == role || stem.starts_with(role + "_"));
}

bool is_fixed_input(const std::string& lower_name) {
  return lower_name.starts_with("testcase") || lower_name.find(".in") != std::string::npos;
}

// Gives each generator a case for each seed below `seeds` that it lacks.
void add_seeded_cases(problem::Problem& problem, std::uint64_t seeds) {
  std::set<std::string> names;
  for (const problem::Case& test : problem.cases) names.insert(test.name);
  for (const problem::ProgramFile& generator : problem.generators) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const std::string name = fmt::format("{}/{}", generator.path.filename().string(), seed);
      if (names.contains(name)) continue;
      problem.cases.push_back(
          {.name = name, .input = problem::GeneratorRecipe{generator, {std::to_string(seed)}}});
    }
  }
  problem::sort_cases(problem.cases);
}

class TestcaseAcReader {
 public:
  TestcaseAcReader(problem::Problem& problem, const Listing& folder)
      : problem_(problem),
        metadata_(Yaml::load(in_any_case(folder, "metadata.yaml"))),
        testlib_(testlib_folders(problem.folder)) {
    if (const fs::path own = problem.folder / "testlib.h"; is_file(own) && fs::is_symlink(own)) {
      testlib_ = {self_contained(problem, own).parent_path()};
    }
    for (const Listing::Entry& entry : folder.entries()) {
      if (!entry.is_folder) files_.emplace(base::to_lower(entry.name), folder.path_of(entry));
    }
  }

  void read() {
    read_metadata();
    std::set<fs::path> answers;
    for (const auto& [name, file] : files_) {
      if (const auto answer = answer_of(name, file)) answers.insert(*answer);
    }
    for (const auto& [name, file] : files_) {
      if (!answers.contains(file)) classify(name, file);
    }
    if (flag("outputOnly")) problem_.cases.push_back({.name = "1", .input = problem::InlineText{}});
    problem::sort_cases(problem_.cases);
    if (problem_.cases.empty()) add_seeded_cases(problem_, kSeedsWithoutFixedCases);
    if (flag("isSpecialJudge") && !files_.contains("checker.cpp")) {
      warn(problem_, metadata_.file(),
           "'isSpecialJudge' is set but there is no checker.cpp, so outputs are compared with the "
           "answer, as on the site");
    }
  }

 private:
  [[nodiscard]] bool flag(std::string_view key) const {
    const std::optional<Yaml> value = metadata_.find(key);
    return value && value->boolean();
  }

  void read_metadata() {
    warn_of_other_keys(problem_, metadata_,
                       {"title", "externalLink", "authors", "timeLimitMs", "memoryLimitMb",
                        "isSpecialJudge", "outputOnly", "codes"});
    problem_.title = metadata_["title"].text_or("");
    problem_.source = metadata_["externalLink"].text_or("");
    if (const auto limit = metadata_.find("timeLimitMs")) {
      problem_.time_limit = base::from_seconds(limit->number(1, kLongestSeconds * 1000) / 1000);
    }
    problem_.memory_bytes =
        from_mebibytes(metadata_["memoryLimitMb"].number_or(256, 1, kLargestMebibytes));
    problem_.output_bytes = 80 * base::kMiB;
    problem_.checker = problem::BuiltinChecker{.layout = problem::Layout::kBaekjoon};
    problem_.new_cases = problem::NewCases{problem_.folder, problem_.folder};
    // The link still tells a Baekjoon problem once its folder has left testcase/boj.
    problem_.allowances = id_of(problem_.folder / "..") == "boj" ||
                          problem_.source.find("acmicpc.net") != std::string::npos;
  }

  [[nodiscard]] std::optional<fs::path> answer_of(std::string name, const fs::path& file) const {
    if (has_role(file, "singlegen")) {
      name += ".out";
    } else if (const std::size_t at = name.find(".in"); at != std::string::npos) {
      name.replace(at, 3, ".out");
    } else {
      return std::nullopt;
    }
    const auto found = files_.find(name);
    return found == files_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] problem::ProgramFile program(const fs::path& file) const {
    const std::optional<Yaml> tag = metadata_["codes"].find(file.filename().native());
    return {.path = self_contained(problem_, file),
            .language = tag ? language_named(tag->text()) : "",
            .include_folders = testlib_};
  }

  void add_case(const std::string& name, const fs::path& file) {
    problem::Case test{.name = extension_of(file) == ".in" ? file.stem() : file.filename(),
                       .sample = name.starts_with("sample") || name.starts_with("testcase_sample"),
                       .input = file};
    if (has_role(file, "singlegen")) test.input = problem::GeneratorRecipe{program(file)};
    if (const auto answer = answer_of(name, file)) test.answer = *answer;
    problem_.cases.push_back(std::move(test));
  }

  void classify(const std::string& name, const fs::path& file) {
    if (name == "metadata.yaml" || name == "testlib.h" || name == "io.spec") return;
    if (name == "description.md") {
      problem_.statements["ko"] = file;
    } else if (name == "validator.cpp") {
      problem_.validators.push_back({.name = name, .program = program(file)});
    } else if (name == "checker.cpp") {
      problem_.checker = problem::ProgramChecker{.program = program(file), .trims_lines = true};
    } else if (has_role(file, "correct")) {
      if (!problem_.reference) problem_.reference = program(file);
      problem_.solutions.push_back(
          {file.filename(), "correct", program(file), {*problem::promise_of_folder("accepted")}});
    } else if (has_role(file, "rejected")) {
      problem_.solutions.push_back(
          {file.filename(), "rejected", program(file), {*problem::promise_of_folder("rejected")}});
    } else if (has_role(file, "generator")) {
      problem_.generators.push_back(program(file));
    } else if (has_role(file, "singlegen") || is_fixed_input(name)) {
      add_case(name, file);
    } else if (!is_known_source(file)) {  // A source with no role is the user's own attempt.
      warn(problem_, file, "its name gives it no role, so it is not used");
    }
  }

  problem::Problem& problem_;
  Yaml metadata_;
  std::vector<fs::path> testlib_;
  std::map<std::string, fs::path> files_;  // By name in lower case.
};

}  // namespace

bool is_testcase_ac(const Listing& folder) {
  const auto has = [&](const std::string& role) {
    return std::ranges::any_of(folder.entries(), [&](const Listing::Entry& entry) {
      return base::starts_in_any_case(entry.name, role) && has_role(entry.name, role);
    });
  };
  return is_file(in_any_case(folder, "metadata.yaml")) ||
         (has("correct") &&
          (has("validator") || has("generator") || has("singlegen") || folder.find("sample_1.in")));
}

void read_testcase_ac(problem::Problem& problem, const Listing& folder) {
  TestcaseAcReader(problem, folder).read();
}

void prepare_testcase_ac_verification(problem::Problem& problem) {
  add_seeded_cases(problem, kSeedsToVerify);
  if (auto* builtin = std::get_if<problem::BuiltinChecker>(&problem.checker)) {
    builtin->layout = problem::Layout::kTrimmedBaekjoon;
  }
}

}  // namespace judge::formats
