#include "animals/board/layout.hpp"

namespace pencil::animals {

std::optional<Layout> Layout::of(const Game& game, const State& state) {
  Layout layout;
  Cells owned;
  for (int x = 0; x < game.board->x; ++x) {
    for (LivePlacement& placement : placements_from_column(game, state, x)) {
      layout.cells = joined(std::move(layout.cells), placement.missing);
      owned = joined(std::move(owned), placement.owned);
      layout.placements.push_back(std::move(placement));
    }
    layout.cells = as_set(std::move(layout.cells));
    if (layout.cells.size() > most_cells) return {};
  }
  owned = as_set(std::move(owned));
  for (int symmetry = 1; symmetry < symmetry_count(game.lattice) && !layout.cells.empty(); ++symmetry) {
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
