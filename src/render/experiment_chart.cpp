#include "render/experiment_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "core/text.hpp"
#include "render/axis.hpp"
#include "render/experiment_tables.hpp"
#include "render/markup.hpp"

namespace catmouse::render {
namespace {

// Sizes differ in shape too, for print and for readers who cannot tell the colours apart.
constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#333333"};
constexpr std::array shapes{"m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z",
                            "m0-4l4 7h-8z", "m0-4l4 4l-4 4l-4-4z", "m0 4l4-7h-8z"};

constexpr double width = 900;
constexpr double left_margin = 112;
constexpr double panel_gap = 32;
constexpr int most_panels_across = 3;
constexpr int legend_across = 8;
/// The title above a panel and the ticks below it.
constexpr double panel_head = 20;
constexpr double panel_foot = 24;

struct Point {
  const lab::Combination* combination;
  double mean;
  /// Two standard errors: about a 95% confidence interval.
  double error;
};

template <typename Item>
int place_of(const std::vector<Item>& items, const Item& item) {
  return static_cast<int>(std::ranges::find(items, item) - items.begin());
}

std::string label(double x, double y, std::string_view text, std::string_view attributes = {}) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes,
                     escape_markup(text));
}

/// A size's mark, on a bar that runs from `from` to `to`.
std::string mark(int series, double x, double y, double from, double to, std::string_view tip) {
  return fmt::format(
      "<g fill=\"{0}\"><title>{1}</title><path d=\"M{4:.1f} {3:.1f}m0-3v6m0-3H{5:.1f}m0-3v6\" "
      "fill=\"none\" stroke=\"{0}\"/><path d=\"M{2:.1f} {3:.1f}{6}\"/></g>\n",
      colours.at(series % colours.size()), escape_markup(tip), x, y, from, to,
      shapes.at(series % shapes.size()));
}

Axis axis_for(const std::vector<Point>& points) {
  const auto [least, most] = std::ranges::minmax(points, {}, &Point::mean);
  const auto top = [](const Point& point) { return point.mean + point.error; };
  return {least.mean, most.mean, top(std::ranges::max(points, {}, top))};
}

class Chart {
 public:
  Chart(const lab::Tallies& tallies, std::vector<Point> points)
      : points_(std::move(points)), axis_(axis_for(points_)) {
    std::set<lab::Combination, lab::CombinationOrder> searches;
    std::set<int> speeds;
    for (const auto& [combination, tally] : tallies) {
      if (sizes_.empty() || sizes_.back() != combination.size) sizes_.push_back(combination.size);
      speeds.insert(combination.mouse_speed);
      searches.insert({.search = combination.search});
    }
    speeds_.assign(speeds.begin(), speeds.end());
    for (const lab::Combination& listed : searches) searches_.push_back(listed.search);
  }

  std::string draw(std::string_view measure) const {
    const std::string title =
        fmt::format("{}{}", measure, axis_.is_logarithmic() ? " (log scale)" : "");
    const double height =
        panel_top(static_cast<int>(speeds_.size()) - 1) + plot_height() + panel_foot;
    std::string svg = fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {0} {1}\" width=\"{0}\" "
        "height=\"{1}\" role=\"img\" aria-label=\"{2}\" font-family=\"sans-serif\" "
        "font-size=\"12\" fill=\"#222\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        width, height, escape_markup(title));
    svg += label(4, 16, title, R"(font-size="14" font-weight="bold")");
    svg += label(width - 4, 16, "mean ± 2 standard errors", R"(text-anchor="end" fill="#555")");
    for (int series = 0; series < std::ssize(sizes_); ++series) {
      const int line = series / legend_across;
      const double x = left_margin + 10 + 96 * (series % legend_across);
      const double y = 34 + 16 * line;
      const std::string name = to_text(sizes_[series]);
      svg += mark(series, x, y, x - 9, x + 9, name) + label(x + 14, y + 4, name);
    }
    for (int panel = 0; panel < std::ssize(speeds_); ++panel) svg += draw_panel(panel);
    for (const Point& point : points_) svg += draw_point(point);
    return svg + "</svg>\n";
  }

 private:
  int panels_across() const { return std::min<int>(most_panels_across, speeds_.size()); }
  double panel_width() const { return (width + 10 - left_margin) / panels_across() - panel_gap; }
  double row_height() const { return std::max(20.0, 6.0 * sizes_.size() + 6); }
  double plot_height() const { return row_height() * searches_.size(); }

  double panel_top(int panel) const {
    const auto legend_lines = (sizes_.size() + legend_across - 1) / legend_across;
    const int panels_above = panel / panels_across();
    return 26 + 16.0 * legend_lines + panel_head +
           panels_above * (panel_head + plot_height() + panel_foot);
  }

  double x_of(int panel, double value) const {
    return left_margin + panel % panels_across() * (panel_width() + panel_gap) +
           axis_.place(value) * panel_width();
  }

  std::string draw_panel(int panel) const {
    const double left = x_of(panel, 0);
    const double top = panel_top(panel);
    std::string svg =
        label(left + panel_width() / 2, top - 6, fmt::format("mouse speed {}", speeds_[panel]),
              R"(text-anchor="middle")");
    for (int row = 0; row < std::ssize(searches_); ++row) {
      const double y = top + row * row_height();
      svg += fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="{}"/>)", left,
                         y, panel_width(), row_height(), row % 2 == 0 ? "#eef1f4" : "#fafbfc");
      if (panel % panels_across() != 0) continue;
      svg += label(left - 8, y + row_height() / 2 + 4, searches_[row], R"(text-anchor="end")");
    }
    for (const double tick : axis_.ticks()) {
      const double x = x_of(panel, tick);
      svg += fmt::format(R"(<path d="M{:.1f} {}v{}" stroke="#c9ced4"/>)", x, top, plot_height());
      svg += label(x, top + plot_height() + 15, Axis::label(tick),
                   R"(text-anchor="middle" font-size="11" fill="#555")");
    }
    return svg;
  }

  std::string draw_point(const Point& point) const {
    const auto& [size, speed, search] = *point.combination;
    const int panel = place_of(speeds_, speed);
    const int series = place_of(sizes_, size);
    const double y = panel_top(panel) + (place_of(searches_, search) + 0.5) * row_height() +
                     6 * (series - (sizes_.size() - 1) / 2.0);
    return mark(series, x_of(panel, point.mean), y, x_of(panel, point.mean - point.error),
                x_of(panel, point.mean + point.error),
                fmt::format("{} on {}: {}", search, to_text(size), rounded(point.mean)));
  }

  std::vector<Point> points_;
  Axis axis_;
  std::vector<Size> sizes_;
  std::vector<int> speeds_;
  std::vector<std::string> searches_;
};

}  // namespace

std::string draw_chart(const lab::Tallies& tallies, const Measure& measure) {
  std::vector<Point> points;
  for (const auto& [combination, tally] : tallies) {
    const lab::Sample& sample = tally.*measure.sample;
    if (!sample.mean()) continue;
    points.push_back(
        {&combination, *sample.mean() / measure.unit, 2 * sample.standard_error() / measure.unit});
  }
  return points.empty() ? "" : Chart(tallies, std::move(points)).draw(measure.title);
}

}  // namespace catmouse::render
