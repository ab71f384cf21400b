#include "animals/players/opponent.hpp"

#include <algorithm>

#include "animals/rules.hpp"
#include "support/random.hpp"

namespace pencil::animals {
namespace {

Cells free_cells(const Game& game) {
  const Cells taken = as_set(game.moves);
  const Cell last = game.moves.empty() ? Cell{} : game.moves.back();
  for (int reach = 2;; reach *= 2) {
    Cells cells = (game.board ? Box::of_board(*game.board) : Box{last, last}.grown(game.lattice, reach)).cells();
    std::erase_if(cells, [&](Cell cell) { return set_holds(taken, cell); });
    if (!cells.empty() || game.board) return cells;
  }
}

}  // namespace

Cells random_turn(const Game& game, std::uint64_t seed) {
  Random random(mix(seed) + game.moves.size());
  Cells cells = free_cells(game);
  for (std::size_t left = cells.size(); left > 1; --left) std::swap(cells[left - 1], cells[random.below(left)]);
  return complete_turn(game, cells);
}

BestTurn BestPlayer::choose(const Game& game, const Control& control) {
  const auto [old_end, later] = std::ranges::mismatch(solved_.moves, game.moves);
  if (solution_.verdict != Verdict::open && old_end == solved_.moves.end()) {
    Cells marks = follow_proof(solved_, solution_, Cells(later, game.moves.end()));
    if (!marks.empty()) return {std::move(marks), solution_.verdict};
  }
  solution_ = solve(game, {}, resources_, control);
  solved_ = game;
  return {complete_turn(game, solution_.best_move), solution_.verdict};
}

}  // namespace pencil::animals
