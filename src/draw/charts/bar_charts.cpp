#include <cmath>
#include <deque>
#include <utility>

#include "draw/charts/charts.hpp"
#include "draw/triangles/board.hpp"
#include "geometry/hull.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

constexpr double chart_height = 150;

/// In the colours of the player who wins with this margin.
void add_margin_bar(Scene& scene, const Box& box, int margin) {
  const Colour edge = margin > 0 ? palette::first : margin < 0 ? palette::second : palette::muted;
  const Colour fill = margin > 0 ? palette::first_tint : margin < 0 ? palette::second_tint : palette::wash;
  scene.rectangle(box, fill, Pen{edge, 0.8});
}

struct Bar {
  std::string name;
  int margin = 0;  ///< Its sign gives the colour.
  std::optional<Fraction> exact;
  std::optional<Estimate> simulated;

  double height() const { return exact ? exact->value : simulated->share; }
  double top() const { return std::max(height(), simulated ? simulated->high : 0); }
};

/// The chance at the top of the axis, and between its ticks.
struct Axis {
  double top = 1, step = 0.2;
  double y(double chance) const { return -chart_height * chance / top; }
};

Axis axis_for(const std::deque<Bar>& bars) {
  double highest = 0.01;
  for (const Bar& bar : bars) highest = std::max(highest, bar.top());
  const double step = highest > 0.7 ? 0.2 : highest > 0.3 ? 0.1 : highest > 0.12 ? 0.05 : 0.02;
  return {std::ceil(highest / step - 1e-9) * step, step};
}

void add_interval(Scene& scene, double x, double low, double share, double high) {
  constexpr Pen pen{palette::ink, 0.7};
  scene.line({x, low}, {x, high}, pen);
  for (const double y : {low, high}) scene.line({x - 4, y}, {x + 4, y}, pen);
  scene.add(Disc{{x, share}, 1.4, {}, palette::ink});
}

void add_bar(Scene& scene, const Bar& bar, const Axis& axis, double x, double slot) {
  if (bar.height() > 0) add_margin_bar(scene, {x - 0.36 * slot, axis.y(bar.height()), x + 0.36 * slot, 0}, bar.margin);
  if (const auto& seen = bar.simulated)
    add_interval(scene, x, axis.y(seen->low), axis.y(seen->share), axis.y(seen->high));
  std::vector<std::string> lines{percent(bar.height(), 1)};
  if (bar.exact && bar.exact->text.size() > 1 && text_width(bar.exact->text, 7.5) < slot - 2)
    lines.push_back(bar.exact->text);
  double y = axis.y(bar.top()) + 2;
  for (const std::string& line : lines) {
    const Text text{{x, y -= 9.5}, line, 7.5};
    scene.rectangle(text.box(), palette::paper);
    scene.add(text);
  }
  scene.add(Text{{x, 9}, bar.name, 8.5});
}

Scene bar_chart(const std::deque<Bar>& bars, double slot, const std::string& subject) {
  const Axis axis = axis_for(bars);
  const double width = slot * bars.size();
  Scene scene;
  for (int tick = 0; tick * axis.step < axis.top + 1e-9; ++tick) {
    const double y = axis.y(tick * axis.step);
    scene.line({0, y}, {width, y}, {0xDDDDDD, 0.4});
    scene.add(Text{{-4, y}, percent(tick * axis.step, 0), 8, palette::muted, Align::right});
  }
  for (std::size_t index = 0; index < bars.size(); ++index)
    add_bar(scene, bars[index], axis, slot * (index + 0.5), slot);
  scene.line({0, 0}, {width, 0}, {palette::ink, 0.7});
  scene.add(Text{{width / 2, 24}, subject, 9});
  scene.reserve({0, -chart_height - 24, width, 0});  // for labels, so that two charts stand level
  return scene;
}

/// Every other margin between the lowest and the highest, but for tails too thin to see in a long row.
std::deque<Bar> margin_bars(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation) {
  constexpr std::size_t roomy = 9;
  constexpr double visible = 0.001;
  const int lowest = exact ? exact->margins.begin()->first : simulation->margins.begin()->first;
  const int highest = exact ? exact->margins.rbegin()->first : simulation->margins.rbegin()->first;
  std::deque<Bar> bars;
  for (int margin = lowest; margin <= highest; margin += 2) {
    Bar& bar = bars.emplace_back(Bar{triangles::margin_text(margin), margin});
    if (exact) bar.exact = exact->margins.contains(margin) ? exact->margins.at(margin) : Fraction{};
    if (!simulation) continue;
    bar.simulated =
        estimate(simulation->margins.contains(margin) ? simulation->margins.at(margin) : 0, simulation->games);
  }
  while (bars.size() > roomy && std::min(bars.front().height(), bars.back().height()) < visible) {
    bars.erase(bars.front().height() < bars.back().height() ? bars.begin() : bars.end() - 1);
  }
  return bars;
}

/// A title names every option that changed the games, so it may take several lines.
Scene wrapped_title(const std::string& title) {
  constexpr double width = 460, size = 10;
  std::vector<Scene> lines;
  std::string line;
  for (const std::string_view word : split(title, " ")) {
    if (text_width(line, size) > width) lines.push_back(caption(std::exchange(line, ""), size));
    line.append(line.empty() ? "" : " ").append(word);
  }
  lines.push_back(caption(line, size));
  return stacked(lines, 2);
}

Scene census_chart(const std::string& title, const Scene& chart) {
  const Scene winners = legend({{{}, palette::first_tint, "first player wins"},
                                {{}, palette::wash, "tie"},
                                {{}, palette::second_tint, "second player wins"}});
  return titled(title, stacked({wrapped_title(title), chart, winners}, 10));
}

/// With the hull dotted, so that the inner points stand out.
Scene thumbnail(const Position& position, double size) {
  Board board(position, size);
  const std::vector<int> hull = hull_of(position.geometry());
  for (std::size_t at = 0; at < hull.size(); ++at) {
    board.line({hull[at], hull[(at + 1) % hull.size()]}, {palette::faint, 0.5, 1, 1.5});
  }
  for (const Turn& turn : position.turns()) board.turn(turn, 0.5);
  return board.finish(false);
}

}  // namespace

Scene odds_figure(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation,
                  const std::string& players) {
  std::deque<Bar> outcomes{{"Second", -1}, {"Tie", 0}, {"First", 1}};
  for (Bar& bar : outcomes) {
    const auto of = [&](const auto& all) { return bar.margin < 0 ? all.second : bar.margin > 0 ? all.first : all.tie; };
    if (exact) bar.exact = of(*exact);
    if (simulation) bar.simulated = estimate(of(*simulation), simulation->games);
  }
  Scene legend = caption(exact ? "Bars: exact chances" : "Bars: simulated shares", 8);
  if (simulation) {
    Scene interval;
    add_interval(interval, 0, 4, 0, -4);
    const std::string games = count_of(static_cast<std::int64_t>(simulation->games), "simulated game");
    legend = side_by_side({legend, side_by_side({interval, caption(games + ", with 95% intervals", 8)}, 4)}, 18);
  }
  const std::deque<Bar> margins = margin_bars(exact, simulation);
  const Scene charts = side_by_side({bar_chart(outcomes, 48, "Winner"),
                                     bar_chart(margins, margins.size() > 6 ? 34 : 48, "Final margin (first − second)")},
                                    24);
  return titled("Odds. " + players, stacked({caption(players, 10), charts, legend}, 8));
}

Scene classes_figure(const std::string& title, const std::vector<SizeClass>& classes,
                     const std::vector<Position>& examples) {
  constexpr double row = 60, example_size = 46, longest = 200;
  constexpr double points_x = -202, inner_x = -150, margin_x = -98, example_x = -42;
  std::size_t most = 1;
  for (const CensusClass& one : classes) most = std::max(most, one.count);
  Scene chart;
  chart.add(Text{{points_x, -9}, "Points", 8.5, palette::muted});
  chart.add(Text{{inner_x, -9}, "Inner points", 8.5, palette::muted});
  chart.add(Text{{margin_x, -9}, !classes.empty() && classes[0].winner ? "Winner" : "Margin", 8.5, palette::muted});
  chart.add(Text{{example_x, -9}, "Example", 8.5, palette::muted});
  chart.add(Text{{0, -9}, "Games", 8.5, palette::muted, Align::left});
  for (std::size_t index = 0; index < classes.size(); ++index) {
    const SizeClass& one = classes[index];
    const double top = row * index, y = top + row / 2, length = std::max(0.8, longest * one.count / most);
    const bool new_size = index == 0 || classes[index - 1].points != one.points;
    if (new_size) chart.add(Text{{points_x, y}, std::to_string(one.points), 10});
    if (new_size || classes[index - 1].inner != one.inner) {
      chart.line({new_size ? points_x - 20 : inner_x - 30, top}, {longest + 44, top}, {palette::faint, 0.5});
      chart.add(Text{{inner_x, y}, std::to_string(one.inner), 10});
    }
    const int margin = one.winner == Winner::first ? 1 : one.winner == Winner::second ? -1 : one.margin;
    const char* winner = margin > 0 ? "First" : margin < 0 ? "Second" : "Tie";
    chart.add(Text{{margin_x, y}, one.winner ? winner : triangles::margin_text(margin), 10});
    const Scene example = thumbnail(examples[index], example_size);
    chart.add(example, Spot{example_x, y} - example.bounds().centre());
    add_margin_bar(chart, {0, y - 9, length, y + 9}, margin);
    chart.add(Text{{length + 5, y}, std::to_string(one.count), 9, palette::ink, Align::left});
  }
  return census_chart(title, chart);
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
    chart.add(Text{{x, y > 0 ? y + 7 : y - 7}, margin ? triangles::margin_text(*margin) : "?", 7.5});
    chart.add(Text{{x, low < 0 ? foot : 9}, name, 8, palette::muted});
  }
  chart.line({0, 0}, {width, 0}, {palette::ink, 0.7});
  return census_chart(title, chart);
}

}  // namespace pencil::draw
