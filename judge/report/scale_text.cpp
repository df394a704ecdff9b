#include "judge/report/scale_text.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/report/run_text.h"
#include "judge/report/scale_chart.h"
#include "judge/report/scale_words.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

constexpr std::size_t kPlotMargin = 10;

char mark_of(std::size_t series) {
  constexpr std::string_view kMarks = "*o+x#@%&";
  return kMarks[series % kMarks.size()];
}

std::size_t cell_at(double share, std::size_t cells) {
  return static_cast<std::size_t>(
      std::lround(std::clamp(share, 0.0, 1.0) * static_cast<double>(cells - 1)));
}

// The lowest row comes first.
std::vector<std::string> plot_rows(const Chart& chart, std::size_t on_top, std::size_t width,
                                   std::size_t height) {
  std::vector<std::string> rows(height, std::string(width, ' '));
  const std::string limit = "-- limit ";
  rows[cell_at(chart.limit.at, height)] = limit + std::string(width - limit.size(), '-');
  const auto draw = [&](const std::vector<ChartPoint>& points, char mark) {
    for (const ChartPoint& point : points)
      rows[cell_at(point.y, height)][cell_at(point.x, width)] = mark;
  };
  draw(chart.forecast, '.');
  for (std::size_t series = chart.series.size(); series-- > 0;) {
    draw(chart.series[series], mark_of(series));
  }
  draw(chart.series[on_top], mark_of(on_top));
  return rows;
}

void print_plot(Console& console, const Chart& chart, std::size_t on_top, std::size_t width,
                std::size_t height) {
  std::vector<std::string> labels(height);
  for (const ChartTick& tick : chart.y_ticks) {
    // A label far from its row's true height would mislead.
    const double row = tick.at * static_cast<double>(height - 1);
    if (std::abs(row - std::round(row)) < 0.34) labels[cell_at(tick.at, height)] = tick.label;
  }
  labels[cell_at(chart.limit.at, height)] = chart.limit.label;
  const std::vector<std::string> rows = plot_rows(chart, on_top, width, height);
  console.line(fmt::format("{:>{}}", chart.title, kPlotMargin), Tone::kBold);
  for (std::size_t row = height; row-- > 0;) {
    console.add(fmt::format("{:>{}} |", labels[row], kPlotMargin), Tone::kDim)
        .line(rows[row].substr(0, rows[row].find_last_not_of(' ') + 1));
  }
}

void print_size_axis(Console& console, const Chart& chart, std::size_t width) {
  std::string rule(width, '-'), labels(width, ' ');
  std::size_t free_below = width + 1;
  for (std::size_t index = chart.x_ticks.size(); index-- > 0;) {
    const auto& tick = chart.x_ticks[index];
    const std::size_t column = cell_at(tick.at, width), length = tick.label.size();
    const std::size_t start = std::min(column - std::min(column, length / 2), width - length);
    if (start + length >= free_below) continue;
    rule[column] = '+';
    labels.replace(start, length, tick.label);
    free_below = start;
  }
  console.line(fmt::format("{:>{}} +{}", "", kPlotMargin, rule), Tone::kDim);
  console.line(fmt::format("{:>{}}  {}", "size n", kPlotMargin, labels), Tone::kDim);
}

void print_shapes(Console& console, const scale::Growth& growth) {
  std::vector<std::vector<Cell>> rows;
  for (const scale::Series& series : growth.series) {
    const auto ended = std::ranges::find(series.measurements.rbegin(), series.measurements.rend(),
                                         false, &scale::Measurement::stopped);
    const scale::Measurement& last =
        ended != series.measurements.rend() ? *ended : series.measurements.front();
    rows.push_back({{fmt::format("{} {}", mark_of(rows.size()), series.shape)},
                    {base::format_count(static_cast<std::uint64_t>(last.size))},
                    {(last.stopped ? "over " : "") + format_ms(last.ms)},
                    {base::format_bytes(last.memory_bytes)}});
  }
  print_table(console, {{"  shape"}, {"up to n", true}, {"cpu", true}, {"memory", true}}, rows);
}

void print_plots(Console& console, const scale::Growth& growth) {
  const std::vector<Chart> charts = charts_of(growth);
  if (charts.empty()) return;
  const std::size_t width = std::clamp<std::size_t>(console.width(), 44, 80) - kPlotMargin - 4;
  console.line();
  print_plot(console, charts.front(), growth.slowest, width, 11);
  print_plot(console, charts.back(), growth.slowest, width, 6);
  print_size_axis(console, charts.front(), width);
  console.line();
  print_shapes(console, growth);
  if (!charts.front().forecast.empty()) console.line(". predicted");
}

void print_scale_failure(Console& console, const scale::Growth& growth) {
  if (growth.failed_run) {
    print_evidence(console, growth.failed_run->result.evidence);
  } else {
    console.line(base::trim(growth.message));
  }
  console.line();
  console.paragraph(
      fmt::format("{} {}", problem::code_of(growth.verdict), problem::words_of(growth.verdict)),
      growth.failed_run ? ": " + breakdown_words(*growth.failed_run) : "", tone_of(growth.verdict));
}

}  // namespace

void print_growth(Console& console, const scale::Growth& growth) {
  console.paragraph(growth.problem.empty() ? "" : growth.problem + ": ",
                    fmt::format("{} ({})", growth.solution, growth.language), Tone::kBold);
  print_plots(console, growth);
  console.line();
  for (const std::string& note : growth.notes) console.paragraph("note: ", note, Tone::kWarning);
  if (growth.verdict != problem::Verdict::kAccepted) return print_scale_failure(console, growth);
  console.paragraph("start-up: ", format_ms(growth.startup_ms) + ", left out of the growth",
                    Tone::kDim);
  console.paragraph("growth: ", growth_words(growth), Tone::kBold);
  const std::string outlook = outlook_words(growth);
  const Tone tone = outlook == "too slow"      ? Tone::kBad
                    : outlook == "fast enough" ? Tone::kGood
                                               : Tone::kWarning;
  console.paragraph(outlook, forecast_words(growth), tone);
}

}  // namespace judge::report
