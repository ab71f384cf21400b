#pragma once

#include "draw/scene/scene.hpp"
#include "pencil/position.hpp"
#include "pencil/solver.hpp"

namespace pencil::draw {

struct BoardStyle {
  bool labels = true;   ///< Of points.
  bool numbers = true;  ///< Of moves.
  bool legend = true;
  double size = 0;  ///< Of one board, in points; 0 to suit the position.
  int columns = 0;  ///< Of panels; 0 to suit a page.
};

/// Each player's lines and triangles.
Scene position_figure(const Position& position, const BoardStyle& style = {});

/// One panel for each move after the first `skipped`. Throws InputError if that is too many, or too much to draw.
Scene strip_figure(const Position& position, int skipped = 0, const BoardStyle& style = {});

/// One panel for each value, with the moves that lead to it, the mover's best first.
Scene values_figure(const Position& position, const std::vector<MoveValue>& moves, const BoardStyle& style = {});

/// The values of the moves if the solution has them, else its best play, else its best move so far.
Scene solution_figure(const Position& position, const Solution& solution, const BoardStyle& style = {});

struct Mistake {
  std::size_t index = 0;  ///< Of the move in its game.
  Line better;
  std::string harm;  ///< Such as "lost 2 points".
};
/// One panel for each, with the move that was played and the better one. With none, the game as it stands.
Scene mistakes_figure(const Position& game, const std::vector<Mistake>& mistakes);

}  // namespace pencil::draw
