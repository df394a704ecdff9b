#include "judge/report/verify_text.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

constexpr std::size_t kMarksInBlock = 10;
constexpr std::size_t kMostFindingsOfAKind = 10;
constexpr std::size_t kMostLinesOfAFinding = 8;
constexpr std::size_t kMostRunsOfCases = 12;
constexpr std::size_t kVerifyLeadWidth = 12;

std::vector<Cell> solution_cells(const verify::SolutionReport& solution, bool scored) {
  if (!solution.result) return {{solution.name}, {"-"}, {}, {}, {"not run", Tone::kWarning}, {}};
  const exam::RunResult& result = *solution.result;
  base::Duration slowest{};
  for (const exam::CaseResult& test : result.cases) slowest = std::max(slowest, test.cpu);
  const exam::CaseResult* failure = result.first_failure();
  return {{solution.name},
          {std::string(problem::code_of(result.verdict)), tone_of(result.verdict)},
          {scored && result.score ? base::format_points(*result.score) : ""},
          {slowest == base::Duration() ? "" : base::format_duration(slowest)},
          !solution.kept_promise   ? Cell{"-"}
          : *solution.kept_promise ? Cell{"kept", Tone::kGood}
                                   : Cell{"BROKEN", Tone::kBad},
          {failure == nullptr ? "" : failure->name}};
}

void print_solution_list(Console& console, const verify::Report& report) {
  const bool scored = std::ranges::any_of(report.solutions, [](const auto& solution) {
    return solution.result && !solution.result->groups.empty();
  });
  std::vector<Column> columns = {{"solution"},      {"got"},     {"score", true},
                                 {"slowest", true}, {"promise"}, {"first failure"}};
  std::vector<std::vector<Cell>> rows;
  for (const verify::SolutionReport& solution : report.solutions) {
    std::vector<Cell>& row = rows.emplace_back(solution_cells(solution, scored));
    if (!scored) row.erase(row.begin() + 2);
  }
  if (!scored) columns.erase(columns.begin() + 2);
  print_table(console, columns, rows);
}

std::string_view mark_of(problem::Verdict verdict) {
  if (verdict == problem::Verdict::kAccepted) return ".";
  return verdict == problem::Verdict::kSkipped ? "-" : problem::code_of(verdict).substr(0, 1);
}

// The cases from `first` to before `end`. Of many bands, each shows only the solutions that fail.
void print_band(Console& console, const verify::Report& report, std::size_t name_width,
                std::size_t first, std::size_t end, bool failures_only) {
  bool has_ruler = false;
  for (const verify::SolutionReport& solution : report.solutions) {
    if (!solution.result) continue;
    const std::span cases = std::span(solution.result->cases).subspan(first, end - first);
    const auto passed =
        std::ranges::count(cases, problem::Verdict::kAccepted, &exam::CaseResult::verdict);
    if (failures_only && std::cmp_equal(passed, cases.size())) continue;
    if (!std::exchange(has_ruler, true)) {
      std::string ruler = base::pad("case", name_width + 1);
      for (std::size_t block = first; block < end; block += kMarksInBlock) {
        ruler += fmt::format(" {:<{}}", block + 1, kMarksInBlock);
      }
      console.line(base::trim(ruler), Tone::kDim);
    }
    console.add(base::pad(base::printable_line(solution.name), name_width) + " ");
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (index % kMarksInBlock == 0) console.add(" ");
      console.add(mark_of(cases[index].verdict), tone_of(cases[index].verdict));
    }
    console.line();
  }
}

// One row for the cases of each folder.
void print_case_numbers(Console& console, const std::vector<std::string>& cases) {
  const auto folder_of = [](const std::string& name) {
    return name.substr(0, name.rfind('/') + 1);
  };
  std::vector<std::vector<Cell>> rows;
  for (std::size_t first = 0, last = 0; first < cases.size(); first = ++last) {
    const bool is_last_row = rows.size() + 1 == kMostRunsOfCases;
    while (last + 1 < cases.size() &&
           (is_last_row || folder_of(cases[last + 1]) == folder_of(cases[first]))) {
      ++last;
    }
    const bool single = first == last;
    rows.push_back({{single ? fmt::format("case {}", first + 1)
                            : fmt::format("cases {}-{}", first + 1, last + 1),
                     Tone::kDim},
                    {single ? cases[first] : cases[first] + " to " + cases[last], Tone::kDim}});
  }
  print_table(console, {{}, {}}, rows);
}

void print_grid(Console& console, const verify::Report& report) {
  std::size_t name_width = 4;
  for (const verify::SolutionReport& solution : report.solutions) {
    if (solution.result)
      name_width = std::max(name_width, base::display_width(base::printable_line(solution.name)));
  }
  const std::size_t room = console.width() - std::min(console.width(), name_width + 1);
  const std::size_t blocks = room / (kMarksInBlock + 1);
  const std::size_t band = kMarksInBlock * std::max<std::size_t>(1, blocks);
  const std::size_t total = report.cases.size();
  const bool failures_only = total > 2 * band;
  for (std::size_t first = 0; first < total; first += band) {
    print_band(console, report, name_width, first, std::min(total, first + band), failures_only);
  }
  console.line();
  console.line("A dot is AC, a letter starts another verdict, and - was not run.", Tone::kDim);
  if (failures_only) console.line("Rows of nothing but dots are left out.", Tone::kDim);
  print_case_numbers(console, report.cases);
}

void print_mutants(Console& console, const verify::Report& report, bool wrong) {
  bool has_heading = false;
  for (const verify::MutantReport& mutant : report.mutants) {
    if (mutant.verdict.has_value() != wrong) continue;
    if (!std::exchange(has_heading, true)) {
      console.line(wrong ? "These mutants are wrong, and passed every case:"
                         : "These mutants may be equivalent, as no input was found that they fail:",
                   Tone::kBold);
    }
    console.add(fmt::format("{}:{}: {}", mutant.file, mutant.line, mutant.kind));
    if (mutant.verdict)
      console.add(
          fmt::format("; {} on {}", problem::code_of(*mutant.verdict), mutant.input.native()));
    console.line();
    console.line("  - " + mutant.before, Tone::kDim);
    console.line("  + " + mutant.after, wrong ? Tone::kBad : Tone::kPlain);
  }
  if (has_heading) console.line();
}

bool is_recipe(const verify::AddedCase& added) { return added.file.extension() != ".in"; }

void print_added_cases(Console& console, const std::vector<verify::AddedCase>& cases) {
  const std::string lead = base::pad("added", kVerifyLeadWidth);
  std::size_t first_set = 0, recipes = 0;
  for (const verify::AddedCase& added : cases) {
    if (!added.solution.empty()) continue;
    ++first_set;
    recipes += is_recipe(added) ? 1 : 0;
  }
  if (first_set > 0) {
    console.paragraph(lead,
                      fmt::format("a first set of {}: {} as files, {} as recipes in problem.json",
                                  base::plural(first_set, "case"), first_set - recipes, recipes),
                      Tone::kGood);
  }
  for (const verify::AddedCase& added : cases) {
    if (added.solution.empty()) continue;
    console.paragraph(
        lead,
        fmt::format("{}, on which {} gets {}",
                    is_recipe(added) ? "the recipe " + added.name : added.file.string(),
                    added.solution, problem::code_of(added.verdict)),
        Tone::kGood);
  }
}

void print_verify_finding(Console& console, const verify::Finding& finding) {
  const std::string text =
      finding.subject.empty() ? finding.message : finding.subject + ": " + finding.message;
  const std::vector<std::string_view> lines = base::split_lines(text);
  const Tone tone = finding.severity == verify::Severity::kWarning ? Tone::kWarning : Tone::kBad;
  for (std::size_t index = 0; index < std::min(lines.size(), kMostLinesOfAFinding); ++index) {
    console.paragraph(base::pad(index == 0 ? name_of(finding.severity) : "", kVerifyLeadWidth),
                      lines[index], tone);
  }
}

// The gravest come last, next to the conclusion.
void print_verify_findings(Console& console, std::vector<verify::Finding> findings) {
  std::ranges::stable_sort(findings, {}, &verify::Finding::severity);
  std::map<std::pair<verify::Severity, verify::Check>, std::size_t> counts;
  std::size_t hidden = 0;
  for (const verify::Finding& finding : findings) {
    const bool is_of_case = finding.check == verify::Check::kInputs ||
                            finding.check == verify::Check::kAnswers ||
                            finding.check == verify::Check::kVariety;
    if (is_of_case && ++counts[{finding.severity, finding.check}] > kMostFindingsOfAKind) {
      ++hidden;
    } else {
      print_verify_finding(console, finding);
    }
  }
  if (hidden > 0) {
    console.paragraph(base::pad("", kVerifyLeadWidth),
                      fmt::format("and {} more; --json lists them all", hidden));
  }
}

void print_conclusion(Console& console, const verify::Report& report) {
  using enum verify::Severity;
  std::vector<std::string> counts;
  for (const verify::Severity severity : {kFailure, kError, kFlaw, kWarning}) {
    if (report.count(severity) > 0)
      counts.push_back(base::plural(report.count(severity), name_of(severity)));
  }
  const bool sound = report.exit_code() == 0;
  const char* state = sound                     ? "is sound"
                      : report.count(kFlaw) > 0 ? "is not sound"
                                                : "could not be verified";
  console.add(fmt::format("{} {}", report.problem, state), sound ? Tone::kGood : Tone::kBad);
  console.line(counts.empty() ? "" : ": " + base::join(counts, ", "));
}

}  // namespace

void print_verification(Console& console, const verify::Report& report) {
  if (!report.format.empty()) {
    console.add(report.problem, Tone::kBold)
        .line(fmt::format(" ({} format): {}", report.format,
                          base::plural(report.cases.size(), "case")));
    console.line();
  }
  if (!report.solutions.empty()) {
    print_solution_list(console, report);
    console.line();
    print_grid(console, report);
    console.line();
  }
  print_mutants(console, report, /*wrong=*/false);
  print_mutants(console, report, /*wrong=*/true);
  for (const verify::Summary& summary : report.summaries) {
    console.paragraph(base::pad(name_of(summary.check), kVerifyLeadWidth), summary.text);
  }
  print_added_cases(console, report.added);
  print_verify_findings(console, report.findings);
  console.line();
  print_conclusion(console, report);
}

}  // namespace judge::report
