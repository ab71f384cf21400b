#include <fmt/format.h>

#include "animals/breaker/patches.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

// Breaker's proofs that go beyond a paving: patches, windows and tiles.
namespace pencil::draw {
namespace {

using animals::Patch;

constexpr Pen kept_pen{palette::second_tint, 1}, added_pen{palette::ink, 1.6};
constexpr Colour window_fill = 0xE2E2E2;

/// The pairs that `mates` gives, as far as the sheet shows both their cells.
void add_kept_pairs(Sheet& sheet, const Cells& lost, const std::function<Cells(Cell)>& mates) {
  for (const Cell& cell : sheet.cells()) {
    for (const Cell& partner : mates(cell)) {
      const bool shown = cell < partner && sheet.shows(partner);
      if (shown && !animals::set_holds(lost, cell) && !animals::set_holds(lost, partner))
        sheet.join({cell, partner}, kept_pen);
    }
  }
}

void add_window(Sheet& sheet, const Cells& window) {
  for (const Cell& cell : window) sheet.cell(cell, window_fill);
  sheet.grid();
  sheet.outline(window, {palette::ink, 0.9});
}

Scene patch_panel(const Game& game, const animals::Paving& paving, const Patch& patch) {
  Cells cells = zone_of(patch);
  for (const auto& [first, second] : patch.dropped) cells.insert(cells.end(), {first, second});
  Sheet sheet = Sheet::around(game.lattice, cells, 14, 1);
  add_window(sheet, patch.window ? patch.window->cells : Cells());
  const animals::PatchedPaving patched{paving, {{.dropped = patch.dropped}}};
  const Cells window = animals::as_set(patch.window ? patch.window->cells : Cells());
  add_kept_pairs(sheet, patch.marks, [&](Cell cell) {
    Cells mates = partners(patched, cell);
    std::erase_if(mates, [&](Cell other) { return set_holds(window, cell) && set_holds(window, other); });
    return mates;
  });
  for (const animals::Pair& pair : patch.pairs) sheet.join(pair, added_pen);
  for (const Cell& cell : patch.marks) sheet.mark(cell, Side::maker);
  for (const Cell& cell : patch.reply) sheet.mark(cell, Side::breaker);
  if (!game.moves.empty() && !in_opening(game)) sheet.coordinates();
  const std::string table = patch.window ? "Table of " + count_of(std::ssize(patch.window->holds), "position") : "";
  return captioned(sheet.scene, {table}, 7);
}

}  // namespace

Scene patches_figure(const Game& game, const animals::PatchedPaving& patched, int columns) {
  constexpr std::size_t most = 60;
  constexpr double most_cells = 2000;
  std::vector<Scene> panels;
  std::size_t apart = 0;
  bool windows = false;
  for (const Patch& patch : patched.patches) {
    apart += patch.apart ? 1 : 0;
    if (patch.apart || panels.size() == most || animals::Box::around(zone_of(patch)).volume() > most_cells) continue;
    panels.push_back(patch_panel(game, patched.paving, patch));
    windows = windows || patch.window;
  }
  std::vector<LegendEntry> entries{{kept_pen, {}, "A pair that stays"}, {added_pen, {}, "A pair of the patch"}};
  std::vector<std::string> remarks{"Maker's marks are solid, and Breaker's reply is hollow."};
  if (windows) {
    entries.push_back({{}, window_fill, "A window"});
    remarks.emplace_back("In a window he answers by a table, which the proof file has.");
  }
  if (in_opening(game))
    remarks.emplace_back("He may turn or shift the paving. Marks whose patches do not meet get one each.");
  if (const std::size_t hidden = patched.patches.size() - apart - panels.size(); hidden > 0) {
    remarks.push_back(fmt::format("{} more are not shown.", hidden));
  }
  const Scene rows = columns > 0 ? in_rows(panels, columns) : flowed(panels, 12);
  const Scene heading = caption("He first patches this paving around her marks", 9, true);
  const Scene paving = paving_figure({game.animals, game.lattice, game.bias}, patched.paving);
  return titled("A paving that stops Maker once it is patched",
                stacked({paving, heading, rows, captioned(legend(entries), remarks, 8)}, 10));
}

Scene tiling_figure(const Game& game, const animals::Tiling& tiling) {
  const Cells& tile = tiling.tile.cells;
  Sheet sheet = Sheet::around(game.lattice, tile, 20, 2);
  add_window(sheet, tile);
  for (const Cell& cell : sheet.cells()) {
    if (reduce(tiling.paving.periods, cell - tile[0]) != Cell{}) continue;
    Cells copy = apply(game.lattice, {0, cell - tile[0]}, tile);
    if (std::ranges::all_of(copy, [&](const Cell& each) { return sheet.shows(each); }))
      sheet.outline(copy, {palette::muted, 0.6});
  }
  add_kept_pairs(sheet, {}, [&](Cell cell) { return partners(tiling.paving, cell); });
  std::vector<Scene> edges;
  for (const int hold : tiling.tile.start) {
    for (const animals::Window::Set edge : tiling.tile.holds[hold].edges) {
      Sheet small = Sheet::around(game.lattice, tile, 6);
      for (std::size_t i = 0; i < tile.size(); ++i) {
        small.cell(tile[i], (edge >> i & 1) != 0 ? palette::first : window_fill, Pen{palette::paper, 0.4});
      }
      edges.push_back(std::move(small.scene));
    }
  }
  const std::vector<std::string> remarks{
      "Every placement holds a pair, or one of these edges in some copy of the tile.",
      fmt::format("Breaker answers a mark with its partners, and in its tile by a table of {}.",
                  count_of(std::ssize(tiling.tile.holds), "position")),
      "The tile repeats under shifts by (" + cells_text(game.lattice, tiling.paving.periods, ") and (") + ").",
      rules_caption(game) + "."};
  const Scene key = legend({{kept_pen, {}, "Partners"}, {{}, window_fill, "The tile"}});
  return titled("A tiling that stops Maker", captioned(stacked({sheet.scene, key, flowed(edges, 8)}, 10), remarks, 8));
}

}  // namespace pencil::draw
