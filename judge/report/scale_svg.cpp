#include "judge/report/scale_svg.h"

#include <array>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/report/grade_markup.h"
#include "judge/report/scale_chart.h"
#include "judge/report/scale_words.h"

namespace judge::report {
namespace {

constexpr int kSvgWidth = 800;
constexpr double kSvgLeft = 80;
constexpr double kSvgPlotWidth = 580;

std::string_view colour_of_series(std::size_t series) {
  constexpr std::array<std::string_view, 8> kColours{"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                                     "#56b4e9", "#d55e00", "#7a5195", "#555555"};
  return kColours.at(series % kColours.size());
}

std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes,
                     markup_line(base::abbreviate(text, 110)));
}

std::string svg_dot(double x, double y, std::size_t series) {
  return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3.5\" fill=\"{}\"/>\n", x, y,
                     colour_of_series(series));
}

// Where one chart lies on the page.
struct SvgPanel {
  double top = 0;
  double height = 0;

  [[nodiscard]] static double x(double share) { return kSvgLeft + share * kSvgPlotWidth; }
  [[nodiscard]] double y(double share) const { return top + (1 - share) * height; }

  [[nodiscard]] std::string line(const std::vector<ChartPoint>& points, std::string_view colour,
                                 bool dashed = false) const {
    if (points.size() < 2) return "";
    std::string places;
    for (const ChartPoint& point : points)
      places += fmt::format("{:.1f},{:.1f} ", x(point.x), y(point.y));
    return fmt::format(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"1.5\"{}/>\n", places,
        colour, dashed ? " stroke-dasharray=\"6 4\"" : "");
  }

  [[nodiscard]] std::string grid(const Chart& chart) const {
    std::string svg = svg_text(kSvgLeft, top - 12, chart.title, "font-weight=\"bold\"");
    for (const ChartTick& tick : chart.x_ticks) {
      svg += line({{tick.at, 0}, {tick.at, 1}}, "#e8e8e8");
      svg += svg_text(x(tick.at), y(0) + 18, tick.label, "text-anchor=\"middle\"");
    }
    for (const ChartTick& tick : chart.y_ticks) {
      svg += line({{0, tick.at}, {1, tick.at}}, "#e8e8e8");
      svg += svg_text(kSvgLeft - 8, y(tick.at) + 4, tick.label, "text-anchor=\"end\"");
    }
    svg += line({{0, 1}, {0, 0}, {1, 0}}, "#888888");
    svg += line({{0, chart.limit.at}, {1, chart.limit.at}}, "#c00000");
    return svg + svg_text(x(0) + 6, y(chart.limit.at) + 16, "limit " + chart.limit.label,
                          "fill=\"#c00000\"");
  }

  [[nodiscard]] std::string draw(const Chart& chart, std::size_t slowest) const {
    std::string svg = grid(chart) + line(chart.forecast, colour_of_series(slowest), true);
    for (std::size_t series = chart.series.size(); series-- > 0;) {
      svg += line(chart.series[series], colour_of_series(series));
      for (const ChartPoint& point : chart.series[series])
        svg += svg_dot(x(point.x), y(point.y), series);
    }
    return svg;
  }
};

std::string svg_legend(const scale::Growth& growth, const SvgPanel& panel, bool has_forecast) {
  std::string svg;
  constexpr double kAt = 1.06, kStep = 0.07;
  double height = 0.97;
  for (std::size_t series = 0; series < growth.series.size(); ++series, height -= kStep) {
    svg += svg_dot(SvgPanel::x(kAt), panel.y(height), series);
    svg += svg_text(SvgPanel::x(kAt) + 14, panel.y(height) + 4, growth.series[series].shape);
  }
  if (!has_forecast) return svg;
  svg += panel.line({{kAt - 0.014, height}, {kAt + 0.014, height}},
                    colour_of_series(growth.slowest), true);
  return svg + svg_text(SvgPanel::x(kAt) + 14, panel.y(height) + 4, "predicted");
}

std::string svg_heading(const scale::Growth& growth) {
  const std::string svg = svg_text(20, 30, base::abbreviate(growth.solution, 75),
                                   R"(font-size="17" font-weight="bold")");
  if (growth.verdict != problem::Verdict::kAccepted) {
    return svg + svg_text(20, 54, problem::words_of(growth.verdict)) +
           svg_text(20, 72, growth.failed_run ? breakdown_words(*growth.failed_run) : "");
  }
  return svg + svg_text(20, 54, "growth: " + growth_words(growth)) +
         svg_text(20, 72, outlook_words(growth) + forecast_words(growth));
}

}  // namespace

std::string growth_svg(const scale::Growth& growth) {
  const std::vector<Chart> charts = charts_of(growth);
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" "
      "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222222\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#ffffff\"/>\n{2}",
      kSvgWidth, charts.empty() ? 92 : 660, svg_heading(growth));
  if (!charts.empty()) {
    const SvgPanel time{120, 280}, memory{465, 140};
    svg += time.draw(charts.front(), growth.slowest) + memory.draw(charts.back(), growth.slowest);
    svg += svg_legend(growth, time, !charts.front().forecast.empty());
    svg += svg_text(SvgPanel::x(0.5), memory.y(0) + 42, "size n", "text-anchor=\"middle\"");
  }
  return svg + "</svg>\n";
}

}  // namespace judge::report
