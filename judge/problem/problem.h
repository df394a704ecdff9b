// A problem in memory, whichever format it was read from. It describes; it runs nothing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "judge/base/error.h"
#include "judge/base/temp_folder.h"
#include "judge/base/units.h"
#include "judge/problem/checker.h"
#include "judge/problem/solutions.h"
#include "judge/spec/look.h"

namespace judge::problem {

struct SpecRecipe {
  std::uint64_t seed = 0;
  spec::Size size = spec::Size::kAny;
  std::optional<spec::Spec> spec;  // A narrower one, in place of the problem's.
  spec::Look look;
};

struct GeneratorRecipe {
  ProgramFile generator;
  std::vector<std::string> arguments;
  std::string output_file;  // The file it writes the input to; empty means standard output.
};

struct InlineText {
  std::string text;
};

struct Case {
  std::string name;
  bool sample = false;  // Whether solvers may see it.
  std::variant<std::filesystem::path, InlineText, SpecRecipe, GeneratorRecipe> input;
  // Without one, the reference solver answers.
  std::variant<std::monostate, std::filesystem::path, InlineText> answer;

  // What it scores in its group. Nothing means whatever the checker gives, without a ceiling.
  std::optional<double> points = 0;
  double points_if_rejected = 0;

  std::optional<Checker> checker;  // In place of the problem's checker, or its Kattis interactor.
  std::vector<std::string> solution_arguments;  // Its command line.
  std::vector<std::filesystem::path> files;     // Copied into the solution's working folder.
  // Added to a validator's own arguments, by the validator's name; "" stands for every validator.
  std::map<std::string, std::vector<std::string>> validator_arguments;
  std::vector<std::size_t> subtasks;  // Those of its groups that have a spec.
};

enum class Aggregation : std::uint8_t {
  kAllOrNothing,  // The group's points if every member is accepted, else 0.
  kShare,         // The group's points, times the mean share that members got of their own.
  kSum,
  kMin,
  kMax,
  kAverage,
};

// When a group counts as accepted, for its parent and for groups that depend on it.
enum class Acceptance : std::uint8_t { kIfAll, kIfAny, kAlways };

struct Group {
  // An index into Problem::cases or Problem::groups.
  struct Member {
    bool is_group = false;
    std::size_t index = 0;
  };

  std::string name;
  std::vector<Member> members;  // In the order they run.
  Aggregation aggregation = Aggregation::kSum;
  Acceptance acceptance = Acceptance::kIfAll;
  std::optional<double> points;       // The most it can score, if that is known.
  bool stops_at_rejection = false;    // Members after the first rejected one do not count.
  bool void_if_rejected = false;      // It scores 0 then, whatever its members got.
  std::vector<std::size_t> depends;   // Unless these groups are accepted, it scores 0. No cycles.
  std::vector<std::string> patterns;  // Of its cases' names, if its format goes by such.
  // What its cases must meet: the problem's spec with the rules of `where`. A group with one is a
  // subtask, and takes the new cases that fit it.
  std::optional<spec::Spec> spec;
  std::string where;
};

// The cases under one node of a tree whose nodes have Group::Members, in the order they run.
template <typename Node>
[[nodiscard]] std::vector<std::size_t> cases_under(const std::vector<Node>& tree,
                                                   std::size_t node) {
  std::vector<std::size_t> cases;
  for (const Group::Member& member : tree[node].members) {
    const auto more = member.is_group ? cases_under(tree, member.index) : std::vector{member.index};
    cases.insert(cases.end(), more.begin(), more.end());
  }
  return cases;
}

struct Validator {
  std::string name;
  ProgramFile program;
  std::vector<std::string> arguments;
  int valid_exit_code = 0;  // 42 in Kattis packages.
};

// How a package with no time limit gets one: the slowest run of a solution that may not time out,
// times `factor`, rounded up to a multiple of `step`.
struct DerivedTimeLimit {
  double factor = 5;
  base::Duration step = std::chrono::seconds(1);
};

// An input or output that a package's own validators must accept or refuse.
struct SelfTest {
  enum class Kind : std::uint8_t { kInvalidInput, kValidInput, kInvalidOutput, kValidOutput };
  Kind kind = Kind::kInvalidInput;
  Case test;
  std::filesystem::path output;
};

// What counts towards the output limit.
enum class OutputCount : std::uint8_t {
  kEachStream,      // Every stream and file by itself; the run is stopped at the limit.
  kStandardOutput,  // That alone, measured once the run has ended well.
  kBothStreams,     // Standard output and error together, measured likewise.
};

// Where a package keeps cases that are added to it. An empty folder means that there is no place.
struct NewCases {
  std::filesystem::path sample_folder;
  std::filesystem::path secret_folder;
  std::string answer_extension = ".out";
  bool need_answer_files = false;  // The reference cannot stand in for one.
};

struct Problem {
  std::string id;
  std::string title;
  std::string source;            // Where it was published.
  std::string format = "judge";  // For display only. The reader sets every rule below.
  std::filesystem::path folder;
  std::map<std::string, std::filesystem::path> statements;  // By language code, such as "en".

  std::variant<base::Duration, DerivedTimeLimit> time_limit = std::chrono::seconds(2);
  double time_margin_below = 2;    // Accepted runs times this should fit the limit.
  double time_margin_above = 1.5;  // Slow solutions should still fail at the limit times this.
  std::uint64_t memory_bytes = 512 * base::kMiB;
  std::uint64_t output_bytes = 64 * base::kMiB;
  OutputCount output_count = OutputCount::kEachStream;
  bool allowances = true;  // Whether slower languages get more time and memory.
  std::string reads;       // A file that holds the input, besides standard input.
  std::string writes;      // A file that holds the output, in place of standard output.

  std::optional<spec::Spec> spec;
  std::vector<Case> cases;    // In the order they run, samples first.
  std::vector<Group> groups;  // The first is the root. None means that there are no points.
  bool lower_score_is_better = false;
  // A checker's score stands even if the case is worth less. The best total is then unknown.
  bool scores_may_exceed_points = false;
  // Without it they go under cases/, or beside the NAME.in files that are there.
  std::optional<NewCases> new_cases;
  std::filesystem::path manifest;  // The file that recipes can be added to. It need not exist.

  Checker checker;
  // Where the real checker is unknown: an output that only this one accepts cannot be judged.
  std::optional<BuiltinChecker> lenient_checker;
  // Other answers than the known one are right too, so one that differs cannot be judged.
  bool several_answers = false;
  // Why no output can be judged, unless the command line names a checker.
  std::optional<base::UserError> missing_checker;
  // Talks with the solution. After a testlib one, a checker program judges the file it wrote.
  std::optional<ProgramChecker> interactor;
  int max_passes = 1;  // Above 1, a Kattis checker or interactor may ask for further runs.

  std::optional<ProgramFile> reference;
  std::vector<FiledSolution> solutions;  // The reference among them.
  std::vector<ProgramFile> generators;   // For `stress`; each takes a seed.
  std::vector<Validator> validators;
  std::vector<SelfTest> self_tests;
  // Files added to each solution, by our name of its language; "" is for any other language.
  std::map<std::string, std::vector<std::filesystem::path>> added_files;

  // One line for each thing in the package that the judge does not check or use.
  std::vector<std::string> warnings;
  // Holds the files that were unpacked or rewritten.
  std::vector<std::shared_ptr<const base::TempFolder>> storage;
  std::filesystem::path archive;  // What `folder` was unpacked from, if anything.

  // The copy to build in place of one of the package's programs, by the original's canonical path.
  std::map<std::filesystem::path, std::filesystem::path> rewritten;

  // Makes it the last member of the group `parent`, and the last of `groups`.
  void add_group(std::size_t parent, Group group) {
    groups[parent].members.push_back({.is_group = true, .index = groups.size()});
    groups.push_back(std::move(group));
  }

  // The size of a stream or file at which a solution is stopped.
  [[nodiscard]] std::uint64_t stream_ceiling_bytes() const {
    if (output_count == OutputCount::kEachStream) return output_bytes;
    return std::max(output_bytes, 256 * base::kMiB);
  }

  // An interactor judges alone, unless a testlib checker reads what it wrote.
  [[nodiscard]] bool needs_answers() const {
    return !interactor || (interactor->protocol == Protocol::kTestlib &&
                           std::holds_alternative<ProgramChecker>(checker));
  }

  // Whether the case has an answer, can be given one, or needs none.
  [[nodiscard]] bool can_answer(const Case& test) const {
    return !std::holds_alternative<std::monostate>(test.answer) || reference || !needs_answers();
  }

  [[nodiscard]] const spec::Call* call() const {
    return spec && spec->call() ? &*spec->call() : nullptr;
  }
};

}  // namespace judge::problem
