#include "draw/charts/odds_figure.hpp"

#include <algorithm>
#include <cmath>

#include "draw/charts/margin_bar.hpp"
#include "draw/scene/layout.hpp"
#include "draw/scene/palette.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

constexpr double chart_height = 150;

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

Axis axis_for(const std::vector<Bar>& bars) {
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
    const Text text{{x, y -= 9.5}, line, 7.5, palette::ink};
    scene.rectangle(text.box(), palette::paper);
    scene.add(text);
  }
  scene.add(Text{{x, 9}, bar.name, 8.5, palette::ink});
}

Scene bar_chart(const std::vector<Bar>& bars, double slot, const std::string& subject) {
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
  scene.add(Text{{width / 2, 24}, subject, 9, palette::ink});
  scene.reserve({0, -chart_height - 24, width, 0});  // for labels, so that two charts stand level
  return scene;
}

/// Every other margin between the lowest and the highest, but for tails too thin to see in a long row.
std::vector<Bar> margin_bars(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation) {
  constexpr std::size_t roomy = 9;
  constexpr double visible = 0.001;
  const int lowest = exact ? exact->margins.begin()->first : simulation->margins.begin()->first;
  const int highest = exact ? exact->margins.rbegin()->first : simulation->margins.rbegin()->first;
  std::vector<Bar> bars;
  for (int margin = lowest; margin <= highest; margin += 2) {
    Bar& bar = bars.emplace_back(Bar{margin_text(margin), margin});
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

}  // namespace

Scene odds_figure(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation,
                  const std::string& players) {
  std::vector<Bar> outcomes{{"Second", -1}, {"Tie", 0}, {"First", 1}};
  if (exact) {
    outcomes[0].exact = exact->second;
    outcomes[1].exact = exact->tie;
    outcomes[2].exact = exact->first;
  }
  Scene legend = caption(exact ? "Bars: exact chances" : "Bars: simulated shares", 8);
  if (simulation) {
    outcomes[0].simulated = estimate(simulation->second, simulation->games);
    outcomes[1].simulated = estimate(simulation->tie, simulation->games);
    outcomes[2].simulated = estimate(simulation->first, simulation->games);
    Scene interval;
    add_interval(interval, 0, 4, 0, -4);
    const std::string games = count_of(static_cast<std::int64_t>(simulation->games), "simulated game");
    legend = side_by_side({legend, side_by_side({interval, caption(games + ", with 95% intervals", 8)}, 4)}, 18);
  }
  const std::vector<Bar> margins = margin_bars(exact, simulation);
  const Scene charts = side_by_side({bar_chart(outcomes, 48, "Winner"),
                                     bar_chart(margins, margins.size() > 6 ? 34 : 48, "Final margin (first − second)")},
                                    24);
  Scene scene = stacked({caption(players, 10), charts, legend}, 8);
  scene.title = "Odds. " + players;
  return scene;
}

}  // namespace pencil::draw
