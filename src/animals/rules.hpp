#pragma once

#include "animals/shapes.hpp"

namespace pencil::animals {

/// Throws InputError unless the bias, the handicap and the board are within the limits.
void check_rules(const Game& game);
inline bool on_board(const Game& game, Cell cell) { return !game.board || Box::of_board(*game.board).holds(cell); }
/// The origin, if the board is infinite.
Cell centre_of(const Game& game);

/// Whose mark comes after `made` marks, and how many that side has left in its turn.
std::pair<Side, int> turn_after(const Game& game, std::size_t made);
/// What is left of the turn under way for Maker, and then for Breaker.
Bias marks_to_come(const Game& game, const State& state);

/// `marks`, less those that are taken, and filled up to the end of the turn with the cells that weigh most.
Cells complete_turn(const Game& game, const Cells& marks);

}  // namespace pencil::animals
