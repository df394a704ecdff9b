#include "judge/report/explain_text.h"

#include <fmt/core.h>

#include "judge/base/display.h"

namespace judge::report {

void print_finding(Console& console, const explain::Analysis& finding) {
  if (!finding.obstacle.empty()) {
    console.paragraph("note: ", "could not look for the cause: " + finding.obstacle, Tone::kDim);
  }
  if (!finding.explanation) return;
  const exam::Explanation& cause = *finding.explanation;
  const std::string line = cause.line != 0 ? fmt::format(":{}", cause.line) : "";
  console.line();
  console.paragraph(fmt::format("{}{}: ", cause.file, line),
                    cause.text + (finding.test.empty() ? "" : " (on " + finding.test + ")"),
                    Tone::kBold);
  if (cause.line != 0) print_source_line(console, cause);
}

void print_source_line(Console& console, const exam::Explanation& cause) {
  const std::string margin = fmt::format("{:>5} | ", cause.line);
  console.add(margin, Tone::kDim)
      .line(base::abbreviate(cause.source_line, console.width() - margin.size()));
}

}  // namespace judge::report
