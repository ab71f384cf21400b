#include "animals/board/layout.hpp"

#include <set>

namespace pencil::animals {

std::optional<Layout> Layout::of(const Game& game, const State& state, Meter& meter) {
  LivePlacements live(game, state, meter.budget());
  // The cells come first, so that a board that is too large costs no memory.
  std::set<Cell> in_play, makers;
  const bool small = live.each([&](const LivePlacement& placement) {
    in_play.insert(placement.missing.begin(), placement.missing.end());
    makers.insert(placement.owned.begin(), placement.owned.end());
    return in_play.size() <= most_cells;
  });
  Layout layout{.cells = {in_play.begin(), in_play.end()}};
  const auto keep = [&](const LivePlacement& placement) {
    meter.hold(3 * sizeof(LivePlacement) + (placement.owned.size() + placement.missing.size()) * sizeof(Cell));
    layout.placements.push_back(placement);
    return true;
  };
  if (in_play.size() > most_cells) return {};
  if (!small || !live.each(keep)) throw Stopped();
  const Cells owned(makers.begin(), makers.end());
  // Past four dimensions they are too many to pay. The checker knows no others.
  const int symmetries = dimensions(game.lattice) <= 4 ? symmetry_count(game.lattice) : 1;
  for (int symmetry = 1; symmetry < symmetries && !layout.cells.empty(); ++symmetry) {
    const Motion motion{symmetry, layout.cells[0] - std::ranges::min(apply(game.lattice, {symmetry}, layout.cells))};
    const Cells images = apply(game.lattice, motion, layout.cells);
    if (!is_translation(game.lattice, motion.shift) || as_set(images) != layout.cells) continue;
    if (as_set(apply(game.lattice, motion, owned)) != owned) continue;
    std::vector<int>& permutation = layout.symmetries.emplace_back();
    for (const Cell image : images) permutation.push_back(layout.number(image));
  }
  return layout;
}

}  // namespace pencil::animals
