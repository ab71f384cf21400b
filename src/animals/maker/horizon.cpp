#include "animals/maker/horizon.hpp"

namespace pencil::animals {
namespace {

Box complete_window(const Game& game, const State& state, int marks) {
  if (game.board) return Box::of_board(*game.board);
  constexpr int beyond_any_field = 1 << 24;
  const int reach = reach_of(game), cells = smallest_animal(game);
  int margin = reach;
  for (int later = marks - (state.maker.empty() ? 2 : 1); later >= cells - 1 && margin < beyond_any_field; --later) {
    margin += alike_beyond(reach, cells, later) + 2;
  }
  const Box marked = game.moves.empty() ? Box{} : Box::around(game.moves);
  return marked.grown(game.lattice, margin);
}

}  // namespace

int alike_beyond(int reach, int smallest_animal, int later) {
  constexpr int beyond_any_window = 14;
  return 2 * reach << std::clamp(later - smallest_animal + 1, 0, beyond_any_window);
}

bool can_try_every_move(const Game& game, const State& state, const Field& field, int marks) {
  constexpr double most_cells = 50'000'000;
  const Box window = complete_window(game, state, marks);
  return window.volume() <= most_cells && field.window().holds(window.low) && field.window().holds(window.high);
}

}  // namespace pencil::animals
