// The data/ folder of a Kattis package: its cases, their settings and its self-tests.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/formats/kattis.h"

namespace judge::formats {
namespace {

// Links can make a small package look endless.
constexpr std::size_t kDeepestDataFolder = 32;
constexpr std::size_t kMostDataEntries = 500'000;

constexpr auto kCompanionExtensions = std::to_array<std::string_view>(
    {".out", ".yaml", ".files", ".desc", ".hint", ".interaction", ".statement", ".download", ".png",
     ".jpg", ".jpeg", ".svg", ".pdf", ".md"});

struct SelfTestFolder {
  std::string_view name;
  problem::SelfTest::Kind kind;
};
constexpr std::array kSelfTestFolders = {
    SelfTestFolder{"invalid_input", problem::SelfTest::Kind::kInvalidInput},
    SelfTestFolder{"invalid_output", problem::SelfTest::Kind::kInvalidOutput},
    SelfTestFolder{"valid_output", problem::SelfTest::Kind::kValidOutput},
};

fs::path companion_of(fs::path input, const char* extension) {
  return input.replace_extension(extension);
}

void append_words(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

// `stem` ends in "_args" in 2025-09 and in "_flags" before it.
std::optional<Yaml> inherited_arguments(const std::vector<Yaml>& settings,
                                        const std::string& stem) {
  for (const Yaml& file : settings) {
    if (auto value = file.find(stem + "_args")) return value;
    if (auto value = file.find(stem + "_flags")) return value;
  }
  return std::nullopt;
}

// The map is from validators' names to arguments, or has the keys "name" and "flags".
std::optional<Yaml> arguments_in_map(const Yaml& map, const std::string& validator) {
  const std::string stem = fs::path(validator).stem();
  if (auto own = map.find(validator)) return own;
  if (auto own = map.find(stem)) return own;
  const std::optional<Yaml> name = map.find("name");
  if (name && name->text() != validator && name->text() != stem) return std::nullopt;
  return map.find("flags");
}

class KattisDataReader {
 public:
  explicit KattisDataReader(KattisPackage& package)
      : package_(package), problem_(package.problem), data_(problem_.folder / "data") {}

  void read() {
    package_.legacy_groups = package_.legacy || is_file(data_ / "testdata.yaml") ||
                             is_file(data_ / "secret" / "testdata.yaml");
    const std::vector<Yaml> settings = settings_of(data_, {});
    package_.folders.push_back({"data", settings});
    for (const fs::path& entry : kattis_entries(package_, data_)) {
      const std::string name = entry.filename();
      const auto* self_tests = std::ranges::find(kSelfTestFolders, name, &SelfTestFolder::name);
      if (name == "sample" || name == "secret") {
        read_folder(entry, 0);
      } else if (self_tests != kSelfTestFolders.end()) {
        read_self_tests(entry, settings, self_tests->kind);
      } else if (entry != settings[0].file()) {
        warn(problem_, entry, "not used; cases belong in data/sample and data/secret");
      }
    }
    const fs::path recipes = problem_.folder / "generators" / "generators.yaml";
    if (is_file(recipes) && (problem_.cases.empty() || problem_.cases.back().sample)) {
      warn(problem_, recipes, "not run, and data/secret is empty; generate it with BAPCtools");
    }
  }

 private:
  [[nodiscard]] std::string name_of(const fs::path& path) const {
    return path.lexically_relative(data_);
  }

  std::vector<Yaml> settings_of(const fs::path& folder, std::vector<Yaml> above) {
    const bool legacy = package_.legacy_groups;
    const fs::path file = folder / (legacy ? "testdata.yaml" : "test_group.yaml");
    const fs::path other = folder / (legacy ? "test_group.yaml" : "testdata.yaml");
    if (is_file(other)) {
      warn(problem_, other, "not used; this package's groups have " + file.filename().string());
    }
    const Yaml own = load_with_constants(package_, file);
    warn_of_other_keys(
        problem_, own,
        legacy ? std::vector<std::string>{"on_reject", "accept_score", "reject_score", "range",
                                          "grading", "grader_flags", "input_validator_flags",
                                          "output_validator_flags", "input_validator_args",
                                          "output_validator_args"}
               : with_case_keys({"max_score", "score_aggregation", "require_pass",
                                 "static_validation_score"}));
    above.insert(above.begin(), own);
    if (above.size() > kDeepestDataFolder) {
      throw base::UserError(fmt::format("folders are nested deeper than {} levels; does a link "
                                        "form a loop?",
                                        kDeepestDataFolder),
                            {data_});
    }
    return above;
  }

  static std::vector<std::string> with_case_keys(std::vector<std::string> keys) {
    append_words(keys, {"args", "input_validator_args", "output_validator_args", "full_feedback",
                        "input_visualizer_args", "output_visualizer_args"});
    return keys;
  }

  std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries = kattis_entries(package_, folder);
    if ((entries_seen_ += entries.size()) > kMostDataEntries) {
      throw base::UserError(fmt::format("this folder has more than the limit of {} files",
                                        base::format_count(kMostDataEntries)),
                            {data_});
    }
    std::erase_if(entries, [&](const fs::path& entry) {
      const std::string extension = entry.extension();
      if (extension == ".in" || (is_folder(entry) && extension != ".files")) return false;
      if (extension == ".ans" && !is_file(companion_of(entry, ".in"))) {
        warn(problem_, entry, "this answer has no .in file, so it is not used");
      } else if (extension != ".ans" && std::ranges::count(kCompanionExtensions, extension) == 0) {
        warn(problem_, entry, "not used; a case is NAME.in with NAME.ans, in lower case");
      }
      return true;
    });
    return entries;
  }

  void read_folder(const fs::path& folder, std::size_t parent) {
    const std::size_t index = package_.folders.size();
    const std::vector<Yaml> settings = settings_of(folder, package_.folders[parent].settings);
    package_.folders[parent].members.push_back({true, index});
    package_.folders.push_back({name_of(folder), settings});
    for (const fs::path& entry : entries_of(folder)) {
      if (is_folder(entry)) {
        read_folder(entry, index);
        continue;
      }
      package_.folders[index].members.push_back({false, problem_.cases.size()});
      problem::Case& test = problem_.cases.emplace_back();
      package_.checks.push_back(read_case(entry, settings, test));
      if (std::holds_alternative<std::monostate>(test.answer) &&
          is_file(companion_of(entry, ".out"))) {
        warn(problem_, companion_of(entry, ".out"), "not the answer, which is NAME.ans here");
      }
    }
  }

  void read_self_tests(const fs::path& folder, const std::vector<Yaml>& above,
                       problem::SelfTest::Kind kind) {
    const std::vector<Yaml> settings = settings_of(folder, above);
    for (const fs::path& entry : entries_of(folder)) {
      if (is_folder(entry)) {
        read_self_tests(entry, settings, kind);
        continue;
      }
      problem::SelfTest self_test{.kind = kind, .output = companion_of(entry, ".out")};
      self_test.test.checker = kattis_checker(package_, read_case(entry, settings, self_test.test));
      problem_.self_tests.push_back(std::move(self_test));
    }
  }

  KattisCheck read_case(const fs::path& input, std::vector<Yaml> settings, problem::Case& test) {
    test.name = name_of(companion_of(input, ""));
    test.sample = test.name.starts_with("sample/");
    test.input = input;
    if (const fs::path answer = companion_of(input, ".ans"); is_file(answer)) {
      test.answer = answer;
    } else if (package_.interactive || problem_.max_passes > 1) {
      test.answer = problem::InlineText{};
    }
    test.files = base::list_folder(companion_of(input, ".files"));
    if (const fs::path file = companion_of(input, ".yaml"); is_file(file)) {
      settings.insert(settings.begin(), load_with_constants(package_, file));
      warn_of_other_keys(problem_, settings[0], with_case_keys({"hint", "description"}));
    }
    if (const auto arguments = inherited(settings, "args"))
      test.solution_arguments = arguments->words();
    if (const auto feedback = inherited(settings, "full_feedback");
        feedback && !feedback->boolean()) {
      test.sample = false;
    }
    read_input_validator_arguments(settings, test);

    KattisCheck check{package_.validator_flags, package_.validator_scores,
                      problem_.folder / "problem.yaml"};
    if (const auto arguments = inherited_arguments(settings, "output_validator")) {
      // A map also names the validator, of which there is only one.
      const std::optional<Yaml> flags = arguments->is_map() ? arguments->find("flags") : arguments;
      if (flags) append_words(check.arguments, flags->words());
      check.file = arguments->file();
    }
    return check;
  }

  void read_input_validator_arguments(const std::vector<Yaml>& settings, problem::Case& test) {
    const std::optional<Yaml> given = inherited_arguments(settings, "input_validator");
    for (const problem::Validator& validator : problem_.validators) {
      const std::optional<Yaml> own =
          given && given->is_map() ? arguments_in_map(*given, validator.name) : given;
      std::vector<std::string> words = own ? own->words() : std::vector<std::string>();
      append_words(words, test.solution_arguments);
      if (!words.empty()) test.validator_arguments[validator.name] = std::move(words);
    }
  }

  KattisPackage& package_;
  problem::Problem& problem_;
  fs::path data_;
  std::size_t entries_seen_ = 0;
};

}  // namespace

std::optional<Yaml> inherited(const std::vector<Yaml>& settings, std::string_view key) {
  for (const Yaml& file : settings) {
    if (auto value = file.find(key)) return value;
  }
  return std::nullopt;
}

void read_kattis_data(KattisPackage& package) { KattisDataReader(package).read(); }

}  // namespace judge::formats
