#include "draw/charts/census_figure.hpp"

#include <algorithm>

#include "draw/charts/margin_bar.hpp"
#include "draw/scene/layout.hpp"
#include "draw/scene/palette.hpp"
#include "draw/triangles/board.hpp"
#include "geometry/hull.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

Scene with_title(const std::string& title, const Scene& chart) {
  const Scene legend =
      side_by_side({legend_entry({}, palette::first_tint, "first player wins"), legend_entry({}, palette::wash, "tie"),
                    legend_entry({}, palette::second_tint, "second player wins")});
  Scene scene = stacked({caption(title, 10), chart, legend}, 10);
  scene.title = title;
  return scene;
}

/// With the hull dotted, so that the inner points stand out.
Scene thumbnail(const Position& position, double size) {
  Board board(position, size);
  const std::vector<int> hull = hull_of(position.geometry());
  for (std::size_t at = 0; at < hull.size(); ++at) {
    board.line({hull[at], hull[(at + 1) % hull.size()]}, {palette::faint, 0.5, 1, 1.5});
  }
  board.given_lines(position);
  for (const Turn& turn : position.turns()) board.turn(turn, 0.5);
  return board.finish(false);
}

}  // namespace

Scene classes_figure(const std::string& title, const std::vector<CensusClass>& classes,
                     const std::vector<Position>& examples) {
  constexpr double row = 60, example_size = 46, longest = 200, inner_x = -150, margin_x = -98, example_x = -42;
  std::size_t most = 1;
  for (const CensusClass& one : classes) most = std::max(most, one.count);
  Scene chart;
  chart.add(Text{{inner_x, -9}, "Inner points", 8.5, palette::muted});
  chart.add(Text{{margin_x, -9}, "Margin", 8.5, palette::muted});
  chart.add(Text{{example_x, -9}, "Example", 8.5, palette::muted});
  chart.add(Text{{0, -9}, "Games", 8.5, palette::muted, Align::left});
  for (std::size_t index = 0; index < classes.size(); ++index) {
    const CensusClass& one = classes[index];
    const double top = row * index, y = top + row / 2, length = std::max(0.8, longest * one.count / most);
    if (index == 0 || classes[index - 1].inner != one.inner) {
      chart.line({inner_x - 30, top}, {longest + 44, top}, {palette::faint, 0.5});
      chart.add(Text{{inner_x, y}, std::to_string(one.inner), 10, palette::ink});
    }
    chart.add(Text{{margin_x, y}, margin_text(one.margin), 10, palette::ink});
    const Scene example = thumbnail(examples[index], example_size);
    chart.add(example, Spot{example_x, y} - example.bounds().centre());
    add_margin_bar(chart, {0, y - 9, length, y + 9}, one.margin);
    chart.add(Text{{length + 5, y}, std::to_string(one.count), 9, palette::ink, Align::left});
  }
  return with_title(title, chart);
}

Scene range_figure(const std::string& title, const std::vector<RangeBar>& bars) {
  int low = 0, high = 1;
  double slot = 17;
  for (const auto& [name, margin] : bars) {
    low = std::min(low, margin.value_or(0));
    high = std::max(high, margin.value_or(0));
    slot = std::max(slot, text_width(name, 8) + 5);
  }
  const double unit = std::min(26.0, 170.0 / (high - low)), width = slot * bars.size(), foot = -unit * low + 20;
  Scene chart;
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const auto& [name, margin] = bars[index];
    const double x = slot * (index + 0.5), y = -unit * margin.value_or(0);
    if (margin) add_margin_bar(chart, {x - 0.36 * slot, std::min(y, 0.0), x + 0.36 * slot, std::max(y, 0.0)}, *margin);
    chart.add(Text{{x, y > 0 ? y + 7 : y - 7}, margin ? margin_text(*margin) : "?", 7.5, palette::ink});
    chart.add(Text{{x, low < 0 ? foot : 9}, name, 8, palette::muted});
  }
  chart.line({0, 0}, {width, 0}, {palette::ink, 0.7});
  return with_title(title, chart);
}

}  // namespace pencil::draw
