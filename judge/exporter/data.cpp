// data/: the cases, and the folders that score them as the problem's groups do.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/exam/examiner.h"
#include "judge/exam/load_case.h"
#include "judge/exporter/package.h"
#include "judge/inputs/case_input.h"
#include "judge/spec/validate.h"
#include "judge/statement/regex.h"

namespace judge::exporter {
namespace {

using problem::Aggregation;

// The format runs things in the order of their names' bytes.
std::string numbered(std::size_t index, std::size_t count, std::string_view name) {
  const std::string words = plain_name(name, '-');
  return fmt::format("{:0{}}{}{}", index + 1, std::to_string(count).size(),
                     words.empty() ? "" : "-", words);
}

// The format's grader prints six decimals, and that must stay within the group's range.
double grader_rounded(double points) { return std::round(points * 1e6) / 1e6; }

bool is_plain_group(const problem::Group& group) {
  return group.acceptance == problem::Acceptance::kIfAll && group.points &&
         (group.aggregation == Aggregation::kAllOrNothing ||
          (!group.void_if_rejected && !group.stops_at_rejection));
}

bool can_be_subtask(const problem::Problem& problem, const problem::Group& group) {
  const auto fits = [&](const problem::Group::Member& member) {
    if (member.is_group) return false;
    if (group.aggregation == Aggregation::kAllOrNothing) return true;
    const problem::Case& test = problem.cases[member.index];
    const double whole = test.points.value_or(-1) * static_cast<double>(group.members.size());
    return test.points_if_rejected == 0 &&
           (group.aggregation == Aggregation::kShare ||
            (group.aggregation == Aggregation::kSum && std::abs(whole - *group.points) < 1e-6));
  };
  return is_plain_group(group) && std::ranges::all_of(group.members, fits);
}

std::set<std::size_t> cases_required_by(const problem::Problem& problem, std::size_t group) {
  std::set<std::size_t> cases, seen;
  for (std::vector<std::size_t> open = problem.groups[group].depends; !open.empty();) {
    const std::size_t needed = open.back();
    open.pop_back();
    if (!seen.insert(needed).second) continue;
    for (const std::size_t index : problem::cases_under(problem.groups, needed))
      cases.insert(index);
    std::ranges::copy(problem.groups[needed].depends, std::back_inserter(open));
  }
  return cases;
}

std::string as_solutions_read_it(const base::Bytes& bytes) {
  std::string text;
  base::for_each_clean_piece(bytes, [&](std::string_view piece) { text += piece; });
  return text;
}

bool blurs_an_integer(const problem::Tolerance& tolerance, std::string_view answer) {
  for (const std::string_view line : base::split_lines(answer)) {
    for (const std::string& word : base::split_words(line)) {
      if (word.find_first_not_of("+-0123456789") != std::string::npos) continue;
      const double size = std::abs(base::parse_real(word).value_or(HUGE_VAL));
      if (size > 1e15 || tolerance.absolute >= 1 || tolerance.relative.value_or(0) * size >= 1)
        return true;
    }
  }
  return false;
}

class DataWriter {
 public:
  explicit DataWriter(Package& package)
      : package_(package), problem_(package.problem), homes_(problem_.cases.size()) {}

  void write() {
    std::vector<std::size_t> secret;
    for (std::size_t index = 0; index < problem_.cases.size(); ++index) {
      if (!problem_.cases[index].sample || !write_sample(index)) secret.push_back(index);
    }
    if (secret.empty() && package_.subtasks.empty()) {
      refuse(problem_.folder, "a problem with only samples",
             "the format needs a secret case; add one under cases/secret/");
    }
    if (package_.subtasks.empty()) return add_cases("secret", secret);

    double total = 0;
    for (const Subtask& subtask : package_.subtasks) {
      write_subtask(subtask);
      total = grader_rounded(total + subtask.points);
    }
    std::erase_if(secret, [&](std::size_t index) { return !homes_[index].empty(); });
    if (!secret.empty()) {
      write_subtask(package_.subtasks.emplace_back(Subtask{.name = "ungrouped", .cases = secret}));
    }
    write_settings(".", "continue", "first_error sum ignore_sample", total, 0);
    write_settings("secret", "continue", "first_error sum accept_if_any_accepted", total, 0);
    if (base::is_folder(package_.folder / "data/sample")) {
      write_settings("sample", "continue", "first_error sum", 0, 0);
    }
  }

 private:
  // The format shows an interactive sample's input, which is secret, unless it has an exchange.
  bool write_sample(std::size_t index) {
    const std::string exchange = problem_.interactor ? exchange_on(problem_.cases[index]) : "";
    if (problem_.interactor && exchange.empty()) {
      package_.exported.warnings.push_back(
          problem_.cases[index].name +
          " is secret in the package, as the reference has no exchange on it short enough to show");
      return false;
    }
    add_cases("sample", {index});
    if (!exchange.empty()) package_.write("data/" + homes_[index] + ".interaction", exchange);
    return true;
  }

  std::string exchange_on(const problem::Case& sample) const {
    if (!problem_.reference) return "";
    check::Test test = exam::load_case(package_.exam, sample);
    test.wants_evidence = true;
    const auto talk = exam::Examiner(package_.exam, package_.exam.reference())
                          .judge(test)
                          .result.evidence.transcript;
    if (!talk || talk->first_line > 1) return "";
    std::string exchange;
    for (const std::string& line : talk->lines) {
      if (line.size() < 2 || statement::has(R"(^(. )?\.\.\.|\.\.\.$)", line)) return "";  // Cut.
      exchange += line.front() + line.substr(2) + "\n";
    }
    return exchange;
  }

  // The format has no dependencies, so the cases that must pass come first, for no points.
  void write_subtask(const Subtask& subtask) {
    if (!subtask.required.empty()) {
      const std::string folder = "secret/" + subtask.name;
      write_settings(folder, "break", "first_error sum", subtask.points, 0);
      write_settings(folder + "/1-required", "break", "first_error sum", 0, 0);
      add_cases(folder + "/1-required", subtask.required);
    }
    const std::string folder = subtask.folder_of_cases(), group = subtask.spec ? subtask.name : "";
    if (subtask.shares_points) {
      write_settings(folder, "continue", "first_error sum accept_if_any_accepted", subtask.points,
                     subtask.points / static_cast<double>(subtask.cases.size()), group);
    } else {
      write_settings(folder, "break", "first_error min", subtask.points, subtask.points, group);
    }
    add_cases(folder, subtask.cases);
  }

  // Every key, since problemtools inherits the missing ones and DOMjudge does not.
  void write_settings(const std::string& folder, std::string_view on_reject, std::string_view flags,
                      double points, double points_of_a_case, std::string_view group = "") const {
    package_.write(
        "data/" + folder + "/testdata.yaml",
        fmt::format("on_reject: {}\ngrader_flags: {}\nrange: 0 {}\naccept_score: {}\n"
                    "input_validator_flags: \"{}\"\n",
                    on_reject, flags, decimal(points), decimal(points_of_a_case), group));
  }

  // To YAML 1.1, 1e-05 is a word.
  static std::string decimal(double number) {
    return statement::replace(R"(\.?0+$)", "", fmt::format("{:.12f}", number));
  }

  // A case that is already in another folder is a link to it.
  void add_cases(const std::string& folder, const std::vector<std::size_t>& cases) {
    const fs::path data = package_.folder / "data";
    for (const std::size_t index : cases) {
      const std::string own =
          statement::replace("(?i)^(samples?|secret)/", "", problem_.cases[index].name);
      const std::string name = folder + "/" + numbered(index, problem_.cases.size(), own);
      if (homes_[index].empty()) {
        write_case(problem_.cases[index], "data/" + (homes_[index] = name));
        continue;
      }
      for (const char* extension : {".in", ".ans"}) {
        fs::create_symlink(fs::path(homes_[index] + extension).lexically_relative(folder),
                           data / (name + extension));
      }
    }
  }

  void write_case(const problem::Case& origin, const std::string& name) {
    const check::Test test = exam::load_case(package_.exam, origin);
    const std::string input = as_solutions_read_it(test.input);
    const base::Bytes stored = test.answer.value_or(base::Bytes());
    const std::string answer =
        inputs::every_byte_counts(problem_) ? stored.str() : as_solutions_read_it(stored);
    package_.write(name + ".in", input);
    package_.write(name + ".ans", answer);
    ++package_.exported.cases;
    if (problem_.spec && package_.inputs_are_tidy) {
      const std::vector<std::string> notes = spec::validate(*problem_.spec, input).notes;
      package_.inputs_are_tidy = notes.empty();
      if (!notes.empty()) {
        package_.exported.warnings.push_back(
            fmt::format("{} {}, so the input validator lets such blemishes pass; `judge validate "
                        "--strict` lists the inputs to mend",
                        origin.name, notes.front()));
      }
    }
    const auto* checker = std::get_if<problem::BuiltinChecker>(&problem_.checker);
    if (checker != nullptr && checker->tolerance && !checker->tolerance->covers_integers &&
        blurs_an_integer(*checker->tolerance, answer)) {
      package_.tolerance_blurs_integers = true;
    }
  }

  Package& package_;
  const problem::Problem& problem_;
  std::vector<std::string> homes_;  // Where each case's files are, under data/.
};

}  // namespace

std::vector<Subtask> subtasks_of(const problem::Problem& problem) {
  std::vector<Subtask> subtasks;
  if (problem.groups.empty()) return subtasks;
  const problem::Group& root = problem.groups.front();
  for (const problem::Group::Member& member : root.members) {
    if (!member.is_group || root.aggregation != Aggregation::kSum || !is_plain_group(root) ||
        !can_be_subtask(problem, problem.groups[member.index])) {
      refuse(problem.folder, "this way of scoring",
             "the score must be a sum of groups, each all or nothing, or in equal parts");
    }
    const problem::Group& group = problem.groups[member.index];
    if (group.members.empty()) {
      refuse(problem.folder, "the group " + group.name, "it has no cases; give it some");
    }
    const std::set<std::size_t> required = cases_required_by(problem, member.index);
    subtasks.push_back(
        {.name = numbered(subtasks.size(), root.members.size(), group.name),
         .group = member.index,
         .points = grader_rounded(*group.points),
         .shares_points = group.aggregation != Aggregation::kAllOrNothing && *group.points > 0,
         .cases = problem::cases_under(problem.groups, member.index),
         .required = {required.begin(), required.end()},
         .spec = group.spec});
    std::ranges::sort(subtasks.back().cases);
  }
  return subtasks;
}

void write_data(Package& package) { DataWriter(package).write(); }

}  // namespace judge::exporter
