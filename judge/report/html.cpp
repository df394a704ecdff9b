#include "judge/report/html.h"

#include <fmt/core.h>

#include "judge/batch/scoreboard.h"
#include "judge/report/grade_markup.h"
#include "judge/report/grade_words.h"
#include "judge/report/html_submission.h"

namespace judge::report {
namespace {

std::string anchor_of(const batch::Gradebook& book, const batch::Entry& entry) {
  return fmt::format("s{}", &entry - book.entries.data() + 1);
}

std::string_view look_of(const batch::Gradebook& book, const batch::Entry& entry) {
  if (!batch::was_judged(entry.run)) return "unjudged";
  if (book.passes(entry)) return "passed";
  return entry.run.score.value_or(0) > 0 ? "partial" : "failed";
}

// The script sorts by `data-value`, and puts cells that have none last.
std::string score_cell_html(const batch::Gradebook& book, const batch::Entry* entry) {
  if (entry == nullptr) return R"(<td class="faint">–)";
  const grade::RunResult& run = entry->run;
  return fmt::format(R"(<td{}><a class="{}" href="#{}">{} <small>{}</small></a>)",
                     run.score ? fmt::format(R"( data-value="{}")", *run.score) : "",
                     look_of(book, *entry), anchor_of(book, *entry), score_text(run),
                     run.score ? problem::code_of(run.verdict) : "");
}

std::string scoreboard_html(const batch::Gradebook& book) {
  const batch::Scoreboard board = batch::scoreboard_of(book);
  const auto heading = [](std::string_view text) {
    return fmt::format(R"(<th scope="col"><button>{}</button>)", markup_line(text));
  };
  std::string html = R"(<div class="wide"><table id="scoreboard"><thead><tr>)"
                     R"(<th scope="col" aria-sort="ascending"><button>Author</button>)" +
                     heading("Total");
  for (const std::string& problem : board.problems) html += heading(problem);
  html += "<tbody>\n";
  for (std::size_t place = 0; place < board.rows.size(); ++place) {
    const batch::Scoreboard::Row& row = board.rows[place];
    html += fmt::format(R"(<tr><th scope="row" data-value="{}">{}<td data-value="{}"><b>{}</b>{})",
                        place, markup_line(row.author), row.total, base::format_points(row.total),
                        row.is_final ? "" : " <small>so far</small>");
    for (const std::string& problem : board.problems)
      html += score_cell_html(book, row.find(problem));
    html += "\n";
  }
  return html + "</table></div>\n";
}

std::string ignored_html(const std::vector<batch::Ignored>& ignored) {
  if (ignored.empty()) return "";
  std::string html = R"(<h2>Ignored</h2><table id="ignored"><thead><tr><th>Path<th>Reason<tbody>)";
  for (const auto& [path, reason] : ignored) {
    html += fmt::format("\n<tr><td>{}<td>{}", markup_line(path), markup_line(reason));
  }
  return html + "</table>\n";
}

}  // namespace

std::string gradebook_html(const batch::Gradebook& book) {
  std::string html = fmt::format(
      R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gradebook</title>
<style>
{}</style>
<h1>Gradebook</h1>
<p>{}.
<p class="{}">{}
<h2>Scoreboard</h2>
{}<h2>Submissions</h2>
)",
      base::embedded(page_files(), "page/gradebook.css"), tally_line(book),
      book.revealed ? "revealed" : "faint",
      book.revealed ? "This page shows secret cases. Keep it from the authors."
                    : "Details are shown for sample cases only.",
      scoreboard_html(book));
  for (const batch::Entry& entry : book.entries)
    html += submission_html(entry, anchor_of(book, entry));
  html += ignored_html(book.ignored);
  html += fmt::format("<script>\n{}</script>\n", base::embedded(page_files(), "page/gradebook.js"));
  return html;
}

}  // namespace judge::report
