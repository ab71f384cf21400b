#pragma once

#include "animals/rules.hpp"

namespace pencil::animals {

/// What is left of a finite board after the game's moves.
struct Layout {
  static constexpr int most_cells = 256;

  /// Nothing if more than `most_cells` cells are in play.
  static std::optional<Layout> of(const Game& game, const State& state);

  int number(Cell cell) const { return std::lower_bound(cells.begin(), cells.end(), cell) - cells.begin(); }

  Cells cells;  ///< The free cells of the live placements, ascending.
  std::vector<LivePlacement> placements;
  std::vector<std::vector<int>> symmetries;  ///< Of the position, as permutations of the cells; without the identity.
};

}  // namespace pencil::animals
