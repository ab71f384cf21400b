#include <map>

#include "animals/breaker/paving.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr Pen pair_pen{palette::second, 1}, stopping_pen{palette::ink, 2.8};
constexpr Colour period_fill = 0xE2E2E2;

/// A few periods and room for the animal, within the board.
animals::Box paving_window(const Game& game, const animals::Paving& paving) {
  if (game.board) return animals::Box::of_board(*game.board);
  const Cell animal = animals::Box::around(game.animals.front()).size(),
             period = animals::period_box(paving.periods).size();
  if (dimensions(game.lattice) > 3) return animals::Box::of_board({4, 4, 3, {3}});
  if (game.lattice == Lattice::cube) {
    return animals::Box::of_board(
        {std::max({4, animal.x, period.x}), std::max({4, animal.y, period.y}), std::max({3, animal.z, period.z})});
  }
  const int least_width = game.lattice == Lattice::triangle ? 13 : 9;
  return {{-1, -1},
          {std::max(least_width, period.x + animal.x + 3) - 2, std::max({7, period.y + 2, animal.y + 2}) - 2}};
}

/// One that the paving stops, in the window and if possible clear of the period at the origin.
Cells example_placement(const Game& game, const animals::Paving& paving, const animals::Box& window) {
  const Cells breaker = animals::as_set(animals::state_of(game).breaker);
  const Cell wanted = game.board ? Cell{window.high.x / 2, window.high.y / 2, window.high.z / 2}
                                 : Cell{window.high.x - 1, window.high.y - 1, window.high.z / 2};
  Cells shifts = window.cells();
  const auto distance = [&](Cell c) {
    return std::abs(c.x - wanted.x) + std::abs(c.y - wanted.y) + std::abs(c.z - wanted.z);
  };
  std::ranges::stable_sort(shifts, {}, distance);
  for (const animals::Orientation& orientation : animals::orientations(game.lattice, game.animals)) {
    const Cell corner = animals::Box::around(orientation.cells).high;
    if (!window.holds(window.low + corner)) continue;
    for (const Cell shift : shifts) {
      if (!animals::is_translation(game.lattice, shift - corner)) continue;
      Cells cells = animals::apply(game.lattice, {0, shift - corner}, orientation.cells);
      const auto usable = [&](Cell cell) { return window.holds(cell) && !animals::set_holds(breaker, cell); };
      if (std::ranges::all_of(cells, usable) && animals::pair_within(paving, cells)) return cells;
    }
  }
  return {};
}

/// Lines between layers would cross everything, so such a pair has one number in both its cells. True if any does.
bool add_pairs(Sheet& sheet, Lattice lattice, const animals::Paving& paving) {
  std::map<Cell, std::vector<std::string>> numbers;
  int count = 0;
  for (const Cell cell : sheet.window().cells()) {
    for (const Cell partner : animals::partners(paving, cell)) {
      if (!sheet.window().holds(partner) && dimensions(lattice) == 2) {
        const Spot from = sheet.centre(cell), way = sheet.centre(partner) - from;
        sheet.scene.line(from, from + way * (0.9 * sheet.radius() / length(way)), {palette::second, 0.5});
        sheet.scene.add(Disc{from, 1.7, {}, palette::second});
      }
      if (partner < cell || !sheet.window().holds(partner)) continue;
      if (layer_of(partner) == layer_of(cell)) {
        sheet.join({cell, partner}, pair_pen);
        continue;
      }
      ++count;
      for (const Cell end : {cell, partner}) numbers[end].push_back(std::to_string(count));
    }
  }
  for (const auto& [cell, list] : numbers) {
    const std::string text = join(list, ",");
    const double size = std::min(6.5, 0.82 * sheet.radius() / text_width(text, 1));
    sheet.scene.add(Text{sheet.centre(cell) + Spot{-0.52, -0.58} * sheet.radius(), text, size, palette::second});
  }
  return count > 0;
}

}  // namespace

std::string pairs_in_words(Lattice lattice, const std::vector<animals::Pair>& pairs) {
  constexpr std::size_t most = 6;
  std::string text = "Its pairs are";
  for (std::size_t i = 0; i < std::min(most, pairs.size()); ++i) {
    text += " (" + cells_text(lattice, {pairs[i].first, pairs[i].second}) + ")";
  }
  return text + (pairs.size() > most ? " and " + std::to_string(pairs.size() - most) + " more." : ".");
}

Scene paving_panel(const Game& game, const animals::Paving& paving) {
  Game single = game;
  single.animals = {{Cell{}}};
  const animals::Box window = paving_window(single, paving);
  Sheet sheet(game.lattice, window, dimensions(game.lattice) > 2 ? 22 : 16);
  if (!paving.periods.empty()) {
    for (const Cell cell : period_box(paving.periods).clipped(window).cells()) sheet.cell(cell, period_fill);
  }
  sheet.grid();
  add_pairs(sheet, game.lattice, paving);
  return sheet.scene;
}

Scene paving_figure(const Game& game, const animals::Paving& paving) {
  const animals::Box window = paving_window(game, paving);
  Sheet sheet(game.lattice, window, dimensions(game.lattice) > 2 ? 28 : 22);
  std::vector<LegendEntry> entries{{pair_pen, {}, "Partners"}};
  if (!paving.periods.empty()) {
    for (const Cell cell : animals::period_box(paving.periods).clipped(window).cells()) sheet.cell(cell, period_fill);
    entries.push_back({{}, period_fill, "One period"});
  }
  const Cells placement = example_placement(game, paving, window);
  for (const Cell cell : placement) sheet.cell(cell, palette::first_tint);
  sheet.grid();
  if (game.board) sheet.outline(window.cells(), {palette::muted, 0.8});
  sheet.outline(placement, {palette::first, 1.3});
  std::vector<std::string> remarks{"Breaker answers each of Maker's marks with its partners.",
                                   rules_caption(game) + "."};
  if (add_pairs(sheet, game.lattice, paving)) remarks.emplace_back("Partners in different layers share a number.");
  if (const auto pair = animals::pair_within(paving, placement)) {
    if (layer_of(pair->first) == layer_of(pair->second)) {
      sheet.join(std::minmax(pair->first, pair->second), stopping_pen);
    } else {
      for (const Cell end : {pair->first, pair->second})
        sheet.scene.add(Disc{sheet.centre(end), 3.2, {}, palette::ink});
    }
    entries.push_back({stopping_pen, palette::first_tint, "A placement and its pair"});
  }
  for (std::size_t made = 0; made < game.moves.size(); ++made) {
    if (window.holds(game.moves[made])) sheet.mark(game.moves[made], animals::turn_after(game, made).first);
  }
  for (const Cell cell : paving.reply) {
    if (window.holds(cell)) sheet.mark(cell, Side::breaker, "!");
  }
  if (!paving.reply.empty())
    remarks.push_back("First he marks " + animals::cells_text(game.lattice, paving.reply, " and ") + " (!).");
  if (!paving.periods.empty())
    remarks.push_back("The pairs repeat under shifts by (" +
                      animals::cells_text(game.lattice, paving.periods, ") and (") + ").");
  if (dimensions(game.lattice) > 3) remarks.push_back(pairs_in_words(game.lattice, paving.pairs));
  if (!game.moves.empty()) sheet.coordinates();
  return titled("A paving that stops Maker", captioned(stacked({sheet.scene, legend(entries)}, 10), remarks, 8));
}

}  // namespace pencil::draw
