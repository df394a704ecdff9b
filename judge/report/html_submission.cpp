#include "judge/report/html_submission.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/report/grade_markup.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

constexpr std::size_t kMostPageMessageBytes = 20'000;

std::string verdict_badge(problem::Verdict verdict) {
  return fmt::format(R"(<abbr class="{0}" title="{1}">{0}</abbr>)", problem::code_of(verdict),
                     problem::words_of(verdict));
}

// "0.8 ms of 2 s", coloured if that is near the limit or over it.
std::string time_html(base::Duration time, base::Duration limit) {
  const std::string_view look = time >= limit ? "over" : time >= limit * 7 / 10 ? "near" : "";
  return fmt::format(R"(<span class="{}">{}</span> <span class="faint">of {}</span>)", look,
                     base::format_duration(time), base::format_duration(limit));
}

// The marked line has the word at which it first differs picked out.
std::string excerpt_line_html(const base::Excerpt& excerpt, std::size_t index) {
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

std::string evidence_html(const check::Evidence& evidence) {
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
  return fmt::format("<tr class=\"evidence\"><td colspan=\"5\"><div>{}</div>\n", html);
}

std::string case_row_html(const exam::CaseResult& result, base::Duration limit) {
  const bool ran = result.verdict != problem::Verdict::kSkipped;
  return fmt::format("<tr><td>{}<td>{}<td class=\"number\">{}<td class=\"number\">{}<td>{}\n{}",
                     markup_line(result.name), verdict_badge(result.verdict),
                     ran ? time_html(result.cpu, limit) : "",
                     ran ? base::format_bytes(result.memory_bytes) : "",
                     markup_text(shortened(result.message, kMostPageMessageBytes)),
                     evidence_html(result.evidence));
}

std::string cases_html(const exam::RunResult& run) {
  if (!ran_any_case(run)) return "";
  std::string html =
      "<table class=\"cases\"><thead><tr><th>Case<th>Verdict<th class=\"number\">CPU time"
      "<th class=\"number\">Memory<th>Message<tbody>\n";
  for (const exam::CaseResult& result : run.cases) html += case_row_html(result, run.time_limit);
  return html + "</table>";
}

std::string out_of(const std::optional<double>& most) {
  return most ? " / " + base::format_points(*most) : "";
}

std::string groups_html(const exam::RunResult& run) {
  if (run.groups.empty()) return "";
  std::string html = R"(<ul class="groups">)";
  for (const exam::GroupResult& group : run.groups) {
    html += fmt::format(R"(<li class="{}">{} <b>{}{}</b>)", group.accepted ? "passed" : "failed",
                        markup_line(group.name), base::format_points(group.score),
                        out_of(group.max_score));
  }
  return html + "</ul>";
}

std::string facts_html(const exam::RunResult& run) {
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
  for (const std::string& text :
       {base::join(run.warnings, "\n"), run.first_failure() ? "" : run.message}) {
    if (text.empty()) continue;
    html += fmt::format("<pre>{}</pre>", markup_text(shortened(text, kMostPageMessageBytes)));
  }
  if (run.explanation) {
    html += fmt::format(R"(<p class="over">{}</p>)",
                        markup_line(shortened(explanation_text(*run.explanation), 1000)));
  }
  return html;
}

// The line that an explanation blames is picked out.
std::string sources_html(const grading::Entry& entry) {
  const std::optional<exam::Explanation>& cause = entry.run.explanation;
  std::string html;
  for (const auto& [name, text] : entry.sources) {
    const bool is_blamed = cause && std::filesystem::path(cause->file).lexically_normal() == name;
    html += fmt::format(R"(<figure class="source"><figcaption>{}</figcaption><pre>)",
                        markup_line(name));
    std::size_t number = 0;
    for (const std::string_view line : base::split_lines(text)) {
      ++number;
      html += fmt::format(R"(<span data-line="{}"{}>{}</span>)", number,
                          is_blamed && number == cause->line ? R"( class="differs")" : "",
                          markup_text(line));
    }
    html += "</pre></figure>";
  }
  return html;
}

}  // namespace

std::string submission_html(const grading::Entry& entry, std::string_view attributes) {
  const exam::RunResult& run = entry.run;
  return fmt::format(
      "<details {}><summary><span>{}</span><b>{}</b><span>{}</span>"
      "<span class=\"faint\">{}{}</span><span class=\"number\">{}</span><span "
      "class=\"number\">{}</span></summary>\n"
      "<div>{}{}{}{}</div></details>\n",
      attributes, verdict_badge(run.verdict),
      markup_line(entry.author) + (entry.hand_in.late ? " <em>late</em>" : ""),
      markup_line(run.problem), markup_line(run.solution),
      entry.counts ? "" : " <em>not counted</em>",
      run.score ? score_text(run) + out_of(run.max_score) : "",
      !ran_any_case(run)
          ? ""
          : "<span class=\"faint\">slowest</span> " + time_html(slowest_case(run), run.time_limit),
      facts_html(run), groups_html(run), cases_html(run), sources_html(entry));
}

}  // namespace judge::report
