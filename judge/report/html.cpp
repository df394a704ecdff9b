#include "judge/report/html.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "judge/grading/scoreboard.h"
#include "judge/report/grade_markup.h"
#include "judge/report/grade_words.h"
#include "judge/report/html_submission.h"

namespace judge::report {
namespace {

std::string anchor_of(const grading::Gradebook& book, const grading::Entry& entry) {
  return fmt::format("s{}", &entry - book.entries.data() + 1);
}

std::string_view look_of(const grading::Gradebook& book, const grading::Entry& entry) {
  if (!grading::was_judged(entry.run)) return "unjudged";
  if (book.passes(entry)) return "passed";
  return entry.run.score.value_or(0) > 0 ? "partial" : "failed";
}

// The script sorts by `data-value`, and puts cells that have none last.
std::string score_cell_html(const grading::Gradebook& book, const grading::Entry* entry) {
  if (entry == nullptr) return R"(<td class="faint">–)";
  const exam::RunResult& run = entry->run;
  return fmt::format(R"(<td{}><a class="{}" href="#{}">{} <small>{}</small></a>)",
                     run.score ? fmt::format(R"( data-value="{}")", *run.score) : "",
                     look_of(book, *entry), anchor_of(book, *entry), score_text(run),
                     run.score ? problem::code_of(run.verdict) : "");
}

std::string scoreboard_html(const grading::Gradebook& book) {
  const grading::Scoreboard board = grading::scoreboard_of(book);
  const auto heading = [](std::string_view text) {
    return fmt::format(R"(<th scope="col"><button>{}</button>)", markup_line(text));
  };
  std::string html = R"(<div class="wide"><table id="scoreboard"><thead><tr>)"
                     R"(<th scope="col" aria-sort="ascending"><button>Author</button>)" +
                     heading("Total");
  for (const std::string& problem : board.problems) html += heading(problem);
  html += "<tbody>\n";
  for (std::size_t place = 0; place < board.rows.size(); ++place) {
    const grading::Scoreboard::Row& row = board.rows[place];
    html +=
        fmt::format(R"(<tr><th scope="row" data-value="{}">{}<td data-value="{}"><b>{}</b>{})",
                    place, markup_line(row.author) + (row.late ? " <em>late</em>" : ""), row.total,
                    base::format_points(row.total), row.is_final ? "" : " <small>so far</small>");
    for (const std::string& problem : board.problems)
      html += score_cell_html(book, row.find(problem));
    html += "\n";
  }
  return html + "</table></div>\n";
}

// `rows` are pairs of texts.
template <typename Rows>
std::string list_html(std::string_view title, std::string_view id, std::string_view headings,
                      const Rows& rows) {
  if (rows.empty()) return "";
  std::string html = fmt::format(R"(<h2>{}</h2><table id="{}" class="list"><thead><tr>{}<tbody>)",
                                 title, id, headings);
  for (const auto& [first, second] : rows) {
    html += fmt::format("\n<tr><td>{}<td>{}", markup_line(first), markup_line(second));
  }
  return html + "</table>\n";
}

// A case that nearly everyone fails may be wrong itself, or may be what to teach next.
std::string hardest_cases_html(const grading::Gradebook& book) {
  struct Tally {
    std::size_t failed = 0;
    std::size_t ran = 0;
  };
  std::map<std::string, Tally> by_case;
  for (const grading::Entry& entry : book.entries) {
    for (const exam::CaseResult& result : entry.run.cases) {
      if (!entry.counts || result.verdict == problem::Verdict::kSkipped) continue;
      Tally& tally = by_case[entry.run.problem + ": " + result.name];
      ++tally.ran;
      if (problem::is_solutions_fault(result.verdict)) ++tally.failed;
    }
  }
  std::vector<std::pair<std::string, Tally>> cases(by_case.begin(), by_case.end());
  std::ranges::stable_sort(cases, std::greater(),
                           [](const auto& each) { return each.second.failed; });
  std::vector<std::pair<std::string, std::string>> rows;
  for (const auto& [name, tally] : cases) {
    if (tally.failed < 2 || rows.size() == 10) break;
    rows.emplace_back(name, fmt::format("{} of {}", tally.failed, tally.ran));
  }
  return list_html("Cases failed most", "hardest", "<th>Case<th>Failed by", rows);
}

std::string marks_html(const std::optional<grading::Marks>& marks) {
  if (!marks) return "";
  std::vector<std::pair<std::string, std::string>> rows;
  for (const auto& [author, reason] : marks->unplaced) rows.emplace_back(author, reason);
  for (const std::string& student : marks->absent) {
    rows.emplace_back(
        student, marks->lacks_members ? "in a group, or handed in nothing" : "handed in nothing");
  }
  return list_html("No mark on the roster", "unmarked", "<th>Who<th>Reason", rows);
}

}  // namespace

std::string page_start(std::string_view title) {
  return fmt::format(
      R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="judge">
<title>{}</title>
<style>
{}</style>
)",
      title, base::embedded(page_files(), "page/gradebook.css"));
}

std::string gradebook_html(const grading::Gradebook& book,
                           const std::optional<grading::Marks>& marks) {
  std::string html = page_start("Gradebook");
  html += fmt::format("<h1>Gradebook</h1>\n<p>{}. {}.\n<p class=\"{}\">{}\n", tally_line(book),
                      markup_line(sandbox_line(book)), book.revealed ? "revealed" : "faint",
                      book.revealed ? "This page shows secret cases. Keep it from the authors."
                                    : "Details are shown for sample cases only.");
  if (marks) html += fmt::format("<p>{}.\n", markup_line(marks->summary));
  if (const std::string advice = prompts_advice(book); !advice.empty()) {
    html += fmt::format("<p class=\"near\">{}\n", markup_line(advice));
  }
  html += "<h2>Scoreboard</h2>\n" + scoreboard_html(book) + marks_html(marks) +
          hardest_cases_html(book) + "<h2>Submissions</h2>\n";
  for (const grading::Entry& entry : book.entries) {
    html += submission_html(entry, fmt::format(R"(id="{}")", anchor_of(book, entry)));
  }
  html += list_html("Ignored", "ignored", "<th>Path<th>Reason", book.ignored);
  html += fmt::format("<script>\n{}</script>\n", base::embedded(page_files(), "page/gradebook.js"));
  return html;
}

}  // namespace judge::report
