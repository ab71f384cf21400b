#pragma once

#include "explain/triangles/count.hpp"

/// Of several moves that are equally good, the one to show a reader.
namespace pencil::explain {

constexpr int careful_lines = 24;

/// A move that keeps the position's margin, or with `winner_only` its result: the plainest, on any number of threads.
/// With more than `careful_lines` left it is the solver's own. Nothing in a finished game, or if the search is halted.
std::optional<Line> plainest_best_move(const Position& position, Solver& solver, const Control& control = {},
                                       bool winner_only = false);

/// The same for a game that is not over. Throws triangles::Halted.
Line plainest_best_move(const Position& position, Solver& solver, triangles::Allowance& allowance, bool winner_only);
/// With an exact margin, or with `winner_only` a winner. Throws triangles::Halted.
Solution solved(const Position& position, Solver& solver, triangles::Allowance& allowance, bool winner_only);

/// Orders moves as a player would think of them: those that score first, and the cheaper before the dearer.
std::array<int, 4> obscurity(const Effect& effect);
/// The legal moves in that order.
std::vector<Line> plainest_first(const Position& position);

}  // namespace pencil::explain
