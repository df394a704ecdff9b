// The submissions of a Kattis package, and what their folders and submissions.yaml promise.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/glob.h"
#include "judge/formats/kattis.h"
#include "judge/problem/promise_rules.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {
namespace {

using problem::Promise;
using problem::Verdict;

constexpr auto kFolderRules = std::to_array<problem::PromiseRule>({
    {"accepted", "AC", ""},
    {"wrong_answer", "AC WA", "WA"},
    {"time_limit_exceeded", "AC TLE", "TLE"},
    {"run_time_error", "AC RTE", "RTE"},
    {"rejected", "", "WA TLE RTE"},
    {"brute_force", "AC TLE RTE", "TLE RTE"},
    {"partially_accepted", "", "", true},
});

// The format has no verdicts for memory and output, and judges report them under these. The other
// spellings are those of DOMjudge's @EXPECTED_RESULTS@.
std::set<Verdict> verdicts_named(std::string_view word) {
  const std::string name = base::replace_all(base::to_lower(word), "-", "_");
  const auto is = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
  };
  if (is({"ac", "accepted", "correct"})) return {Verdict::kAccepted};
  if (is({"wa", "wrong_answer", "no_output"}))
    return {Verdict::kWrongAnswer, Verdict::kOutputLimit};
  if (is({"tle", "time_limit_exceeded", "timelimit"})) return {Verdict::kTimeLimit};
  if (is({"rte", "run_time_error", "run_error"})) {
    return {Verdict::kRuntimeError, Verdict::kMemoryLimit, Verdict::kOutputLimit};
  }
  if (is({"output_limit"})) return {Verdict::kOutputLimit};
  if (is({"compiler_error"})) return {Verdict::kCompileError};
  return {};
}

std::set<Verdict> verdicts_of_words(std::string_view words) {
  std::set<Verdict> verdicts;
  for (const std::string& word : base::split_words(words)) verdicts.merge(verdicts_named(word));
  return verdicts;
}

std::set<Verdict> verdicts_of_key(const Yaml& list) {
  for (const std::string& word : list.words()) {
    if (verdicts_named(word).empty()) {
      list.fail(fmt::format("has '{}'; the verdicts are AC, WA, TLE and RTE", word));
    }
  }
  return verdicts_of_words(base::join(list.words(), " "));
}

std::optional<Promise> promise_of_kattis_folder(const std::string& folder, bool legacy) {
  std::optional<Promise> promise = problem::find_promise(kFolderRules, folder, verdicts_of_words);
  if (!promise) return problem::promise_of_folder(folder);
  // The format's own tool looks only at the first failure of a legacy submission.
  promise->lenient = legacy;
  if (legacy && folder == "time_limit_exceeded") promise->permitted.insert(Verdict::kWrongAnswer);
  if (legacy && folder == "run_time_error") promise->permitted.clear();
  return promise;
}

std::optional<Promise> promise_in_source(const problem::ProgramFile& program) {
  constexpr std::string_view kMark = "@expected_results@:";
  for (const fs::path& file : files_of(program)) {
    const std::string text = base::to_lower(base::Bytes::open(file).substr(0, 128 * base::kKiB));
    const std::size_t mark = text.find(kMark);
    if (mark == std::string::npos) continue;
    const std::size_t start = mark + kMark.size();
    const std::string line = text.substr(start, text.find('\n', start) - start);
    Promise promise{.required = verdicts_of_words(base::replace_all(line, ",", " "))};
    if (promise.required.empty()) continue;
    promise.permitted = promise.required;
    promise.permitted.insert(Verdict::kAccepted);
    promise.lenient = true;
    return promise;
  }
  return std::nullopt;
}

// Kattis and DOMjudge run Python with PyPy, and their time limits count on it.
bool has_pypy() {
  const char* path = std::getenv("PATH");
  return std::ranges::any_of(base::split(path == nullptr ? "" : path, ':'),
                             [](std::string_view folder) {
                               return ::access((fs::path(folder) / "pypy3").c_str(), X_OK) == 0;
                             });
}

Glob glob_of_key(const std::string& key, const Yaml& value) {
  std::optional<Glob> glob = Glob::parse(key);
  if (!glob) value.fail("has braces that do not pair up, or is too large a pattern");
  return std::move(*glob);
}

// Applies the rules of submissions.yaml to one submission.
class SubmissionRules {
 public:
  SubmissionRules(problem::Problem& problem, problem::FiledSolution& solution)
      : problem_(problem), solution_(solution) {}

  void apply(const std::string& key, const Yaml& rule) {
    // Only the rule named for its folder replaces what that folder promises.
    if (key != solution_.label || solution_.promises.empty()) solution_.promises.emplace_back();
    Promise& promise =
        key == solution_.label ? solution_.promises.front() : solution_.promises.back();
    read_promise(rule, promise);
    promise.score = score_of(rule);
    for (const auto& [name, value] : rule.members()) {
      if (name == "language") {
        solution_.program.language = language_named(value.text());
      } else if (name == "entrypoint") {
        solution_.program.entry = value.text();
      } else if (name == "model_solution") {
        is_model = value.boolean();
      } else if (name == "use_for_time_limit") {
        const std::string use = base::to_lower(value.text());
        // `true` is the default, which leaves it to the promises.
        if (use == "lower" || use == "upper" || !value.boolean()) sets_time_limit = use == "lower";
      } else if (name != "authors" && !is_promise_key(name)) {
        apply_to_cases(name, value);
      }
    }
  }

  bool is_model = false;
  std::optional<bool> sets_time_limit;

 private:
  static bool is_promise_key(const std::string& key) {
    return key == "permitted" || key == "required" || key == "score" || key == "message";
  }

  static void read_promise(const Yaml& rule, Promise& promise) {
    if (const auto permitted = rule.find("permitted"))
      promise.permitted = verdicts_of_key(*permitted);
    if (const auto required = rule.find("required")) promise.required = verdicts_of_key(*required);
    if (const auto message = rule.find("message")) promise.message = message->text();
  }

  static std::optional<std::pair<double, double>> score_of(const Yaml& rule) {
    const std::optional<Yaml> score = rule.find("score");
    if (!score) return std::nullopt;
    const std::vector<Yaml> ends = score->is_list() ? score->items() : std::vector{*score, *score};
    if (ends.size() != 2) score->fail("must be a number, or the lowest and highest in [ ]");
    return std::pair(ends[0].number(-kLargestScore, kLargestScore),
                     ends[1].number(-kLargestScore, kLargestScore));
  }

  [[nodiscard]] std::set<std::size_t> cases_covered_by(const Glob& glob) const {
    std::set<std::size_t> cases;
    for (std::size_t index = 0; index < problem_.cases.size(); ++index) {
      if (glob.covers(problem_.cases[index].name)) cases.insert(index);
    }
    return cases;
  }

  void apply_to_cases(const std::string& key, const Yaml& rule) {
    const Glob glob = glob_of_key(key, rule);
    Promise promise{.cases = cases_covered_by(glob)};
    if (promise.cases->empty()) {
      return warn(problem_, rule.file(),
                  fmt::format("'{}' is not used, as it matches no case", key));
    }
    warn_of_other_keys(problem_, rule, {"permitted", "required", "score", "message"});
    read_promise(rule, promise);
    solution_.promises.push_back(std::move(promise));
    const auto score = score_of(rule);
    if (!score) return;
    const std::size_t before = solution_.promises.size();
    for (const problem::Group& group : problem_.groups) {
      if (!glob.matches(group.name)) continue;
      solution_.promises.push_back(
          {.cases = cases_covered_by(glob_of_key(group.name, rule)), .score = score});
    }
    if (solution_.promises.size() == before) {
      warn(problem_, rule.file(),
           fmt::format("the score of '{}' is not checked, as it is no group", key));
    }
  }

  problem::Problem& problem_;
  problem::FiledSolution& solution_;
};

bool rules_out(const problem::FiledSolution& solution, Verdict verdict) {
  return std::ranges::any_of(solution.promises, [&](const Promise& promise) {
    return !promise.cases && !promise.permitted.empty() && !promise.permitted.contains(verdict);
  });
}

bool is_always_right(const problem::FiledSolution& solution) {
  return rules_out(solution, Verdict::kWrongAnswer) && rules_out(solution, Verdict::kTimeLimit) &&
         rules_out(solution, Verdict::kRuntimeError) && !rules_out(solution, Verdict::kAccepted) &&
         std::ranges::none_of(solution.promises, [](const Promise& promise) {
           return !promise.required.empty() && !promise.required.contains(Verdict::kAccepted);
         });
}

problem::FiledSolution read_submission(KattisPackage& package, const fs::path& path) {
  const std::string label = path.parent_path().filename();
  problem::FiledSolution solution{label + "/" + path.filename().string(), label,
                                  kattis_program(package, path)};
  std::optional<Promise> promise = promise_of_kattis_folder(label, package.legacy);
  if (!promise || (package.legacy && label != "accepted")) {
    if (auto own = promise_in_source(solution.program)) promise = std::move(own);
  }
  if (promise) solution.promises.push_back(std::move(*promise));
  return solution;
}

void prefer_pypy(problem::ProgramFile& program) {
  const auto is_python = [](const fs::path& file) {
    return extension_of(file) == ".py" || extension_of(file) == ".py3";
  };
  const bool python = program.language.empty() ? std::ranges::any_of(files_of(program), is_python)
                                               : program.language == "python";
  if (python && has_pypy()) program.language = "pypy";
}

}  // namespace

void read_kattis_submissions(KattisPackage& package) {
  problem::Problem& problem = package.problem;
  const fs::path root = problem.folder / "submissions";
  std::vector<std::tuple<std::string, Glob, Yaml>> rules;
  for (const auto& [key, rule] : Yaml::load(root / "submissions.yaml").members()) {
    rules.emplace_back(key, glob_of_key(key, rule), rule);
  }
  // The model solution, else the fastest language.
  std::optional<std::pair<bool, std::size_t>> best;
  for (const fs::path& folder : kattis_entries(package, root)) {
    for (const fs::path& path : kattis_entries(package, folder)) {
      if (is_header(path) || path.filename() == "__pycache__") continue;
      problem::FiledSolution solution = read_submission(package, path);
      SubmissionRules applied(problem, solution);
      for (const auto& [key, glob, rule] : rules) {
        if (glob.covers(solution.name)) applied.apply(key, rule);
      }
      prefer_pypy(solution.program);
      const std::optional<std::size_t> rank = language_rank(solution.program);
      const bool counts =
          package.legacy ? solution.label == "accepted" : rules_out(solution, Verdict::kTimeLimit);
      solution.sets_time_limit = rank && applied.sets_time_limit.value_or(counts);
      if (rank && is_always_right(solution) &&
          (!best || std::pair(!applied.is_model, *rank) < *best)) {
        best = {!applied.is_model, *rank};
        problem.reference = solution.program;
      }
      problem.solutions.push_back(std::move(solution));
    }
  }
}

}  // namespace judge::formats
