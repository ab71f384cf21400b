#pragma once

#include "pencil/animals.hpp"
#include "support/budget.hpp"

namespace pencil::explain {

/// One of Maker's turns, and Breaker's answer to it.
struct MakerTurn {
  std::size_t marks_before = 0;  ///< Of the game, by both sides.
  animals::Cells marks;
  /// The empty cells of each copy that she has come nearest to finishing, and that Breaker has not spoilt.
  /// If she could mark such cells in one turn, these are all that she could. None once she has won.
  std::vector<animals::Cells> nearest;
  bool threats = false;      ///< She could finish each of those in her next turn.
  bool unstoppable = false;  ///< Breaker's turn cannot spoil them all.
  animals::Cells reply;
};

/// One game in which Maker follows her strategy. Breaker stops every threat while he can, and else takes the cells that
/// weigh most.
struct Attack {
  animals::Cells opening;  ///< Breaker's marks, if he is to move.
  std::vector<MakerTurn> turns;
  animals::Game played;  ///< With all those marks.
};

/// For a winner. It ends early if the budget does.
Attack follow_attack(const animals::Game& game, const animals::Solution& solution, Budget& budget);

}  // namespace pencil::explain
