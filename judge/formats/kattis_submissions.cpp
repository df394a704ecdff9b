// The submissions of a Kattis package, and what their folders and submissions.yaml promise.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/glob.h"
#include "judge/formats/kattis.h"
#include "judge/problem/solution_folders.h"

namespace judge::formats {
namespace {

using problem::Promise;
using problem::Verdict;

constexpr auto kKattisFolders = std::to_array<std::string_view>(
    {"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error", "rejected", "brute_force",
     "partially_accepted"});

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
  std::optional<Promise> promise = problem::promise_of_folder(folder);
  if (folder == "wrong_answer") promise = problem::fails_with(verdicts_of_words("WA"));
  if (folder == "run_time_error") promise = problem::fails_with(verdicts_of_words("RTE"));
  if (folder == "brute_force") promise = problem::fails_with(verdicts_of_words("TLE RTE"));
  if (!promise || std::ranges::count(kKattisFolders, folder) == 0) return promise;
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
    Promise promise = problem::fails_with(verdicts_of_words(base::replace_all(line, ",", " ")));
    if (promise.required.empty()) continue;
    promise.lenient = true;
    return promise;
  }
  return std::nullopt;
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
        needs_numpy = value.text() == "python3numpy";
      } else if (name == "entrypoint") {
        solution_.program.entry = value.text();
      } else if (name == "model_solution") {
        is_model = value.boolean();
      } else if (name == "use_for_time_limit") {
        if (const auto use = use_for_time_limit(rule)) sets_time_limit = use;
      } else if (name != "authors" && !is_promise_key(name)) {
        apply_to_cases(name, value);
      }
    }
  }

  // `by_default` is whether its promises for all cases make it count.
  void choose_timed_cases(bool by_default) {
    std::set<std::size_t> cases;
    const bool all = sets_time_limit.value_or(by_default);
    for (std::size_t index = 0; index < problem_.cases.size(); ++index) {
      const auto said = timed_.find(index);
      const bool promised = !sets_time_limit && promised_in_time_.contains(index);
      if (said != timed_.end() ? said->second : all || promised) cases.insert(index);
    }
    const bool is_uniform = cases.size() == (all ? problem_.cases.size() : 0);
    solution_.sets_time_limit = is_uniform ? all : !cases.empty();
    if (!is_uniform) solution_.timed_cases = std::move(cases);
  }

  bool is_model = false;
  bool needs_numpy = false;
  std::optional<bool> sets_time_limit;

 private:
  // Nothing for `true`, the default, which leaves it to the promises.
  static std::optional<bool> use_for_time_limit(const Yaml& rule) {
    const std::optional<Yaml> value = rule.find("use_for_time_limit");
    if (!value) return std::nullopt;
    const std::string use = base::to_lower(value->text());
    if (use != "lower" && use != "upper" && value->boolean()) return std::nullopt;
    return use == "lower";
  }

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
    warn_of_other_keys(problem_, rule,
                       {"permitted", "required", "score", "message", "use_for_time_limit"});
    read_promise(rule, promise);
    if (const auto use = use_for_time_limit(rule)) {
      for (const std::size_t index : *promise.cases) timed_[index] = *use;
    } else if (promise.rules_out(Verdict::kTimeLimit)) {
      promised_in_time_.insert(promise.cases->begin(), promise.cases->end());
    }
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
  std::map<std::size_t, bool> timed_;  // The cases of groups that have use_for_time_limit.
  std::set<std::size_t> promised_in_time_;
};

bool is_always_right(const problem::FiledSolution& solution) {
  return solution.rules_out(Verdict::kWrongAnswer) && solution.rules_out(Verdict::kTimeLimit) &&
         solution.rules_out(Verdict::kRuntimeError) && !solution.rules_out(Verdict::kAccepted) &&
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
      if (!applied.needs_numpy) choose_kattis_runtime(solution.program);
      const std::optional<std::size_t> rank = language_rank(solution.program);
      const bool counts =
          package.legacy ? solution.label == "accepted" : solution.rules_out(Verdict::kTimeLimit);
      if (rank) applied.choose_timed_cases(counts);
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
