#include "judge/report/html_submission.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/report/grade_markup.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

constexpr std::size_t kMostPageMessageBytes = 20'000;

std::string verdict_badge(grade::Verdict verdict) {
  return fmt::format(R"(<abbr class="{0}" title="{1}">{0}</abbr>)", problem::code_of(verdict),
                     problem::words_of(verdict));
}

std::string time_bar(base::Duration time, base::Duration limit) {
  const double share = limit.count() > 0 ? base::to_seconds(time) / base::to_seconds(limit) : 0;
  const std::string_view look = share >= 1 ? " over" : share >= 0.7 ? " near" : "";
  return fmt::format(R"(<span class="bar{}"><i style="width:{:.1f}%"></i></span>)", look,
                     100 * std::min(share, 1.0));
}

// The marked line has the word at which it first differs picked out.
std::string excerpt_line_html(const grade::Excerpt& excerpt, std::size_t index) {
  const std::string_view line = excerpt.lines[index];
  const std::uint64_t number = excerpt.first_line + index;
  if (number != excerpt.marked_line) {
    return fmt::format(R"(<span data-line="{}">{}</span>)", number, markup_line(line));
  }
  const std::size_t start = base::character_start(line, excerpt.marked_offset);
  const std::size_t end = std::min(line.size(), line.find_first_of(" \t", start + 1));
  return fmt::format(R"(<span data-line="{}" class="differs">{}<mark>{}</mark>{}</span>)", number,
                     markup_line(line.substr(0, start)),
                     markup_line(line.substr(start, end - start)), markup_line(line.substr(end)));
}

std::string evidence_html(const grade::Evidence& evidence) {
  std::string html;
  for (const auto& [heading, excerpt] : excerpts_of(evidence)) {
    html += fmt::format("<figure><figcaption>{}</figcaption><pre>", heading);
    for (std::size_t index = 0; index < excerpt.lines.size(); ++index) {
      html += excerpt_line_html(excerpt, index);
    }
    if (excerpt.lines.empty()) html += R"(<span class="faint">nothing</span>)";
    if (excerpt.more_follows) html += R"(<span class="faint">...</span>)";
    html += "</pre></figure>";
  }
  for (const std::string& hint : evidence.hints)
    html += fmt::format("<p>Hint: {}</p>", markup_line(hint));
  if (html.empty()) return html;
  return fmt::format("<tr class=\"evidence\"><td colspan=\"6\"><div>{}</div>\n", html);
}

std::string case_row_html(const grade::CaseResult& result, base::Duration limit) {
  const bool ran = result.verdict != grade::Verdict::kSkipped;
  return fmt::format(
      "<tr><td>{}<td>{}<td class=\"number\">{}<td>{}<td class=\"number\">{}<td>{}\n{}",
      markup_line(result.name), verdict_badge(result.verdict),
      ran ? base::format_duration(result.cpu) : "", ran ? time_bar(result.cpu, limit) : "",
      ran ? base::format_bytes(result.memory_bytes) : "",
      markup_text(shortened(result.message, kMostPageMessageBytes)),
      evidence_html(result.evidence));
}

std::string cases_html(const grade::RunResult& run) {
  if (!ran_any_case(run)) return "";
  std::string html = fmt::format(
      "<table class=\"cases\"><thead><tr><th>Case<th>Verdict<th class=\"number\">Time<th>of {}"
      "<th class=\"number\">Memory<th>Message<tbody>\n",
      base::format_duration(run.time_limit));
  for (const grade::CaseResult& result : run.cases) html += case_row_html(result, run.time_limit);
  return html + "</table>";
}

std::string out_of(const std::optional<double>& most) {
  return most ? " / " + base::format_points(*most) : "";
}

std::string groups_html(const grade::RunResult& run) {
  if (run.groups.empty()) return "";
  std::string html = R"(<ul class="groups">)";
  for (const grade::GroupResult& group : run.groups) {
    html += fmt::format(R"(<li class="{}">{} <b>{}{}</b>)", group.accepted ? "passed" : "failed",
                        markup_line(group.name), base::format_points(group.score),
                        out_of(group.max_score));
  }
  return html + "</ul>";
}

std::string facts_html(const grade::RunResult& run) {
  std::vector<std::string> facts{"Language: " + run.language};
  if (ran_any_case(run)) {
    facts.push_back(passed_cases_text(run) + " cases passed");
    facts.push_back(fmt::format("limits of {} and {}", base::format_duration(run.time_limit),
                                base::format_bytes(run.memory_limit_bytes)));
  }
  if (!run.allowance.empty()) facts.back() += " (" + run.allowance + ")";
  facts.insert(facts.end(), run.notes.begin(), run.notes.end());
  std::string html =
      fmt::format(R"(<p class="faint">{}</p>)", markup_line(base::join(facts, " · ")));
  if (run.first_failure() == nullptr && !run.message.empty()) {
    html +=
        fmt::format("<pre>{}</pre>", markup_text(shortened(run.message, kMostPageMessageBytes)));
  }
  return html;
}

}  // namespace

std::string submission_html(const batch::Entry& entry, std::string_view id) {
  const grade::RunResult& run = entry.run;
  return fmt::format(
      "<details id=\"{}\"><summary><span>{}</span><b>{}</b><span>{}</span>"
      "<span class=\"faint\">{}{}</span><span class=\"number\">{}</span><span>{}</span></summary>\n"
      "<div>{}{}{}</div></details>\n",
      id, verdict_badge(run.verdict), markup_line(entry.author), markup_line(run.problem),
      markup_line(run.solution), entry.counts ? "" : " <em>not counted</em>",
      run.score ? score_text(run) + out_of(run.max_score) : "",
      !ran_any_case(run) ? "" : time_bar(slowest_case(run), run.time_limit), facts_html(run),
      groups_html(run), cases_html(run));
}

}  // namespace judge::report
