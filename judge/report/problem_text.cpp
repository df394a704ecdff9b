#include "judge/report/problem_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

std::string kind_of(const problem::Problem& problem) {
  if (problem.interactor) return "interactive";
  return problem.call() != nullptr ? "function" : "program";
}

std::string limits_of(const problem::Problem& problem) {
  const auto* time = std::get_if<base::Duration>(&problem.time_limit);
  return (time != nullptr ? base::format_duration(*time) : "derived") + ", " +
         base::format_bytes(problem.memory_bytes);
}

void print_markdown(Console& console, std::string_view text) {
  bool in_code = false, after_blank = true;
  for (const std::string_view line : base::split_lines(base::without_bom(text))) {
    const bool is_fence = line.starts_with("```");
    in_code = in_code != is_fence;
    if (is_fence || (!in_code && (line.starts_with("![") || (line.empty() && after_blank))))
      continue;
    after_blank = line.empty();
    if (in_code) {
      console.add(line.empty() ? "" : "  ").line(line);
    } else if (line.starts_with('#')) {
      console.line(line.substr(std::min(line.find_first_not_of("# "), line.size())), Tone::kBold);
    } else {
      console.paragraph("", line);
    }
  }
  if (!after_blank) console.line();
}

void print_block(Console& console, std::string_view heading, std::string_view text) {
  console.line(heading, Tone::kBold);
  for (const std::string_view line : base::split_lines(base::without_bom(text))) {
    console.add("  ").line(line);
  }
}

}  // namespace

base::Json problem_to_json(const problem::Problem& problem) {
  const auto* time = std::get_if<base::Duration>(&problem.time_limit);
  return {{"id", problem.id},
          {"title", problem.title},
          {"kind", kind_of(problem)},
          {"format", problem.format},
          {"path", (problem.archive.empty() ? problem.folder : problem.archive).native()},
          {"source", problem.source},
          {"time_limit", time != nullptr ? base::Json(base::to_seconds(*time)) : base::Json()},
          {"memory_limit", static_cast<double>(problem.memory_bytes) / base::kMiB},
          {"cases", problem.cases.size()}};
}

void print_problem_list(Console& console, const std::vector<problem::Problem>& problems) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(problems.size());
  for (const problem::Problem& problem : problems) {
    rows.push_back({{problem.id, Tone::kBold},
                    {problem.title},
                    {kind_of(problem)},
                    {limits_of(problem), Tone::kPlain},
                    {std::to_string(problem.cases.size())}});
  }
  print_table(console, {{"id"}, {"title"}, {"kind"}, {"limits", true}, {"cases", true}}, rows);
}

void print_problem(Console& console, const problem::Problem& problem, std::string_view statement,
                   const std::vector<Sample>& samples) {
  console.paragraph(problem.id + ": ",
                    fmt::format("{}, {}, {}", kind_of(problem), limits_of(problem),
                                base::plural(problem.cases.size(), "case")),
                    Tone::kBold);
  if (!problem.source.empty()) console.line(problem.source, Tone::kDim);
  console.line();
  print_markdown(console, statement.empty() && !problem.title.empty() ? "# " + problem.title
                                                                      : std::string(statement));
  if (problem.spec) print_block(console, "io.spec", problem.spec->text());
  for (const Sample& sample : samples) {
    console.line();
    print_block(console, sample.name + " input", sample.input);
    if (sample.answer) print_block(console, sample.name + " output", *sample.answer);
  }
}

}  // namespace judge::report
